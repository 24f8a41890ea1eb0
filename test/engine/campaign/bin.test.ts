import { describe, expect, test } from 'vitest';
import { DELETABLE_AREAS, saveArea } from '../../../src/engine/area/campaign-boards';
import { bringBack, deleteRecords, erase, listDeleted } from '../../../src/engine/campaign/bin';
import { DELETABLE_PLACES, namePlace } from '../../../src/engine/campaign/places';
import { siteIn } from '../../../src/engine/campaign/site';
import { standIn } from '../../../src/engine/campaign/table-commands';
import {
  DELETABLE_TABLES,
  exchangeTables,
  replaceTables,
  reviseTable,
  withFreeIds,
} from '../../../src/engine/campaign/table-edits';
import { BLANK_REGION, DELETABLE_REGIONS, saveRegion } from '../../../src/engine/encounter/own-region';
import { SUBTABLES } from '../../../src/engine/encounter/standard-tables';
import { addStatLine, DELETABLE_STAT_LINES } from '../../../src/engine/encounter/stat-lines';
import { tableOf } from '../../../src/engine/tables/problems';
import { testCampaign } from '../../support/campaign';

const table = (name, text) => tableOf({ name, dice: 'd1', rows: [{ range: '1', text }] });
const addTables =
  (...tables) =>
  (context) =>
    exchangeTables([], withFreeIds(tables)(context))(context);
const region = (id, entry) => ({
  ...BLANK_REGION,
  id,
  name: 'Fens',
  creatures: { ...BLANK_REGION.creatures, common: [entry] },
});
const area = (compulsory) => ({ name: 'Fens', compulsory, optional: ['river', 'rough'], excluded: [] });
const newest = (campaign, kind) => campaign.ask(listDeleted(kind))[0].id;

/** Two things that want the same name or place. */
describe.each([
  [DELETABLE_TABLES, addTables(table('Loot', 'Gold')), addTables(table('Loot', 'Tin'))],
  [DELETABLE_REGIONS, saveRegion(region('a', 'Elf')), saveRegion(region('b', 'Orc'))],
  [DELETABLE_AREAS, saveArea(area('woods')), saveArea(area('marsh'))],
  [DELETABLE_STAT_LINES, ...['AC 7', 'AC 5'].map((text) => addStatLine({ creature: 'Wolf', text }))],
  [
    DELETABLE_PLACES,
    ...['Ford', 'Mill'].map((name) => (context) => namePlace(name, siteIn(context.state))(context)),
  ],
])('a deleted $kind', (of, first, second) => {
  function withOneDeleted() {
    const campaign = testCampaign();
    const stored = () => campaign.ask(({ list }) => list(of.kind));
    campaign.edit(first);
    const [record] = stored();
    campaign.edit(deleteRecords(of, [record.id ?? record.site?.id ?? 'wolf']));
    expect(stored()).toEqual([]);
    const binned = () => campaign.ask(listDeleted(of.kind)).flatMap(({ records }) => records);
    return { campaign, record, stored, binned, id: newest(campaign, of.kind) };
  }

  test('comes back as it was, once', () => {
    const { campaign, record, stored, binned, id } = withOneDeleted();
    campaign.edit(bringBack(of, id));
    expect([stored(), binned()]).toEqual([[record], []]);
    expect(() => campaign.edit(bringBack(of, id))).toThrow('brought back or erased already');
  });

  test('is gone when it is erased', () => {
    const { campaign, binned, id } = withOneDeleted();
    campaign.edit(erase(id));
    expect(binned()).toEqual([]);
  });

  test('comes back without the loss of what has taken its place', () => {
    const { campaign, record, stored, binned, id } = withOneDeleted();
    campaign.edit(second);
    const [newer] = stored();
    campaign.edit(bringBack(of, id));
    if (record.id) {
      expect(stored()).toContainEqual(newer);
      expect(stored()).toContainEqual({ ...record, name: `${record.name} 2` });
    } else expect([stored(), binned()]).toEqual([[record], [newer]]);
  });
});

const rowOf = (campaign, name) => campaign.ask(({ tables }) => tables.named(name)).rows[0].text;

test('a table stands in again when it comes back, and a new one of its name never does', () => {
  const campaign = testCampaign();
  const standing = () => campaign.ask(({ tables }) => tables.inPlaceOf(SUBTABLES.animal.id))?.rows[0].text;
  campaign.edit(addTables(table('Beasts', 'Yeti')));
  campaign.play(standIn('beasts', [SUBTABLES.animal]));
  campaign.edit(deleteRecords(DELETABLE_TABLES, ['beasts']));
  campaign.edit(addTables(table('Beasts', 'Newt')));
  expect(standing()).toBeUndefined();
  campaign.edit(bringBack(DELETABLE_TABLES, newest(campaign, 'table')));
  expect(standing()).toBe('Yeti');
});

test('a group that an import replaced comes back with its own links', () => {
  const campaign = testCampaign();
  const old = [table('Loot', 'Gold'), table('Chest', '[[Loot]]')];
  campaign.edit(addTables(...old));
  campaign.edit(replaceTables(old, [table('Loot', 'Tin')]));
  campaign.edit(bringBack(DELETABLE_TABLES, newest(campaign, 'table')));
  expect(['Loot', 'Loot 2', 'Chest'].map((name) => rowOf(campaign, name))).toEqual([
    'Tin',
    'Gold',
    '[[Loot 2]]',
  ]);
});

test('what is in the bin follows a table to its new name', () => {
  const campaign = testCampaign();
  const loot = table('Loot', 'Gold');
  campaign.edit(addTables(loot, table('Chest', '[[Loot]]')));
  campaign.edit(saveRegion(region('a', '[[Loot]]')));
  campaign.edit(deleteRecords(DELETABLE_TABLES, ['chest']));
  campaign.edit(deleteRecords(DELETABLE_REGIONS, ['a']));
  campaign.edit(reviseTable(loot, { ...loot, name: 'Hoard' }));
  for (const of of [DELETABLE_TABLES, DELETABLE_REGIONS])
    campaign.edit(bringBack(of, newest(campaign, of.kind)));
  expect(rowOf(campaign, 'Chest')).toBe('[[Hoard]]');
  expect(campaign.ask(({ record }) => record('region', 'a')).creatures.common).toEqual(['[[Hoard]]']);
});
