import { describe, expect, it } from 'vitest';
import { drawCards } from '../../../src/engine/campaign/scene-commands';
import { setByHand } from '../../../src/engine/campaign/set-by-hand';
import { amend, rollAgain, rollAnyway, rollLair } from '../../../src/engine/encounter/commands';
import { checkIsDue, checkToday, nextDay } from '../../../src/engine/encounter/days';
import { hasSwimmer } from '../../../src/engine/encounter/meeting';
import { enterDice } from '../../../src/engine/encounter/real-dice';
import { today } from '../../../src/engine/encounter/today';
import { changeChoices, whereabouts } from '../../../src/engine/encounter/whereabouts';
import { foeOf } from '../../../src/engine/encounter/words';
import { fieldForEncounter } from '../../../src/engine/field/commands';
import { currentField } from '../../../src/engine/field/encounter-field';
import { range } from '../../../src/engine/lists';
import { testCampaign } from '../../support/campaign';

function campaignIn(picked, seed = 1) {
  const campaign = testCampaign(seed);
  campaign.play(changeChoices({ picked }));
  return campaign;
}

describe('the region', () => {
  it('follows the scene’s population', () => {
    const campaign = testCampaign();
    const regions = range(1, 7).map((population) => {
      campaign.play(setByHand({ population }));
      return campaign.ask(whereabouts).region.name;
    });
    expect(regions).toEqual(['City', 'City', 'Inhabited', 'Inhabited', 'Borderlands', 'Borderlands', 'Keep']);
    campaign.play(changeChoices({ ns: 'north' }));
    expect(campaign.ask(whereabouts).region.name).toBe('Dungeon');
  });

  it('stays as picked until it is told to follow again', () => {
    const campaign = campaignIn('waterborne');
    campaign.play(setByHand({ population: 1 }));
    expect(campaign.ask(whereabouts).region.name).toBe('Waterborne');
    expect(campaign.play(changeChoices({ picked: undefined })).title).toBe('Set region to follow the scene');
    expect(campaign.ask(whereabouts).region.name).toBe('City');
  });
});

describe('the check', () => {
  it.each([
    ['borderlands', 'clear', 5, 1],
    ['keep', 'clear', 4, 2],
    ['dungeon', 'clear', 4, 2],
    ['city', 'marshy', 6, 1],
    ['inhabited', 'marshy', 6, 1],
    ['waterborne', 'clear', 5, 1],
    ['wilderness', 'clear', 6, 1],
    ['wilderness', 'wooded', 5, 1],
    ['wilderness', 'rough', 5, 1],
    ['wilderness', 'marshy', 4, 1],
    ['wilderness', 'mountainous', 4, 1],
  ])('in %s (%s) needs %i, and is made %i times', (region, terrain, needs, times) => {
    const campaign = campaignIn(region);
    campaign.play(setByHand({ terrain }));
    for (const check of range(1, 6)) {
      const { checks, meetings } = campaign.play(nextDay([{ check }, { check }])).outcome;
      expect([checks.length, meetings.length]).toEqual([times, check >= needs ? times : 0]);
    }
  });

  it('moves the day on in one entry, even with two encounters', () => {
    const campaign = campaignIn('keep');
    const entry = campaign.play(
      nextDay([
        { check: 6, roll: 10 },
        { check: 4, roll: 3 },
      ]),
    );
    expect([entry.id, campaign.state.day]).toEqual([2, 2]);
    expect(entry.title).toMatch(/^Day 2: \d+ goblins and \d+ orcs$/);
  });

  it('can be made on the first day, without moving it on', () => {
    const campaign = campaignIn('keep');
    expect(campaign.ask(checkIsDue)).toBe(true);
    expect(campaign.play(checkToday()).outcome.checks).toHaveLength(2);
    expect([campaign.state.day, campaign.ask(checkIsDue)]).toEqual([1, false]);
  });

  it('comes once a week in a city', () => {
    const campaign = campaignIn('city');
    const days = range(1, 16).map(() => campaign.play(nextDay()));
    expect(days.filter(({ outcome }) => outcome.checks.length > 0).map(({ state }) => state.day)).toEqual([
      2, 9, 16,
    ]);
    expect(days[1].summary).toBe('City. No check is due until day 9.');
  });

  it('keeps the city’s week through a day outside it', () => {
    const campaign = campaignIn('city');
    campaign.play(checkToday());
    campaign.play(changeChoices({ picked: 'inhabited' }));
    expect(campaign.play(nextDay()).outcome.checks).toHaveLength(1);
    campaign.play(changeChoices({ picked: 'city' }));
    expect(campaign.play(nextDay()).outcome).toMatchObject({ checks: [], weeklyDue: 8 });
  });

  it('is skipped by Roll anyway', () => {
    const campaign = campaignIn('city');
    expect(campaign.play(rollAnyway()).outcome.meetings).toHaveLength(1);
    expect([campaign.state.day, campaign.ask(checkIsDue)]).toEqual([1, true]);
  });
});

describe('real dice', () => {
  const enter = (typed, onNextDay = false) =>
    campaignIn('keep').play(
      enterDice(
        typed.map(([check, roll]) => ({ check, roll })),
        onNextDay,
      ),
    );

  it('make a day of a check, and an encounter of a total alone', () => {
    expect(
      enter(
        [
          ['5', ' 10 '],
          ['1', ''],
        ],
        true,
      ),
    ).toMatchObject({ kind: 'day', state: { day: 2 }, outcome: { meetings: [{ row: 'Goblin' }] } });
    expect(enter([['', '3']], true)).toMatchObject({
      kind: 'encounter',
      state: { day: 1 },
      outcome: { meetings: [{ row: 'Orc' }] },
    });
  });

  it.each([
    [[['7', '']], 'from 1 to 6'],
    [[['1', '21']], 'from 2 to 20'],
    [[['', 'ten']], '“ten” is not a total of d12+d8. Enter a whole number from 2 to 20'],
    [[['', '']], 'Enter a check, a total or both'],
    [
      [
        ['', '3'],
        ['', '4'],
      ],
      'a check beside each total',
    ],
  ])('refuse %j', (typed, message) => expect(() => enter(typed)).toThrow(message));
});

describe('a result', () => {
  it('can be rolled again, and the other of its day stays', () => {
    const campaign = campaignIn('keep');
    const [first, second] = campaign.play(nextDay([{ check: 6 }, { check: 6, roll: 3 }])).outcome.meetings;
    const { meetings } = campaign.play(rollAgain(second)).outcome;
    expect(meetings[0]).toEqual(first);
    expect(meetings[1].rolls[0].faces).toHaveLength(2);
    expect(() => campaign.play(rollAgain(second))).toThrow('no longer the latest');
  });

  it('can take the other side of its slash, or become a horde', () => {
    const campaign = campaignIn('borderlands');
    const [slash] = campaign.play(rollAnyway(14)).outcome.meetings;
    expect(campaign.play(amend(slash, { choose: slash.others[0] })).outcome.meetings).toMatchObject([
      { total: 14, row: slash.others[0], others: [slash.row] },
    ]);
    const [demon] = campaign.play(rollAnyway(2)).outcome.meetings;
    const [horde] = campaign.play(amend(demon, { horde: true })).outcome.meetings[0].groups;
    expect(horde.name).toBe(demon.groups[0].name);
    expect(horde.count).toBeGreaterThanOrEqual(3);
  });

  it('agrees with its field, and a swimmer brings the river onto it', () => {
    for (const seed of range(1, 12)) {
      const campaign = campaignIn('waterborne', seed);
      campaign.play(drawCards);
      const [meeting] = campaign.play(rollAnyway(11)).outcome.meetings;
      const encounterField = campaign.play(
        fieldForEncounter({ foe: foeOf(meeting), swimmer: hasSwimmer(meeting) }),
      ).outcome;
      expect(encounterField.sighting).toEqual(meeting.sighting);
      expect(encounterField.field.river).toBeDefined();
    }
  });

  it('follows the field when the scene changes, and leaves the screen with its day', () => {
    const campaign = campaignIn('keep');
    campaign.play(rollAnyway(10));
    campaign.play(rollLair);
    for (const _ of range(1, 5)) {
      campaign.play(drawCards);
      expect(campaign.ask(today).met.outcome.meetings[0].sighting).toEqual(
        campaign.ask(currentField).sighting,
      );
    }
    campaign.play(nextDay([{ check: 1 }, { check: 1 }]));
    expect(campaign.ask(today)).toMatchObject({ lair: undefined, met: { summary: 'Keep. No encounter.' } });
  });
});
