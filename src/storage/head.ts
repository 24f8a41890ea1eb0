// Every read or write of a campaign starts here, with its head. A head is upgraded as it is read, and stored that
// way by the campaign's first write. From then on an older release will not touch it.
import type { Collection, EntryBase, Head, RecordOf } from '../engine/campaign/records';
import { checkedEntryBase, checkedHead, validRecord } from '../engine/kinds';
import { pendingBackfills } from '../engine/migrations/migrations';
import type { Backfill, StoredCampaign } from '../engine/migrations/step';
import { Refusal } from '../engine/refusal';
import { readable, SPAN, writeRecord } from './entries';
import { collectionRange, entryKey, entryRange, headKey } from './keys';
import type { Store, Transaction } from './store';

/** The campaign as a backfill sees it. */
function openStoredCampaign(transaction: Transaction, { id: campaign, lastId }: Head): StoredCampaign {
  return {
    async readEntry(id) {
      const key = entryKey(campaign, id ?? 0);
      return readable({ key, value: await transaction.get(key) });
    },
    async *readJournal() {
      for (let first = 1; first <= lastId; first += SPAN) {
        const stored = await transaction.list(entryRange(campaign, first, first + SPAN - 1));
        yield* stored.flatMap((each) => readable(each) ?? []);
      }
    },
    async readRecords<Name extends Collection>(collection: Name) {
      const range = collectionRange(campaign, collection);
      const records = new Map<string, RecordOf<Name>>();
      for (const { key, value } of await transaction.list(range)) {
        const record = validRecord(collection, value);
        if (record) records.set(key.slice(range.from.length), record);
      }
      return records;
    },
    writeEntry: (entry) => transaction.put(entryKey(campaign, entry.id), entry),
    writeRecord: (write) => writeRecord(transaction, campaign, write),
  };
}

/** The backfills that must run before these collections are read. */
function dueBackfills(head: Head, needs: readonly Collection[]): [string, Backfill][] {
  return pendingBackfills(head).filter(
    ([, { neededBy }]) => neededBy.length === 0 || neededBy.some((each) => needs.includes(each)),
  );
}

/** The revision stays, since the player has changed nothing. */
export async function runBackfills(
  transaction: Transaction,
  stored: Head,
  needs: readonly Collection[],
): Promise<Head> {
  let head = stored;
  for (const [name, { run }] of dueBackfills(stored, needs)) {
    const { backfills = [], ...filled } = await run(head, openStoredCampaign(transaction, head));
    const pending = backfills.filter((each) => each !== name);
    head = pending.length > 0 ? { ...filled, backfills: pending } : filled;
    transaction.put(headKey(head.id), head);
  }
  return head;
}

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
  alsoNeeds: (head: Head) => readonly Collection[] = () => [],
): Promise<Result> {
  const needs: Collection[] = [];
  let read: { result: Result } | undefined;
  for (let access = mode; ; access = 'readwrite') {
    try {
      return await store.transact(access, async (transaction) => {
        const stored = await readHead(transaction, campaign);
        needs.push(...alsoNeeds(stored));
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
