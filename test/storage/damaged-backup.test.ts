// A backup with every kind of entry and record in it, harmed in each of its lines.
import { expect, test } from 'vitest';
import { markReplaced } from '../../src/engine/campaign/command';
import { allPlaces } from '../../src/engine/campaign/places';
import { reviseTable } from '../../src/engine/campaign/table-edits';
import { returnTo } from '../../src/engine/play/go-back';
import { writeBackup } from '../../src/formats/backup/write';
import { copyCampaign } from '../../src/storage/backup';
import { format1InPlace } from './format-1';
import { everythingIn, imported, quietly, storedCampaign } from './stored-campaign';

const game = await format1InPlace();
await game.play((context) => returnTo(allPlaces(context)[0].site.id)(context));
await game.play(() => ({
  kind: 'rules',
  title: 'Correct',
  summary: '',
  writes: [markReplaced(1, 'Replaced')],
}));
const [table] = await game.ask(({ list }) => list('table'));
await game.edit(reviseTable(table, { ...table, name: 'Downs' }));
const { text } = await game.backup();
const parts = [];
for await (const batch of (await copyCampaign(game.store, game.id, quietly)).parts) parts.push(...batch);

/** Tries each file on a phone that has a campaign already, which must be all that it holds afterwards. */
async function expectRefusedWhole(files, cause) {
  const { store } = await storedCampaign(2);
  const before = await everythingIn(store);
  expect(files.length).toBeGreaterThan(5);
  for (const file of files) {
    await expect(imported(await file, store)).rejects.toThrow(cause);
    expect(await everythingIn(store)).toEqual(before);
  }
}

/** A backup whose checksums are right, with one part changed. */
function withPart(index, part) {
  async function* batches() {
    yield parts.with(index, part);
  }
  return writeBackup('Harmed', batches());
}

test('unharmed, it carries every sort of record', async () => {
  const collections = parts.flatMap(({ record }) => record?.collection ?? []);
  expect(collections).toEqual(expect.arrayContaining(['site', 'visit', 'replaced', 'place', 'table-name']));
  expect(await (await imported(text)).ask(allPlaces)).toEqual(await game.ask(allPlaces));
  expect((await (await imported(text)).backup()).text.split('\n').slice(0, -1)).toEqual(
    text.split('\n').slice(0, -1),
  );
});

test('cut off within or after any line, it is refused whole', async () => {
  const ends = [...text.matchAll(/\n/g)].flatMap(({ index }) => [index, index + 30]);
  await expectRefusedWhole(
    [...ends, text.length - 1].map((end) => text.slice(0, end)),
    'cut off',
  );
});

test('with any line lost or changed, it is refused whole', async () => {
  const lines = text.split('\n');
  const harmed = lines
    .slice(1, -1)
    .flatMap((line, index) => [
      lines.toSpliced(index + 1, 1),
      lines.with(index + 1, `${line.slice(0, 40)}x${line.slice(40)}`),
    ]);
  await expectRefusedWhole(
    harmed.map((each) => each.join('\n')),
    'damaged at line',
  );
});

test('with any record in the wrong shape, it is refused whole', async () => {
  const files = parts.flatMap(({ record }, index) =>
    record ? withPart(index, { record: { ...record, value: { format: 3 } } }) : [],
  );
  await expectRefusedWhole(files, 'cannot be read');
});

test('with any outcome, input or written record in the wrong shape, it is refused whole', async () => {
  const files = parts.flatMap(({ entry }, index) => {
    const harms = [
      entry?.outcome && { outcome: {} },
      entry?.input && { input: 7 },
      entry?.written && { written: entry.written.map((change) => ({ ...change, after: {} })) },
    ];
    return harms.filter(Boolean).map((harm) => withPart(index, { entry: { ...entry, ...harm } }));
  });
  await expectRefusedWhole(files, /Journal entry \d+ is damaged/);
});
