// Undo is by snapshot: every entry holds the state after it, and each record that it wrote as it was before and
// after. History is never recomputed.
import type { Reader, Step, Write } from './command';
import {
  type Entry,
  type EntryBase,
  type EntryKind,
  FORMAT,
  type Head,
  openingState,
  type PlayedCollection,
  type RecordChange,
} from './records';
import { fileVisit } from './site';

/** The last write to a record is the one that counts. */
function listChanges(writes: readonly Write<PlayedCollection>[], { records }: Reader): RecordChange[] {
  const last = [...new Map(writes.map((write) => [`${write.collection}/${write.id}`, write])).values()];
  return [...new Set(last.map(({ collection }) => collection))].flatMap((collection) => {
    const own = last.filter((write) => write.collection === collection);
    const ids = own.map(({ id }) => id);
    const before = records(collection, ids);
    return own.map(({ id, value }, index) => ({
      collection,
      id,
      ...(before[index] && { before: before[index] }),
      ...(value && { after: value }),
    }));
  });
}

export function appendEntry<Kind extends EntryKind>(
  head: Head,
  step: Step<Kind>,
  reader: Reader,
  at: number,
): { head: Head; entry: Entry<Kind> } {
  const { changes, writes = [], about, ...payload }: Step<Kind> = step;
  const id = head.lastId + 1;
  const state = { ...head.state, ...changes, turn: head.state.turn + 1 };
  const isElsewhere = about !== undefined && about !== state.site.id;
  const written = listChanges(isElsewhere ? [...writes, fileVisit(about, id)] : writes, reader);
  const entry = {
    format: FORMAT,
    id,
    previous: head.cursor,
    at,
    ...payload,
    ...(isElsewhere && { about }),
    state,
  };
  return {
    entry: (written.length > 0 ? { ...entry, written } : entry) as unknown as Entry<Kind>,
    head: { ...bumpRevision(head), cursor: id, end: id, lastId: id, state },
  };
}

/** The head after Undo or Redo has moved to an entry, or back to the start. */
export function moveCursor(head: Head, entry: EntryBase | undefined): Head {
  return {
    ...bumpRevision(head),
    cursor: entry?.id ?? 0,
    state: entry?.state ?? openingState(head.state.seed),
  };
}

export function bumpRevision(head: Head): Head {
  return { ...head, revision: head.revision + 1 };
}

/** Whether an entry is part of the story so far, rather than undone. */
export function isInPlay(entry: EntryBase, head: Head): boolean {
  return entry.id <= head.cursor && !entry.undone;
}
