// What a player deletes goes to the campaign's bin, from which it can be brought back until it is erased.
import { Refusal } from '../refusal';
import type { Context, Edit, Query, Write } from './command';
import { type EditedCollection, type RecordOf, sortableId } from './records';
import { hashVersion } from './versions';

export type BinKind = RecordOf<'deleted'>['kind'];

/** What one tap deleted: a single record, or a group of tables. */
export interface Deleted<Kind extends BinKind> {
  id: string;
  kind: Kind;
  records: RecordOf<Kind>[];
}

/** How one collection's records go to the bin and come back. */
export interface Deletable<Kind extends BinKind> {
  kind: Kind;
  /** A name for what was deleted, and a line that tells it from others of that name. */
  describe(records: readonly RecordOf<Kind>[]): { name: string; hint: string };
  /** For records that are more than their own key to remove. */
  remove?(records: readonly RecordOf<Kind>[]): Edit;
  /** It overwrites nothing: a name that has been taken meanwhile gets a number. */
  restore(records: readonly RecordOf<Kind>[]): Edit;
}

/** Newest first. */
export function listDeleted<Kind extends BinKind>(kind: Kind): Query<Deleted<Kind>[]> {
  return ({ list }) =>
    list('deleted', [{ from: `${kind}/`, to: `${kind}/\uffff` }]).toReversed() as Deleted<Kind>[];
}

export function writeDeleted<Kind extends BinKind>(deleted: Deleted<Kind>): Write<'deleted'> {
  return { collection: 'deleted', id: deleted.id, value: deleted as RecordOf<'deleted'> };
}

/** The id ends in a hash, so that a list left open in another tab cannot erase something else by it. */
export function putInBin<Kind extends BinKind>(
  kind: Kind,
  records: readonly RecordOf<Kind>[],
  context: Context,
): Write<EditedCollection>[] {
  if (records.length === 0) return [];
  const last = Number(listDeleted(kind)(context)[0]?.id.split('/')[1]) || 0;
  const id = `${kind}/${sortableId(last + 1)}/${hashVersion(records)}`;
  return [writeDeleted({ id, kind, records: [...records] })];
}

/** The bin gets them as they are stored, so a change just made in another tab is kept too. */
export function deleteRecords<Kind extends BinKind>(
  { kind, remove }: Deletable<Kind>,
  ids: readonly string[],
): Edit {
  return (context) => {
    const records = context.records(kind, ids).flatMap((record) => (record ? [record] : []));
    if (records.length === 0) throw new Refusal('That has been deleted already.');
    const removals = remove?.(records)(context) ?? ids.map((id) => ({ collection: kind as BinKind, id }));
    return [...removals, ...putInBin(kind, records, context)];
  };
}

export function bringBack<Kind extends BinKind>({ kind, restore }: Deletable<Kind>, id: string): Edit {
  return (context) => {
    const deleted = listDeleted(kind)(context).find((each) => each.id === id);
    if (!deleted) throw new Refusal('That has been brought back or erased already.');
    return [...erase(id)(context), ...restore(deleted.records)(context)];
  };
}

export function erase(id: string): Edit {
  return () => [{ collection: 'deleted', id }];
}
