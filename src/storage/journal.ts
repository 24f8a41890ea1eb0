// The journal is read by ranges of ids, so a page costs the same in a campaign of any length.

import { bumpRevision } from '../engine/campaign/history';
import { noteOf, textOfNote } from '../engine/campaign/notes';
import { type Entry, type Head, sortableId } from '../engine/campaign/records';
import { assertUnchanged, type Version } from '../engine/campaign/versions';
import { validRecord } from '../engine/kinds';
import type { Progress } from '../formats/backup/parts';
import { isSameRun, type JournalRow, matcherFor, storyOf } from '../formats/journal-row';
import { readable, SPAN, writeRecord } from './entries';
import { withCampaign } from './head';
import { entryIdOf, entryKey, entryRange, headKey, noteKey, recordKey } from './keys';
import type { KeyRange, Store, Stored, Transaction } from './store';

export const PAGE_ROWS = 20;

export interface JournalPage {
  /** Newest first. A search may find none on a page. */
  rows: JournalRow[];
  /** The id that the next page starts from, or 0 at the end. */
  older: number;
}

/** The records that go with a run of entries. */
function rangeOf(campaign: string, collection: 'note' | 'replaced', first: number, last: number): KeyRange {
  return {
    from: recordKey(campaign, collection, sortableId(first)),
    to: recordKey(campaign, collection, sortableId(last)),
  };
}

function byId(stored: Stored[]): Map<number, unknown> {
  return new Map(stored.map(({ key, value }) => [entryIdOf(key), value]));
}

/** Unchecked, since a search passes over most of what it reads. */
function wordsOf(entry: unknown): string {
  const { title = '', summary = '' } = Object(entry);
  return `${title} ${summary}`;
}

/** Newest first. What is undone is left out, unless it has a note. */
async function rowsBetween(
  transaction: Transaction,
  head: Head,
  [first, last]: [number, number],
  search = '',
): Promise<JournalRow[]> {
  const [entries, notes, replaced] = await Promise.all([
    transaction.list(entryRange(head.id, first, last)).then(byId),
    transaction.list(rangeOf(head.id, 'note', first, last)).then(byId),
    transaction.list(rangeOf(head.id, 'replaced', first, last)).then(byId),
  ]);
  const matches = matcherFor(search);
  const ids = [...new Set([...entries.keys(), ...notes.keys()])].sort((one, other) => other - one);
  return ids.flatMap((id) => {
    const [value, note] = [entries.get(id), textOfNote(notes.get(id))];
    if (!matches(`${wordsOf(value)} ${note ?? ''}`)) return [];
    const entry = readable({ key: entryKey(head.id, id), value });
    const story = entry && storyOf(entry, head, validRecord('replaced', replaced.get(id))?.label);
    const isShared = validRecord('note', notes.get(id))?.shared;
    return note || !(story?.undone ?? id > head.cursor) ? { id, story, note, isShared } : [];
  });
}

/** Steps over what has been undone, however much that is. */
async function newestUpTo(transaction: Transaction, head: Head, id: number): Promise<number> {
  if (id < 1) return 0;
  const ranges = [entryRange(head.id, 1, Math.min(id, head.cursor)), rangeOf(head.id, 'note', 1, id)];
  const found = await Promise.all(
    ranges.map((range) => transaction.list(range, { reverse: true, limit: 1 })),
  );
  return Math.max(0, ...found.flat().map(({ key }) => entryIdOf(key)));
}

async function pageFrom(
  transaction: Transaction,
  head: Head,
  top: number,
  search = '',
): Promise<JournalPage> {
  const first = Math.max(1, top + 1 - (search ? SPAN : PAGE_ROWS));
  const found = await rowsBetween(transaction, head, [first, top], search);
  const older = found[PAGE_ROWS]?.id ?? (await newestUpTo(transaction, head, first - 1));
  return { rows: found.slice(0, PAGE_ROWS), older };
}

/** From the id `top` downwards. A page goes on to the end of its last run, so that the run folds into one line. */
export function readPage(store: Store, head: Head, top: number, search = ''): Promise<JournalPage> {
  return store.transact('readonly', async (transaction) => {
    let { rows, older } = await pageFrom(transaction, head, top, search);
    while (!search && older > 0 && rows.at(-1)?.story?.run) {
      const next = await pageFrom(transaction, head, older);
      const outside = next.rows.find((row) => !isSameRun(rows.at(-1), row));
      rows = rows.concat(next.rows.filter(({ id }) => id > (outside?.id ?? 0)));
      older = outside?.id ?? next.older;
      if (outside) break;
    }
    return { rows, older };
  });
}

/** The same rows as they are now, for when a note has changed. */
export function readRowsAgain(store: Store, head: Head, rows: JournalRow[]): Promise<JournalRow[]> {
  return store.transact('readonly', async (transaction) =>
    (await Promise.all(rows.map(({ id }) => rowsBetween(transaction, head, [id, id])))).flat(),
  );
}

export async function* readOldestFirst(
  store: Store,
  head: Head,
  progress: Progress,
): AsyncIterable<JournalRow[]> {
  for (let first = 1; first <= head.lastId; first += SPAN) {
    const last = Math.min(first + SPAN - 1, head.lastId);
    const rows = await store.transact('readonly', (transaction) =>
      rowsBetween(transaction, head, [first, last]),
    );
    yield rows.reverse();
    progress(last / head.lastId);
  }
}

/** The day in force at an id: that of the first entry in play from there on. */
async function dayFrom(transaction: Transaction, head: Head, id: number): Promise<number> {
  for (let first = id; ; ) {
    const [stored] = await transaction.list(entryRange(head.id, first, head.cursor), { limit: 1 });
    if (!stored) return Infinity;
    const entry = readable(stored);
    if (entry && !entry.undone) return entry.state.day;
    first = entryIdOf(stored.key) + 1;
  }
}

/** The id at which a day ends, or 0 if the journal starts later. Days only rise, so this halves its way there. */
export function endOfDay(store: Store, head: Head, day: number): Promise<number> {
  return store.transact('readonly', async (transaction) => {
    let [low, high] = [0, head.cursor];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((await dayFrom(transaction, head, middle)) <= day) low = middle;
      else high = middle - 1;
    }
    return low;
  });
}

/** A note on its way to being saved. */
export interface NoteDraft {
  campaign: string;
  id: number;
  text: string;
  /** The version of the note that it was begun from, if there was one. */
  opened?: Version;
  /** As it was when the note was begun, since another tab may undo and drop it meanwhile. */
  entry?: Entry;
}

/** The entry is missing if it is damaged or has been dropped. */
export function readNoted(
  store: Store,
  campaign: string,
  id: number,
): Promise<{ entry?: Entry; note?: string }> {
  return store.transact('readonly', async (transaction) => {
    const key = entryKey(campaign, id);
    const [value, note] = await Promise.all([transaction.get(key), transaction.get(noteKey(campaign, id))]);
    return { entry: readable({ key, value }), note: textOfNote(note) };
  });
}

/** An entry that was dropped while its note was being typed is put back, marked as undone. */
export function saveNote(
  store: Store,
  { campaign, id, text, opened, entry }: NoteDraft,
): Promise<{ revived: boolean }> {
  return withCampaign(store, 'readwrite', campaign, async (transaction, head) => {
    const note = noteOf(text);
    const before = validRecord('note', await transaction.get(noteKey(campaign, id)));
    assertUnchanged('This note', before?.text, opened, text);
    const value = note && { ...before, ...note };
    writeRecord(transaction, campaign, { collection: 'note', id: sortableId(id), value });
    transaction.put(headKey(campaign), bumpRevision(head));
    const revived = Boolean(note && entry) && (await transaction.get(entryKey(campaign, id))) === undefined;
    if (revived) transaction.put(entryKey(campaign, id), { ...entry, undone: true });
    return { revived };
  });
}
