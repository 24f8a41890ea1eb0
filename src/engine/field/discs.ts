// Finds the nearest of many discs. A slope that is hemmed in asks this thousands of times for one field, so the
// discs are packed as bare numbers, in runs that can be passed over together.
import { distance, type Point } from '../geometry/point';
import { itemAt } from '../lists';

export interface Circle {
  at: Point;
  radius: number;
}

/** Discs are taken in order along a path or round an outline, so this many in a row lie close together. */
const RUN = 8;
/** Keeps rounding from ever passing over the nearest disc. */
const SLACK = 1e-6;

export function gapTo(point: Point, { at, radius }: Circle): number {
  return distance(point, at) - radius;
}

function circleAround(discs: readonly Circle[]): Circle {
  const { at } = itemAt(discs, discs.length >> 1);
  let radius = 0;
  for (const disc of discs) radius = Math.max(radius, distance(at, disc.at) + disc.radius);
  return { at, radius: radius + SLACK };
}

function packed(circles: readonly Circle[]): number[] {
  const numbers: number[] = [];
  for (const { at, radius } of circles) numbers.push(at.x, at.y, radius);
  return numbers;
}

function gapAt(numbers: readonly number[], index: number, x: number, y: number): number {
  const east = (numbers[3 * index] ?? 0) - x;
  const south = (numbers[3 * index + 1] ?? 0) - y;
  return Math.sqrt(east * east + south * south) - (numbers[3 * index + 2] ?? 0);
}

export class DiscSet<Disc extends Circle> {
  private readonly numbers: number[];
  private readonly runs: number[];

  constructor(readonly discs: readonly Disc[]) {
    const runs: Circle[] = [];
    for (let first = 0; first < discs.length; first += RUN)
      runs.push(circleAround(discs.slice(first, first + RUN)));
    this.numbers = packed(discs);
    this.runs = packed(runs);
  }

  /**
   * The first of the nearest discs, among those less than `limit` away.
   * With `enough`, it settles for any disc that is at least that near.
   */
  nearest({ x, y }: Point, limit: number, enough = -Infinity): Disc | undefined {
    const count = this.discs.length;
    let least = limit;
    let nearest: Disc | undefined;
    for (let first = 0; first < count && least > enough; first += RUN) {
      if (gapAt(this.runs, first / RUN, x, y) >= least) continue;
      for (let index = first; index < first + RUN && index < count; index++) {
        const gap = gapAt(this.numbers, index, x, y);
        if (gap >= least) continue;
        least = gap;
        nearest = this.discs[index];
      }
    }
    return nearest;
  }
}
