// A fixture is never written again: players hold backups just like it.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allPlaces } from '../../../src/engine/campaign/places';
import { FORMAT } from '../../../src/engine/campaign/records';
import { range } from '../../../src/engine/lists';
import { returnTo } from '../../../src/engine/play/go-back';
import { readOpenCampaign } from '../../../src/storage/snapshot';
import { imported } from '../../storage/stored-campaign';

const FIXTURES = new URL('./fixtures/', import.meta.url);

const formatOne = () => imported(readFileSync(new URL('format-1.txt', FIXTURES)));

test('there are fixtures of every earlier format', () => {
  const folders = readdirSync(new URL('../../fixtures/', import.meta.url));
  for (const format of range(1, FORMAT - 1)) expect(folders).toContain(`format-${format}`);
});

test('format 1 opens with every kind of entry and record', async () => {
  const game = await formatOne();
  const { head, ...contents } = await game.contents();
  expect((await readOpenCampaign(game.store)).place).toBe('Hommlet');
  const collections = Object.keys(contents).map((key) => key.split('/')[0]);
  const kinds = Object.values(contents).flatMap(({ kind }) => kind ?? []);
  const sorted = (names) => [...new Set(names)].sort().join(' ');
  expect(sorted(collections)).toBe('area entry note place region setting table');
  expect(sorted(kinds)).toBe(
    'area battle day draw encounter field forces lair region return roll rules set shuffle time',
  );
  expect(head).toMatchObject({ name: 'Borderlands', state: { day: 3 } });
  expect(contents['note/0000000001']).toEqual({ text: 'Zoë bought a mule.\nThe ferry runs at dawn.' });
});

test('format 1 plays on with the cards that it would have drawn, and undoes to its start', async () => {
  const game = await formatOne();
  const { undo: drawnBefore } = await game.redo();
  await game.undo();
  expect((await game.play()).title).toBe(drawnBefore);
  await game.play(returnTo((await game.ask(allPlaces)).find(({ name }) => name === 'Hommlet').site.id));
  while ((await game.head()).cursor > 0) await game.undo();
  expect((await game.head()).state).toMatchObject({ day: 1, draws: 0 });
});
