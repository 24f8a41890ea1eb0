import type { Query } from '../../engine/campaign/command';
import type { Collection } from '../../engine/campaign/records';
import { listRecords } from '../../storage/collections';
import { runQuery } from '../../storage/play';
import { useLoaded } from '../kit/use-loaded';
import { store, useHead } from './campaign';

/** Asks the stored campaign, and again whenever it or an input changes. */
export function useQuery<Result>(query: Query<Result>, inputs: readonly unknown[] = []): Result | undefined {
  const { id, revision } = useHead();
  return useLoaded(() => runQuery(store, id, query), [id, revision, ...inputs]);
}

export function useRecords<Value>(collection: Collection): Value[] | undefined {
  const { id, revision } = useHead();
  return useLoaded(() => listRecords<Value>(store, id, collection), [id, revision, collection]);
}
