// All banks are drawn first and all water over them, so that no bank is left where waters join.
import type { Watercourse } from '../../engine/geometry/layout';
import { noiseAlong } from '../../engine/geometry/noise';
import { offsetPath, pointsAlong } from '../../engine/geometry/path';
import { distance, minus, moveAlong, type Point } from '../../engine/geometry/point';
import { closed } from '../../engine/geometry/polygon';
import { itemAt } from '../../engine/lists';
import { curve, disc, fill, loop, pathShape, stroke } from '../pen';
import type { Drawn } from '../shape';
import { WAVES } from './glyphs';
import { freehand, inset } from './offsets';
import { type MapPlan, piecesOfKind } from './plan';
import { scatter, stamped } from './region';

const NARROWEST = 2;
const SHALLOWS = 3;
/** The points over which a course narrows to meet the next. */
const TAPER = 7;

interface WaterStretch {
  spine: Point[];
  width: number;
  /** Left as one path each, since a bank that folds at a tight bend would cut a hole in its neighbours. */
  surface: string;
  deep: string;
}

/** The width at one end: no more than that of a narrower course which carries on from there. */
function widthAt(end: Point, own: Watercourse, all: Watercourse[]): number {
  const joined = all.filter(({ path }) =>
    [path[0], path.at(-1)].some((point) => point && distance(point, end) < 1),
  );
  return Math.max(NARROWEST, Math.min(own.width, ...joined.map(({ width }) => width)));
}

function stretchOf(course: Watercourse, all: Watercourse[]): WaterStretch {
  const width = Math.max(NARROWEST, course.width);
  const spine = pointsAlong(course.path, 4);
  const last = spine.length - 1;
  const across = offsetPath(spine, 1).map((point, index) => minus(point, itemAt(spine, index)));
  const [atStart, atEnd] = [
    widthAt(itemAt(spine, 0), course, all),
    widthAt(itemAt(spine, last), course, all),
  ];
  const halfWidth = (index: number, side: number): number => {
    const [narrowed, fromEnd] = index < last / 2 ? [atStart, index] : [atEnd, last - index];
    const full = width / 2 + Math.min(width * 0.17, 2.4) * noiseAlong(course.seed + side, index / 4.5);
    return narrowed / 2 + (full - narrowed / 2) * Math.min(1, fromEnd / TAPER);
  };
  const bank = (side: number, shallows: number): Point[] =>
    spine.map((at, index) =>
      moveAlong(at, itemAt(across, index), side * Math.max(0, halfWidth(index, side) - shallows)),
    );
  const surface = (shallows: number): string =>
    `${curve(bank(-1, shallows))}${curve(bank(1, shallows).reverse()).replace('M', 'L')}z` +
    [0, last].map((end) => disc(itemAt(spine, end), Math.max(0, halfWidth(end, 1) - shallows))).join('');
  return { spine, width, surface: surface(0), deep: width > 3 * SHALLOWS ? surface(SHALLOWS) : '' };
}

/** Broken lines that follow the current. */
function currents({ spine, width }: WaterStretch): string[] {
  if (width < 5) return [];
  const lanes = width < 13 ? [0] : [-0.2, 0.17];
  return lanes.map((lane, index) => curve(offsetPath(spine.slice(index * 3), lane * width)));
}

export function waters(plan: MapPlan): Drawn {
  const { palette, taken } = plan;
  const reaches = piecesOfKind(plan, 'brook', 'stream', 'river').map((course, _, all) =>
    stretchOf(course, all),
  );
  const pools = piecesOfKind(plan, 'pond', 'lake').map(({ outline, seed }) => freehand(outline, seed, 0.12));
  for (const { spine, width } of reaches) taken.addBand(spine, width + 1);
  for (const pool of pools) taken.addOutline(pool);

  const surfaces = [pools.map(loop).join(''), ...reaches.map(({ surface }) => surface)];
  const deeps = [
    pools.map((pool) => loop(inset(pool, SHALLOWS))).join(''),
    ...reaches.map(({ deep }) => deep),
  ];
  const waterlines = (depth: number): string[] =>
    pools.map((pool) => inset(pool, depth)).map((ring) => (ring.length > 5 ? curve(closed(ring)) : ''));
  const openWater = pools
    .map((pool) => ({ outline: inset(pool, 21), seed: plan.seed }))
    .filter(({ outline }) => outline.length > 5);
  const waves = scatter(openWater, plan.table, { spacing: 24, disorder: 0.7, share: 0.7 });
  return [
    pathShape(surfaces, stroke(palette.marsh, 6, 0.3)),
    pathShape(surfaces, stroke(palette.waterInk, 1.5)),
    surfaces.map((surface) => pathShape(surface, fill(palette.water))),
    deeps.map((deep) => pathShape(deep, fill(palette.deepWater))),
    pathShape(waterlines(5.5), stroke(palette.waterInk, 0.45, 0.55, '19 4 9 3')),
    pathShape(waterlines(10), stroke(palette.waterInk, 0.45, 0.4, '8 6 13 8')),
    pathShape(waterlines(16), stroke(palette.waterInk, 0.45, 0.3, '5 10 8 14')),
    stamped(waves, { glyphs: WAVES, inks: { stem: stroke(palette.waterInk, 0.5, 0.6) } }),
    pathShape(reaches.flatMap(currents), stroke(palette.waterInk, 0.45, 0.55, '9 8 4 13')),
  ];
}
