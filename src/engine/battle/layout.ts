import { deriveSeed, fraction, seededDie } from '../chance/dice';
import type { EntryPoint, Guide, MapLayout, Patch, Piece } from '../geometry/layout';
import { organicOutline } from '../geometry/organic';
import { offsetPath, smoothed, stretchesWhere } from '../geometry/path';
import {
  type Box,
  centreOf,
  cornersOf,
  grown,
  headingTo,
  inBox,
  moveAlong,
  type Point,
} from '../geometry/point';
import { closed, inOutline } from '../geometry/polygon';
import { entryAlong } from './areas';
import type { BattleTable } from './battle';
import {
  type BattleFeature,
  featureName,
  type HedgedField,
  type Houses,
  moundsOf,
  type Wood,
} from './features';
import type { UnitGroup } from './forces';
import { outlineOf } from './hills';
import { labelsOf } from './labels';
import { arrivalPoint, ENTRY_POINTS, type GroupArrival } from './moves';
import { type BattleOptions, SIDES, sizeLabel } from './options';
import { type BattleRiver, RIVER_WIDTHS, riverPath, SWAMPY_BANK, swampOutline } from './river';
import { type BattleRoad, ROAD_WIDTH } from './roads';
import type { BattleWoodKind, RiverNature } from './tables';

/** From the middle of a river or road to the trees that line it. */
const VERGE = 2.2;

/** The rows on both sides of every river and road, as far as they are within a wood's own rim of trees. */
function treeRows(wood: Box, { river, roads }: BattleTable): Point[][] {
  const courses = [...(river ? [riverPath(river)] : []), ...roads.map(({ path }) => path)];
  return courses
    .flatMap((path) => [offsetPath(path, VERGE), offsetPath(path, -VERGE)])
    .flatMap((row) => stretchesWhere(row, (point) => inBox(point, grown(wood, -1))));
}

const FLAGS: Record<UnitGroup['name'], string> = {
  'Advance guard': 'Guard',
  'First reserve': '1st reserve',
  'Second reserve': '2nd reserve',
};

const WOOD_SYMBOLS: Record<Exclude<BattleWoodKind, 'Rows of trees'>, Patch['kind']> = {
  'Dense wood': 'dense-woods',
  'Medium wood': 'medium-woods',
  'Sparse wood': 'sparse-woods',
  Orchard: 'orchard',
  'Clumps of trees': 'clumps',
};

const WATER_SYMBOLS = {
  Brook: 'brook',
  Stream: 'stream',
  'Deep river': 'river',
  'Swampy stream': 'stream',
} as const satisfies Record<RiverNature, string>;

/** Four straight sides, a little out of square, as land is parcelled. */
function plotOf({ box, seed }: Wood | HedgedField | Houses): Point[] {
  const die = seededDie(seed, 'plot');
  const middle = centreOf(box);
  return cornersOf(box).map(({ x, y }) => ({
    x: x + (middle.x - x) * 0.22 * fraction(die),
    y: y + (middle.y - y) * 0.16 * fraction(die),
  }));
}

function woodPieces(wood: Wood, table: BattleTable): Piece[] {
  const { kind, box, seed } = wood;
  if (kind === 'Rows of trees') {
    const rows = [closed(cornersOf(box)), ...treeRows(box, table)];
    return rows.map((path) => ({ kind: 'tree-row', name: kind, path, seed }));
  }
  const outline =
    kind === 'Orchard' ? plotOf(wood) : organicOutline(box, seed, { roughness: 0.5, fullness: 0.7 });
  return [{ kind: WOOD_SYMBOLS[kind], name: kind, outline, seed }];
}

function coverPieces(feature: BattleFeature, table: BattleTable): Piece[] {
  if (feature.contents === 'Hills') return [];
  if (feature.contents === 'Wood') return woodPieces(feature, table);
  const patch = { outline: plotOf(feature), seed: feature.seed };
  if (feature.contents === 'Field') return [{ ...patch, kind: 'fields', name: featureName(feature) }];
  return feature.houses.length > 0
    ? [{ ...patch, kind: 'buildings', name: 'Houses', houses: feature.houses }]
    : [];
}

/** A mound that lies wholly on others stands a level higher for each. */
function hillPieces({ features }: BattleTable): Piece[] {
  const hills = moundsOf(features).map((mound) => ({ outline: outlineOf(mound), seed: mound.seed }));
  return hills.map((hill) => {
    const beneath = hills.filter(
      (other) => other !== hill && hill.outline.every((point) => inOutline(point, other.outline)),
    );
    return { ...hill, kind: 'hill', levels: 1, base: beneath.length };
  });
}

/** Rounded, and carried on past any edge that it meets, so that it is cut off cleanly. */
function drawnPath(path: readonly Point[], { width }: BattleOptions): Point[] {
  const beyond = ([end, inner]: readonly Point[]): Point[] =>
    end && inner && (end.x === 0 || end.x === width) ? [moveAlong(end, headingTo(inner, end), 2)] : [];
  return [...beyond(path), ...smoothed(path, 1), ...beyond(path.toReversed())];
}

function riverPieces({ stretches, swamp }: BattleRiver, options: BattleOptions, seed: number): Piece[] {
  const water = stretches.map(
    ({ nature, path, area }): Piece => ({
      kind: WATER_SYMBOLS[nature],
      name: nature,
      path: drawnPath(path, options),
      width: RIVER_WIDTHS[nature],
      seed: deriveSeed(seed, `river:${area}`),
      ...(nature === 'Swampy stream' && { swamp: SWAMPY_BANK }),
    }),
  );
  return swamp
    ? [...water, { kind: 'marsh', name: 'Swamp', outline: swampOutline(swamp), seed: swamp.seed }]
    : water;
}

function roadPieces({ path, crossings }: BattleRoad, options: BattleOptions, seed: number): Piece[] {
  return [
    { kind: 'road', path: drawnPath(path, options), width: ROAD_WIDTH, seed },
    ...crossings.map(
      ({ kind, nature, at, heading }): Piece => ({
        kind: kind === 'Bridge' ? 'bridge' : 'ford',
        at,
        heading,
        span: RIVER_WIDTHS[nature],
        seed,
      }),
    ),
  ];
}

function guidesOf({ width, length, startLine }: BattleOptions): Guide[] {
  const down = (x: number): { from: Point; to: Point } => ({ from: { x, y: 0 }, to: { x, y: length } });
  const across = (y: number): { from: Point; to: Point } => ({ from: { x: 0, y }, to: { x: width, y } });
  return [
    ...[down(width / 2), across(length / 3), across((2 * length) / 3)].map(
      (line): Guide => ({ kind: 'division', ...line }),
    ),
    ...[down(startLine), down(width - startLine)].map((line): Guide => ({ kind: 'start', ...line })),
  ];
}

function entriesOf(options: BattleOptions, arrivals: readonly GroupArrival[]): EntryPoint[] {
  return SIDES.flatMap((side) =>
    ENTRY_POINTS.map((point) => {
      const here = arrivals.filter((each) => each.side === side && arrivalPoint(each.group) === point);
      const arrival = here.map(({ group }) => FLAGS[group.name]).join(', ');
      return {
        edge: side,
        along: entryAlong(point, options),
        text: String(point),
        ...(arrival && { arrival }),
      };
    }),
  );
}

/** Only the arrivals given are flagged, so a map shows no more of a plan than its screen does. */
export function battleLayout(
  table: BattleTable,
  seed: number,
  arrivals: readonly GroupArrival[] = [],
): MapLayout {
  const { options, features, river, roads } = table;
  return {
    title: `Battle table, ${sizeLabel(options)}`,
    width: options.width,
    height: options.length,
    seed,
    pieces: [
      ...hillPieces(table),
      ...features.flatMap((feature) => coverPieces(feature, table)),
      ...(river ? riverPieces(river, options, seed) : []),
      ...roads.flatMap((road) => roadPieces(road, options, seed)),
    ],
    guides: guidesOf(options),
    labels: labelsOf(table),
    entries: entriesOf(options, arrivals),
  };
}
