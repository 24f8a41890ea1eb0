import { describe, expect, test } from 'vitest';
import { namePlace } from '../../../src/engine/campaign/places';
import { setTime } from '../../../src/engine/campaign/referee-commands';
import { landOf, siteIn } from '../../../src/engine/campaign/site';
import { checksOwed, checkToday } from '../../../src/engine/encounter/days';
import { liveMeetings, nearestNamedTown } from '../../../src/engine/encounter/site-meetings';
import { changeChoices, whereabouts } from '../../../src/engine/encounter/whereabouts';
import { hourOfMeeting } from '../../../src/engine/encounter/words';
import { clockLabel, dayOfMarch } from '../../../src/engine/environment/clock';
import { pauseJourney, setJourneyOptions } from '../../../src/engine/journey/commands';
import { range, sum } from '../../../src/engine/lists';
import { correctCard } from '../../../src/engine/play/correction';
import { camp } from '../../../src/engine/play/draw';
import { setByHand, setHexLand } from '../../../src/engine/play/set-by-hand';
import { testCampaign } from '../../support/campaign';
import { enterCards } from '../../support/cards';
import { at } from './support';
import { plainsJourney } from './travelling';

const HEKSELANNEN = { defaultWorld: 'hekselannen' };
const checksIn = (entry) => entry.outcome.checks?.checks.length ?? 0;
const march = (journey, moves, direction = 'N') =>
  Array.from({ length: moves }, () => checksIn(journey.move(direction, 2, 7)));

describe('Camp', () => {
  test('with no journey, draws for the sky alone and ends at the next 08:00', () => {
    const campaign = testCampaign();
    campaign.play(enterCards(2, 7));
    const before = campaign.state;
    expect(clockLabel(before)).toBe('Day 1');
    campaign.play(camp({ entered: [9, 10] }));
    const { scene, site, draws, deck } = campaign.state;
    expect([clockLabel(campaign.state), site.id, draws, deck]).toEqual([
      'Day 2, 08:00',
      before.site.id,
      2,
      before.deck,
    ]);
    expect(landOf(scene)).toEqual(landOf(before.scene));
    expect(scene.markers.weather).toBe(before.scene.markers.weather + 2);
    campaign.undo();
    expect(campaign.state).toEqual(before);
  });

  test('has its meetings by night, under the old sky, and they are live next morning', () => {
    const campaign = testCampaign();
    campaign.play(setByHand({ weather: 1 }));
    campaign.play(camp({ entered: [9, 10], real: [{ check: 6 }] }));
    const [meeting] = campaign.ask(liveMeetings);
    expect(meeting.conditions).toMatchObject({ weather: 1, time: 'night' });
    expect(meeting.sighting.distance / (meeting.sighting.unit === 'feet' ? 3 : 1)).toBeLessThanOrEqual(30);
  });

  test('before any draw stays at the opening site', () => {
    const campaign = testCampaign();
    const { id } = campaign.state.site;
    campaign.play(camp());
    expect(campaign.state.site.id).toBe(id);
  });
});

describe('checks come by themselves', () => {
  test('a d6 places each at 10:00, at 14:00 or in the night, and a meeting has that hour', () => {
    const journey = plainsJourney();
    const days = range(1, 90).map((day) => {
      const entries = [
        ...['N', 'N', 'S', 'S'].map((way) => journey.move(way, 2, 7)),
        journey.play(camp({ entered: [2, 7] })),
      ];
      expect(entries.filter(checksIn), `day ${day}`).toHaveLength(1);
      const index = entries.findIndex(checksIn);
      return { index, ...entries[index].outcome.checks };
    });
    // The moves end at 10:00, 12:00, 14:00 and 16:00.
    const placings = [
      [0, /A d6 of [12] placed this check at 10:00/, /^10:00$/],
      [2, /A d6 of [34] placed this check at 14:00/, /^14:00$/],
      [4, /A d6 of [56] placed this check in the night/, /^(2[1-3]|0[0-4]):00$/],
    ];
    expect(new Set(days.map(({ index }) => index))).toEqual(new Set([0, 2, 4]));
    for (const [index, rule, hour] of placings) {
      const placed = days.filter((day) => day.index === index);
      expect(placed.length).toBeGreaterThan(18);
      for (const { checks } of placed) expect(checks[0].rule).toMatch(rule);
      const hours = placed.flatMap(({ meetings }) => meetings.map(hourOfMeeting));
      expect(hours.length).toBeGreaterThan(0);
      for (const each of hours) expect(each).toMatch(hour);
    }
  });

  test('a weekly one at Camp, once in seven days', () => {
    const journey = plainsJourney();
    journey.play(setByHand({ population: 1 }));
    expect(march(journey, 3)).toEqual([0, 0, 0]);
    expect(Array.from({ length: 8 }, () => checksIn(journey.play(camp())))).toEqual([1, 0, 0, 0, 0, 0, 0, 1]);
  });

  test.each([1, 4, 9])('a day of %i moves and Camp has both of its two', (moves) => {
    for (const seed of range(1, 6)) {
      const journey = plainsJourney(seed, HEKSELANNEN);
      expect(sum(march(journey, moves)) + checksIn(journey.play(camp()))).toBe(2);
      expect(clockLabel(journey.state)).toBe('Day 2, 08:00');
    }
  });

  test('a march that goes on till morning loses none', () => {
    for (const seed of range(1, 6)) expect(sum(march(plainsJourney(seed, HEKSELANNEN), 12))).toBe(2);
  });

  test('setting the time back repeats none, and nor does Camp after real dice', () => {
    const journey = plainsJourney();
    journey.play(checkToday([{ check: 1 }]));
    journey.play(setTime('evening'));
    journey.play(setTime('morning'));
    expect([...march(journey, 3), checksIn(journey.play(camp()))]).toEqual([0, 0, 0, 0]);
  });

  test.each(['morning', 'midday', 'evening'])(
    'setting the time from the small hours to %s loses none, and repeats none',
    (time) => {
      for (const seed of range(1, 12)) {
        const journey = plainsJourney(seed, HEKSELANNEN);
        const made = march(journey, 8);
        expect(clockLabel(journey.state)).toBe('Day 2, 00:00');
        journey.play(setTime(time));
        made.push(...march(journey, seed % 2), checksIn(journey.play(camp())));
        // Two days of two checks.
        expect([sum(made), clockLabel(journey.state)]).toEqual([4, 'Day 3, 08:00']);
        expect(checksIn(journey.play(camp()))).toBe(2);
      }
    },
  );

  test('a night in a City that is passed by hand owes none in the wilds later', () => {
    const journey = plainsJourney();
    march(journey, 8);
    journey.play(changeChoices({ picked: 'city' }));
    journey.play(camp());
    march(journey, 8);
    journey.play(setTime('morning'));
    journey.play(camp());
    journey.play(changeChoices({ picked: 'wilderness' }));
    expect(checksIn(journey.play(camp()))).toBe(1);
  });

  test('a corrected card that makes a move last past 08:00 loses none', () => {
    for (const seed of range(1, 12)) {
      const journey = plainsJourney(seed);
      journey.play(changeChoices({ picked: 'keep' }));
      const hours = { clear: 2, rough: 12, wooded: 12, marshy: 12, mountainous: 12 };
      journey.play(setJourneyOptions({ milesPerHex: 6, hours }));
      const made = march(journey, 7);
      // A meeting is play, and keeps the move as it was.
      if (journey.ask(liveMeetings).length > 0) continue;
      journey.play(correctCard(7, 'Tens', 8));
      expect(clockLabel(journey.state)).toBe('Day 2, 08:00');
      expect(sum(made) + checksIn(journey.play(camp()))).toBe(4);
    }
  });

  test('unless they wait for real dice', () => {
    const journey = plainsJourney();
    journey.play(setJourneyOptions({ milesPerHex: 6, realDice: true }));
    expect(march(journey, 3)).toEqual([0, 0, 0]);
    expect(journey.play(camp({ real: [{ check: 2 }] })).outcome.checks.checks[0].total).toBe(2);
  });
});

test('the clock cannot be cleared on a journey, unless it is paused', () => {
  const journey = plainsJourney();
  expect(() => journey.play(setTime(undefined))).toThrow('keeps the clock');
  journey.play(pauseJourney);
  journey.play(setTime(undefined));
  expect(clockLabel(journey.state)).toBe('Day 1');
});

describe('regions by the map', () => {
  const region = (journey) => journey.ask(whereabouts).region.id;

  test('within three hexes of a City is city, unless a region is picked', () => {
    const journey = plainsJourney();
    journey.move('N', 2, 7);
    journey.play(setHexLand(at('5050'), { population: 1 }));
    const regions = [1, 2, 3].map(() => journey.move('N', 2, 7) && region(journey));
    expect(regions).toEqual(['city', 'city', 'wilderness']);
    journey.move('S');
    journey.play(changeChoices({ picked: 'waterborne' }));
    expect(region(journey)).toBe('waterborne');
  });

  test.each([
    [HEKSELANNEN, 'borderlands'],
    [{}, 'inhabited'],
  ])('a Village beside No Population, in a campaign like %o, is %s', (options, expected) => {
    const journey = plainsJourney(1, options);
    journey.move('N', 2, 7);
    journey.play(setByHand({ population: 4 }));
    expect(region(journey)).toBe(expected);
  });

  test('the moor’s halves are measured from the first hex', () => {
    const journey = plainsJourney(1, HEKSELANNEN);
    journey.move('NE', 2, 7);
    expect(journey.ask(whereabouts).setting).toMatchObject({ region: 'dungeon', ns: 'north', ew: 'east' });
    march(journey, 2, 'SW');
    expect(journey.ask(whereabouts).setting).toMatchObject({ region: 'keep', ns: 'south', ew: 'west' });
  });

  test('a patrol comes from the nearest town or stronghold', () => {
    const journey = plainsJourney();
    journey.edit(namePlace('Crow Tower', siteIn(journey.state)));
    march(journey, 5);
    journey.play(setHexLand(at('5046'), { population: 3 }));
    expect(journey.ask(nearestNamedTown)).toBe(journey.hex('5046').settlement);
    march(journey, 4, 'S');
    expect(journey.ask(nearestNamedTown)).toBe('Crow Tower');
  });
});

describe('real dice for a journey’s checks', () => {
  function withRealDice() {
    const journey = plainsJourney(1, HEKSELANNEN);
    journey.play(setJourneyOptions({ milesPerHex: 6, realDice: true }));
    // It is checked twice a day.
    journey.play(changeChoices({ picked: 'keep' }));
    return journey;
  }
  const countOwed = (journey, upTo) =>
    journey.ask((context) => checksOwed(context, { day: dayOfMarch(context.state), upTo }));

  test('a total on its own skips the check and is the meeting’s, on the march and at Camp', () => {
    const journey = withRealDice();
    const noon = journey.play(checkToday([{ roll: 13 }], 'now')).outcome;
    const night = journey.play(camp({ real: [{ roll: 9 }] })).outcome.checks;
    for (const { checks } of [noon, night]) expect(checks).toMatchObject([{ result: 'Skipped' }]);
    expect([noon, night].flatMap(({ meetings }) => meetings.map(({ total }) => total))).toEqual([13, 9]);
  });

  test('checks that are marched past 08:00 stay due, and leave the new day’s own still owed', () => {
    const journey = withRealDice();
    march(journey, 12);
    expect([clockLabel(journey.state), countOwed(journey, 'now')]).toEqual(['Day 2, 08:00', 2]);
    const { outcome } = journey.play(checkToday([{ check: 1 }, { check: 6 }], 'now'));
    expect([outcome.checks.map(({ total }) => total), outcome.meetings.length]).toEqual([[1, 6], 1]);
    expect([countOwed(journey, 'now'), countOwed(journey, 'all')]).toEqual([0, 2]);
  });

  test('Camp makes those too', () => {
    const journey = withRealDice();
    march(journey, 12);
    expect(checksIn(journey.play(camp()))).toBe(4);
    expect(countOwed(journey, 'now')).toBe(0);
  });
});
