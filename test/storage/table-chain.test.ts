import { expect, test } from 'vitest';
import { playTable } from '../../src/engine/campaign/table-commands';
import { exchangeTables } from '../../src/engine/campaign/table-edits';
import { BLANK_REGION, saveRegion } from '../../src/engine/encounter/own-region';
import { range } from '../../src/engine/lists';
import { tableOf } from '../../src/engine/tables/problems';
import { memoryStore } from '../../src/storage/memory';
import { commitEdit, runQuery } from '../../src/storage/play';
import { startFirstCampaign } from '../../src/storage/snapshot';

async function chainOf(length) {
  const link = (number) => ({ range: '1', text: number < length ? `[[T${number + 1}]]` : 'Gold' });
  const tables = range(1, length).map((number) =>
    tableOf({ name: `T${number}`, dice: 'd1', rows: [link(number)] }),
  );
  const store = memoryStore();
  const { id } = (await startFirstCampaign(store)).head;
  await commitEdit(store, id, exchangeTables([], tables));
  return { first: tables[0], ask: (query) => runQuery(store, id, query) };
}

test('a chain of 999 tables is rolled without starting again for each', async () => {
  const { first, ask } = await chainOf(999);
  let runs = 0;
  const step = await ask((context) => {
    runs++;
    return playTable(first, [])(context);
  });
  expect(step.outcome.text).toBe('Gold');
  expect(runs).toBeLessThan(50);
});

test('a region’s chain is checked to its end, or refused at the limit', async () => {
  const creatures = { ...BLANK_REGION.creatures, rare: ['[[T1]]'] };
  const save = saveRegion({ ...BLANK_REGION, id: 'moor', name: 'Moor', creatures });
  expect(await (await chainOf(999)).ask(save)).toHaveLength(1);
  await expect((await chainOf(1200)).ask(save)).rejects.toThrow('more than 1,000 rolls');
});
