// Natural shapes from a seed. Rules are checked against them, so links depend on every constant here.
import { fraction, seededDie } from '../chance/dice';
import { itemAt, range } from '../lists';
import { smoothed, stationsAlong } from './path';
import {
  type Box,
  between,
  boxAround,
  distance,
  headingTo,
  moveAlong,
  type Point,
  rounded,
  times,
  veer,
} from './point';
import { roundedOff } from './polygon';

const SPOKES = 12;
const COS_30 = Math.sqrt(3) / 2;

/** The hours of a clock face, one inch from its centre. */
const CLOCK = range(1, SPOKES - 1).reduce(
  (hours) => {
    const last = itemAt(hours, hours.length - 1);
    return hours.concat(moveAlong({ x: 0, y: 0 }, last, COS_30, 0.5));
  },
  [{ x: 1, y: 0 }],
);

interface Character {
  /** From 0, an oval, to 1, deeply lobed. */
  roughness?: number;
  /** From 0, round, to 1, which reaches into the corners of its box. */
  fullness?: number;
}

/** A clockwise outline of 48 points that touches all four sides of its box and never leaves it. */
export function organicOutline(
  box: Box,
  seed: number,
  { roughness = 0.6, fullness = 0.3 }: Character = {},
): Point[] {
  const die = seededDie(seed, 'outline');
  const spokes = CLOCK.map((hour) => {
    const heading = veer(hour, (fraction(die) - 0.5) * 0.3);
    const toSquare = 1 / Math.max(Math.abs(heading.x), Math.abs(heading.y));
    return times(heading, (1 + (toSquare - 1) * fullness) * (1 - 0.6 * roughness * fraction(die)));
  });
  const curve = roundedOff(spokes);
  const extent = boxAround(curve);
  return curve.map(({ x, y }) =>
    rounded({
      x: box.x + ((x - extent.x) / extent.width) * box.width,
      y: box.y + ((y - extent.y) / extent.height) * box.height,
    }),
  );
}

/** An organic outline that lies from one point to another at any angle, such as a ridge. */
export function organicStrip(
  from: Point,
  to: Point,
  width: number,
  seed: number,
  character: Character = { roughness: 0.35, fullness: 0.6 },
): Point[] {
  const length = distance(from, to);
  const heading = headingTo(from, to);
  return organicOutline({ x: 0, y: -width / 2, width: length, height: width }, seed, character).map(
    ({ x, y }) => rounded(moveAlong(between(from, to, x / length), heading, 0, y)),
  );
}

/**
 * A smooth course that keeps the ends of the path, and swings to either side of it by no more than `sway`,
 * about once in each `bend` inches. Corners are cut by up to half a bend.
 */
export function meandering(path: readonly Point[], seed: number, sway: number, bend = sway * 4): Point[] {
  const die = seededDie(seed, 'meander');
  let side = die(2) === 1 ? 1 : -1;
  const swung = stationsAlong(path, bend).map(({ at, heading }, index, all) => {
    if (index === 0 || index === all.length - 1) return at;
    if (die(5) > 1) side = -side;
    return moveAlong(at, heading, 0, side * sway * (0.25 + 0.75 * fraction(die)));
  });
  return smoothed(swung).map(rounded);
}
