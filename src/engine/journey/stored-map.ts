// The map as a command sees it: read by neighbourhood, so that a move costs the same however much is known.

import type { Context, Need, Needs, Write } from '../campaign/command';
import type { Journey } from '../campaign/journey-state';
import { findNamesake } from '../campaign/places';
import type { RecordOf } from '../campaign/records';
import type { LandKind } from '../environment/scene';
import {
  boundsAround,
  HEX_DIRECTIONS,
  type HexBounds,
  type HexPosition,
  isInBounds,
  neighbourOf,
  positionOf,
} from '../geometry/hex-grid';
import { hexId, hexIdRanges } from '../geometry/hex-id';
import type { Roller } from '../tables/roller';
import { idOfName } from '../tables/table';
import { type Hex, knownAmong } from './hex';
import { FARTHEST_SIGHT, lookOfHex } from './horizon';
import { dealLandName } from './land-names';
import { DRY_REACH } from './landform';
import { draftOf, type MapDraft } from './map-draft';
import { landId, nameLands, renamedLands } from './named-lands';
import { USUAL_DETOUR } from './roads';
import type { Founding } from './settlements';
import { USUAL_HOURS } from './travel';

/** The collections that are kept by `hexId`. */
export const MAP_COLLECTIONS = ['hex', 'seen', 'prepared'] as const;
type MapCollection = (typeof MAP_COLLECTIONS)[number];

/** The records of a block, or else all of them. It may bring a few more columns on each side. */
export function listInBounds<Name extends MapCollection | 'hex-note'>(
  collection: Name,
  bounds: HexBounds | undefined,
  { list }: Context,
): RecordOf<Name>[] {
  return list(collection, bounds && hexIdRanges(bounds).map(([from, to]) => ({ from, to })));
}

/** Most commands look no further than the horizon, and the land that its landforms blend into. */
export const NEAR = FARTHEST_SIGHT + DRY_REACH;

const TILE = 8;

/** Tiles lie on a fixed grid, so that any two walks over the same land read the same ones. */
function tileAround({ column, row }: HexPosition): HexBounds {
  const from = { column: Math.floor(column / TILE) * TILE, row: Math.floor(row / TILE) * TILE };
  return { from, to: { column: from.column + TILE - 1, row: from.row + TILE - 1 } };
}

/** A road reads a wider block than most commands, and a river a tile at a time. With no centre it is one read of all. */
function readNear<Name extends MapCollection>(
  collection: Name,
  centre: HexPosition | undefined,
  context: Context,
  least = NEAR,
): (position: HexPosition) => RecordOf<Name> | undefined {
  const reaches = collection === 'hex' ? [least, USUAL_DETOUR] : [least];
  const near = centre && reaches.map((reach) => boundsAround(centre, reach));
  const blocks = new Map<
    HexBounds | string | undefined,
    (position: HexPosition) => RecordOf<Name> | undefined
  >();
  return (position) => {
    const block = near?.find((each) => isInBounds(position, each));
    const name = near && (block ?? hexId(tileAround(position).from));
    const known =
      blocks.get(name) ??
      knownAmong(listInBounds(collection, near && (block ?? tileAround(position)), context));
    blocks.set(name, known);
    return known(position);
  };
}

/** Reads the river below a hex. Each time that it is stopped it goes on from there, so it walks the river once. */
function riverNeed(centre: HexPosition, source: HexPosition): Need {
  const passed = new Set<string>();
  let position = source;
  return (context) => {
    const known = readNear('hex', centre, context);
    while (!passed.has(hexId(position))) {
      const outflow = known(position)?.river?.outflow;
      passed.add(hexId(position));
      if (outflow) position = neighbourOf(position, outflow);
    }
  };
}

/** What a command reads of the map in order to put a hex on it. */
export function mapNeeds(centre: HexPosition, reach = NEAR): Required<Needs> {
  return {
    always: [
      ...MAP_COLLECTIONS.map(
        (name): Need =>
          (context) =>
            listInBounds(name, boundsAround(centre, reach), context),
      ),
      renamedLands,
    ],
    sometimes: [
      (context) => listInBounds('hex', boundsAround(centre, USUAL_DETOUR), context),
      ({ list }) => list('settlement'),
      ({ list }) => list('place'),
      ({ list }) => list('lead'),
      ...HEX_DIRECTIONS.map((edge) => riverNeed(centre, neighbourOf(centre, edge))),
    ],
  };
}

/** Settlements are also kept by name, for search and so that no two share one. */
function indexWrites(before: Hex | undefined, hex: Hex): Write<'settlement'>[] {
  const { settlement: name, site, population } = hex;
  if (name !== undefined) {
    const isSame = before?.settlement === name && before.population === population;
    const value = { ...positionOf(hex), name, site, population };
    return isSame ? [] : [{ collection: 'settlement', id: idOfName(name), value }];
  }
  return before?.settlement === undefined
    ? []
    : [{ collection: 'settlement', id: idOfName(before.settlement) }];
}

function labelWrites(before: Hex | undefined, hex: Hex): Write<'land'>[] {
  const value = hex.label && hex.label !== before?.label && { ...positionOf(hex), name: hex.label };
  return value ? [{ collection: 'land', id: hexId(hex), value }] : [];
}

export interface StoredMap extends MapDraft {
  founding: Founding;
  /** With Landforms on, joins these hexes to the named lands beside them, and names those that they complete. */
  nameLands(positions: readonly HexPosition[], roller: Roller): void;
  /** The journey's counts, with the changes. */
  counts(): Pick<Journey, 'seen' | 'named'>;
  /** What must be written to keep the changes. */
  writes(): Write<MapCollection | 'settlement' | 'land'>[];
}

function readMap(centre: HexPosition | undefined, context: Context, reach = NEAR): StoredMap {
  const { journey, rules, seed } = context.state;
  const landSeed = rules.landforms ? journey?.landSeed : undefined;
  const stored = readNear('hex', centre, context, reach);
  const near = centre && boundsAround(centre, reach);
  const map = draftOf(stored, {
    seen: readNear('seen', centre, context, reach),
    prepared: readNear('prepared', centre, context, reach),
    lookAt: (position, layers) => lookOfHex(position, layers, landSeed, rules),
    hasLandforms: landSeed !== undefined,
    isAtHand: (position) => !near || isInBounds(position, near),
  });
  let named = journey?.named;
  const lands: Write<'land'>[] = [];

  function foundLand(kind: LandKind, position: HexPosition, roller: Roller): string {
    const dealt = named?.[kind] ?? 0;
    const name = dealLandName(kind, dealt, seed, roller.on('lands'), context.tables);
    named = { ...named, [kind]: dealt + 1 };
    lands.push({
      collection: 'land',
      id: landId(kind, name),
      value: { ...positionOf(position), kind, name },
    });
    return name;
  }

  return {
    ...map,
    founding: {
      tables: context.tables,
      hours: journey?.hours ?? USUAL_HOURS,
      isNameTaken: (name) =>
        context.record('settlement', idOfName(name)) !== undefined ||
        findNamesake(name, context) !== undefined ||
        map.changed().some(({ settlement }) => settlement === name) ||
        // A lead's name is kept for it until the party arrives.
        context.list('lead').some((lead) => lead.name === name && !map.known(lead)),
    },
    nameLands(positions, roller) {
      if (map.hasLandforms) nameLands(map, positions, (kind, position) => foundLand(kind, position, roller));
    },
    counts: () => ({ seen: (journey?.seen ?? 0) + map.seen.growth(), named }),
    writes: () => [
      ...map
        .changed()
        .flatMap((hex) => [
          { collection: 'hex' as const, id: hexId(hex), value: hex },
          ...indexWrites(stored(hex), hex),
          ...labelWrites(stored(hex), hex),
        ]),
      ...map.seen
        .changes()
        .map(({ position, value }) => ({ collection: 'seen' as const, id: hexId(position), value })),
      ...map.prepared
        .changes()
        .map(({ position, value }) => ({ collection: 'prepared' as const, id: hexId(position), value })),
      ...lands,
    ],
  };
}

export function mapAround(centre: HexPosition, context: Context, reach?: number): StoredMap {
  return readMap(centre, context, reach);
}

/** For a command that changes hexes far apart. */
export function wholeMap(context: Context): StoredMap {
  return readMap(undefined, context);
}
