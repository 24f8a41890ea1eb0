// Commands, edits, Undo and Redo: each is one transaction.
import type { Command, Edit, Query } from '../engine/campaign/command';
import { appendEntry, bumpRevision, moveCursor } from '../engine/campaign/history';
import type { Collection, Entry, EntryBase, EntryKind, Head } from '../engine/campaign/records';
import { assertKnownKind, COLLECTIONS } from '../engine/kinds';
import { listNeedsOfState } from '../engine/migrations/migrations';
import { Refusal } from '../engine/refusal';
import { readable, writeRecord } from './entries';
import { evaluator } from './evaluate';
import type { Snapshot } from './first-frame';
import { readEntryBase, withCampaign } from './head';
import { entryKey, entryRange, headKey, noteKey } from './keys';
import { readEntryToRedo, readPlaceName, snapshotOf } from './snapshot';
import type { Store, Stored, Transaction } from './store';

/** Puts the records that an entry wrote as they were before it, or after it. */
function putRecords(transaction: Transaction, head: Head, entry: EntryBase, side: 'before' | 'after'): void {
  for (const change of entry.written ?? [])
    writeRecord(transaction, head.id, { ...change, value: change[side] });
}

/** A new command drops what was undone. An entry with a note stays, and a damaged one is left as it is. */
async function dropUndone(transaction: Transaction, head: Head): Promise<void> {
  async function drop(stored: Stored): Promise<void> {
    const entry = readable(stored);
    if (!entry || entry.undone) return;
    if ((await transaction.get(noteKey(head.id, entry.id))) === undefined) transaction.delete(stored.key);
    else transaction.put(stored.key, { ...entry, undone: true });
  }
  await Promise.all((await transaction.list(entryRange(head.id, head.cursor + 1, head.end))).map(drop));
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
    putRecords(transaction, head, entry, 'after');
    // A site that this entry has found cannot have a name yet. Its records may have made another's a secret.
    const place = head.state.site.since === entry.id ? undefined : await readPlaceName(transaction, head);
    transaction.put(entryKey(campaign, entry.id), entry);
    transaction.put(headKey(campaign), head);
    return { head, entry, place, undo: entry.title };
  });
}

function changeHead(
  store: Store,
  campaign: string,
  change: (transaction: Transaction, head: Head) => Promise<Head>,
  alsoNeeds?: () => Collection[],
): Promise<Snapshot> {
  async function work(transaction: Transaction, before: Head): Promise<Snapshot> {
    const head = await change(transaction, before);
    transaction.put(headKey(campaign), head);
    return snapshotOf(transaction, head);
  }
  return withCampaign(store, 'readwrite', campaign, work, alsoNeeds);
}

export function commitEdit(store: Store, campaign: string, edit: Edit): Promise<Snapshot> {
  return changeHead(store, campaign, async (transaction, head) => {
    for (const write of await evaluator(transaction, head)(edit)) writeRecord(transaction, campaign, write);
    return bumpRevision(head);
  });
}

/** Undo and Redo put back records of any collection without reading them. */
function stepThroughHistory(
  store: Store,
  shown: Head,
  step: (transaction: Transaction, head: Head) => Promise<Head>,
): Promise<Snapshot> {
  function stepIfAsShown(transaction: Transaction, head: Head): Promise<Head> {
    if (head.revision !== shown.revision)
      throw new Refusal('The campaign has just changed in another tab. Look at it, then try again.');
    return step(transaction, head);
  }
  return changeHead(store, shown.id, stepIfAsShown, () => COLLECTIONS);
}

export function commitUndo(store: Store, shown: Head): Promise<Snapshot> {
  return stepThroughHistory(store, shown, async (transaction, head) => {
    const entry = await readEntryBase(transaction, head, head.cursor);
    if (!entry) throw new Refusal('There is nothing to undo.');
    assertKnownKind(entry.kind, entry.id);
    const previous = await readEntryBase(transaction, head, entry.previous);
    putRecords(transaction, head, entry, 'before');
    return moveCursor(head, previous);
  });
}

export function commitRedo(store: Store, shown: Head): Promise<Snapshot> {
  return stepThroughHistory(store, shown, async (transaction, head) => {
    const entry = await readEntryToRedo(transaction, head);
    if (!entry) throw new Refusal('There is nothing to redo.');
    assertKnownKind(entry.kind, entry.id);
    putRecords(transaction, head, entry, 'after');
    return moveCursor(head, entry);
  });
}

export function runQuery<Result>(store: Store, campaign: string, query: Query<Result>): Promise<Result> {
  return withCampaign(
    store,
    'readonly',
    campaign,
    (transaction, head) => evaluator(transaction, head)(query),
    listNeedsOfState,
  );
}
