// A hex is a site with a position. This is the record that the map keeps of it.

import type { Land } from '../campaign/site';
import type { Ground, LandNames } from '../environment/scene';
import type { Water } from '../environment/water';
import type { Find, Town } from '../finds/find';
import type { HexDirection, HexPosition } from '../geometry/hex-grid';
import { hexKey } from '../geometry/hex-id';
import type { Terrain } from '../terrain/terrain';
import type { Landform } from './landform';

/** The edges that a river crosses. With no inflow it rises in the hex; with no outflow it ends there. */
export interface HexRiver {
  inflows: HexDirection[];
  outflow?: HexDirection;
  /** The inflows that rise on the edge itself, so that the hex beyond has no matching end. */
  edgeSprings?: HexDirection[];
  /** The outflow ends in a pool on the edge itself, so that the hex beyond has no matching end. */
  edgePool?: boolean;
  /** The outflow was imported or set by hand, and goes where it was put, even uphill. */
  placed?: boolean;
  large?: boolean;
}

export interface Hex
  extends HexPosition,
    Omit<Land, 'settlement' | 'road' | 'riverInHex' | 'coast' | 'find'> {
  ground: Ground;
  site: string;
  river?: HexRiver;
  /** The edges that a road crosses. A known hex beyond one has the matching end. */
  roads?: HexDirection[];
  /** The name of the settlement founded here, whose size is the population. The player's name for the site outranks it. */
  settlement?: string;
  /** The settlement whose outskirts these are. */
  outskirtsOf?: HexPosition;
  find?: Find;
  /** A settlement's details. `detailTown` gives them for one that has none stored. */
  town?: Town;
  /** The seeds of the meetings here that have been followed up. */
  followedUp?: number[];
  /** A name that was prepared for a hex with no settlement. The player's name for the site outranks it. */
  label?: string;
  /** It was made from its landform. The landforms blend into any other hex. */
  shaped?: boolean;
}

/** `name` is the player's, which outranks a settlement's own, or else the hex's label. */
export type NamedHex = Hex & { name?: string };

/** A hex as it looks from outside: its landform, under any land that was prepared there. */
export interface SeenHex extends HexPosition, Landform {
  terrain: Terrain;
  /** Only prepared water can be seen. */
  water?: Water;
  lands?: LandNames;
}

/** Of a known hex, or of one that has only been seen. */
export function terrainOfHex(hex: Hex | SeenHex): Terrain {
  return 'ground' in hex ? hex.ground.terrain : hex.terrain;
}

/** Gives the hex at a position, or nothing if it is unexplored. */
export type KnownHexes = (position: HexPosition) => Hex | undefined;

/** A lookup over hexes that are at hand. */
export function knownAmong<Each extends HexPosition>(
  hexes: Iterable<Each>,
): (position: HexPosition) => Each | undefined {
  const byKey = new Map(Array.from(hexes, (hex) => [hexKey(hex), hex]));
  return (position) => byKey.get(hexKey(position));
}
