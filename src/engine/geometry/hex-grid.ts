// Hexes are flat-topped and numbered by column and row. Even columns sit half a hex lower, as in Text Mapper.
import { itemAt } from '../lists';

export interface HexPosition {
  column: number;
  row: number;
}

/** Clockwise from the top edge. */
export const HEX_DIRECTIONS = ['N', 'NE', 'SE', 'S', 'SW', 'NW'] as const;
export type HexDirection = (typeof HEX_DIRECTIONS)[number];

export const DIRECTION_NAMES: Record<HexDirection, string> = {
  N: 'North',
  NE: 'Northeast',
  SE: 'Southeast',
  S: 'South',
  SW: 'Southwest',
  NW: 'Northwest',
};

/** A block of columns and rows, with both corners included. */
export interface HexBounds {
  from: HexPosition;
  to: HexPosition;
}

export const FIRST_HEX: HexPosition = { column: 50, row: 50 };

export function positionOf({ column, row }: HexPosition): HexPosition {
  return { column, row };
}

export function isSameHex(one: HexPosition, other: HexPosition): boolean {
  return one.column === other.column && one.row === other.row;
}

/** "5050", or "100.50" where a number is outside 01 to 99. */
export function hexLabel({ column, row }: HexPosition): string {
  const parts = [column, row];
  return parts.every((part) => part >= 1 && part <= 99)
    ? parts.map((part) => String(part).padStart(2, '0')).join('')
    : parts.join('.');
}

/** The hex that a label names, if it is one. */
export function hexOfLabel(label: string): HexPosition | undefined {
  const [, column, row] = /^(\d\d)(\d\d)$/.exec(label) ?? /^(-?\d{1,5})\.(-?\d{1,5})$/.exec(label) ?? [];
  return column && row ? { column: Number(column), row: Number(row) } : undefined;
}

/** So many edges further clockwise. */
export function turnedBy(direction: HexDirection, edges: number): HexDirection {
  return itemAt(HEX_DIRECTIONS, (HEX_DIRECTIONS.indexOf(direction) + (edges % 6) + 6) % 6);
}

export function oppositeOf(direction: HexDirection): HexDirection {
  return turnedBy(direction, 3);
}

/** How far down the map a hex's centre lies, in hexes. */
export function southing({ column, row }: HexPosition): number {
  return column % 2 === 0 ? row + 0.5 : row;
}

const STEPS: Record<HexDirection, [east: number, south: number]> = {
  N: [0, -1],
  NE: [1, -0.5],
  SE: [1, 0.5],
  S: [0, 1],
  SW: [-1, 0.5],
  NW: [-1, -0.5],
};

export function neighbourOf(position: HexPosition, direction: HexDirection): HexPosition {
  const [east, south] = STEPS[direction];
  return { column: position.column + east, row: Math.floor(southing(position) + south) };
}

/** The edge that two hexes share, seen from the first. */
export function directionTo(from: HexPosition, to: HexPosition): HexDirection | undefined {
  return HEX_DIRECTIONS.find((direction) => isSameHex(neighbourOf(from, direction), to));
}

export function hexesApart(one: HexPosition, other: HexPosition): number {
  const across = Math.abs(one.column - other.column);
  return across + Math.max(0, Math.abs(southing(one) - southing(other)) - across / 2);
}

/** Every position within so many hexes, the centre included. */
export function positionsWithin(centre: HexPosition, reach: number): HexPosition[] {
  const positions = [];
  for (let column = centre.column - reach; column <= centre.column + reach; column++)
    for (let row = centre.row - reach; row <= centre.row + reach; row++)
      if (hexesApart(centre, { column, row }) <= reach) positions.push({ column, row });
  return positions;
}

export function isInBounds({ column, row }: HexPosition, { from, to }: HexBounds): boolean {
  return column >= from.column && column <= to.column && row >= from.row && row <= to.row;
}

export function boundsAround({ column, row }: HexPosition, reach: number): HexBounds {
  return {
    from: { column: column - reach, row: row - reach },
    to: { column: column + reach, row: row + reach },
  };
}
