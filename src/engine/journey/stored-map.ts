// The map as a command sees it: read by neighbourhood, so that a move costs the same however much is known.
import type { Context, Need, Needs, Write } from '../campaign/command';
import { placeName } from '../campaign/places';
import {
  boundsAround,
  HEX_DIRECTIONS,
  type HexBounds,
  type HexPosition,
  isInBounds,
  neighbourOf,
  positionOf,
} from '../geometry/hex-grid';
import { idOfName } from '../tables/table';
import { type Hex, hexId, hexIdRanges, type KnownHexes, knownAmong } from './hex';
import { draftOf, type MapDraft } from './map-draft';
import { USUAL_DETOUR } from './roads';
import { CITY_REACH, type Founding } from './settlements';
import { USUAL_HOURS } from './travel';

/** It may bring a few more columns on each side. */
export function hexesIn(bounds: HexBounds, { list }: Context): Hex[] {
  return list(
    'hex',
    hexIdRanges(bounds).map(([from, to]) => ({ from, to })),
  );
}

const TILE = 8;

/** Tiles lie on a fixed grid, so that any two walks over the same land read the same ones. */
function tileAround({ column, row }: HexPosition): HexBounds {
  const from = { column: Math.floor(column / TILE) * TILE, row: Math.floor(row / TILE) * TILE };
  return { from, to: { column: from.column + TILE - 1, row: from.row + TILE - 1 } };
}

/** Most commands look no further than for a City. A road reads a wider block, and a river a tile at a time. */
function hexesNear(centre: HexPosition, context: Context): KnownHexes {
  const near = [CITY_REACH, USUAL_DETOUR].map((reach) => boundsAround(centre, reach));
  const blocks = new Map<HexBounds | string, KnownHexes>();
  return (position) => {
    const block = near.find((each) => isInBounds(position, each));
    const name = block ?? hexId(tileAround(position).from);
    const known = blocks.get(name) ?? knownAmong(hexesIn(block ?? tileAround(position), context));
    blocks.set(name, known);
    return known(position);
  };
}

/** Reads the river below a hex. Each time that it is stopped it goes on from there, so it walks the river once. */
function riverNeed(centre: HexPosition, source: HexPosition): Need {
  const passed = new Set<string>();
  let position = source;
  return (context) => {
    const known = hexesNear(centre, context);
    while (!passed.has(hexId(position))) {
      const outflow = known(position)?.river?.outflow;
      passed.add(hexId(position));
      if (outflow) position = neighbourOf(position, outflow);
    }
  };
}

/** What a command reads of the map in order to put a hex on it. */
export function mapNeeds(centre: HexPosition): Required<Needs> {
  return {
    always: [(context) => hexesIn(boundsAround(centre, CITY_REACH), context)],
    sometimes: [
      (context) => hexesIn(boundsAround(centre, USUAL_DETOUR), context),
      ({ list }) => list('settlement'),
      ({ list }) => list('place'),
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

export interface StoredMap extends MapDraft {
  founding: Founding;
  /** What must be written to keep the changes. */
  writes(): Write<'hex' | 'settlement'>[];
}

export function mapAround(centre: HexPosition, context: Context): StoredMap {
  const stored = hexesNear(centre, context);
  const map = draftOf(stored);
  return {
    ...map,
    founding: {
      tables: context.tables,
      hours: context.state.journey?.hours ?? USUAL_HOURS,
      isRenamed: ({ site }) => placeName(site, context) !== undefined,
      isNameTaken: (name) =>
        context.record('settlement', idOfName(name)) !== undefined ||
        map.changed().some(({ settlement }) => settlement === name),
    },
    writes: () =>
      map
        .changed()
        .flatMap((hex) => [
          { collection: 'hex' as const, id: hexId(hex), value: hex },
          ...indexWrites(stored(hex), hex),
        ]),
  };
}
