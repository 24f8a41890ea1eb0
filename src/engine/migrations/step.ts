// What a step from one stored format to the next is made of.
import type { Collection, Entry, Head, RecordOf } from '../campaign/records';

/**
 * Pure functions, each from the shape of one format to that of the next. They are given unchecked values, and
 * whatever makes one throw is reported as damaged. What a step leaves out stays as it is.
 */
export interface Migration {
  head?(head: never): object;
  entry?(entry: never): object;
  /** These also run on the copies that an entry keeps for Undo. */
  records?: Partial<Record<Collection, (record: never) => object>>;
  /** By name. One runs only for a campaign whose `head` function has put its name in `backfills`. */
  backfills?: Record<string, Backfill>;
}

/**
 * Work that needs more than one stored value. It runs once, in one transaction, and must change nothing in a
 * campaign that does not need it.
 */
export interface Backfill {
  /** It waits until one of these is read, or until Undo or Redo. With none, it runs first and must be quick. */
  neededBy: Collection[];
  /** Whether the head's own state may lack what it finds. Every query then needs it. */
  completes?(head: Head): boolean;
  run(head: Head, campaign: StoredCampaign): Promise<Head>;
}

/** All that it gives is in the present format, and leaves out what is damaged. */
export interface StoredCampaign {
  readEntry(id: number | undefined): Promise<Entry | undefined>;
  /** From the oldest entry. */
  readJournal(): AsyncIterable<Entry>;
  /** By id. */
  readRecords<Name extends Collection>(collection: Name): Promise<Map<string, RecordOf<Name>>>;
  writeEntry(entry: Entry): void;
  /** With no value, it deletes the record. */
  writeRecord(write: { collection: Collection; id: string; value?: object }): void;
}

export function dropUndefined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}
