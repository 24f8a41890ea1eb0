import { contextOf, type IdRange, type Need, type Query, type Reader } from '../engine/campaign/command';
import type { Collection, Head, RecordOf } from '../engine/campaign/records';
import { unlessDamaged } from '../engine/campaign/schema';
import { checkedEntry, validRecord } from '../engine/kinds';
import { collectionRange, entryKey, recordKey } from './keys';
import type { KeyRange, Transaction } from './store';

/** Stops a run that has asked for something not fetched yet. */
const NOT_FETCHED = Symbol('not fetched');

/** A name for the answer, and how to fetch it. The name of one record is its key. */
type Read<Value> = [name: string, fetch: () => Promise<Value>];

/**
 * Gives a way to run pure functions on the stored campaign. What one says that it needs is fetched first. Its reads
 * cannot wait, so any other stops it, and it runs again with that at hand.
 */
export function evaluator(
  transaction: Transaction,
  head: Head,
): <Result>(query: Query<Result>) => Promise<Result> {
  const fetched = new Map<string, unknown>();
  const fetches = new Map<string, Promise<unknown>>();
  const listed: KeyRange[] = [];
  let wanted: Read<unknown>[] = [];

  /** A list also tells which records in its range are absent. */
  function isFetched(name: string): boolean {
    return fetched.has(name) || listed.some(({ from, to }) => from <= name && name <= to);
  }

  function answer<Value>(reads: Read<Value>[]): Value[] {
    const missing = reads.filter(([name]) => !isFetched(name));
    if (missing.length === 0) return reads.map(([name]) => fetched.get(name) as Value);
    wanted = wanted.concat(missing);
    throw NOT_FETCHED;
  }

  function get<Value>(key: string, check: (stored: unknown) => Value): Read<Value> {
    return [key, () => transaction.get(key).then(check)];
  }

  function keysOf(collection: Collection, ids?: IdRange): KeyRange {
    const key = (id: string): string => recordKey(head.id, collection, id);
    return ids ? { from: key(ids.from), to: key(ids.to) } : collectionRange(head.id, collection);
  }

  async function list<Name extends Collection>(collection: Name, keys: KeyRange): Promise<RecordOf<Name>[]> {
    const records = (await transaction.list(keys)).flatMap(({ key, value }) => {
      const record = validRecord(collection, value);
      fetched.set(key, record);
      return record ? [record] : [];
    });
    listed.push(keys);
    return records;
  }

  const reader: Reader = {
    entries: (ids) =>
      answer(
        ids.map((id) =>
          get(entryKey(head.id, id), (stored) => unlessDamaged(() => checkedEntry(stored, id))),
        ),
      ),
    records: (collection, ids) =>
      answer(
        ids.map((id) => get(recordKey(head.id, collection, id), (stored) => validRecord(collection, stored))),
      ),
    list(collection, ranges) {
      const keyRanges = ranges?.map((ids) => keysOf(collection, ids)) ?? [keysOf(collection)];
      return answer(keyRanges.map((keys) => [JSON.stringify(keys), () => list(collection, keys)])).flat();
    },
  };
  const context = contextOf(head, reader);

  function fetchOnce([name, fetch]: Read<unknown>): Promise<unknown> {
    const fetching = fetches.get(name) ?? fetch().then((value) => fetched.set(name, value));
    fetches.set(name, fetching);
    return fetching;
  }

  /** A need that fails is passed over. If the query does read that, it fails in the same way. */
  function fetchNeeds(needs: Need[]): Promise<unknown> {
    return Promise.allSettled(needs.map(evaluate));
  }

  async function evaluate<Result>(query: Query<Result>): Promise<Result> {
    const { always = [], sometimes = [] } = query.needs ? await evaluate(query.needs) : {};
    if (always.length > 0) await fetchNeeds(always);
    for (let further = sometimes; ; further = []) {
      try {
        const result = query(context);
        // The query may have caught the stop itself.
        if (wanted.length === 0) return result;
      } catch (error) {
        if (wanted.length === 0) throw error;
      }
      await Promise.all([...wanted.splice(0).map(fetchOnce), fetchNeeds(further)]);
    }
  }

  return evaluate;
}
