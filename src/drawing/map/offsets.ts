// Lines that run beside others. They take points in even steps of a few dots, as `freehand` gives them.
import { noiseAlong } from '../../engine/geometry/noise';
import { pointsAlong } from '../../engine/geometry/path';
import { boxAround, minus, type Point } from '../../engine/geometry/point';
import { closed, signedAreaOf } from '../../engine/geometry/polygon';
import { itemAt } from '../../engine/lists';
import { clamp, modulo } from '../../engine/numbers';

const STEP = 6;

type Neighbour = (index: number) => Point;

function alongPath(path: readonly Point[]): Neighbour {
  return (index) => itemAt(path, clamp(index, 0, path.length - 1));
}

function roundOutline(outline: readonly Point[]): Neighbour {
  return (index) => itemAt(outline, modulo(index, outline.length));
}

function toTheRight(at: Neighbour, index: number, dots: number): Point {
  const here = at(index);
  const { x: east, y: south } = minus(at(index + 2), at(index - 2));
  const factor = dots / (Math.sqrt(east * east + south * south) || 1);
  return { x: here.x - south * factor, y: here.y + east * factor };
}

/** Leaves out the points that would fold over at a tight bend. */
function offset(at: Neighbour, count: number, dots: number): Point[] {
  const tooNear = (dots * 0.94) ** 2;
  const reach = Math.ceil(Math.abs(dots) * 0.7) + 3;
  const points: Point[] = [];
  for (let index = 0; index < count; index++) {
    const moved = toTheRight(at, index, dots);
    let folds = false;
    for (let other = index - reach; other <= index + reach && !folds; other += 2) {
      const { x, y } = at(other);
      folds = (x - moved.x) * (x - moved.x) + (y - moved.y) * (y - moved.y) < tooNear;
    }
    if (!folds) points.push(moved);
  }
  return points;
}

/** To the right of a path, or to its left when `dots` is negative. */
export function alongside(path: readonly Point[], dots: number): Point[] {
  return offset(alongPath(path), path.length, dots);
}

/** Inside a clockwise outline. */
export function inset(outline: readonly Point[], dots: number): Point[] {
  return offset(roundOutline(outline), outline.length, dots);
}

/** Long waves with short ones on them, from -1 to 1. */
function ripple(seed: number, index: number): number {
  return 0.72 * noiseAlong(seed, index / 4.2) + 0.28 * noiseAlong(seed + 1, index / 1.6);
}

export function wobbled(path: readonly Point[], seed: number, dots: number): Point[] {
  const at = alongPath(path);
  return path.map((_, index) => toTheRight(at, index, dots * ripple(seed, index)));
}

/**
 * An outline made irregular, with dents of up to a `share` of its width. They go inwards only, so it stays
 * inside the true outline. It runs clockwise, so that outlines which overlap fill as one.
 */
export function freehand(outline: readonly Point[], seed: number, share: number): Point[] {
  const clockwise = signedAreaOf(outline) < 0 ? outline.toReversed() : outline;
  const { width, height } = boxAround(outline);
  const deepest = share * Math.min(width, height, 120);
  const points = pointsAlong(closed(clockwise), Math.min(STEP, (width + height) / 12)).slice(1);
  const at = roundOutline(points);
  return points.map((_, index) => {
    const fromSeam = Math.min(1, index / 4, (points.length - index) / 4);
    return toTheRight(at, index, deepest * fromSeam * (0.5 + 0.5 * ripple(seed, index)) ** 1.5);
  });
}
