// An outline is a list of points whose last joins its first. It may run either way round.
import { itemAt, leastBy, sum } from '../lists';
import { crossingOf, cutCorners, distanceToPath, type Segment, segmentsOf } from './path';
import { boxAround, boxesMeet, cross, headingTo, minus, type Point } from './point';

/** An outline as a path that returns to its start. */
export function closed(outline: readonly Point[]): Point[] {
  return [...outline, itemAt(outline, 0)];
}

export function sidesOf(outline: readonly Point[]): Segment[] {
  return segmentsOf(closed(outline));
}

/** Two rounds of Chaikin's corner cutting. */
export function roundedOff(outline: readonly Point[]): Point[] {
  return cutCorners(closed(cutCorners(closed(outline))));
}

/** Positive for an outline that runs clockwise on the map. */
export function signedAreaOf(outline: readonly Point[]): number {
  return sum(sidesOf(outline).map(([from, to]) => cross(from, to))) / 2;
}

export function inOutline({ x, y }: Point, outline: readonly Point[]): boolean {
  let inside = false;
  let from = itemAt(outline, outline.length - 1);
  for (const to of outline) {
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y))
      inside = !inside;
    from = to;
  }
  return inside;
}

/** The stretches of an east-west line that lie inside the outline. */
export function spansAt(outline: readonly Point[], y: number): [west: number, east: number][] {
  const cuts: number[] = [];
  let from = itemAt(outline, outline.length - 1);
  for (const to of outline) {
    if (from.y > y !== to.y > y) cuts.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
    from = to;
  }
  cuts.sort((a, b) => a - b);
  const spans: [number, number][] = [];
  for (let index = 1; index < cuts.length; index += 2)
    spans.push([itemAt(cuts, index - 1), itemAt(cuts, index)]);
  return spans;
}

/** To the nearest part of it: 0 from inside. */
export function distanceToOutline(point: Point, outline: readonly Point[]): number {
  return inOutline(point, outline) ? 0 : distanceToPath(point, closed(outline));
}

/** Whether any part of the path lies on the outline or inside it. */
export function pathMeetsOutline(path: readonly Point[], outline: readonly Point[]): boolean {
  const box = boxAround(outline);
  if (!boxesMeet(boxAround(path), box)) return false;
  if (inOutline(itemAt(path, 0), outline)) return true;
  const sides = sidesOf(outline);
  return segmentsOf(path).some(
    (segment) => boxesMeet(boxAround(segment), box) && sides.some((side) => crossingOf(segment, side)),
  );
}

/** Outlines that touch count too, as does one inside the other. */
export function outlinesOverlap(a: readonly Point[], b: readonly Point[]): boolean {
  return pathMeetsOutline(closed(a), b) || inOutline(itemAt(b, 0), a);
}

function halfHull(sorted: readonly Point[]): Point[] {
  const hull: Point[] = [];
  const turnsRight = (point: Point): boolean => {
    const [before, last] = [itemAt(hull, hull.length - 2), itemAt(hull, hull.length - 1)];
    return cross(minus(last, before), minus(point, last)) > 0;
  };
  for (const point of sorted) {
    while (hull.length >= 2 && !turnsRight(point)) hull.pop();
    hull.push(point);
  }
  return hull.slice(0, -1);
}

/** The narrowest gap that the outline would slide through, and the way that it would slide: along its length. */
export function narrowestOf(outline: readonly Point[]): { width: number; heading: Point } {
  const sorted = outline.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const hull = [...halfHull(sorted), ...halfHull(sorted.toReversed())];
  const gaps = sidesOf(hull).map(([from, to]) => {
    const heading = headingTo(from, to);
    const width = hull.reduce((most, corner) => Math.max(most, cross(heading, minus(corner, from))), 0);
    return { width, heading };
  });
  return leastBy(gaps, ({ width }) => width);
}
