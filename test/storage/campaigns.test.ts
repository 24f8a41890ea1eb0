import { expect, test } from 'vitest';
import {
  createCampaign,
  deleteCampaign,
  emptyBin,
  listCampaigns,
  markBackedUp,
  openCampaign,
  renameCampaign,
  undeleteCampaign,
} from '../../src/storage/campaigns';
import { headKey } from '../../src/storage/keys';
import { readOpenCampaign } from '../../src/storage/snapshot';
import { needsBackup } from '../../src/ui/views/backup/needs-backup';
import { campaignIn, everythingIn, storedCampaign } from './stored-campaign';

const DAY = 24 * 60 * 60 * 1000;

const openName = async (store) => (await readOpenCampaign(store))?.head.name;

test('campaigns are created, renamed and switched', async () => {
  const { store, id } = await storedCampaign(2);
  const second = await createCampaign(store, '  The   Keep ');
  expect(await openName(store)).toBe('The Keep');
  await renameCampaign(store, second.id, 'Abbey');
  await openCampaign(store, id);
  const { kept } = await listCampaigns(store, 0);
  expect(kept.map(({ name, open }) => [name, open])).toEqual([
    ['Abbey', false],
    ['Borderlands', true],
  ]);
  await expect(createCampaign(store, ' ')).rejects.toThrow('Give the campaign a name.');
  await expect(renameCampaign(store, id, 'x'.repeat(81))).rejects.toThrow('up to 80 characters');
});

test('a new campaign can bring tables, regions and areas, but not notes or places', async () => {
  const game = await storedCampaign(1);
  const collections = ['table', 'region', 'area', 'note', 'place'];
  await game.edit(() => collections.map((collection) => ({ collection, id: 'a/b', value: { collection } })));
  const keysOf = async ({ id }) => Object.keys(await campaignIn(game.store, id).contents());
  expect(await keysOf(await createCampaign(game.store, 'With', game.id))).toEqual([
    'head',
    'area/a/b',
    'region/a/b',
    'table/a/b',
  ]);
  expect(await keysOf(await createCampaign(game.store, 'Without'))).toEqual(['head']);
});

test('a deleted campaign gives way to another, takes no more play, and comes back whole', async () => {
  const game = await storedCampaign(3);
  const before = await game.contents();
  await createCampaign(game.store, 'Other');
  await openCampaign(game.store, game.id);
  await deleteCampaign(game.store, game.id, 0);
  expect(await openName(game.store)).toBe('Other');
  await expect(game.play()).rejects.toThrow('no longer on this device');
  await undeleteCampaign(game.store, game.id);
  expect(await openName(game.store)).toBe('Borderlands');
  expect(await game.contents()).toEqual(before);
});

test('a deleted campaign is kept for 30 days, then erased to the last key', async () => {
  const { store, id } = await storedCampaign(3);
  const expired = ({ daysLeft }) => daysLeft <= 0;
  await deleteCampaign(store, id, 0);
  await emptyBin(store, 29 * DAY, expired);
  expect(await listCampaigns(store, 29 * DAY)).toEqual({
    kept: [],
    bin: [{ id, name: 'Borderlands', daysLeft: 1 }],
  });
  await emptyBin(store, 30 * DAY, expired);
  expect(await everythingIn(store)).toEqual([]);
});

test.each([
  ['damaged', { name: 'Borderlands', format: 1 }],
  ['damaged', undefined],
  ['newer', { name: 'Borderlands', format: 3 }],
])('a %s campaign is listed, but neither opened nor renamed', async (trouble, head) => {
  const game = await storedCampaign(1);
  await game.spoil(headKey(game.id), head);
  expect((await listCampaigns(game.store, 0)).kept).toMatchObject([{ id: game.id, trouble }]);
  await expect(openCampaign(game.store, game.id)).rejects.toThrow();
  await expect(renameCampaign(game.store, game.id, 'New')).rejects.toThrow();
});

test('the reminder counts the entries that the last backup did not hold', async () => {
  const game = await storedCampaign(49);
  expect(needsBackup(await game.head())).toBe(false);
  await game.play();
  const backedUp = await game.head();
  expect(needsBackup(backedUp)).toBe(true);
  await game.play();
  await markBackedUp(game.store, backedUp);
  expect(await game.head()).toMatchObject({ lastId: 51, backedUp: 50 });
  expect(needsBackup(await game.head())).toBe(false);
});
