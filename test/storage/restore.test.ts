import { EventEmitter, once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { readBackup } from '../../src/formats/backup/read';
import { listCampaigns } from '../../src/storage/campaigns';
import { entryKey, headKey } from '../../src/storage/keys';
import { memoryStore } from '../../src/storage/memory';
import { addCampaign, rescueCampaign, sweepImports } from '../../src/storage/restore';
import { readOpenCampaign } from '../../src/storage/snapshot';
import { campaignIn, everythingIn, imported, quietly, storedCampaign } from './stored-campaign';

const HOUR = 60 * 60 * 1000;

test('an import adds a campaign, opens it, and leaves the original alone', async () => {
  const game = await storedCampaign(3);
  const before = await game.contents();
  const copy = await imported((await game.backup()).text, game.store);
  await copy.play();
  expect(await game.contents()).toEqual(before);
  expect((await readOpenCampaign(game.store)).head).toMatchObject({ id: copy.id, name: 'Borderlands (2)' });
});

describe('an import that has stopped short of its head', () => {
  async function stalled() {
    const { text } = await (await storedCampaign(3)).backup();
    const store = memoryStore();
    const signals = new EventEmitter();
    async function* slowly() {
      const batches = readBackup(new Blob([text]), quietly);
      yield (await batches.next()).value;
      signals.emit('stalled');
      await once(signals, 'resume');
      yield* batches;
    }
    const finished = addCampaign(store, slowly());
    await once(signals, 'stalled');
    return { store, finished, resume: () => signals.emit('resume') };
  }

  test('shows no half campaign, and is not harmed by a sweep in another tab', async () => {
    const { store, resume, finished } = await stalled();
    expect((await listCampaigns(store)).kept).toEqual([]);
    await sweepImports(store, Date.now());
    resume();
    expect(Object.keys(await campaignIn(store, (await finished).id).contents())).toHaveLength(4);
  });

  test('is swept away after an hour, and cannot then finish with a hole in it', async () => {
    const { store, resume, finished } = await stalled();
    await sweepImports(store, Date.now() + HOUR + 1000);
    expect(await everythingIn(store)).toEqual([]);
    resume();
    await expect(finished).rejects.toThrow('Start it again');
    expect(await everythingIn(store)).toEqual([]);
  });
});

test('a cancelled import leaves nothing behind', async () => {
  const { text } = await (await storedCampaign(3)).backup();
  const store = memoryStore();
  const cancel = () => AbortSignal.abort().throwIfAborted();
  await expect(addCampaign(store, readBackup(new Blob([text]), cancel))).rejects.toThrow('aborted');
  expect(await everythingIn(store)).toEqual([]);
});

describe('a rescue', () => {
  test('rebuilds a damaged head in a new campaign, and leaves what is stored as it is', async () => {
    const [game, twin] = await Promise.all([storedCampaign(4), storedCampaign(4)]);
    await game.note(2, 'Kept');
    await game.spoil(headKey(game.id), { name: 'Borderlands', state: 'garbled' });
    const before = await everythingIn(game.store);
    const { head, losses } = await rescueCampaign(game.store, game.id, quietly);
    const rescued = campaignIn(game.store, head.id);
    expect([head.name, losses]).toEqual(['Borderlands (rescued)', []]);
    expect(await everythingIn(game.store)).toEqual(
      expect.arrayContaining(before.filter(({ key }) => key !== 'open')),
    );
    expect((await rescued.contents())['note/0000000002']).toEqual({ text: 'Kept', format: 3 });
    expect(await rescued.play()).toEqual(await twin.play());
  });

  test('goes by the last good entry when the head is gone and the newest entry is damaged too', async () => {
    const game = await storedCampaign(4);
    await game.spoil(headKey(game.id));
    await game.spoil(entryKey(game.id, 4), 'garbled');
    const { head, losses } = await rescueCampaign(game.store, game.id, quietly);
    expect(losses).toEqual(['journal entry 4']);
    expect(head).toMatchObject({ cursor: 3, lastId: 4, state: { draws: 3 } });
  });
});
