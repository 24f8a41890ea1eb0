import { describe, expect, it } from 'vitest';
import { namePlace } from '../../../src/engine/campaign/places';
import { setTime } from '../../../src/engine/campaign/referee-commands';
import { siteIn } from '../../../src/engine/campaign/site';
import { rollAgain, rollAnyway, rollPart } from '../../../src/engine/encounter/commands';
import { checkToday } from '../../../src/engine/encounter/days';
import { hasSwimmer } from '../../../src/engine/encounter/group';
import { PARTS, rollsOfPart } from '../../../src/engine/encounter/parts';
import { fieldOnShow, liveMeetings, shownMeetings } from '../../../src/engine/encounter/site-meetings';
import { changeChoices } from '../../../src/engine/encounter/whereabouts';
import {
  conductInWords,
  describeNightBefore,
  foeOf,
  meetingInWords,
} from '../../../src/engine/encounter/words';
import { clockAt, HOUR } from '../../../src/engine/environment/clock';
import { fieldForEncounter, setSection } from '../../../src/engine/field/commands';
import { distanceInYards } from '../../../src/engine/field/sighting';
import { range } from '../../../src/engine/lists';
import { camp } from '../../../src/engine/play/draw';
import { returnTo } from '../../../src/engine/play/go-back';
import { atSite } from '../../../src/engine/play/other-site';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { testCampaign } from '../../support/campaign';
import { drawCards } from '../../support/cards';
import { putInPlace } from './support';

const [FINE, FOG] = [1, 4];

/** In fine weather, on a field that is all `feature`. */
function campaignIn(picked, { seed = 1, feature = 'Rough Ground' } = {}) {
  const campaign = testCampaign(seed);
  campaign.play(drawCards);
  campaign.play(setByHand({ weather: FINE }));
  campaign.play(changeChoices({ picked }));
  cover(campaign, feature);
  return campaign;
}

function cover(campaign, feature) {
  for (const section of range(0, 3)) campaign.play(setSection(section, { feature }));
}

const meet = (campaign, command = rollAnyway()) => campaign.play(command).outcome.meetings[0];

const partsOf = ({ groups: [{ name, count }], activity, reaction, sighting, surprised }) => ({
  who: name,
  number: count,
  activity,
  reaction,
  distance: sighting.distance,
  surprise: JSON.stringify(surprised),
});

describe('a reaction', () => {
  it('has the exact odds of 2d6', () => {
    const campaign = campaignIn('keep');
    const meeting = meet(campaign);
    const ways = {};
    for (const total of range(1, 6).flatMap((one) => range(1, 6).map((other) => one + other))) {
      const changed = meet(campaign, rollPart(meeting, 'reaction', [total]));
      const [{ dice, chance }] = rollsOfPart(changed, 'reaction');
      ways[changed.reaction] = [(ways[changed.reaction]?.[0] ?? 0) + 1, Math.round(chance * 36), dice];
    }
    expect(ways).toEqual({
      Attacks: [1, 1, '2d6'],
      Hostile: [9, 9, '2d6'],
      Unsure: [16, 16, '2d6'],
      Indifferent: [9, 9, '2d6'],
      Friendly: [1, 1, '2d6'],
    });
  });

  it('and an activity can come from the player’s tables, with their dice rolled and no creature changed', () => {
    const [plain, own] = [campaignIn('keep'), campaignIn('keep')];
    putInPlace(own, 'encounter/reaction', 'Moods', 'Demands d1+4 gp');
    putInPlace(own, 'encounter/activity-people', 'Chores', 'Herding d1 goats');
    const [before, after] = [plain, own].map(
      (campaign) => campaign.ask(sameDice(rollAnyway(10))).outcome.meetings[0],
    );
    expect(after).toMatchObject({
      reaction: 'Demands 5 gp',
      activity: 'Herding 1 goat',
      groups: before.groups,
    });
  });

  const sameDice = (command) => (context) => command({ ...context, seed: 5 });
});

describe('a part', () => {
  it.each(PARTS)('%s has its own Why?, and is rolled again alone', (part) => {
    const campaign = campaignIn('borderlands');
    let meeting = meet(campaign, rollAnyway(10));
    const seen = new Set();
    for (const _ of range(1, 12)) {
      const before = partsOf(meeting);
      meeting = meet(campaign, rollPart(meeting, part));
      const after = partsOf(meeting);
      // Other creatures come in their own number, and may need another activity.
      const free = part === 'who' ? ['who', 'number', 'activity'] : [part];
      for (const other of PARTS.filter((each) => !free.includes(each)))
        expect(after[other]).toBe(before[other]);
      expect(rollsOfPart(meeting, part).length).toBeGreaterThan(0);
      seen.add(after[part]);
    }
    expect(seen.size).toBeGreaterThan(1);
  });

  it.each([
    ['who', [13], 'Brigand'],
    ['number', [18], 18],
    ['activity', [12], expect.stringContaining('locked iron box')],
    ['reaction', [2], 'Attacks'],
    ['distance', [170], 170],
    ['surprise', [2, 3], '{"party":true,"monsters":false}'],
  ])('%s takes the real dice %j, and refuses what they cannot make', (part, entered, expected) => {
    const campaign = campaignIn('borderlands');
    const meeting = meet(campaign, rollAnyway(10));
    expect(() => campaign.play(rollPart(meeting, part, [99]))).toThrow('cannot make 99');
    expect(partsOf(meet(campaign, rollPart(meeting, part, entered)))[part]).toEqual(expected);
  });

  it('can be added to a meeting of format 1, which reads well without it', () => {
    const campaign = campaignIn('keep');
    const old = meet(campaign, (context) => {
      const step = rollAnyway(10)(context);
      const [{ activity, reaction, conditions, toldIn, ...meeting }] = step.outcome.meetings;
      return { ...step, outcome: { meetings: [meeting] } };
    });
    expect(meetingInWords(old)).toMatch(
      /^\d+ goblins \(common\), sighted at \d+ yards\. [\w ]+ surprised \(2 in 6\)\.$/,
    );
    expect(meet(campaign, rollPart(old, 'reaction', [7])).reaction).toBe('Unsure');
  });
});

describe('sighting', () => {
  const yards = (campaign) => range(1, 12).map(() => distanceInYards(meet(campaign).sighting));

  it('is rolled for each meeting, under the sky of the moment', () => {
    const campaign = campaignIn('keep');
    expect(new Set(yards(campaign)).size).toBeGreaterThan(4);
    campaign.play(setByHand({ weather: FOG }));
    expect(new Set(yards(campaign))).toEqual(new Set([40]));
    campaign.play(setTime('night'));
    expect(campaign.play(rollAnyway()).summary).toContain('sighted at 30 yards at night');
  });

  it('is limited on a field with no meeting too', () => {
    const campaign = campaignIn('keep', { feature: 'Featureless' });
    expect(campaign.ask(fieldOnShow).sighting.distance).toBe(240);
    campaign.play(setByHand({ weather: FOG }));
    expect(campaign.ask(fieldOnShow).sighting.distance).toBe(40);
  });

  it('stays as rolled when the sky changes, and follows a field that the player changes', () => {
    const campaign = campaignIn('keep');
    const meeting = meet(campaign);
    campaign.play(setByHand({ weather: FOG }));
    cover(campaign, 'Hill');
    expect(campaign.ask(liveMeetings)).toEqual([meeting]);
    cover(campaign, 'Dense Woods');
    expect(campaign.ask(liveMeetings)).toMatchObject([
      {
        groups: meeting.groups,
        reaction: meeting.reaction,
        sighting: { unit: 'feet', surprise: { chances: 4 } },
      },
    ]);
  });
});

describe('a meeting and its field', () => {
  it('tell one distance after an edit that changes no cover', () => {
    const campaign = campaignIn('keep');
    for (const index of range(0, 3)) {
      const { sighting } = meet(campaign);
      const { summary, outcome } = campaign.play(
        atSite(campaign.state.site.id, setSection(index, { feature: 'Hill' })),
      );
      expect([outcome.sighting, campaign.ask(fieldOnShow).sighting]).toEqual([sighting, sighting]);
      expect(summary).toContain(`sighting at ${sighting.distance} yards`);
    }
  });

  it('leave the woods together when the land is set by hand', () => {
    const campaign = campaignIn('keep', { feature: 'Light Woods' });
    expect(meet(campaign).sighting.cover).toBe('lightWoods');
    campaign.play(setByHand({ terrain: 'clear', number: 1, water: 'none' }));
    const { field, sighting } = campaign.ask(fieldOnShow);
    expect(field.cover).not.toBe('lightWoods');
    expect([sighting.cover, campaign.ask(liveMeetings)[0].sighting.cover]).toEqual([
      field.cover,
      field.cover,
    ]);
  });
});

describe('the sky', () => {
  const MIDGES = 13;
  const met = (changes) => {
    const campaign = campaignIn('waterborne');
    campaign.play(setByHand({ temperature: 5, wind: 2, ...changes }));
    return meet(campaign, rollAnyway(MIDGES)).groups[0].name;
  };

  it('keeps midges away in the cold, a storm or a high wind', () => {
    expect(met({})).toBe('Swarm of Midges');
    for (const changes of [{ temperature: 2 }, { weather: 7 }, { wind: 5 }])
      expect(met(changes)).not.toBe('Swarm of Midges');
  });

  it('keeps a vampire in until evening', () => {
    const campaign = campaignIn('city');
    const isVampire = ['morning', 'midday', 'evening', 'night'].map((time) => {
      campaign.play(setTime(time));
      return meet(campaign, rollAnyway(2)).groups[0].name === 'Vampire';
    });
    expect(isVampire).toEqual([false, false, true, true]);
  });
});

describe('a meeting’s site', () => {
  it('shows it on Map with its own figures, and a swimmer brings the river', () => {
    const campaign = campaignIn('waterborne');
    const first = meet(campaign, rollAnyway(11));
    campaign.play(fieldForEncounter({ foe: foeOf(first), swimmer: hasSwimmer(first) }));
    const second = meet(campaign, rollAgain(first));
    const { foe, sighting, field } = campaign.ask(fieldOnShow);
    expect([foe, sighting]).toEqual([foeOf(second), second.sighting]);
    expect(field.river).toBeDefined();
  });

  it('keeps it: elsewhere it is past and unchanged, and Map is empty', () => {
    const campaign = campaignIn('keep');
    campaign.edit(namePlace('The Ford', siteIn(campaign.state)));
    const { id } = campaign.state.site;
    const meeting = meet(campaign);
    campaign.play(fieldForEncounter({ foe: foeOf(meeting), swimmer: false }));
    campaign.play(drawCards);
    expect(campaign.ask(shownMeetings)).toMatchObject({
      past: 'elsewhere',
      outcome: { meetings: [meeting] },
    });
    expect(campaign.ask(fieldOnShow).foe).toBeUndefined();
    expect(() => campaign.play(rollAgain(meeting))).toThrow('is over');
    campaign.play(returnTo(id));
    expect(campaign.ask(shownMeetings)).toMatchObject({ past: 'earlier', outcome: { meetings: [meeting] } });
    expect(campaign.ask(fieldOnShow).foe).toBeUndefined();
    const next = meet(campaign);
    expect(campaign.ask(liveMeetings)).toEqual([next]);
  });

  it('tells one from the night as last night’s, and leaves one from the small hours behind at Camp', () => {
    const campaign = campaignIn('keep');
    campaign.play(camp({ real: [{ check: 6 }, { check: 1 }] }));
    const [night] = campaign.ask(liveMeetings);
    expect(describeNightBefore(night, campaign.state)).toMatch(/^last night at (2[1-3]|0[0-4]):00$/);
    expect(describeNightBefore(meet(campaign), campaign.state)).toBeUndefined();

    campaign.play(checkToday([{ check: 1 }, { check: 1 }]));
    campaign.play(({ state }) => ({
      kind: 'time',
      title: '',
      summary: '',
      changes: clockAt(state.day, 25 * HOUR),
    }));
    meet(campaign);
    campaign.play(camp());
    expect(campaign.ask(shownMeetings).past).toBe('earlier');
  });
});

describe('a patrol', () => {
  it('comes from the last named town, and not from a named wood', () => {
    const campaign = campaignIn('borderlands');
    for (const [name, population] of [
      ['Emden', 1],
      ['Ashford', 3],
      ['Dark Wood', 7],
    ]) {
      campaign.play(drawCards);
      campaign.play(setByHand({ population }));
      campaign.edit(namePlace(name, siteIn(campaign.state)));
    }
    expect(meet(campaign, rollAnyway(9)).groups[0].patrol.home).toBe('Ashford');
  });

  it('offers nothing while it is angry', () => {
    const conduct = 'Offers an escort or a roof';
    expect(['Hostile', 'Unsure'].map((reaction) => conductInWords({ conduct }, reaction))).toEqual([
      'If calmed, the patrol offers an escort or a roof.',
      'The patrol offers an escort or a roof.',
    ]);
  });
});
