// Ranges, forests, seas, lakes and rivers. Each hex holds the names of the lands that it is part of, and takes them
// from its neighbours, so a land is known by its first name and needs no read of the whole map.
import type { Context, Edit, Query } from '../campaign/command';
import { checkedName } from '../campaign/notes';
import { LAND_KINDS, type LandKind, type LandNames } from '../environment/scene';
import { HILLS } from '../environment/trackers';
import { amountOf } from '../environment/water';
import {
  HEX_DIRECTIONS,
  type HexPosition,
  neighbourOf,
  positionOf,
  positionsWithin,
} from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { keysOf, recordOf } from '../lists';
import { idOfName } from '../tables/table';
import { type Hex, type SeenHex, terrainOfHex } from './hex';
import type { MapDraft } from './map-draft';
import { joinsRiverAcross } from './rivers';

type MappedHex = Hex | SeenHex;

/** A land is named once this many of its hexes are known or seen. */
const FEWEST_HEXES = 3;

const IS_PART: Record<LandKind, (hex: MappedHex) => boolean> = {
  range: ({ elevation }) => elevation > HILLS,
  forest: (hex) => terrainOfHex(hex) === 'wooded',
  sea: ({ sea }) => Boolean(sea),
  lake: ({ sea, water = 'none' }) => !sea && amountOf(water, 'lake') > 0,
  river: (hex) => !hex.sea && 'river' in hex,
};

/** The names that still suit a hex whose land has turned out otherwise. */
export function keepSuitableNames(hex: MappedHex, names: LandNames = {}): LandNames | undefined {
  const kinds = keysOf(names).filter((kind) => IS_PART[kind](hex));
  return kinds.length > 0 ? recordOf(kinds, (kind) => names[kind]) : undefined;
}

/** A pass does not part a range, nor a headland a sea. */
function positionsJoined(hex: MappedHex, kind: LandKind): HexPosition[] {
  if (kind === 'range' || kind === 'sea') return positionsWithin(hex, 2);
  const edges = HEX_DIRECTIONS.filter(
    (edge) => kind !== 'river' || ('river' in hex && joinsRiverAcross(hex, edge)),
  );
  return edges.map((edge) => neighbourOf(hex, edge));
}

/** The nameless hexes that are joined to this one, and the name of a land that they touch. */
function findNamelessPart(
  start: MappedHex,
  kind: LandKind,
  at: (position: HexPosition) => MappedHex | undefined,
): { hexes: MappedHex[]; name?: string } {
  const part = new Map([[hexId(start), start]]);
  let name: string | undefined;
  for (const hex of part.values()) {
    for (const next of positionsJoined(hex, kind).flatMap((position) => at(position) ?? [])) {
      if (!IS_PART[kind](next)) continue;
      if (next.lands?.[kind]) name ??= next.lands[kind];
      else part.set(hexId(next), next);
    }
  }
  return { hexes: [...part.values()], name };
}

/** Joins these hexes to the lands beside them, and has `found` name each land that they complete. */
export function nameLands(
  map: MapDraft,
  positions: readonly HexPosition[],
  found: (kind: LandKind, position: HexPosition) => string,
): void {
  const at = (position: HexPosition): MappedHex | undefined =>
    map.isAtHand(position) ? (map.known(position) ?? map.seen.at(position)) : undefined;
  for (const position of positions) {
    for (const kind of LAND_KINDS) {
      const start = at(position);
      if (!start || !IS_PART[kind](start) || start.lands?.[kind]) continue;
      const part = findNamelessPart(start, kind, at);
      const name = part.name ?? (part.hexes.length >= FEWEST_HEXES ? found(kind, position) : undefined);
      for (const hex of name ? part.hexes : []) {
        const lands = { ...hex.lands, [kind]: name };
        if ('site' in hex) map.change(hex, { lands });
        else map.seen.put({ ...hex, lands });
      }
    }
  }
}

/** What search finds: a land under its `landId`, with one of its hexes, or a hex's label under its `hexId`. */
export interface LandRecord extends HexPosition {
  kind?: LandKind;
  name: string;
}

/** By its first name, which its hexes hold. */
export function landId(kind: LandKind, name: string): string {
  return `${kind}/${idOfName(name)}`;
}

/** The player's names, by `landId`. */
export type Renamed = Readonly<Record<string, string>>;

export const renamedLands: Query<Renamed> = ({ list }) =>
  Object.fromEntries(list('land-name').map(({ id, name }) => [id, name]));

export function currentLandName(kind: LandKind, name: string, renamed: Renamed): string {
  return renamed[landId(kind, name)] ?? name;
}

export function currentLandNames(names: LandNames, context: Context): LandNames {
  const renamed = renamedLands(context);
  return recordOf(keysOf(names), (kind) => currentLandName(kind, names[kind] ?? '', renamed));
}

/** The words put "the" before it. */
export function renameLand(id: string, typed: string): Edit {
  const name = checkedName(typed.replace(/^\s*the\s+/i, ''), 'place');
  return () => [{ collection: 'land-name', id, value: { id, name } }];
}

export interface NamedLand {
  id: string;
  kind: LandKind;
  /** The player's, if it has been renamed. */
  name: string;
  hexes: HexPosition[];
}

/** The longest run of a river's hexes, downstream. */
function mainStream(hexes: readonly MappedHex[]): MappedHex[] {
  const byId = new Map(hexes.map((hex) => [hexId(hex), hex]));
  const next = (hex: MappedHex): MappedHex | undefined =>
    'river' in hex && hex.river?.outflow ? byId.get(hexId(neighbourOf(hex, hex.river.outflow))) : undefined;
  const fed = new Set(hexes.map(next));
  let longest = hexes.slice(0, 1);
  for (const source of hexes.filter((hex) => !fed.has(hex))) {
    // A set, since a backup that was edited by hand could hold a loop.
    const run = new Set([source]);
    for (const hex of run) run.add(next(hex) ?? hex);
    if (run.size > longest.length) longest = [...run];
  }
  return longest;
}

/** The named lands in a part of the map, each with its hexes there. */
export function landsIn(map: {
  hexes: readonly Hex[];
  seen: readonly SeenHex[];
  renamed: Renamed;
}): NamedLand[] {
  const lands = new Map<string, Omit<NamedLand, 'hexes'> & { hexes: MappedHex[] }>();
  for (const hex of [...map.hexes, ...map.seen]) {
    for (const kind of keysOf(hex.lands ?? {})) {
      const first = hex.lands?.[kind] ?? '';
      const id = landId(kind, first);
      const land = lands.get(id) ?? { id, kind, name: map.renamed[id] ?? first, hexes: [] };
      land.hexes.push(hex);
      lands.set(id, land);
    }
  }
  return Array.from(lands.values(), (land) => ({
    ...land,
    hexes: (land.kind === 'river' ? mainStream(land.hexes) : land.hexes).map(positionOf),
  }));
}
