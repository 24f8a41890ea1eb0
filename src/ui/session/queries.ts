import type { Query } from '../../engine/campaign/command';
import type { Collection, RecordOf } from '../../engine/campaign/records';
import { runQuery } from '../../storage/play';
import { useLoaded } from '../kit/use-loaded';
import { openHead, store, useHead } from './campaign';

/** Asks the open campaign once. */
export function ask<Result>(query: Query<Result>): Promise<Result> {
  return runQuery(store, openHead().id, query);
}

/** Asks the stored campaign, and again whenever it or an input changes. */
export function useQuery<Result>(query: Query<Result>, inputs: readonly unknown[] = []): Result | undefined {
  const { id, revision } = useHead();
  return useLoaded(() => runQuery(store, id, query), [id, revision, ...inputs]);
}

export function useRecords<Name extends Collection>(collection: Name): RecordOf<Name>[] | undefined {
  return useQuery(({ list }) => list(collection), [collection]);
}
