import { describe, expect, it } from 'vitest';
import { isWholeMark } from '../../../src/engine/campaign/command';
import { namePlace } from '../../../src/engine/campaign/places';
import { sortableId } from '../../../src/engine/campaign/records';
import { siteIn } from '../../../src/engine/campaign/site';
import {
  amend,
  enterDice,
  markCleared,
  rollAgain,
  rollAnyway,
  rollLair,
  rollPart,
  today,
  typedTotal,
} from '../../../src/engine/encounter/commands';
import { checkToday, makeChecks, nextDay } from '../../../src/engine/encounter/days';
import { fiendsToChoose } from '../../../src/engine/encounter/parts';
import { meetingRules } from '../../../src/engine/encounter/site-meetings';
import { changeChoices, whereabouts } from '../../../src/engine/encounter/whereabouts';
import { rerollSection } from '../../../src/engine/field/commands';
import { range } from '../../../src/engine/lists';
import { camp } from '../../../src/engine/play/draw';
import { returnTo } from '../../../src/engine/play/go-back';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { testCampaign } from '../../support/campaign';
import { drawCards, enterCards } from '../../support/cards';

const markOn = (campaign, { id }) => campaign.ask(({ record }) => record('replaced', sortableId(id))?.label);

const checkIsDue = (context) => today(context).owed > 0;

function campaignIn(picked, seed = 1) {
  const campaign = testCampaign(seed);
  campaign.play(changeChoices({ picked }));
  return campaign;
}

describe('the region', () => {
  const regionsOf = (campaign) =>
    range(1, 7).map((population) => {
      campaign.play(setByHand({ population }));
      return campaign.ask(whereabouts).region.id;
    });
  const SETTLED = ['city', 'city', 'inhabited', 'inhabited'];

  it('is any wilderness beyond the villages, in a new campaign', () => {
    expect(regionsOf(testCampaign())).toEqual([...SETTLED, 'wilderness', 'wilderness', 'wilderness']);
  });

  it('is Hekselannen in a campaign of format 1, whose labels name the halves of the moor', () => {
    const campaign = testCampaign(1, { defaultWorld: 'hekselannen' });
    expect(regionsOf(campaign)).toEqual([...SETTLED, 'borderlands', 'borderlands', 'keep']);
    expect(campaign.ask(whereabouts).region.name).toBe('Pale Moor, south half (Keep)');
    campaign.play(changeChoices({ ns: 'north' }));
    expect(campaign.ask(whereabouts).region.name).toBe('Pale Moor, north half (Dungeon)');
  });

  it('changes with the setting, which leaves a picked region of Hekselannen behind', () => {
    const campaign = testCampaign();
    campaign.play(changeChoices({ world: 'hekselannen' }));
    expect(regionsOf(campaign).at(-1)).toBe('keep');
    campaign.play(changeChoices({ picked: 'dungeon' }));
    expect(campaign.play(changeChoices({ world: 'any' })).title).toBe('Set the setting to Any wilderness');
    expect(campaign.ask(whereabouts).region.id).toBe('wilderness');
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

  it('can be made in two parts, the rest at night, and is then owed no more', () => {
    const campaign = campaignIn('keep');
    const make = (options) => (context) => {
      const { words, ...checks } = makeChecks(context, { day: 1, real: [{ check: 6 }], ...options });
      return { kind: 'day', title: 'Checks', summary: words, ...checks };
    };
    campaign.play(checkToday([{ check: 1 }], 'now'));
    const { checks, meetings } = campaign.play(make({ upTo: 'all', night: true })).outcome;
    expect([checks.length, meetings[0].conditions.time, campaign.ask(checkIsDue)]).toEqual([
      1,
      'night',
      false,
    ]);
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
        typed.map(([check, roll]) => ({ check: typedTotal(check, 'd6'), roll: typedTotal(roll, 'd12+d8') })),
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

  it('may leave off the tens of a distance', () => {
    expect(['14', '140', '24'].map((typed) => typedTotal(typed, '4d6x10'))).toEqual([140, 140, 240]);
    expect(() => typedTotal('25', '4d6x10')).toThrow('from 40 to 240');
  });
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

  it('can be the demon that the referee chooses, and stays so as a horde', () => {
    const campaign = campaignIn('borderlands');
    const [demon] = campaign.play(rollAnyway(2)).outcome.meetings;
    const choices = campaign.ask((context) => fiendsToChoose(demon, meetingRules(demon.setting, context)));
    expect(choices).toHaveLength(12);
    for (const { total, name } of choices) {
      const [chosen] = campaign.play(amend(demon, { fiend: total })).outcome.meetings;
      expect([chosen.groups[0].name.toLowerCase(), chosen.reaction]).toEqual([
        name.toLowerCase(),
        demon.reaction,
      ]);
    }
    expect(campaign.play(amend(demon, { horde: true })).title).toMatch(/^Meet \d+ storm demons$/);
  });

  it('is marked as replaced when it is rolled again, until that is undone', () => {
    const campaign = campaignIn('keep');
    const first = campaign.play(rollAnyway());
    campaign.play(rollAgain(first.outcome.meetings[0]));
    expect(markOn(campaign, first)).toBe('Replaced');
    campaign.undo();
    expect(markOn(campaign, first)).toBeUndefined();
  });

  it('leaves the Camp or move that brought it standing when one part is rolled again', () => {
    const campaign = campaignIn('keep');
    const night = campaign.play(camp({ real: [{ check: 6, roll: 10 }, { check: 1 }] }));
    campaign.play(rollPart(night.outcome.checks.meetings[0], 'reaction'));
    const mark = markOn(campaign, night);
    expect(mark).toMatch(/^New reaction: \d+ goblins$/);
    expect([mark, 'Replaced', `Overtaken; ${mark}`].map(isWholeMark)).toEqual([false, true, true]);
  });

  it('is marked in the entry that told it, which names it if that entry told two', () => {
    const campaign = campaignIn('keep');
    const day = campaign.play(
      nextDay([
        { check: 6, roll: 10 },
        { check: 6, roll: 3 },
      ]),
    );
    const [goblins, orcs] = day.outcome.meetings;
    const second = campaign.play(rollAgain(goblins));
    expect(markOn(campaign, day)).toMatch(/^Replaced: \d+ goblins$/);
    campaign.play(rollAgain(orcs));
    expect(markOn(campaign, day)).toMatch(/^Replaced: \d+ goblins; Replaced: \d+ orcs$/);
    expect(markOn(campaign, second)).toBeUndefined();
  });
});

describe('a lair', () => {
  it('stays at its site, cleared or not, and is there when the party comes back', () => {
    const campaign = testCampaign();
    campaign.play(drawCards);
    campaign.edit(namePlace('The Crag', siteIn(campaign.state)));
    const { id } = campaign.state.site;
    const { outcome } = campaign.play(rollLair);
    campaign.play(markCleared(true));
    campaign.play(drawCards);
    campaign.play(nextDay());
    expect(campaign.ask(today).lair).toBeUndefined();
    expect(() => campaign.play(markCleared(true))).toThrow('no lair here');
    campaign.play(returnTo(id));
    expect(campaign.ask(today).lair.outcome).toEqual({ ...outcome, cleared: true });
  });

  it('is marked as replaced by another cave, unless it has been cleared', () => {
    const campaign = testCampaign();
    const first = campaign.play(rollLair);
    campaign.play(rollLair);
    const cleared = campaign.play(markCleared(true));
    campaign.play(rollLair);
    expect([markOn(campaign, first), markOn(campaign, cleared)]).toEqual(['Replaced', undefined]);
  });
});

it('a terrain picked for encounters holds at its site alone, and leaves the land and the field', () => {
  const campaign = testCampaign();
  campaign.play(enterCards(6, 9));
  campaign.play(changeChoices({ picked: 'wilderness' }));
  const { site, scene } = campaign.play(rerollSection(0)).state;
  campaign.play(changeChoices({ terrainAt: { site: site.id, terrain: 'marshy' } }));
  expect([campaign.state.site, campaign.state.scene]).toEqual([site, scene]);
  expect(campaign.play(rollAnyway()).outcome.meetings[0].setting.terrain).toBe('marshy');
  campaign.play(enterCards(8, 10));
  expect(campaign.ask(whereabouts).setting.terrain).toBe('wooded');
});
