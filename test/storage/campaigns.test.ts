import { expect, test } from 'vitest';
import { openText } from '../../src/engine/campaign/versions';
import { saveStatLines, statLinesFor } from '../../src/engine/encounter/stat-lines';
import {
  createCampaign,
  deleteCampaign,
  eraseCampaign,
  listCampaigns,
  markBackedUp,
  openCampaign,
  renameCampaign,
  undeleteCampaign,
} from '../../src/storage/campaigns';
import { headKey } from '../../src/storage/keys';
import { readOpenCampaign } from '../../src/storage/snapshot';
import { changesSinceBackup, needsBackup } from '../../src/ui/views/backup/needs-backup';
import { campaignIn, everythingIn, imported, storedCampaign } from './stored-campaign';

const DAY = 24 * 60 * 60 * 1000;

const retype = (saved, text) => ({ ...openText(saved), text });
const openName = async (store) => (await readOpenCampaign(store))?.head.name;

test('a name that another tab has changed is not overwritten', async () => {
  const { store, id } = await storedCampaign(2);
  await renameCampaign(store, id, retype('Borderlands', 'Abbey'));
  await expect(renameCampaign(store, id, retype('Borderlands', 'Priory'))).rejects.toThrow('has changed');
  expect(await openName(store)).toBe('Abbey');
});

test('campaigns are created, renamed and switched', async () => {
  const { store, id } = await storedCampaign(2);
  const second = await createCampaign(store, '  The   Keep ');
  expect(await openName(store)).toBe('The Keep');
  await renameCampaign(store, second.id, retype('The Keep', 'Abbey'));
  await openCampaign(store, id);
  const { kept } = await listCampaigns(store);
  expect(kept.map(({ name, open }) => [name, open])).toEqual([
    ['Abbey', false],
    ['Borderlands', true],
  ]);
  await expect(createCampaign(store, ' ')).rejects.toThrow('Give the campaign a name.');
  await expect(renameCampaign(store, id, retype('Borderlands', 'x'.repeat(81)))).rejects.toThrow(
    'up to 80 characters',
  );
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

test('a stat line travels in a backup, and to a new campaign that brings the player’s own things', async () => {
  const game = await storedCampaign(1);
  const line = { creature: 'Wolves', text: 'AC 7\n“p. 12”' };
  await game.edit(saveStatLines([line]));
  const textIn = async (campaign) => (await campaign.ask(statLinesFor(['Wolf'])))[0].text;
  const created = async (name, from) =>
    campaignIn(game.store, (await createCampaign(game.store, name, from)).id);
  expect(await textIn(await imported((await game.backup()).text))).toBe(line.text);
  expect(await textIn(await created('With', game.id))).toBe(line.text);
  expect(await textIn(await created('Without'))).toBe('');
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

test('two campaigns never share a name, by renaming or by coming back', async () => {
  const { store, id } = await storedCampaign(1);
  const other = await createCampaign(store, 'BORDERLANDS');
  expect(other.name).toBe('BORDERLANDS (2)');
  await expect(renameCampaign(store, other.id, retype(other.name, 'borderlands'))).rejects.toThrow(
    'already a campaign',
  );
  await deleteCampaign(store, id, 0);
  await renameCampaign(store, other.id, retype(other.name, 'Borderlands'));
  await undeleteCampaign(store, id);
  expect((await listCampaigns(store)).kept.map(({ name }) => name)).toEqual([
    'Borderlands',
    'Borderlands (2)',
  ]);
});

test('any change since the backup counts, even one made while it was being written', async () => {
  const game = await storedCampaign(2);
  const first = await game.head();
  for (const _ of ['Copy', 'Download']) {
    await markBackedUp(game.store, first);
    expect(changesSinceBackup(await game.head())).toBe(0);
  }
  await game.note(1, 'The ferry runs at dawn');
  expect(changesSinceBackup(await game.head())).toBe(1);
  const copied = await game.head();
  await game.undo();
  await markBackedUp(game.store, copied);
  expect(changesSinceBackup(await game.head())).toBe(1);
});

test('a campaign that has been brought back is not erased', async () => {
  const game = await storedCampaign(3);
  const before = await game.contents();
  await deleteCampaign(game.store, game.id, 0);
  await undeleteCampaign(game.store, game.id);
  await eraseCampaign(game.store, game.id);
  expect(await game.contents()).toEqual(before);
});

test('a deleted campaign is kept until it is erased, and then goes to the last key', async () => {
  const { store, id } = await storedCampaign(3);
  await deleteCampaign(store, id, DAY);
  expect(await listCampaigns(store)).toEqual({ kept: [], bin: [{ id, name: 'Borderlands', deleted: DAY }] });
  await eraseCampaign(store, id);
  expect(await everythingIn(store)).toEqual([]);
});

test.each([
  ['damaged', { name: 'Borderlands', format: 1 }],
  ['damaged', undefined],
  ['newer', { name: 'Borderlands', format: 99 }],
])('a %s campaign is listed, but neither opened nor renamed', async (trouble, head) => {
  const game = await storedCampaign(1);
  await game.spoil(headKey(game.id), head);
  expect((await listCampaigns(game.store)).kept).toMatchObject([{ id: game.id, trouble }]);
  await expect(openCampaign(game.store, game.id)).rejects.toThrow();
  await expect(renameCampaign(game.store, game.id, retype('Borderlands', 'New'))).rejects.toThrow();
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
