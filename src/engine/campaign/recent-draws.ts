// The stretch of the journal in which a card can still be corrected.
import type { Hand } from '../chance/deck';
import type { Context, Query } from './command';
import { stopAfter } from './going-back';
import { type Entry, sortableId } from './records';

export const CORRECTABLE_DRAWS = 10;

const FIRST_BATCH = 32;

export interface RecentDraw {
  entryId: number;
  /** Its place among the campaign's draws, from 1. */
  number: number;
  /** As last corrected. */
  hand: Hand;
}

export function isDraw(entry: Entry): entry is Entry<'draw' | 'move' | 'camp'> {
  return entry.kind === 'draw' || entry.kind === 'move' || entry.kind === 'camp';
}

/** The entries in play since the tenth last draw, oldest first. They are fetched in batches, as there may be many. */
export function recentEntries({ state, cursor, entries }: Context): Entry[] {
  const found: Entry[] = [];
  const firstDraw = Math.max(1, state.draws - CORRECTABLE_DRAWS + 1);
  let id = state.draws > 0 ? cursor : 0;
  for (let size = FIRST_BATCH; id > 0; size *= 2) {
    const newest = id;
    const batch = entries(Array.from({ length: Math.min(size, newest) }, (_, back) => newest - back));
    while (id > 0 && newest - id < size) {
      const entry = batch[newest - id];
      // Nothing can be worked out again across a damaged entry.
      if (!entry) return found.reverse();
      found.push(entry);
      id = isDraw(entry) && entry.state.draws <= firstDraw ? 0 : entry.previous;
    }
  }
  return found.reverse();
}

/** Newest first. Cards that the app dealt have a suit, and cannot have been mistyped. */
export const correctableDraws: Query<RecentDraw[]> = (context) => {
  const draws = recentEntries(context)
    .filter(isDraw)
    .filter(({ input }) => !input[0].suit);
  // One fetch for all of them.
  context.records(
    'reworked',
    draws.map(({ id }) => sortableId(id)),
  );
  return draws.reverse().map(({ id, state, input }) => ({
    entryId: id,
    number: state.draws,
    hand: stopAfter(id, context).scene.hand ?? input,
  }));
};
