// The six areas, numbered like the words on a page: 1 and 2 across the north, 5 and 6 across the south.
import { type Box, grown, type Point } from '../geometry/point';
import { range } from '../lists';
import { clamp } from '../numbers';
import type { BattleOptions, Side } from './options';
import type { AreaPart } from './tables';

export const AREAS = range(1, 6);

/** The quarters of all six areas make a grid. */
export const QUARTERS = { across: 4, down: 6 };

/** In quarters, from the area's northwest corner. */
const PARTS: Record<AreaPart, Box> = {
  'Northwest quarter': { x: 0, y: 0, width: 1, height: 1 },
  'Northeast quarter': { x: 1, y: 0, width: 1, height: 1 },
  'Southwest quarter': { x: 0, y: 1, width: 1, height: 1 },
  'Southeast quarter': { x: 1, y: 1, width: 1, height: 1 },
  'Western side': { x: 0, y: 0, width: 1, height: 2 },
  'Eastern side': { x: 1, y: 0, width: 1, height: 2 },
  'Northern side': { x: 0, y: 0, width: 2, height: 1 },
  'Southern side': { x: 0, y: 1, width: 2, height: 1 },
  'Whole area': { x: 0, y: 0, width: 2, height: 2 },
};

export function boxOf(area: number, part: AreaPart, { width, length }: BattleOptions): Box {
  const [across, down] = [width / QUARTERS.across, length / QUARTERS.down];
  const [column, row] = [(area - 1) % 2, Math.floor((area - 1) / 2)];
  const box = PARTS[part];
  return {
    x: (2 * column + box.x) * across,
    y: (2 * row + box.y) * down,
    width: box.width * across,
    height: box.height * down,
  };
}

export function areaAt({ x, y }: Point, { width, length }: BattleOptions): number {
  return 2 * clamp(Math.floor((3 * y) / length), 0, 2) + (x < width / 2 ? 1 : 2);
}

/** The part of a box that is at least `depth` from both players' edges, less a margin all round. */
export function inland(box: Box, depth: number, margin: number, { width }: BattleOptions): Box {
  const [west, east] = [Math.max(box.x, depth), Math.min(box.x + box.width, width - depth)];
  return grown({ ...box, x: west, width: east - west }, -margin);
}

/** River and road points 1 to 5 lie on the lines between the quarters. */
export function edgePoint(side: Side, point: number, { width, length }: BattleOptions): Point {
  return { x: side === 'west' ? 0 : width, y: (point * length) / QUARTERS.down };
}

/** Entry points 1 to 6 lie in the middle of each quarter's edge. Gives inches from the north. */
export function entryAlong(point: number, options: BattleOptions): number {
  return edgePoint('west', point - 0.5, options).y;
}
