// Every format is first cut into blocks of cells, which one set of rules then reads as tables.
import { type Draft, nameGiver, quoted, tidy } from '../../engine/tables/draft';
import {
  assertFileSize,
  assertLineCount,
  LONGEST_TABLE_NAME,
  MOST_ROWS,
  PastLimit,
} from '../../engine/tables/limits';
import type { Span } from '../../engine/tables/range';
import { capitalised, formatCount, listed } from '../../engine/words';

/** The player's answers, where a text can be read in more than one way. */
export interface ReadOptions {
  fileName?: string;
  numbers?: 'rolls' | 'weights' | 'text';
  columns?: 'apart' | 'joined';
  /** The same, for the block at one place in the text. */
  columnsAt?: Record<string, ReadOptions['columns']>;
  /** Each paragraph of a plain list is a table, under its first line. */
  isSplit?: boolean;
}

export interface Line {
  number: number;
  cells: string[];
  /** A blank line comes before it. */
  spaced: boolean;
  /** Only a row has one. */
  span?: Span;
  isHeader?: boolean;
  /** How far its bullet is indented, if it has one. */
  bulletAt?: number;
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
  /** How its result columns must be read, unless the player says otherwise. */
  columns?: ReadOptions['columns'];
  header?: string[];
  rows: string[][];
  /** It has no column of numbers, whatever its cells look like. */
  isList?: boolean;
  notes: string[];
}

/** A text cut into blocks, and its lines that belong to none. */
export interface Cut {
  blocks: Block[];
  leftOut: Line[];
  notes?: string[];
}

/** The notes tell of every guess that was made, and of everything that was left out. */
export interface FoundTable extends Pick<Block, 'blockId' | 'splitsInto'> {
  draft: Draft;
  notes: string[];
  /** It comes from several result columns, which were read in this way. */
  columns?: ReadOptions['columns'];
  /** The place of its block in the text. */
  place?: number;
}

export interface Found {
  tables: FoundTable[];
  notes: string[];
}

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

/** A note such as "Left out, as a total: a and b.", if there is anything to name. */
export function noteOn(words: string, named: readonly string[]): string[] {
  return named.length > 0 ? [`${words}: ${someOf(named)}.`] : [];
}

export function noteLeftOut(lines: readonly Line[]): string[] {
  const named = lines.flatMap(({ number, cells }) =>
    /[\p{L}\p{N}]/u.test(cells.join()) ? `line ${number}, ${quoted(cells.join(' ').trim())}` : [],
  );
  return noteOn('Left out, as no part of a table', named);
}

/** Names the tables that are past a limit, and keeps the rest. If none is left, the text is refused. */
export function keepWithin<Table>(
  tables: Table[],
  measure: (table: Table) => [name: string | undefined, size: number],
  [most, unit] = [MOST_ROWS, 'rows'],
): [kept: Table[], notes: string[]] {
  const kept = tables.filter((table) => measure(table)[1] <= most);
  const past = tables.map(measure).flatMap(([name, size]) => (size > most ? quoted(name || 'Untitled') : []));
  const limit = `passing the limit of ${formatCount(most)} ${unit}`;
  if (past[0] && !kept[0]) throw new PastLimit(`Refused, for ${limit}: ${someOf(past)}.`);
  return [kept, noteOn(`Left out, for ${limit}`, past)];
}

/** "line 4", "lines 4 and 9". */
export function numbered(noun: string, numbers: readonly number[]): string {
  return `${noun}${numbers.length === 1 ? '' : 's'} ${someOf(numbers.map(String))}`;
}

export function mostOf<Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}
