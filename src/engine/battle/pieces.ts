// The list of what to take from the box. Each piece has a letter, which it also has on the map.
import { bandAround, lengthOf, waypointsOf } from '../geometry/path';
import {
  boxFromCorner,
  fromCorner,
  fromCorners,
  type Measured,
  measured,
  type Placement,
  type TableSize,
} from '../geometry/placement';
import {
  between,
  boxAt,
  centreOf,
  cornersOf,
  distance,
  grown,
  moveAlong,
  type Point,
} from '../geometry/point';
import { itemAt } from '../lists';
import { counted } from '../words';
import type { BattleTable } from './battle';
import { type BattleFeature, featureName, type Hills } from './features';
import { type Mound, outlineOf } from './hills';
import { HOUSE } from './houses';
import { type BattleRiver, RIVER_WIDTHS, SWAMPY_BANK, swampOutline } from './river';
import { type BattleRoad, ROAD_WIDTH } from './roads';
import { FIELD_EFFECT, RIVER_EFFECTS, WOOD_EFFECTS } from './tables';
import { roadEnds } from './words';

interface Listed extends Omit<Placement, 'where' | 'outlines'> {
  /** These two are put off, since the map needs only the letters. */
  where: () => Measured;
  outlines: () => Point[][];
  /** Where its letter could go, the best first. */
  spots: Point[];
}

/** A course laid straight between its waypoints is out by no more than this. */
const TOLERANCE = 3;
/** Room for a house or a bridge, whichever way it faces. */
const MODEL_ROOM = 4.5;

function routeOf(path: readonly Point[], table: TableSize): Measured {
  return measured`Its course, from the nearest corners:${fromCorners(waypointsOf(path, TOLERANCE), table)}.`;
}

function roomAt(point: Point): Point[] {
  return cornersOf(boxAt(point, MODEL_ROOM));
}

function markAt(index: number): string {
  return `${index < 26 ? '' : markAt(Math.floor(index / 26) - 1)}${String.fromCharCode(65 + (index % 26))}`;
}

function moundPlace({ from, to, width }: Mound, table: TableSize): Measured {
  const length = distance(from, to);
  const isRound = length < 1.3 * width;
  const place = isRound
    ? measured`Middle ${fromCorner(between(from, to), table)}`
    : measured`Its ends, from the nearest corners:${fromCorners([from, to], table)}`;
  return measured`${length} by ${width}. ${place}.`;
}

function hillsPlace({ kind, mounds }: Hills, table: TableSize): Measured {
  const [first, second] = mounds.map((mound) => moundPlace(mound, table));
  if (!first || !second) return first ?? [];
  return measured`${first} \n${kind === 'Hillock on a hill' ? 'On top' : 'Beside it'}, ${second}`;
}

function housesPlace(houses: readonly Point[], table: TableSize): Measured {
  if (houses.length === 0) return ['There is no room for another house.'];
  const size = measured`${counted(houses.length, 'house')} of about ${HOUSE.length} by ${HOUSE.width}`;
  const northFirst = houses.toSorted((a, b) => a.y - b.y || a.x - b.x);
  return measured`${size}, at least ${HOUSE.room} apart. From the nearest corners:${fromCorners(northFirst, table)}.`;
}

function offTheEnds({ from, to }: Mound): Point[] {
  const beyond = 0.7 / distance(from, to);
  return [between(from, to, -beyond), between(from, to, 1 + beyond)];
}

function featurePiece(feature: BattleFeature, table: TableSize): Listed {
  const name = `${featureName(feature)}, area ${feature.area}`;
  if (feature.contents === 'Hills') {
    return {
      name,
      spots: feature.mounds.flatMap(offTheEnds),
      where: () => hillsPlace(feature, table),
      outlines: () => feature.mounds.map(outlineOf),
    };
  }
  const { box } = feature;
  const spots = [centreOf(box), ...cornersOf(grown(box, -3))];
  if (feature.contents === 'Houses') {
    const { houses } = feature;
    const beside = houses.slice(0, 3).flatMap((house) => round(house));
    return {
      name,
      spots: houses.length > 0 ? beside : spots,
      where: () => housesPlace(houses, table),
      outlines: () => houses.map(roomAt),
    };
  }
  return {
    name,
    spots,
    where: () => measured`${box.width} wide and ${box.height} long. ${boxFromCorner(box, table)}.`,
    outlines: () => [cornersOf(box)],
    note: feature.contents === 'Field' ? FIELD_EFFECT : WOOD_EFFECTS[feature.kind],
  };
}

function along(path: readonly Point[]): Point[] {
  return [0.5, 0.35, 0.65, 0.2, 0.8].map((share) => itemAt(path, Math.floor(path.length * share)));
}

/** Diagonally off it, and so clear of a road that runs along the heading and a river that runs across. */
function round(point: Point, heading = { x: 1, y: 0 }): Point[] {
  return cornersOf(boxAt({ x: 0, y: 0 }, 5.5)).map(({ x, y }) => moveAlong(point, heading, x, y));
}

function riverPieces({ stretches, swamp }: BattleRiver, table: TableSize): Listed[] {
  const water = stretches.map(({ area, nature, path }) => {
    const banks = nature === 'Swampy stream' ? measured`, with ${SWAMPY_BANK} of swamp on each bank` : [];
    return {
      name: `${nature}, area ${area}`,
      spots: along(path),
      where: () =>
        measured`${lengthOf(path)} long and ${RIVER_WIDTHS[nature]} wide${banks}. ${routeOf(path, table)}`,
      outlines: () => [bandAround(path, RIVER_WIDTHS[nature] + (banks.length > 0 ? 2 * SWAMPY_BANK : 1))],
      note: RIVER_EFFECTS[nature],
    };
  });
  if (!swamp) return water;
  const at = centreOf(swamp.box);
  return [
    ...water,
    {
      name: 'Swamp',
      spots: round(at),
      where: () => measured`${swamp.box.width} across. Middle ${fromCorner(at, table)}.`,
      outlines: () => [swampOutline(swamp)],
      note: 'The river ends in it.',
    },
  ];
}

function roadPieces(road: BattleRoad, table: TableSize): Listed[] {
  const { path, crossings } = road;
  return [
    {
      name: `Road ${roadEnds(road)}`,
      spots: along(path),
      where: () => measured`${lengthOf(path)} long. ${routeOf(path, table)}`,
      outlines: () => [bandAround(path, ROAD_WIDTH + 1)],
    },
    ...crossings.map(({ kind, nature, at, heading }) => ({
      name: kind,
      spots: round(at, heading),
      where: () => measured`Over the ${nature.toLowerCase()}, ${fromCorner(at, table)}.`,
      outlines: () => [roomAt(at)],
    })),
  ];
}

/** In the order to lay them: hills first, since everything else lies on them or goes round them. */
export function markedPieces(table: BattleTable): (Listed & { mark: string })[] {
  const { options, features, river, roads } = table;
  const size = { width: options.width, height: options.length };
  const ofKind = (...kinds: BattleFeature['contents'][]): Listed[] =>
    features.filter(({ contents }) => kinds.includes(contents)).map((feature) => featurePiece(feature, size));
  return [
    ...ofKind('Hills'),
    ...(river ? riverPieces(river, size) : []),
    ...roads.flatMap((road) => roadPieces(road, size)),
    ...ofKind('Field', 'Wood', 'Houses'),
  ].map((piece, index) => ({ ...piece, mark: markAt(index) }));
}

export function piecesOf(table: BattleTable): Placement[] {
  return markedPieces(table).map(({ spots: _, where, outlines, ...piece }) => ({
    ...piece,
    where: where(),
    outlines: outlines(),
  }));
}
