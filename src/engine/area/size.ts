// How big a board is: in inches on the table, and in paces on the ground.
import { type LengthUnit, lengthIn, type TableSize } from '../geometry/placement';
import type { Point } from '../geometry/point';
import { formatCount } from '../words';

export const PACES_PER_INCH = 100;
const INCHES_PER_FOOT = 12;

/** In whole inches. A number is the side of a square. */
export type BoardSize = number | TableSize;

export const USUAL_BOARD_SIZE = 24;
export const SHORTEST_SIDE = 24;
export const LONGEST_SIDE = 120;

export const BOARD_SIZES: readonly BoardSize[] = [
  USUAL_BOARD_SIZE,
  30,
  36,
  48,
  { width: 36, height: 24 },
  { width: 48, height: 36 },
  { width: 60, height: 36 },
  { width: 72, height: 48 },
  { width: 96, height: 48 },
];

export function tableOfBoard(size: BoardSize): TableSize {
  return typeof size === 'number' ? { width: size, height: size } : size;
}

/** Nothing, unless both sides are whole inches within the limits. */
export function boardSize(width: number, height: number): BoardSize | undefined {
  const isAllowed = (side: number): boolean =>
    Number.isInteger(side) && side >= SHORTEST_SIDE && side <= LONGEST_SIDE;
  if (!isAllowed(width) || !isAllowed(height)) return undefined;
  return width === height ? width : { width, height };
}

export function isSameSize(a: BoardSize, b: BoardSize): boolean {
  return tableOfBoard(a).width === tableOfBoard(b).width && tableOfBoard(a).height === tableOfBoard(b).height;
}

export function middleOf({ width, height }: TableSize): Point {
  return { x: width / 2, y: height / 2 };
}

/** "600", for six inches. */
export function paces(inches: number): string {
  return formatCount(inches * PACES_PER_INCH);
}

/** "2,400 paces square", or "7,200 × 4,800 paces". */
export function sizeInPaces(size: BoardSize): string {
  const { width, height } = tableOfBoard(size);
  return width === height ? `${paces(width)} paces square` : `${paces(width)} × ${paces(height)} paces`;
}

/** "6 × 4 ft" or "183 × 122 cm". Sides that are not in half feet are given in inches. */
export function sizeOnTable(unit: LengthUnit, size: BoardSize): string {
  const { width, height } = tableOfBoard(size);
  const inFeet = unit === 'inches' && [width, height].every((side) => side % (INCHES_PER_FOOT / 2) === 0);
  const [across, deep] = [width, height].map((side) =>
    inFeet ? lengthIn(unit, side / INCHES_PER_FOOT).replace('in', 'ft') : lengthIn(unit, side),
  );
  return `${across?.replace(/\s\w+$/, '')} × ${deep}`;
}
