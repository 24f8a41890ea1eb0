import { type Box, boxAround, grown, headingTo, inBox, moveAlong, type Point } from '../geometry/point';
import { closed, inOutline } from '../geometry/polygon';

/** Nothing further off than this matters, which spares most of the measuring. */
export const FAR = 6;

export interface Obstacle {
  path: readonly Point[];
  /** The path is an outline, and what is inside it counts too. */
  solid: boolean;
  neighbourhood: Box;
}

const PIECE_POINTS = 8;

export function patchObstacle(outline: readonly Point[]): Obstacle {
  return { path: closed(outline), solid: true, neighbourhood: grown(boxAround(outline), FAR) };
}

/** In short pieces, each with a small neighbourhood. */
export function lineObstacles(line: readonly Point[]): Obstacle[] {
  const path = line.slice(0, PIECE_POINTS + 1);
  if (path.length < 2) return [];
  const piece = { path, solid: false, neighbourhood: grown(boxAround(path), FAR) };
  return [piece, ...lineObstacles(line.slice(PIECE_POINTS))];
}

/** It runs thousands of times for one table, so it works in bare numbers. */
export function nearest(point: Point, obstacles: readonly Obstacle[]): { at: Point; gap: number } {
  const { x: pointX, y: pointY } = point;
  let bestX = pointX;
  let bestY = pointY;
  let least = FAR * FAR;
  for (const { path, solid, neighbourhood } of obstacles) {
    if (!inBox(point, neighbourhood)) continue;
    if (solid && inOutline(point, path)) return { at: point, gap: 0 };
    let from = path[0] ?? point;
    for (const to of path) {
      const east = to.x - from.x;
      const south = to.y - from.y;
      const along = (pointX - from.x) * east + (pointY - from.y) * south;
      const share = along <= 0 ? 0 : Math.min(1, along / (east * east + south * south));
      const x = from.x + share * east;
      const y = from.y + share * south;
      const squared = (pointX - x) * (pointX - x) + (pointY - y) * (pointY - y);
      from = to;
      if (squared >= least) continue;
      least = squared;
      bestX = x;
      bestY = y;
    }
  }
  return { at: { x: bestX, y: bestY }, gap: Math.sqrt(least) };
}

/** Never more than FAR. */
export function gapToObstacle(point: Point, obstacles: readonly Obstacle[]): number {
  return nearest(point, obstacles).gap;
}

/** Straight away from the nearest obstacle, until it has `room`. */
export function pushedClear(point: Point, obstacles: readonly Obstacle[], room: number): Point {
  const { at, gap } = nearest(point, obstacles);
  return gap >= room || gap === 0 ? point : moveAlong(at, headingTo(at, point), room);
}
