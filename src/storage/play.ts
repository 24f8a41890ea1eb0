// Each of these is one transaction on the stored head, never on what a tab remembers, so tabs cannot
// overwrite each other.
import type { Command, Edit, Query } from '../engine/campaign/command';
import { appended, movedTo, revised } from '../engine/campaign/history';
import type { Entry, Head } from '../engine/campaign/records';
import { Refusal } from '../engine/refusal';
import { readable } from './entries';
import { evaluate } from './evaluate';
import { entryKey, entryRange, headKey, recordKey, sortableId } from './keys';
import { readEntry, readEntryToRedo, readHead, type Snapshot, snapshotOf } from './snapshot';
import type { Store, Transaction } from './store';

/** A new command drops what was undone. An entry with a note stays, and a damaged one is left as it is. */
async function dropUndone(transaction: Transaction, head: Head): Promise<void> {
  for (const stored of await transaction.list(entryRange(head.id, head.cursor + 1, head.end))) {
    const entry = readable(stored);
    if (!entry || entry.undone) continue;
    const note = await transaction.get(recordKey(head.id, 'note', sortableId(entry.id)));
    if (note === undefined) transaction.delete(stored.key);
    else transaction.put(stored.key, { ...entry, undone: true });
  }
}

export function commitCommand<Outcome>(
  store: Store,
  campaign: string,
  command: Command<Outcome>,
  now: number,
): Promise<Snapshot & { entry: Entry<Outcome> }> {
  return store.transact('readwrite', async (transaction) => {
    const before = await readHead(transaction, campaign);
    const { head, entry } = appended(before, await evaluate(transaction, before, command), now);
    await dropUndone(transaction, before);
    transaction.put(entryKey(campaign, entry.id), entry);
    transaction.put(headKey(campaign), head);
    return { head, entry, undo: entry.title };
  });
}

function changeHead(
  store: Store,
  campaign: string,
  change: (transaction: Transaction, head: Head) => Promise<Head>,
): Promise<Snapshot> {
  return store.transact('readwrite', async (transaction) => {
    const head = await change(transaction, await readHead(transaction, campaign));
    transaction.put(headKey(campaign), head);
    return snapshotOf(transaction, head);
  });
}

export function commitEdit(store: Store, campaign: string, change: Edit): Promise<Snapshot> {
  return changeHead(store, campaign, async (transaction, head) => {
    for (const { collection, id, value } of await evaluate(transaction, head, change)) {
      const key = recordKey(campaign, collection, id);
      if (value === undefined) transaction.delete(key);
      else transaction.put(key, value);
    }
    return revised(head);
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
    const entry = await readEntry(transaction, head, head.cursor);
    if (!entry) throw new Refusal('There is nothing to undo.');
    return movedTo(head, await readEntry(transaction, head, entry.previous));
  });
}

export function commitRedo(store: Store, shown: Head): Promise<Snapshot> {
  return changeHead(store, shown.id, async (transaction, head) => {
    assertAsShown(head, shown);
    const entry = await readEntryToRedo(transaction, head);
    if (!entry) throw new Refusal('There is nothing to redo.');
    return movedTo(head, entry);
  });
}

export function runQuery<Result>(store: Store, campaign: string, query: Query<Result>): Promise<Result> {
  return store.transact('readonly', async (transaction) =>
    evaluate(transaction, await readHead(transaction, campaign), query),
  );
}
