// A whole campaign travels as a stream of parts, a batch at a time, so that no size of campaign has to fit in
// memory: its records, then its entries from the oldest, then its head.
import type { Collection, Entry, Head } from '../../engine/campaign/records';
import { validRecord } from '../../engine/kinds';

/** As it is stored, with its format. */
export interface SavedRecord {
  collection: Collection;
  id: string;
  value: unknown;
}

export type BackupPart = { record: SavedRecord } | { entry: Entry } | { head: Head };

export type BackupParts = AsyncIterable<BackupPart[]>;

/** Hears how much of a long job is done, from 0 to 1. It may throw to stop the job. */
export type Progress = (done: number) => void;

export function isValid({ collection, value }: SavedRecord): boolean {
  return validRecord(collection, value) !== undefined;
}
