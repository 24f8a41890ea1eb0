// Every format is first cut into blocks of cells, which one set of rules then reads as tables.
import type { Draft } from '../../engine/tables/draft';
import { listed } from '../../engine/words';

/** The player's answers, where a text can be read in more than one way. */
export interface ReadOptions {
  fileName?: string;
  numbers?: 'rolls' | 'weights' | 'text';
  columns?: 'apart' | 'joined';
}

export interface Block {
  title?: string;
  /** Dice that a line above the table names. */
  dice?: string;
  header?: string[];
  rows: string[][];
  /** It has no column of numbers, whatever its cells look like. */
  isList?: boolean;
  notes: string[];
}

/** The notes tell of every guess that was made, and of everything that was left out. */
export interface FoundTable {
  draft: Draft;
  notes: string[];
  /** It comes from several result columns, which were read in this way. */
  columns?: ReadOptions['columns'];
}

const MOST_NAMED = 4;

/** "a, b, c, d and 7 more". */
export function someOf(items: readonly string[]): string {
  const more = items.length - MOST_NAMED;
  return listed(more > 0 ? [...items.slice(0, MOST_NAMED), `${more} more`] : items);
}

/** "line 4", "lines 4 and 9". */
export function numbered(noun: string, numbers: readonly number[]): string {
  return `${noun}${numbers.length === 1 ? '' : 's'} ${someOf(numbers.map(String))}`;
}

export function mostOf<Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}
