import { expect, test } from 'vitest';
import { playTable, restoreBuiltIns, standIn } from '../../../src/engine/campaign/table-commands';
import { exchangeTables, reviseTable, usersOf, withFreeIds } from '../../../src/engine/campaign/table-edits';
import { rollAnyway } from '../../../src/engine/encounter/commands';
import { nextDay } from '../../../src/engine/encounter/days';
import { BLANK_REGION, saveRegion } from '../../../src/engine/encounter/own-region';
import { SUBTABLES } from '../../../src/engine/encounter/standard-tables';
import { changeChoices } from '../../../src/engine/encounter/whereabouts';
import { tableOf } from '../../../src/engine/tables/problems';
import { TERRAIN_TABLES } from '../../../src/engine/terrain/terrain';
import { testCampaign } from '../../support/campaign';
import { enterCards } from '../../support/cards';

const table = (name, dice, rows) =>
  tableOf({ name, dice, rows: Object.entries(rows).map(([range, text]) => ({ range, text })) });
const barrows = table('Barrows', 'd100', { '1-100': 'Standing stones' });
const ALL_TERRAIN = Object.values(TERRAIN_TABLES);

function campaignWith(...tables) {
  const campaign = testCampaign();
  campaign.edit(exchangeTables([], tables));
  return campaign;
}

/** From the start, 6 and 9 give Mountainous 69. */
const firstGround = (campaign) => campaign.play(enterCards(6, 9)).state.scene.ground.row.text;

test('a roll of real dice follows up its row, and is told in the journal', () => {
  const omens = table('Omens', 'd6', { '1-3': 'Nothing', '4-6': '2d1 crows on [[barrows]]' });
  const entry = campaignWith(omens, barrows).play(playTable(omens, [], 5));
  expect(entry).toMatchObject({
    kind: 'roll',
    title: 'Roll on Omens',
    summary: 'd6 gave 5: 2 crows on Standing stones',
  });
  expect(entry.outcome.rolls[0]).toMatchObject({ range: '4-6', chance: 0.5 });
});

test('a faulty table is not rolled, even by another', () => {
  const gappy = table('Gappy', 'd6', { '1-5': 'Crow' });
  const campaign = campaignWith(gappy);
  expect(() => campaign.play(playTable(gappy, []))).toThrow('“Gappy” needs mending');
  expect(() => campaign.play(playTable(table('A', 'd1', { 1: '[[Gappy]]' }), []))).toThrow(
    '“Gappy” needs mending',
  );
});

test('a table stands in for a terrain table, and going back leaves no trace in the rules', () => {
  const campaign = campaignWith(barrows);
  campaign.play(standIn('barrows', ALL_TERRAIN));
  expect(firstGround(campaign)).toBe('Standing stones');
  campaign.play(restoreBuiltIns(ALL_TERRAIN));
  expect(campaign.state.rules).toEqual({});
});

test('only a sound d100 table stands in for a terrain table, and it must stay one', () => {
  const small = table('Barrows', 'd6', { '1-6': 'Cairn' });
  expect(() => campaignWith(small).play(standIn('barrows', ALL_TERRAIN))).toThrow('d100, not d6');
  const campaign = campaignWith(barrows);
  campaign.play(standIn('barrows', ALL_TERRAIN));
  expect(() => campaign.edit(reviseTable(barrows, small, []))).toThrow('d100, not d6');
  expect(() => campaign.edit(exchangeTables([barrows], [{ ...barrows, faulty: true }]))).toThrow('mending');
});

test.each([
  ['gone', []],
  ['no longer d100', [table('Barrows', 'd6', { '1-6': 'Cairn' })]],
  ['faulty', [table('Barrows', 'd100', { '1-99': 'Cairn' })]],
])('the built-in table is rolled when its stand-in is %s', (_, successors) => {
  const campaign = campaignWith(barrows);
  campaign.play(standIn('barrows', ALL_TERRAIN));
  campaign.edit(exchangeTables([barrows], []));
  campaign.edit(exchangeTables([], successors));
  expect(firstGround(campaign)).toBe('Rough Ground');
});

test('neither saving nor renaming overwrites another table', () => {
  const omens = table('Omens', 'd1', { 1: '[[Barrows]]' });
  const campaign = campaignWith(barrows, omens);
  expect(() => campaign.edit(exchangeTables([], [table('OMENS', 'd1', { 1: 'Owl' })]))).toThrow(
    'already have',
  );
  const renamed = { ...barrows, id: 'omens', name: 'Omens' };
  expect(() => campaign.edit(reviseTable(barrows, renamed))).toThrow('already have');
});

test('rows that roll on a table follow it to its new name', () => {
  const omens = table('Omens', 'd1', { 1: 'Crows on [[ BARROWS ]]' });
  const campaign = campaignWith(barrows, omens);
  campaign.edit(reviseTable(barrows, { ...barrows, id: 'downs', name: 'Downs' }));
  expect(campaign.ask(({ tables }) => tables.named('Barrows'))).toBeUndefined();
  expect(campaign.ask(({ tables }) => tables.named('Omens')).rows[0].text).toBe('Crows on [[Downs]]');
});

test('a row finds a built-in table by name, or what stands in for it', () => {
  const beasts = { ...table('Beasts', 'd1', { 1: 'Wolf' }), id: 'built-in/beasts' };
  const forest = { ...table('Forest', 'd1', { 1: '[[Beasts]]' }), id: 'built-in/forest' };
  const copy = table('Copy', 'd1', { 1: '[[Beasts]]' });
  const campaign = campaignWith(barrows, table('Beasts', 'd1', { 1: 'Yeti' }));
  const rolled = (from) => campaign.play(playTable(from, [beasts, forest])).outcome.text;
  expect([rolled(forest), rolled(copy)]).toEqual(['Wolf', 'Yeti']);
  campaign.play(standIn('barrows', [beasts]));
  expect(rolled(forest)).toBe('Standing stones');
});

test('a renamed table keeps its id, so it still stands in after Undo, and regions follow it', () => {
  const campaign = campaignWith(barrows);
  const creatures = { ...BLANK_REGION.creatures, common: ['[[Barrows]]'] };
  campaign.edit(saveRegion({ ...BLANK_REGION, id: 'moor', name: 'Moor', creatures }));
  campaign.play(changeChoices({ picked: 'moor' }));
  campaign.play(standIn(barrows.id, [SUBTABLES.animal]));
  campaign.play(nextDay());
  campaign.edit(reviseTable(barrows, { ...barrows, id: 'downs', name: 'Downs' }));
  campaign.undo();
  expect(campaign.ask(({ tables }) => tables.inPlaceOf(SUBTABLES.animal.id)).name).toBe('Downs');
  expect(campaign.ask(({ record }) => record('region', 'moor')).creatures.common).toEqual(['[[Downs]]']);
  expect(campaign.play(rollAnyway(11)).outcome.meetings[0].row).toBe('Downs');
});

test('a new table can take the name that a renamed one gave up', () => {
  const campaign = campaignWith(barrows);
  campaign.edit(reviseTable(barrows, { ...barrows, name: 'Downs' }));
  campaign.edit(exchangeTables([], campaign.ask(withFreeIds([table('Barrows', 'd1', { 1: 'New' })]))));
  const rowsOf = (name) => campaign.ask(({ tables }) => tables.named(name)).rows;
  expect([rowsOf('Downs'), rowsOf('Barrows')]).toMatchObject([barrows.rows, [{ text: 'New' }]]);
});

test('a change made to an older version of a table is refused, and the newer one stays', () => {
  const campaign = campaignWith(barrows);
  const newer = table('Barrows', 'd100', { '1-100': 'Cairns' });
  campaign.edit(reviseTable(barrows, newer));
  expect(() => campaign.edit(reviseTable(barrows, table('Barrows', 'd1', { 1: 'Mist' })))).toThrow(
    'has changed',
  );
  expect(() => campaign.edit(exchangeTables([barrows], []))).toThrow('has changed');
  expect(campaign.ask(({ tables }) => tables.named('Barrows')).rows).toEqual(newer.rows);
});

test('a table in use names its users, and play goes on once it is deleted', () => {
  const campaign = campaignWith(barrows, table('Omens', 'd1', { 1: 'Crows on [[barrows]]' }));
  const creatures = { ...BLANK_REGION.creatures, common: ['[[Barrows]]'] };
  campaign.edit(saveRegion({ ...BLANK_REGION, id: 'moor', name: 'Moor', creatures }));
  campaign.play(changeChoices({ picked: 'moor' }));
  expect(campaign.ask(usersOf([barrows]))).toEqual(['Moor', 'Omens']);
  campaign.edit(exchangeTables([barrows], []));
  const [meeting] = campaign.play(nextDay([{ check: 6, roll: 11 }])).outcome.meetings;
  expect(meeting.groups[0].name).toBe('Barrows');
  expect(meeting.rolls.map(({ result }) => result).join()).toContain('no table of that name');
});

function withLinkedLoot() {
  const loot = table('Loot', 'd1', { 1: 'Gold' });
  const campaign = campaignWith(loot, table('Chest', 'd1', { 1: '[[Loot]]' }));
  const creatures = { ...BLANK_REGION.creatures, common: ['[[Loot]]'] };
  campaign.edit(saveRegion({ ...BLANK_REGION, id: 'moor', name: 'Moor', creatures }));
  campaign.play(changeChoices({ picked: 'moor' }));
  return {
    rename: (name) => campaign.edit(reviseTable(loot, table(name, 'd1', { 1: 'Gold' }))),
    rolled: () => [
      campaign.play(
        playTable(
          campaign.ask(({ tables }) => tables.named('Chest')),
          [],
        ),
      ).outcome.text,
      campaign.play(rollAnyway(11)).outcome.meetings[0].groups[0].name,
    ],
  };
}

test.each(['Loot [rare]', 'Loot]', 'd100', '2d6 + 1', '1000d6'])(
  'a table that is rolled by a link cannot be called “%s”',
  (name) => {
    const { rename, rolled } = withLinkedLoot();
    expect(() => rename(name)).toThrow('is rolled by a [[link]]');
    expect(rolled()).toEqual(['Gold', 'Gold']);
    const unlinked = campaignWith(barrows);
    unlinked.edit(reviseTable(barrows, { ...barrows, name }));
    expect(unlinked.ask(({ tables }) => tables.named(name)).id).toBe(barrows.id);
  },
);

test.each([
  'Loot (N)',
  'Gems / coins',
  'd100 loot',
  '100',
  'a|b#c',
  '$& $1',
  'Animal',
  'Patrol',
  'Loot (rare',
  '“Loot”',
])('links follow a table that is renamed “%s”', (name) => {
  const { rename, rolled } = withLinkedLoot();
  rename(name);
  expect(rolled()).toEqual(['Gold', 'Gold']);
});
