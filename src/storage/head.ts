// Every read or write of a campaign starts here, with its head. One of format 1 is upgraded as it is read, and
// stored that way only by its first write, in the same transaction. From then on an older release will not touch it.
import { type EntryBase, FORMAT, type Head } from '../engine/campaign/records';
import { checkedEntryBase, checkedHead, isPlace1, unlessDamaged } from '../engine/campaign/schema';
import { entriesToSettle, settledState, upgradePlaces } from '../engine/campaign/upgrade';
import { Refusal } from '../engine/refusal';
import { collectionRange, entryKey, headKey, recordKey } from './keys';
import type { Store, Transaction } from './store';

/** Entry 0 is the start of the campaign, which has no record. */
export async function readEntryBase(
  transaction: Transaction,
  head: Head,
  id: number,
): Promise<(EntryBase & { kind: string }) | undefined> {
  return id === 0 ? undefined : checkedEntryBase(await transaction.get(entryKey(head.id, id)), id);
}

/** A state from format 1 can be played on only once the entries that it names have been checked. */
export async function settled(transaction: Transaction, head: Head): Promise<Head> {
  if (!head.state.fromFormat1) return head;
  const entries = entriesToSettle(head.state).map(async (id = 0) => {
    const stored = await transaction.get(entryKey(head.id, id));
    return unlessDamaged(() => checkedEntryBase(stored, id));
  });
  return { ...head, state: settledState(head.state, await Promise.all(entries)) };
}

/** Reads as if `pending` had been written, and writes it before anything else. Undefined deletes. */
function withPending(transaction: Transaction, pending: Map<string, unknown>): Transaction {
  function flush(): Transaction {
    for (const [key, value] of pending) {
      if (value === undefined) transaction.delete(key);
      else transaction.put(key, value);
    }
    pending.clear();
    return transaction;
  }
  return {
    get: async (key) => (pending.has(key) ? pending.get(key) : transaction.get(key)),
    // Only places are pending, and they are listed whole and in order.
    async list(range, options) {
      const stored = await transaction.list(range, options);
      const own = [...pending].filter(([key]) => range.from <= key && key <= range.to);
      if (own.length === 0) return stored;
      return [
        ...stored.filter(({ key }) => !pending.has(key)),
        ...own.map(([key, value]) => ({ key, value })),
      ]
        .filter(({ value }) => value !== undefined)
        .sort((one, other) => (one.key < other.key ? -1 : 1));
    },
    put: (key, value) => flush().put(key, value),
    delete: (keys) => flush().delete(keys),
  };
}

export async function readHead(transaction: Transaction, campaign: string): Promise<Head> {
  const stored = await transaction.get(headKey(campaign));
  if (stored === undefined) throw new Refusal('This campaign is no longer on this device.');
  return checkedHead(stored);
}

/** The transaction to go on with, through which the campaign is in the present format, and its head. */
export async function upgraded(transaction: Transaction, stored: Head): Promise<[Transaction, Head]> {
  if (!stored.state.fromFormat1) return [transaction, stored];
  const [head, records] = await Promise.all([
    settled(transaction, stored),
    transaction.list(collectionRange(stored.id, 'place')),
  ]);
  const old = records.flatMap(({ key, value }) => (isPlace1(value) ? [{ key, ...value }] : []));
  const pending = new Map<string, unknown>(old.map(({ key }) => [key, undefined]));
  for (const place of upgradePlaces(old, head.state))
    pending.set(recordKey(head.id, 'place', place.site.id), { ...place, format: FORMAT });
  pending.set(headKey(head.id), head);
  return [withPending(transaction, pending), head];
}

/** One transaction on the stored head, never on what a tab remembers, so tabs cannot overwrite each other. */
export function withCampaign<Result>(
  store: Store,
  mode: 'readonly' | 'readwrite',
  campaign: string,
  work: (transaction: Transaction, head: Head) => Promise<Result>,
): Promise<Result> {
  return store.transact(mode, async (transaction) =>
    work(...(await upgraded(transaction, await readHead(transaction, campaign)))),
  );
}
