import { Refusal } from '../refusal';

export class PastLimit extends Refusal {}

export const LONGEST_TABLE_NAME = 120;
/** In characters. A row is copied into each journal entry that rolls it. */
export const LONGEST_ROW = 5000;
const MOST_TABLES = 5000;
export const MOST_ROWS = 10_000;
const MOST_COLUMNS = 2000;
const MOST_MEGABYTES = 25;
const MOST_LINES = 1_000_000;

export function assertFileSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20)
    throw new PastLimit(`That is more than ${MOST_MEGABYTES} MB, which is the limit. Split it into parts.`);
}

export function assertLineCount(count: number): void {
  if (count > MOST_LINES)
    throw new PastLimit('That is more than a million lines, which is the limit. Split it into parts.');
}

export function assertTableCount(count: number): void {
  if (count > MOST_TABLES) throw new PastLimit('That makes more than 5,000 tables, which is the limit.');
}

export function assertColumnCount(count: number): void {
  if (count > MOST_COLUMNS) throw new PastLimit('A table has more than 2,000 columns, which is the limit.');
}

export function assertRowCount(count: number): void {
  if (count > MOST_ROWS) throw new PastLimit('A table has more than 10,000 rows, which is the limit.');
}
