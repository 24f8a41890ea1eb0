import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/engine/chance/dice';
import {
  activityStillSuits,
  activityTableFor,
  adviseOnReaction,
  rememberActivity,
  rollActivity,
} from '../../../src/engine/encounter/activity';
import { ACTIVITIES } from '../../../src/engine/encounter/activity-tables';
import { rollAnyway, rollPart } from '../../../src/engine/encounter/commands';
import { BESTIARY, creatureNamed } from '../../../src/engine/encounter/creatures/bestiary';
import { nextDay } from '../../../src/engine/encounter/days';
import { countedGroup } from '../../../src/engine/encounter/group';
import { changeChoices } from '../../../src/engine/encounter/whereabouts';
import { range } from '../../../src/engine/lists';
import { createRoller } from '../../../src/engine/tables/roller';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { testCampaign } from '../../support/campaign';
import { scriptedDice } from '../../support/dice';
import { encounter, lookup, ownTable } from './support';

const roller = () => createRoller(scriptedDice([]));
const meetingOf = (group, region = 'wilderness', conditions = undefined) => ({
  groups: [group],
  setting: { region },
  conditions,
});
const some = (count, name, ...where) =>
  meetingOf(countedGroup(creatureNamed(name), String(count), roller()), ...where);
const tableOf = (meeting) => activityTableFor(meeting, BUILT_IN_ONLY);
const possible = (meeting) =>
  tableOf(meeting)
    .rows.map(({ text }) => text)
    .filter((activity) => activityStillSuits({ ...meeting, activity }, meeting));

describe('the activities', () => {
  it.each(Object.values(ACTIVITIES))(
    '$name are 20 or more sentences that need no further roll',
    ({ rows }) => {
      expect(new Set(rows.map(({ text }) => text)).size).toBeGreaterThanOrEqual(20);
      for (const { text } of rows) expect(text).toMatch(/^\p{Lu}[^\d[]{30,110}\.$/u);
    },
  );

  it('leave every creature plenty to do, even alone on the water in a storm', () => {
    for (const { one } of BESTIARY)
      expect(
        possible(some(1, one, 'waterborne', { weather: 7, wind: 7 })).length,
        one,
      ).toBeGreaterThanOrEqual(10);
  });

  it.each([
    ['people', ['bandit', 'goblin', 'fisherman', 'centaur']],
    ['beast', ['wolf', 'giant pike', 'raven', 'giant ant']],
    ['monster', ['troll', 'ghost', 'firedrake', 'imp', 'kraken']],
  ])('of %s are for %j', (kind, names) => {
    for (const name of names) expect(tableOf(some(1, name))).toBe(ACTIVITIES[kind]);
  });

  it.each([
    [/Quarrelling/, some(5, 'bandit'), some(1, 'bandit')],
    [/Digging ten paces/, some(5, 'bandit'), some(5, 'pirate')],
    [/covered pit/, some(5, 'bandit'), some(5, 'bandit', 'city')],
    [/over a map/, some(5, 'bandit'), some(5, 'bandit', 'wilderness', { weather: 7, wind: 1 })],
    [/dead mule/, some(5, 'wolf'), some(5, 'red deer')],
    [/silver band/, some(1, 'wolf'), some(1, 'swarm of midges')],
    [/riddle/, some(1, 'sphinx'), some(1, 'zombie')],
    [/alderman/, some(1, 'ogre'), some(1, 'imp')],
    [/spearhead/, some(1, 'ogre'), some(1, 'ghost')],
  ])('give %s only to those who could', (words, able, unable) => {
    expect([able, unable].map((meeting) => possible(meeting).some((text) => words.test(text)))).toEqual([
      true,
      false,
    ]);
  });

  it('are rolled again, with the reason, when real dice give one that cannot be', () => {
    const dice = createRoller(scriptedDice([1, 2]));
    expect(rollActivity(some(1, 'hermit'), dice, BUILT_IN_ONLY, 51)).toContain('locked iron box');
    expect(dice.rolls[1].result).toBe('That takes more than one: roll again');
  });

  it('give a wound or a collar to just one of a group', () => {
    expect(
      [1, 8].map(
        (count) => rollActivity(some(count, 'stray dog'), roller(), BUILT_IN_ONLY, 34).split(' a silver')[0],
      ),
    ).toEqual(['Wearing', 'One is wearing']);
  });

  it('go by the subtable for a creature of the player’s, and by the mist for a wraith', () => {
    const tables = lookup({ 'encounter/animal': ownTable('Beasts', '2d6 owlbears') });
    expect(tableOf(meetingOf(encounter('dungeon', { roll: 20, tables }).group))).toBe(ACTIVITIES.beast);
    expect(tableOf(meetingOf(encounter('keep', { roll: 13 }).group))).toBe(ACTIVITIES.monster);
  });
});

describe('a recent activity', () => {
  const doing = ({ activity }) => activity.replace('One is ', '').toLowerCase();
  function rollMany(count, meeting, tables = BUILT_IN_ONLY) {
    let recent = [];
    return range(1, count).map((seed) => {
      const activity = rollActivity(meeting, createRoller(seededDice(seed)), tables, undefined, recent);
      recent = rememberActivity(recent, { activity });
      return activity;
    });
  }

  it.each([1, 2, 3])(
    'does not come again for 12 meetings of campaign %i, however they are rolled',
    (seed) => {
      const campaign = testCampaign(seed);
      campaign.play(changeChoices({ picked: 'dungeon' }));
      const met = range(1, 25).flatMap(() => {
        const ofDay = campaign.play(nextDay([{ check: 6 }, { check: 6 }])).outcome.meetings;
        const [first] = campaign.play(rollAnyway()).outcome.meetings;
        const [second] = campaign.play(rollPart(first, 'activity')).outcome.meetings;
        expect(doing(second)).not.toBe(doing(first));
        return [...ofDay, ...campaign.play(rollPart(second, 'reaction')).outcome.meetings].map(doing);
      });
      expect(met.length).toBeGreaterThan(60);
      expect(met.filter((each, index) => met.slice(Math.max(0, index - 12), index).includes(each))).toEqual(
        [],
      );
      expect(campaign.state.recentActivities.length).toBeLessThanOrEqual(13);
    },
  );

  it('comes again, oldest first, when nothing else is left', () => {
    const rows = ['Fishing', 'Singing'].map((text, index) => ({ min: index + 1, max: index + 1, text }));
    const tables = lookup({ [ACTIVITIES.people.id]: { id: 'own', name: 'Own', dice: 'd2', rows } });
    const [one, other, ...rest] = rollMany(6, some(1, 'hermit'), tables);
    expect(one).not.toBe(other);
    expect(rest).toEqual([one, other, one, other]);
  });

  it('stands if the player threw it', () => {
    const activity = rollActivity(some(1, 'hermit'), roller(), BUILT_IN_ONLY, 12);
    const recent = rememberActivity([], { activity });
    expect(rollActivity(some(1, 'hermit'), roller(), BUILT_IN_ONLY, 12, recent)).toBe(activity);
  });
});

it.each([
  [{ party: true, monsters: false }, /^No warning/],
  [{ party: false, monsters: true }, /^(Caught off guard|Startled)/],
  [{ party: true, monsters: true }, /^(Caught off guard|Startled)/],
  [{ party: false, monsters: false }, /^(Straight in|A charge)/],
])('an attack with surprise %j is told to fit', (surprised, words) => {
  for (const name of ['merchant', 'wolf'])
    expect(adviseOnReaction({ ...some(3, name), reaction: 'Attacks', surprised })).toMatch(words);
});
