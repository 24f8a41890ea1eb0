// Hexes are flat-topped and numbered by column and row. Even columns sit half a hex lower, as in Text Mapper.
import type { Ground } from '../environment/scene';
import type { Water } from '../environment/water';
import { itemAt, range } from '../lists';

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

export const HEX_MARKS = ['ruin', 'tower', 'lair', 'camp'] as const;
export type HexMark = (typeof HEX_MARKS)[number];

/** The edges that a river crosses. With no inflow it rises in the hex; with no outflow it ends there. */
export interface HexRiver {
  inflows: HexDirection[];
  outflow?: HexDirection;
  /** The inflows that rise on the edge itself, so that the hex beyond has no matching end. */
  edgeSprings?: HexDirection[];
  large?: boolean;
}

/** What the cards, or the referee's hand, made of a hex. `population` and `elevation` are tracker positions. */
export interface HexLand {
  seed: number;
  population: number;
  elevation: number;
  water: Water;
  ground: Ground;
  highland?: boolean;
}

export interface Hex extends HexPosition, HexLand {
  site: string;
  river?: HexRiver;
  /** The edges that a road crosses. The hex beyond each is known, and has the matching end. */
  roads?: HexDirection[];
  /** The name of the settlement founded here, whose size is the population. The player's name for the site outranks it. */
  settlement?: string;
  /** The settlement whose outskirts these are. */
  outskirtsOf?: HexPosition;
  mark?: HexMark;
}

/** Gives the hex at a position, or nothing if it is unexplored. */
export type KnownHexes = (position: HexPosition) => Hex | undefined;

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
  return range(centre.column - reach, centre.column + reach)
    .flatMap((column) => range(centre.row - reach, centre.row + reach).map((row) => ({ column, row })))
    .filter((position) => hexesApart(centre, position) <= reach);
}

export function boundsAround({ column, row }: HexPosition, reach: number): HexBounds {
  return {
    from: { column: column - reach, row: row - reach },
    to: { column: column + reach, row: row + reach },
  };
}

// Record ids sort by band of columns, then by row, so that a block of the map is one range of ids for each band.
const BAND = 4;
const ID_OFFSET = 500_000;

export function hexId({ column, row }: HexPosition): string {
  const across = column + ID_OFFSET;
  return `${Math.floor(across / BAND)}.${row + ID_OFFSET}.${across % BAND}`;
}

/** Ranges of ids, ends included, that cover a block. They may bring up to three more columns on each side. */
export function hexIdRanges({ from, to }: HexBounds): [first: string, last: string][] {
  return range(Math.floor(from.column / BAND), Math.floor(to.column / BAND)).map((band) => [
    hexId({ column: band * BAND, row: from.row }),
    hexId({ column: band * BAND + BAND - 1, row: to.row }),
  ]);
}

/** A lookup over hexes that are at hand. */
export function knownAmong(hexes: Iterable<Hex>): KnownHexes {
  const byId = new Map(Array.from(hexes, (hex) => [hexId(hex), hex]));
  return (position) => byId.get(hexId(position));
}
