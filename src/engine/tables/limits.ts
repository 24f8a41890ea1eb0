import { Refusal } from '../refusal';

export class PastLimit extends Refusal {}

export const LONGEST_TABLE_NAME = 120;
const MOST_TABLES = 5000;
const MOST_ROWS = 10_000;

export function assertTableCount(count: number): void {
  if (count > MOST_TABLES) throw new PastLimit('That makes more than 5,000 tables, which is the limit.');
}

export function assertRowCount(count: number): void {
  if (count > MOST_ROWS) throw new PastLimit('A table has more than 10,000 rows, which is the limit.');
}
