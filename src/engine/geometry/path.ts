// A path is a list of points joined by straight segments.
import { itemAt, leastBy, range } from '../lists';
import { clamp } from '../numbers';
import { between, cross, distance, headingTo, minus, moveAlong, type Point } from './point';

export type Segment = [from: Point, to: Point];

/** A place on a path, and the way that the path runs there, one inch long. */
export interface Station {
  at: Point;
  heading: Point;
}

export function segmentsOf(path: readonly Point[]): Segment[] {
  return path.slice(1).map((to, index) => [itemAt(path, index), to]);
}

export function lengthOf(path: readonly Point[]): number {
  // Reading `path[-1]` for the first point would put every read here on a slow path.
  return path.reduce((length, to, index) => length + (index && distance(itemAt(path, index - 1), to)), 0);
}

/** The unbroken parts of a path whose points all pass a test. */
export function stretchesWhere(path: readonly Point[], passes: (point: Point) => boolean): Point[][] {
  const stretches: Point[][] = [[]];
  for (const point of path)
    if (passes(point)) stretches.at(-1)?.push(point);
    else stretches.push([]);
  return stretches.filter((stretch) => stretch.length > 1);
}

function nearestOnSegment(point: Point, from: Point, to: Point): Point {
  const east = to.x - from.x;
  const south = to.y - from.y;
  const squared = east * east + south * south;
  const share = squared && ((point.x - from.x) * east + (point.y - from.y) * south) / squared;
  return between(from, to, clamp(share, 0, 1));
}

export function nearestOnPath(point: Point, path: readonly Point[]): Station {
  let best = { at: itemAt(path, 0), index: 0, gap: Infinity };
  for (let index = 1; index < path.length; index++) {
    const at = nearestOnSegment(point, itemAt(path, index - 1), itemAt(path, index));
    const gap = distance(point, at);
    if (gap < best.gap) best = { at, index, gap };
  }
  return { at: best.at, heading: headingTo(path[best.index - 1] ?? best.at, itemAt(path, best.index)) };
}

export function distanceToPath(point: Point, path: readonly Point[]): number {
  return distance(point, nearestOnPath(point, path).at);
}

/** Parallel segments never cross. */
export function crossingOf([a, b]: Segment, [c, d]: Segment): Point | undefined {
  const [first, second, gap] = [minus(b, a), minus(d, c), minus(c, a)];
  const turn = cross(first, second);
  if (turn === 0) return undefined;
  const [alongFirst, alongSecond] = [cross(gap, second) / turn, cross(gap, first) / turn];
  const onBoth = alongFirst >= 0 && alongFirst <= 1 && alongSecond >= 0 && alongSecond <= 1;
  return onBoth ? between(a, b, alongFirst) : undefined;
}

/** Each place where `path` crosses `other`, with the heading of `path` there. */
export function crossingsOf(path: readonly Point[], other: readonly Point[]): Station[] {
  const others = segmentsOf(other);
  const found: Station[] = [];
  for (const segment of segmentsOf(path))
    for (const each of others) {
      const at = crossingOf(segment, each);
      // A crossing exactly at a corner is found on both of its segments.
      if (at && found.every((earlier) => distance(earlier.at, at) > 1e-6))
        found.push({ at, heading: headingTo(...segment) });
    }
  return found;
}

/** Evenly spaced places about `spacing` apart, both ends included. */
export function stationsAlong(path: readonly Point[], spacing: number): Station[] {
  if (path.length < 2) return [];
  const length = lengthOf(path);
  const steps = Math.max(1, Math.round(length / spacing));
  const stations: Station[] = [];
  let passed = 0;
  for (let index = 1; index < path.length; index++) {
    const from = itemAt(path, index - 1);
    const to = itemAt(path, index);
    const span = distance(from, to);
    const heading = headingTo(from, to);
    while (stations.length <= steps) {
      const wanted = (length * stations.length) / steps;
      if (index < path.length - 1 && passed + span < wanted) break;
      const at = stations.length === steps ? to : between(from, to, (wanted - passed) / (span || 1));
      stations.push({ at, heading });
    }
    passed += span;
  }
  return stations;
}

export function pointsAlong(path: readonly Point[], spacing: number): Point[] {
  return stationsAlong(path, spacing).map(({ at }) => at);
}

/** The points a quarter of the way in from each end of each segment. */
export function cutCorners(path: readonly Point[]): Point[] {
  const points: Point[] = [];
  let from: Point | undefined;
  for (const to of path) {
    if (from) points.push(between(from, to, 0.25), between(from, to, 0.75));
    from = to;
  }
  return points;
}

/** Chaikin's corner cutting, which keeps both ends. Each round doubles the points. */
export function smoothed(path: readonly Point[], rounds = 2): Point[] {
  if (rounds === 0 || path.length < 3) return [...path];
  const inner = cutCorners(path).slice(1, -1);
  return smoothed([itemAt(path, 0), ...inner, itemAt(path, path.length - 1)], rounds - 1);
}

/** A path that runs beside a smooth one: to its right, or to its left when `inches` is negative. */
export function offsetPath(path: readonly Point[], inches: number): Point[] {
  return path.map((point, index) => {
    const heading = headingTo(itemAt(path, Math.max(0, index - 1)), path[index + 1] ?? point);
    return moveAlong(point, heading, 0, inches);
  });
}

/** The ends, and the bends that lie more than `tolerance` off a straight line, by Douglas and Peucker's method. */
export function waypointsOf(path: readonly Point[], tolerance: number): Point[] {
  const ends = [itemAt(path, 0), itemAt(path, path.length - 1)];
  const offLine = (index: number): number => distanceToPath(itemAt(path, index), ends);
  const bend = leastBy(range(0, path.length - 1), (index) => -offLine(index));
  if (offLine(bend) <= tolerance) return ends;
  return [
    ...waypointsOf(path.slice(0, bend + 1), tolerance),
    ...waypointsOf(path.slice(bend), tolerance).slice(1),
  ];
}

/** The outline of a band with a smooth path down its middle. */
export function bandAround(path: readonly Point[], width: number): Point[] {
  return [...offsetPath(path, -width / 2), ...offsetPath(path, width / 2).reverse()];
}
