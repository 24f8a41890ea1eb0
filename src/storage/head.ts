// Every read or write of a campaign starts here, with its head. A head is upgraded as it is read, and stored that
// way by the campaign's first write. From then on an older release will not touch it.
import type { Collection, EntryBase, Head } from '../engine/campaign/records';
import { checkedEntryBase, checkedHead } from '../engine/kinds';
import { pendingBackfills } from '../engine/migrations/migrations';
import { Refusal } from '../engine/refusal';
import { dueBackfills, runBackfills } from './backfill';
import { collectionRange, entryKey, headKey } from './keys';
import type { Store, Transaction } from './store';

/** Ends a transaction with nothing written. */
const STOP = Symbol('stop');

/** Entry 0 is the start of the campaign, which has no record. */
export async function readEntryBase(
  transaction: Transaction,
  head: Head,
  id: number,
): Promise<(EntryBase & { kind: string }) | undefined> {
  return id === 0 ? undefined : checkedEntryBase(await transaction.get(entryKey(head.id, id)), id);
}

export async function readHead(transaction: Transaction, campaign: string): Promise<Head> {
  const stored = await transaction.get(headKey(campaign));
  if (stored === undefined) throw new Refusal('This campaign is no longer on this device.');
  return checkedHead(stored);
}

/** Stops at the first read of a collection that still waits for a backfill, and adds it to `needs`. */
function stopAtUnfilled(transaction: Transaction, head: Head, needs: Collection[]): Transaction {
  const unfilled = pendingBackfills(head).flatMap(([, { neededBy }]) => neededBy);
  if (unfilled.length === 0) return transaction;
  function check(key: string): string {
    const collection = unfilled.find((each) => key.startsWith(collectionRange(head.id, each).from));
    if (!collection) return key;
    needs.push(collection);
    throw STOP;
  }
  return {
    ...transaction,
    get: async (key) => transaction.get(check(key)),
    list: async ({ from, to }, options) => transaction.list({ from: check(from), to }, options),
  };
}

/**
 * One transaction on the stored head, never on what a tab remembers, so tabs cannot overwrite each other. The
 * backfills that `work` needs run first: those for what it reads, and those for `alsoNeeds`.
 */
export async function withCampaign<Result>(
  store: Store,
  mode: 'readonly' | 'readwrite',
  campaign: string,
  work: (transaction: Transaction, head: Head) => Promise<Result>,
  alsoNeeds: readonly Collection[] = [],
): Promise<Result> {
  const needs = [...alsoNeeds];
  let read: { result: Result } | undefined;
  for (let access = mode; ; access = 'readwrite') {
    try {
      return await store.transact(access, async (transaction) => {
        const stored = await readHead(transaction, campaign);
        if (access === 'readonly' && dueBackfills(stored, needs).length > 0) throw STOP;
        const head = await runBackfills(transaction, stored, needs);
        const result = await work(stopAtUnfilled(transaction, head, needs), head);
        if (mode === access) return result;
        read = { result };
        // Merely opening a campaign leaves it as it is stored, so the quick backfills are not kept for a read.
        if (needs.length === 0) throw STOP;
        return result;
      });
    } catch (error) {
      // A read has its answer even if a full disk would not keep the backfills.
      if (read) return read.result;
      if (error !== STOP) throw error;
    }
  }
}
