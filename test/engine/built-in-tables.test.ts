import { expect, test } from 'vitest';
import { BUILT_IN, NAMEABLE } from '../../src/engine/built-in-tables';
import { playTable } from '../../src/engine/campaign/table-commands';
import { draftOfTable } from '../../src/engine/tables/draft';
import { problemsOf } from '../../src/engine/tables/problems';
import { readTables } from '../../src/formats/tables/read';
import { csvSheet, foundryJson, markdownPage } from '../../src/formats/tables/write';
import { testCampaign } from '../support/campaign';

test('every built-in table has an id of its own', () => {
  expect(new Set(BUILT_IN.map(({ id }) => id)).size).toBe(BUILT_IN.length);
});

test('every built-in table is sound, and reads back from each export', () => {
  for (const table of BUILT_IN) {
    const { name, dice, rows } = draftOfTable(table);
    expect(problemsOf({ name, dice, rows }), name).toEqual([]);
    for (const text of [foundryJson(table), markdownPage([table]), csvSheet([table])]) {
      expect(readTables(text).tables).toMatchObject([{ draft: { name, dice, rows } }]);
    }
  }
});

test('every row of every built-in table can be rolled to its end', () => {
  const campaign = testCampaign();
  for (const table of BUILT_IN) {
    for (const { min } of table.rows) {
      expect(campaign.ask(playTable(table, NAMEABLE, min)).outcome.text).not.toContain('[[');
    }
  }
});
