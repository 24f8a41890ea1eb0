// Every format is first cut into blocks of cells, which one set of rules then reads as tables.
import { type Draft, nameGiver, tidy } from '../../engine/tables/draft';
import { assertFileSize, assertLineCount, LONGEST_TABLE_NAME } from '../../engine/tables/limits';
import { capitalised, listed } from '../../engine/words';

/** The player's answers, where a text can be read in more than one way. */
export interface ReadOptions {
  fileName?: string;
  numbers?: 'rolls' | 'weights' | 'text';
  columns?: 'apart' | 'joined';
  /** Each paragraph of a plain list is a table, under its first line. */
  isSplit?: boolean;
}

export interface Block {
  title?: string;
  /** Dice that a line above the table names. */
  dice?: string;
  /** The sentence that named them, which may be about another roll. */
  instruction?: string;
  /** Obsidian's `^id`, by which other tables roll it. */
  blockId?: string;
  /** How many tables its list would make if it were split. */
  splitsInto?: number;
  header?: string[];
  rows: string[][];
  /** It has no column of numbers, whatever its cells look like. */
  isList?: boolean;
  notes: string[];
}

/** The notes tell of every guess that was made, and of everything that was left out. */
export interface FoundTable extends Pick<Block, 'blockId' | 'splitsInto'> {
  draft: Draft;
  notes: string[];
  /** It comes from several result columns, which were read in this way. */
  columns?: ReadOptions['columns'];
}

/** Where a Foundry result keeps what only this app reads. */
export const FLAG_SCOPE = 'lay-of-the-land';

/** "dark_omens.csv" is "Dark omens". */
export function nameOfFile(fileName = ''): string {
  return capitalised(tidy(fileName.replace(/\.\w+$/, '').replace(/[-_]/g, ' ')));
}

/** Gives out names that are short enough, and that no other table of the file has. */
export function tableNamer(): (name: string) => string {
  const freeName = nameGiver([]);
  return (name) => freeName(name.slice(0, LONGEST_TABLE_NAME).trim());
}

/** Exports are held to this too, so that whatever goes out can come back in. */
export function assertReadable(text: string): void {
  assertFileSize(text.length);
  assertFileSize(new TextEncoder().encode(text).length);
  const lineEnd = /\r\n?|\n/g;
  for (let lines = 1; lineEnd.test(text); lines++) assertLineCount(lines);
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
