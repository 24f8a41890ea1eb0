import type { TableSize } from '../geometry/placement';
import type { Point } from '../geometry/point';
import { sidesOf } from '../geometry/polygon';
import { itemAt, range, sum } from '../lists';
import { clamp } from '../numbers';

const ROWS = 96;

type Stretch = [west: number, east: number];

/** Where an outline's sides cross the middle of each west-east row that they reach. */
function crossingsByRow(outline: Point[], rowHeight: number): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  const firstRowBelow = (y: number): number => clamp(Math.ceil(y / rowHeight - 0.5), 0, ROWS);
  for (const [from, to] of sidesOf(outline)) {
    const end = firstRowBelow(Math.max(from.y, to.y));
    for (let row = firstRowBelow(Math.min(from.y, to.y)); row < end; row++) {
      const x = from.x + (((row + 0.5) * rowHeight - from.y) * (to.x - from.x)) / (to.y - from.y);
      if (!rows.get(row)?.push(x)) rows.set(row, [x]);
    }
  }
  return rows;
}

function lengthCovered(stretches: Stretch[], width: number): number {
  let [covered, reached] = [0, 0];
  for (const [west, east] of stretches.sort((a, b) => a[0] - b[0])) {
    covered += Math.max(0, Math.min(east, width) - Math.max(west, reached));
    reached = Math.max(reached, east);
  }
  return covered;
}

/** The share of a board that no outline covers. Ground under two pieces counts once. */
export function uncoveredShare(outlines: readonly Point[][], { width, height }: TableSize): number {
  const rows = range(1, ROWS).map((): Stretch[] => []);
  for (const outline of outlines) {
    for (const [row, crossings] of crossingsByRow(outline, height / ROWS)) {
      crossings.sort((a, b) => a - b);
      for (let pair = 0; pair < crossings.length; pair += 2)
        itemAt(rows, row).push([itemAt(crossings, pair), itemAt(crossings, pair + 1)]);
    }
  }
  return 1 - sum(rows.map((stretches) => lengthCovered(stretches, width))) / (ROWS * width);
}
