import { contextOf, type IdRange, type Query, type Reader } from '../engine/campaign/command';
import type { Collection, Head } from '../engine/campaign/records';
import { unlessDamaged } from '../engine/campaign/schema';
import { checkedEntry, validRecord } from '../engine/kinds';
import { collectionRange, entryKey, recordKey } from './keys';
import type { Transaction } from './store';

/** Stops a run that has asked for something not fetched yet. */
const NOT_FETCHED = Symbol('not fetched');

/** A name for the answer, and how to fetch it. */
type Read<Value> = [name: string, fetch: () => Promise<Value>];

/**
 * Gives a way to run pure functions on the stored campaign. Their reads cannot wait, so the first that has not been
 * fetched stops the function, and it runs again with that at hand. Most read nothing but the state, and run once.
 */
export function evaluator(
  transaction: Transaction,
  head: Head,
): <Result>(query: Query<Result>) => Promise<Result> {
  const fetched = new Map<string, unknown>();
  let wanted: Read<unknown>[] = [];

  function answers<Value>(reads: Read<Value>[]): Value[] {
    const missing = reads.filter(([name]) => !fetched.has(name));
    if (missing.length === 0) return reads.map(([name]) => fetched.get(name) as Value);
    wanted = wanted.concat(missing);
    throw NOT_FETCHED;
  }

  function get<Value>(key: string, check: (stored: unknown) => Value): Read<Value> {
    return [key, () => transaction.get(key).then(check)];
  }

  function keysOf(collection: Collection, ids?: IdRange): IdRange {
    const key = (id: string): string => recordKey(head.id, collection, id);
    return ids ? { from: key(ids.from), to: key(ids.to) } : collectionRange(head.id, collection);
  }

  const reader: Reader = {
    entries: (ids) =>
      answers(
        ids.map((id) =>
          get(entryKey(head.id, id), (stored) => unlessDamaged(() => checkedEntry(stored, id))),
        ),
      ),
    records: (collection, ids) =>
      answers(
        ids.map((id) => get(recordKey(head.id, collection, id), (stored) => validRecord(collection, stored))),
      ),
    list(collection, ranges) {
      const keyRanges = ranges?.map((ids) => keysOf(collection, ids)) ?? [keysOf(collection)];
      const lists = answers(
        keyRanges.map((keys) => [
          JSON.stringify(keys),
          async () => (await transaction.list(keys)).map(({ value }) => validRecord(collection, value)),
        ]),
      );
      return lists.flat().filter((record) => record !== undefined);
    },
  };

  const context = contextOf(head, reader);
  return async (query) => {
    for (;;) {
      try {
        const result = query(context);
        // The query may have caught the stop itself.
        if (wanted.length === 0) return result;
      } catch (error) {
        if (wanted.length === 0) throw error;
      }
      await Promise.all(wanted.splice(0).map(async ([name, fetch]) => fetched.set(name, await fetch())));
    }
  };
}
