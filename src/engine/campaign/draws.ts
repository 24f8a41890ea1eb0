// The cards of a draw, and the stretch of the journal in which they can still be corrected.
import { type Deck, deal, type Hand, type Rank } from '../chance/deck';
import { assertPossible } from '../chance/odds';
import type { Context, Query } from './command';
import { stopAfter } from './going-back';
import { type Entry, type State, sortableId } from './records';

export interface Cards {
  /** From a real deck. Without them the app deals. */
  entered?: [tens: Rank, ones: Rank];
  /** A real throw for Ground by dice. */
  d100?: number;
}

/** The two cards of a draw, and the app's deck afterwards. */
export function takeCards({ entered, d100 }: Cards, { deck }: State): { hand: Hand; deck: Deck } {
  if (d100 !== undefined) assertPossible('d100', d100);
  return entered ? { hand: [{ rank: entered[0] }, { rank: entered[1] }], deck } : deal(deck);
}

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

/** The journal's marks on a corrected draw, and on the entries after it. */
export const [CORRECTED, OVERTAKEN] = ['Corrected', 'Overtaken'];

/** Whether a mark says only that the entry's words are out of date, so that a meeting in it still stands. */
export function isMarkOfCorrection(label: string): boolean {
  return label === CORRECTED || label === OVERTAKEN;
}
