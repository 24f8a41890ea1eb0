// Commands, edits, Undo and Redo: each is one transaction.
import type { Command, Edit, Query } from '../engine/campaign/command';
import { appendEntry, bumpRevision, listChanges, moveCursor } from '../engine/campaign/history';
import {
  type Collection,
  type Entry,
  type EntryBase,
  type EntryKind,
  FORMAT,
  type Head,
} from '../engine/campaign/records';
import { saveSiteOnLeave } from '../engine/campaign/site';
import { assertKnownKind } from '../engine/kinds';
import { Refusal } from '../engine/refusal';
import { readable } from './entries';
import { evaluator } from './evaluate';
import { readEntryBase, settled, withCampaign } from './head';
import { entryKey, entryRange, headKey, noteKey, recordKey } from './keys';
import { readEntryToRedo, readPlaceName, type Snapshot, snapshotOf } from './snapshot';
import type { Store, Transaction } from './store';

/** With no value, it deletes the record. */
export function writeRecord(
  transaction: Transaction,
  campaign: string,
  { collection, id, value }: { collection: Collection; id: string; value?: object },
): void {
  const key = recordKey(campaign, collection, id);
  if (value) transaction.put(key, { ...value, format: FORMAT });
  else transaction.delete(key);
}

/** Puts the records that an entry wrote as they were before it, or after it. */
function putRecords(transaction: Transaction, head: Head, entry: EntryBase, side: 'before' | 'after'): void {
  for (const change of entry.written ?? [])
    writeRecord(transaction, head.id, { ...change, value: change[side] });
}

/** A new command drops what was undone. An entry with a note stays, and a damaged one is left as it is. */
async function dropUndone(transaction: Transaction, head: Head): Promise<void> {
  for (const stored of await transaction.list(entryRange(head.id, head.cursor + 1, head.end))) {
    const entry = readable(stored);
    if (!entry || entry.undone) continue;
    if ((await transaction.get(noteKey(head.id, entry.id))) === undefined) transaction.delete(stored.key);
    else transaction.put(stored.key, { ...entry, undone: true });
  }
}

export function commitCommand<Kind extends EntryKind>(
  store: Store,
  campaign: string,
  command: Command<Kind>,
  now: number,
): Promise<Snapshot & { entry: Entry<Kind> }> {
  return withCampaign(store, 'readwrite', campaign, async (transaction, before) => {
    const evaluate = evaluator(transaction, before);
    const step = await evaluate(command);
    const { head, entry } = await evaluate((reader) => appendEntry(before, step, reader, now));
    await dropUndone(transaction, before);
    // A site that this entry has found cannot have a name yet.
    const place = head.state.site.since === entry.id ? undefined : await readPlaceName(transaction, head);
    putRecords(transaction, head, entry, 'after');
    transaction.put(entryKey(campaign, entry.id), entry);
    transaction.put(headKey(campaign), head);
    return { head, entry, place, undo: entry.title };
  });
}

function changeHead(
  store: Store,
  campaign: string,
  change: (transaction: Transaction, head: Head) => Promise<Head>,
): Promise<Snapshot> {
  return withCampaign(store, 'readwrite', campaign, async (transaction, before) => {
    const head = await settled(transaction, await change(transaction, before));
    transaction.put(headKey(campaign), head);
    return snapshotOf(transaction, head);
  });
}

export function commitEdit(store: Store, campaign: string, edit: Edit): Promise<Snapshot> {
  return changeHead(store, campaign, async (transaction, head) => {
    for (const write of await evaluator(transaction, head)(edit)) writeRecord(transaction, campaign, write);
    return bumpRevision(head);
  });
}

function assertAsShown(head: Head, shown: Head): void {
  if (head.revision !== shown.revision) {
    throw new Refusal('The campaign has just changed in another tab. Look at it, then try again.');
  }
}

export function commitUndo(store: Store, shown: Head): Promise<Snapshot> {
  return changeHead(store, shown.id, async (transaction, head) => {
    assertAsShown(head, shown);
    const entry = await readEntryBase(transaction, head, head.cursor);
    if (!entry) throw new Refusal('There is nothing to undo.');
    assertKnownKind(entry.kind, entry.id);
    const previous = await readEntryBase(transaction, head, entry.previous);
    putRecords(transaction, head, entry, 'before');
    return moveCursor(head, previous);
  });
}

/** Format 1 made no record of a site that the party left. Redo adds one to such an entry, for Undo to take back. */
async function keepingSite(transaction: Transaction, head: Head, entry: EntryBase): Promise<EntryBase> {
  if (!entry.state.fromFormat1 || entry.state.site.id === head.state.site.id) return entry;
  const written = await evaluator(
    transaction,
    head,
  )((context) => listChanges(saveSiteOnLeave(context), context));
  if (written.length > 0) transaction.put(entryKey(head.id, entry.id), { ...entry, written });
  return { ...entry, written };
}

export function commitRedo(store: Store, shown: Head): Promise<Snapshot> {
  return changeHead(store, shown.id, async (transaction, head) => {
    assertAsShown(head, shown);
    const entry = await readEntryToRedo(transaction, head);
    if (!entry) throw new Refusal('There is nothing to redo.');
    assertKnownKind(entry.kind, entry.id);
    putRecords(transaction, head, await keepingSite(transaction, head, entry), 'after');
    return moveCursor(head, entry);
  });
}

export function runQuery<Result>(store: Store, campaign: string, query: Query<Result>): Promise<Result> {
  return withCampaign(store, 'readonly', campaign, (transaction, head) =>
    evaluator(transaction, head)(query),
  );
}
