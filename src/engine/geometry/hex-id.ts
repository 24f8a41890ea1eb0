// The ids that a hex's records are stored under.
import { range } from '../lists';
import type { HexBounds, HexPosition } from './hex-grid';

// Record ids sort by band of columns, then by row, so that a block of the map is one range of ids for each band.
const BAND = 4;
const ID_OFFSET = 500_000;

export function hexId({ column, row }: HexPosition): string {
  const across = column + ID_OFFSET;
  return `${Math.floor(across / BAND)}.${row + ID_OFFSET}.${across % BAND}`;
}

/** For a lookup in memory, where a number is much quicker than an id. */
export function hexKey({ column, row }: HexPosition): number {
  return column * 2 * ID_OFFSET + row;
}

/** Ranges of ids, ends included, that cover a block. They may bring up to three more columns on each side. */
export function hexIdRanges({ from, to }: HexBounds): [first: string, last: string][] {
  return range(Math.floor(from.column / BAND), Math.floor(to.column / BAND)).map((band) => [
    hexId({ column: band * BAND, row: from.row }),
    hexId({ column: band * BAND + BAND - 1, row: to.row }),
  ]);
}
