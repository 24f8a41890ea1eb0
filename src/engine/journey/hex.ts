// A hex is a site with a position. This is the record that the map keeps of it.
import type { Land } from '../campaign/site';
import type { Ground } from '../environment/scene';
import type { HexBounds, HexDirection, HexPosition } from '../geometry/hex-grid';
import { range } from '../lists';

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

export interface Hex extends HexPosition, Omit<Land, 'settlement' | 'road' | 'riverInHex'> {
  ground: Ground;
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

/** `name` is the player's, which outranks a settlement's own. */
export type NamedHex = Hex & { name?: string };

/** Gives the hex at a position, or nothing if it is unexplored. */
export type KnownHexes = (position: HexPosition) => Hex | undefined;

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
