import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { FORMAT, sortableId } from '../../src/engine/campaign/records';
import { DamagedData, NewerData } from '../../src/engine/campaign/schema';
import { range } from '../../src/engine/lists';
import { reshuffle } from '../../src/engine/play/draw';
import { setByHand } from '../../src/engine/play/set-by-hand';
import { messageOf } from '../../src/platform/failure';
import { indexedDbStore } from '../../src/storage/indexed-db';
import { entryKey, headKey } from '../../src/storage/keys';
import { memoryStore } from '../../src/storage/memory';
import { commitCommand, commitEdit, commitRedo, commitUndo, runQuery } from '../../src/storage/play';
import { readOpenCampaign, startFirstCampaign } from '../../src/storage/snapshot';
import { drawCards, enterCards } from '../support/cards';

const everything = (store) => store.transact('readonly', (all) => all.list({ from: '', to: '~' }));
const put = (store, key, value) => store.transact('readwrite', async (all) => all.put(key, value));
const openHead = async (store) => (await readOpenCampaign(store)).head;

async function campaignIn(store, ...commands) {
  const { id } = (await startFirstCampaign(store)).head;
  for (const command of commands) await commitCommand(store, id, command, 0);
  return id;
}

beforeEach(() => {
  vi.restoreAllMocks();
  globalThis.indexedDB = new IDBFactory();
});

describe.each([
  ['IndexedDB', indexedDbStore],
  ['memory', memoryStore],
])('in %s', (_, newStore) => {
  test('undo and redo walk the same states as a plain stack', async () => {
    const moves = fc.constantFrom(
      'undo',
      'undo',
      'redo',
      drawCards,
      reshuffle,
      enterCards(6, 9),
      setByHand({ wind: 7 }),
    );
    const property = fc.asyncProperty(fc.array(moves, { maxLength: 40, size: 'max' }), async (played) => {
      globalThis.indexedDB = new IDBFactory();
      const store = newStore();
      let { head } = await startFirstCampaign(store);
      const [done, undone] = [[head.state], []];
      for (const move of played) {
        if (move === 'undo' && done.length > 1) {
          undone.push(done.pop());
          await commitUndo(store, head);
        } else if (move === 'redo' && undone.length > 0) {
          done.push(undone.pop());
          await commitRedo(store, head);
        } else if (typeof move === 'function') {
          done.push((await commitCommand(store, head.id, move, 0)).head.state);
          undone.length = 0;
        }
        const shown = await readOpenCampaign(store);
        head = shown.head;
        expect([head.state, Boolean(shown.undo), Boolean(shown.redo)]).toEqual([
          done.at(-1),
          done.length > 1,
          undone.length > 0,
        ]);
      }
    });
    await fc.assert(property, { numRuns: 20 });
  });

  test('drawing again after Undo deals the same scene, also across a reshuffle', async () => {
    const store = newStore();
    const id = await campaignIn(store, ...range(1, 20).map(() => drawCards));
    const first = await commitCommand(store, id, drawCards, 0);
    await commitUndo(store, first.head);
    const again = await commitCommand(store, id, drawCards, 0);
    expect(again.head.state.scene).toEqual(first.head.state.scene);
    expect([first.entry.id, again.entry.id]).toEqual([21, 22]);
  });

  test('a new command drops what was undone, but keeps an entry with a note', async () => {
    const store = newStore();
    const id = await campaignIn(store, drawCards, drawCards, drawCards);
    await commitEdit(store, id, () => [
      { collection: 'note', id: sortableId(2), value: { text: 'Keep me' } },
    ]);
    await commitUndo(store, await openHead(store));
    await commitUndo(store, await openHead(store));
    await commitCommand(store, id, enterCards(1, 2), 0);
    expect(await runQuery(store, id, ({ entry }) => [entry(2).undone, entry(3)])).toEqual([true, undefined]);
    await commitUndo(store, await openHead(store));
    expect((await commitRedo(store, await openHead(store))).head.cursor).toBe(4);
  });

  test('Undo is refused when the campaign is not as it was shown', async () => {
    const store = newStore();
    const id = await campaignIn(store, drawCards);
    const stale = await openHead(store);
    await commitCommand(store, id, drawCards, 0);
    await expect(commitUndo(store, stale)).rejects.toThrow('another tab');
  });

  test('a command sees records that it finds out about as it goes', async () => {
    const store = newStore();
    const id = await campaignIn(store);
    await commitEdit(store, id, () => [
      { collection: 'note', id: 'a', value: { text: 'b' } },
      { collection: 'note', id: 'b', value: { text: 'found' } },
    ]);
    expect(await runQuery(store, id, ({ record }) => record('note', record('note', 'a').text).text)).toBe(
      'found',
    );
  });

  test('a record that has not been fetched is never taken for absent', async () => {
    const store = newStore();
    const id = await campaignIn(store);
    await commitEdit(store, id, () => [{ collection: 'note', id: 'a', value: { text: 'here' } }]);
    const seen = [];
    await runQuery(store, id, ({ record, list }) =>
      seen.push([record('note', 'a'), record('note', 'b'), list('note')]),
    );
    expect(seen).toEqual([[{ text: 'here' }, undefined, [{ text: 'here' }]]]);
  });

  test('an entry of an unknown kind is not undone', async () => {
    const store = newStore();
    const id = await campaignIn(store);
    const { entry, head } = await commitCommand(store, id, drawCards, 0);
    await put(store, entryKey(id, 1), { ...entry, kind: 'siege' });
    await expect(commitUndo(store, head)).rejects.toThrow(NewerData);
  });

  test('a write that fails half way changes nothing', async () => {
    const store = newStore();
    const id = await campaignIn(store, drawCards);
    const before = await everything(store);
    const halfCloneable = () => [
      { collection: 'note', id: 'a', value: { text: 'fine' } },
      { collection: 'note', id: 'b', value: { text: () => 0 } },
    ];
    await expect(commitEdit(store, id, halfCloneable)).rejects.toThrow();
    expect(await everything(store)).toEqual(before);
  });

  test.each([
    ['a newer format', (head) => ({ ...head, format: FORMAT + 1 }), NewerData],
    ['a missing deck', (head) => ({ ...head, state: { ...head.state, deck: null } }), DamagedData],
    ['a cursor past the end', (head) => ({ ...head, cursor: 9 }), DamagedData],
    ['noise', () => 'noise', DamagedData],
  ])('a head with %s is refused and left as it is', async (_, spoil, refusal) => {
    const store = newStore();
    const id = await campaignIn(store, drawCards);
    await put(store, headKey(id), spoil(await openHead(store)));
    const before = await everything(store);
    await expect(startFirstCampaign(store)).rejects.toThrow(refusal);
    await expect(commitCommand(store, id, drawCards, 0)).rejects.toThrow(refusal);
    expect(await everything(store)).toEqual(before);
  });

  test('a damaged entry stops Undo with its number, and play goes on', async () => {
    const store = newStore();
    const id = await campaignIn(store, drawCards, drawCards);
    await put(store, entryKey(id, 2), { format: 1 });
    await expect(commitUndo(store, await openHead(store))).rejects.toThrow('Journal entry 2 is damaged');
    expect((await commitCommand(store, id, drawCards, 0)).head.state.draws).toBe(3);
  });
});

describe('on IndexedDB', () => {
  test('two connections that start and draw at once lose nothing', async () => {
    const tabs = [indexedDbStore(), indexedDbStore()];
    const [id, other] = await Promise.all(tabs.map((tab) => campaignIn(tab)));
    await Promise.all(range(1, 50).flatMap(() => tabs.map((tab) => commitCommand(tab, id, drawCards, 0))));
    expect(other).toBe(id);
    expect(await openHead(tabs[0])).toMatchObject({ cursor: 100, state: { draws: 100 } });
  });

  test('a lost connection is opened again, and the draw is made once', async () => {
    const store = indexedDbStore();
    const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const id = await campaignIn(store, drawCards);
    transaction.mock.contexts[0].close();
    expect((await commitCommand(store, id, drawCards, 0)).head.state.draws).toBe(2);
  });

  test('a database that a newer release upgraded is not written to', async () => {
    const store = indexedDbStore();
    const id = await campaignIn(store);
    await new Promise((resolve) => {
      indexedDB.open('lay-of-the-land', 2).onsuccess = resolve;
    });
    expect(await commitCommand(store, id, drawCards, 0).catch(messageOf)).toContain('newer release');
  });
});
