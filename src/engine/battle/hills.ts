// The shape of each kind of hill. Hills keep back from the lines round their ground, so that however the dice fall
// a river or road can get from any edge point to any other.
import { type Die, deriveSeed, fraction, seededDie } from '../chance/dice';
import { organicStrip } from '../geometry/organic';
import {
  type Box,
  boxAround,
  inBox,
  minus,
  moveAlong,
  type Point,
  rightOf,
  rounded,
  unit,
} from '../geometry/point';
import { inOutline } from '../geometry/polygon';
import { leastBy, sum } from '../lists';
import { inland } from './areas';
import { gridCellOf, HILL_ROOM } from './grid';
import { gapToObstacle, patchObstacle } from './obstacles';
import type { BattleOptions } from './options';
import type { HillKind } from './tables';

/** One piece from the box, lying along a line. */
export interface Mound {
  from: Point;
  to: Point;
  width: number;
  seed: number;
}

/** What a new hill has to fit in with. */
export interface HillNeighbours {
  mounds: readonly Mound[];
  /** Points of any river or road that is already plotted. */
  courses: readonly Point[];
}

/** A mound's size, and how far its middle lies along and aside from the middle of the formation. */
interface Form {
  length: number;
  width: number;
  along?: number;
  aside?: number;
}

/** From the short and long sides of the ground. What comes out too large is shrunk to fit. */
const FORMS: Record<HillKind, (short: number, long: number) => Form[]> = {
  Hillock: (short) => [{ length: 0.66 * short, width: 0.58 * short }],
  Hill: (short, long) => [{ length: Math.min(1.1 * long, 1.8 * short), width: short }],
  'Hillock on a hill': (short, long) => [
    ...FORMS.Hill(short, long),
    { length: 0.48 * short, width: 0.42 * short, along: Math.min(0.08 * long, 0.2 * short) },
  ],
  Ridge: (short, long) => [{ length: Math.max(short, 0.55 * long), width: 0.36 * short + 0.06 * long }],
  'Long ridge': (short, long) => [{ length: Math.max(1.4 * short, long), width: 0.3 * short + 0.09 * long }],
  'Two ridges and a valley': (short, long) =>
    [-1, 1].map((side) => ({
      length: Math.max(1.1 * short, 0.95 * long),
      width: 0.31 * short + 0.01 * long,
      aside: side * 0.33 * short,
    })),
};

/** The sizes at which a hill tries to fit in beside a course, or beside or on top of an earlier hill. */
const SHARES_TRIED = [1, 1, 1, 0.85, 0.85, 0.7, 0.7, 0.7, 0.55, 0.55, 0.55];

export function outlineOf({ from, to, width, seed }: Mound): Point[] {
  return organicStrip(from, to, width, seed, { roughness: 0.4, fullness: 0.35 });
}

/** In a quarter a long ridge needs the diagonal; on one side of an area everything runs north and south. */
function headingOf(kind: HillKind, ground: Box, die: Die): Point {
  const lean = 2 * fraction(die) - 1;
  if (ground.height > 2.2 * ground.width) return unit({ x: lean * (kind === 'Ridge' ? 0.35 : 0.08), y: 1 });
  if (kind === 'Long ridge') return unit({ x: lean < 0 ? -ground.width : ground.width, y: ground.height });
  const heading = unit({ x: lean * (kind === 'Two ridges and a valley' ? 0.2 : 0.7), y: 1 });
  return ground.height < 1.4 * ground.width && die(2) === 1 ? rightOf(heading) : heading;
}

function formation(kind: HillKind, ground: Box, seed: number, die: Die): Mound[] {
  const heading = headingOf(kind, ground, die);
  const forms = FORMS[kind](Math.min(ground.width, ground.height), Math.max(ground.width, ground.height));
  return forms.map(({ length, width, along = 0, aside = 0 }, index) => {
    const at = (inches: number): Point => moveAlong({ x: 0, y: 0 }, heading, along + inches, aside);
    return { from: at(-length / 2), to: at(length / 2), width, seed: deriveSeed(seed, `mound:${index}`) };
  });
}

function fitted(mounds: Mound[], ground: Box, share: number, die: Die): Mound[] {
  const extent = boxAround(mounds.flatMap(outlineOf));
  const scale = share * Math.min(1, ground.width / extent.width, ground.height / extent.height);
  const corner = {
    x: ground.x + fraction(die) * (ground.width - scale * extent.width),
    y: ground.y + fraction(die) * (ground.height - scale * extent.height),
  };
  const moved = (point: Point): Point => rounded(moveAlong(corner, minus(point, extent), scale));
  return mounds.map(({ from, to, width, seed }) => ({
    from: moved(from),
    to: moved(to),
    width: Math.floor(width * scale * 100) / 100,
    seed,
  }));
}

/** How far an outline lies half on and half off another, as no model hill could. */
function overhang(outline: readonly Point[], beneath: readonly Point[]): number {
  const on = outline.filter((point) => inOutline(point, beneath)).length;
  return Math.min(on, outline.length - on);
}

/** Whether any of the points is too near the mounds for a river or road. */
export function liesOn(mounds: readonly Mound[], points: readonly Point[]): boolean {
  const hills = mounds.map(outlineOf).map(patchObstacle);
  return points.some((point) => gapToObstacle(point, hills) < HILL_ROOM);
}

export function raiseHills(
  kind: HillKind,
  part: Box,
  { mounds: earlier, courses }: HillNeighbours,
  options: BattleOptions,
  seed: number,
): Mound[] {
  const die = seededDie(seed, 'hills');
  const ground = inland(part, gridCellOf(options).x, HILL_ROOM + 0.05, options);
  const taken = earlier.filter(({ from }) => inBox(from, part)).map(outlineOf);
  const placed = (share: number): Mound[] => fitted(formation(kind, ground, seed, die), ground, share, die);
  if (taken.length === 0 && courses.length === 0) return placed(1);
  const tries = SHARES_TRIED.map(placed);
  const clear = tries.filter((mounds) => !liesOn(mounds, courses));
  return leastBy(clear.length > 0 ? clear : tries, (mounds) =>
    sum(mounds.map(outlineOf).flatMap((outline) => taken.map((beneath) => overhang(outline, beneath)))),
  );
}
