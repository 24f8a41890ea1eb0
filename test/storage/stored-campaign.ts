import { contextOf } from '../../src/engine/campaign/command';
import { appendEntry } from '../../src/engine/campaign/history';
import { newHead } from '../../src/engine/campaign/records';
import { hashVersion } from '../../src/engine/campaign/versions';
import { hexLabel } from '../../src/engine/geometry/hex-grid';
import { listSitesWithStories } from '../../src/engine/players/secrets';
import { readBackup } from '../../src/formats/backup/read';
import { writeBackup } from '../../src/formats/backup/write';
import { copyCampaign } from '../../src/storage/backup';
import { readHead } from '../../src/storage/head';
import { readNoted, saveNote } from '../../src/storage/journal';
import { campaignRange, entryKey, headKey, OPEN_KEY } from '../../src/storage/keys';
import { memoryStore } from '../../src/storage/memory';
import * as stored from '../../src/storage/play';
import { addCampaign } from '../../src/storage/restore';
import { readNotedSubjects, readSiteStory } from '../../src/storage/site-story';
import { drawCards } from '../support/cards';

export const quietly = () => {};

export const nextDay = ({ state }) => ({
  kind: 'day',
  title: 'Next day',
  summary: `Day ${state.day + 1} dawns.`,
  outcome: {
    regionName: 'Borderlands',
    checks: [],
    meetings: [],
    weeklyDue: 1,
    tally: { day: state.day + 1, made: 0 },
  },
  changes: { day: state.day + 1 },
});

export function everythingIn(store) {
  return store.transact('readonly', (transaction) => transaction.list({ from: '', to: '\uffff' }));
}

/** A handle on one campaign in a store. */
export function campaignIn(store, id) {
  const head = () => store.transact('readonly', (transaction) => readHead(transaction, id));
  return {
    store,
    id,
    head,
    play: async (command = drawCards, at = 1_700_000_000_000) =>
      (await stored.commitCommand(store, id, command, at)).entry,
    edit: (edit) => stored.commitEdit(store, id, edit),
    ask: (query) => stored.runQuery(store, id, query),
    undo: async () => stored.commitUndo(store, await head()),
    redo: async () => stored.commitRedo(store, await head()),
    async note(entryId, text) {
      const opened = hashVersion((await readNoted(store, id, entryId)).note);
      return saveNote(store, { campaign: id, id: entryId, text, opened });
    },
    /** With no value, it removes the key. */
    spoil: (key, value) =>
      store.transact('readwrite', async (transaction) =>
        value === undefined ? transaction.delete(key) : transaction.put(key, value),
      ),
    /** All that is stored of it, less its own id. */
    async contents() {
      const range = campaignRange(id);
      const all = await store.transact('readonly', (transaction) => transaction.list(range));
      const keyed = all.map(({ key, value }) => [key.slice(range.from.length), value]);
      return { head: { ...(await head()), id: '' }, ...Object.fromEntries(keyed) };
    },
    async backup(progress = quietly) {
      const { head, parts, losses } = await copyCampaign(store, id, progress);
      return { text: await (await writeBackup(head.name, parts)).text(), losses };
    },
  };
}

/** An open campaign, alone in its store, with some entries played already. */
export async function storedCampaign(entries = 0, commandAt = (_id) => drawCards, seed = 7) {
  const store = memoryStore();
  await store.transact('readwrite', async (transaction) => {
    let head = newHead('first', 'Borderlands', seed, 1_700_000_000_000);
    for (let id = 1; id <= entries; id++) {
      const context = contextOf(head, { entries: () => [], records: () => [], list: () => [] });
      const next = appendEntry(head, commandAt(id)(context), context, head.created + id * 60_000);
      transaction.put(entryKey(head.id, id), next.entry);
      head = next.head;
    }
    transaction.put(headKey(head.id), head);
    transaction.put(OPEN_KEY, head.id);
  });
  return campaignIn(store, 'first');
}

export async function imported(file, store = memoryStore()) {
  const head = await addCampaign(store, readBackup(new Blob([file]), quietly));
  return campaignIn(store, head.id);
}

/** A store that counts the values that are read from it. */
export function counting(store) {
  const counter = { read: 0 };
  counter.transact = (mode, work) =>
    store.transact(mode, (transaction) =>
      work({
        ...transaction,
        async list(...args) {
          const found = await transaction.list(...args);
          counter.read += found.length;
          return found;
        },
      }),
    );
  return counter;
}

/** The notes that the gazetteer finds, by the label of each hex that has any. */
export async function readNotesByHex({ store, head, ask }) {
  const [hexes, noted] = [await ask(({ list }) => list('hex')), await readNotedSubjects(store, await head())];
  const notes = {};
  for (const { hex, site } of await ask(listSitesWithStories(hexes, noted))) {
    const { events } = await readSiteStory(store, await head(), site);
    for (const { note } of events.toReversed())
      if (note) notes[hexLabel(hex)] = [...(notes[hexLabel(hex)] ?? []), note];
  }
  return notes;
}
