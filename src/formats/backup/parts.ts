// A whole campaign travels as a stream of parts, a batch at a time, so that no size of campaign has to fit in
// memory: its records, then its entries from the oldest, then its head.
import { type Collection, type Entry, FORMAT, type Head, openingState } from '../../engine/campaign/records';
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

// A journal with damaged or missing entries is made whole on its way out, so that every backup restores:
// a placeholder takes each one's place, where Undo can step over it and its note can still be read.
interface Mender {
  /** Takes the stored entries from the oldest, a damaged one as its id alone. */
  next(stored: Entry | number): Entry[];
  /** The placeholder that the head needs, if any. */
  finish(): Entry[];
}

export function mender(head: Head, onLoss: (id: number) => void): Mender {
  let lastId = 0;
  let last = { id: 0, at: head.created, state: openingState(head.state.seed) };

  /** An entry that is undone is off the path that Undo takes, so it may point at what has been dropped. */
  function linked(entry: Entry): Entry {
    lastId = entry.id;
    if (entry.undone) return entry;
    const mended = { ...entry, previous: last.id };
    last = mended;
    return mended;
  }

  function makePlaceholder(id: number): Entry {
    onLoss(id);
    return linked({
      format: FORMAT,
      id,
      previous: last.id,
      kind: 'set',
      at: last.at,
      title: 'A lost entry',
      summary: 'This entry was damaged, and could not be saved with the rest.',
      input: {},
      state: id === head.cursor ? head.state : last.state,
    });
  }

  /** Gaps are usual, since what is undone is dropped. An entry is missing only if something points at it. */
  function fillGapBefore(id: number, previous = 0): Entry[] {
    const missing = [...new Set([previous, head.cursor])].filter((needed) => lastId < needed && needed < id);
    return missing.sort((one, other) => one - other).map(makePlaceholder);
  }

  return {
    next(stored) {
      if (typeof stored === 'number') return [...fillGapBefore(stored), makePlaceholder(stored)];
      const placeholders = fillGapBefore(stored.id, stored.undone ? 0 : stored.previous);
      return [...placeholders, linked(stored)];
    },
    finish: () => fillGapBefore(Infinity),
  };
}
