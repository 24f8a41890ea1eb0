// Dealing a table's rows like cards, so that none comes twice until the others have come.
import { type Die, pickFrom } from '../chance/dice';

/** The rows that have been dealt, one bit each, in hexadecimal. It is empty for a full deck. */
export type Dealt = string;

/** This bounds the state. In a longer table, rows this far apart share a bit, and leave the deck together. */
const MOST_BITS = 256;

function rowBit(index: number): bigint {
  return 1n << BigInt(index % MOST_BITS);
}

function readBits(dealt: Dealt): bigint {
  return BigInt(`0x0${dealt}`);
}

function findSuiting<R>(rows: readonly R[], suits: (row: R) => boolean): { row: R; bit: bigint }[] {
  return rows.flatMap((row, index) => (suits(row) ? { row, bit: rowBit(index) } : []));
}

/** How many rows that suit are still in the deck. */
export function countLeft<R>(rows: readonly R[], dealt: Dealt, suits: (row: R) => boolean): number {
  const gone = readBits(dealt);
  return findSuiting(rows, suits).filter(({ bit }) => !(gone & bit)).length;
}

/** One row that suits, if any does. Once all that suit have been dealt, they alone are shuffled back in. */
export function dealRow<R>(
  rows: readonly R[],
  dealt: Dealt,
  suits: (row: R) => boolean,
  die: Die,
): { row: R; dealt: Dealt } | undefined {
  const suiting = findSuiting(rows, suits);
  if (suiting.length === 0) return undefined;
  let gone = readBits(dealt);
  if (suiting.every(({ bit }) => gone & bit)) for (const { bit } of suiting) gone &= ~bit;
  const { row, bit } = pickFrom(
    suiting.filter((each) => !(gone & each.bit)),
    die,
  );
  return { row, dealt: (gone | bit).toString(16) };
}
