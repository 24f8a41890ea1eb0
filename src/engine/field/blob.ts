// An organic outline that gives way to what is already on the table, which is how features blend and fit.
import type { Die } from '../chance/dice';
import type { Patch } from '../geometry/layout';
import { organicStrip } from '../geometry/organic';
import {
  between,
  cross,
  distance,
  dot,
  headingTo,
  minus,
  moveAlong,
  type Point,
  rounded,
  unit,
} from '../geometry/point';
import { roundedOff } from '../geometry/polygon';
import { itemAt } from '../lists';
import { modulo } from '../numbers';
import { gapTo } from './discs';
import { anyFrom, type Disc, type FieldGround, newSeed, type Use } from './land';

export interface BlobPlan {
  centre: Point;
  /** Inches, where nothing is in the way. */
  radius: number;
  /** For a feature made small or large. */
  scale?: number;
  /** Inches, whatever is in the way. */
  least: number;
  avoids: readonly Use[];
  use: Use;
  /** The share of it that later shapes keep out of. */
  claim?: number;
}

/** How far each corner may stray in or out, as a share of its spoke. */
const RAGGEDNESS = 0.11;
/** Water and contours curve gently, where the edge of a wood is ragged. */
const SMOOTH: readonly Use[] = ['pond', 'hill'];
/** Half the space between two spokes, for each inch along them. */
const WEDGE = 0.16;
const MARGIN = 0.5;
/** How much longer a spoke may be than the next, so that a squeezed shape has no spikes. */
const STEEPEST = 1.35;
/** In a smooth shape, how much longer a spoke may be than the mean of its neighbours. */
const ROUNDEST = 1.035;
/** How often each of those two limits is applied. */
const ROUNDS = 3;

function reachAlong(heading: Point, centre: Point, discs: readonly Disc[]): number {
  let reach = Infinity;
  for (const disc of discs) {
    const offset = minus(disc.at, centre);
    const along = dot(offset, heading);
    if (along > 0 && Math.abs(cross(heading, offset)) < disc.radius + along * WEDGE)
      reach = Math.min(reach, gapTo(centre, disc) - MARGIN);
  }
  return reach;
}

/** Shortens each spoke to a limit that its two neighbours set. */
function shortenSpokes(
  lengths: readonly number[],
  limit: (before: number, after: number) => number,
): number[] {
  const at = (index: number): number => itemAt(lengths, modulo(index, lengths.length));
  return lengths.map((length, index) => Math.min(length, limit(at(index - 1), at(index + 1))));
}

function bluntSpikes(spokes: number[], smooth: boolean): number[] {
  let lengths = spokes;
  for (let round = 0; round < ROUNDS; round++)
    lengths = shortenSpokes(lengths, (before, after) => Math.min(before, after) * STEEPEST);
  for (let round = 0; smooth && round < ROUNDS; round++)
    lengths = shortenSpokes(lengths, (before, after) => ((before + after) / 2) * ROUNDEST);
  return lengths;
}

/** The outline is only its corners, which are all that a field stores. */
export function layBlob(
  land: FieldGround,
  { centre, radius: rolled, scale = 1, least, avoids, use, claim = 1 }: BlobPlan,
  die: Die,
): Pick<Patch, 'seed' | 'outline'> {
  const radius = rolled * Math.max(1, scale);
  const smooth = SMOOTH.includes(use);
  const stretch = anyFrom(1.05, 1.35, die);
  const axis = unit({ x: anyFrom(-1, 1, die), y: anyFrom(-1, 1, die) });
  const end = (side: number): Point => moveAlong(centre, axis, side * radius * stretch);
  const free = organicStrip(end(-1), end(1), (2 * radius) / stretch, newSeed(die), {
    roughness: 0.9,
    fullness: 0.15,
  })
    .filter((_, index) => index % 2 === 0)
    .map((tip) => (smooth ? tip : between(centre, tip, 1 + anyFrom(-RAGGEDNESS, RAGGEDNESS, die))));
  const discs = land.near(centre, avoids).discs.filter((disc) => gapTo(centre, disc) < radius * 2);
  const headings = free.map((tip) => headingTo(centre, tip));
  // It shrinks after giving way, since a squeezed shape would otherwise look no smaller.
  const shrink = Math.min(1, scale);
  const lengths = free.map((tip, index) =>
    Math.max(
      least,
      shrink * Math.min(distance(centre, tip), reachAlong(itemAt(headings, index), centre, discs)),
    ),
  );
  const corners = bluntSpikes(lengths, smooth).map((length, index) =>
    rounded(moveAlong(centre, itemAt(headings, index), length)),
  );
  for (const tip of corners)
    land.take({ at: between(centre, tip, claim / 2), radius: (distance(centre, tip) * claim) / 2, use });
  return { seed: newSeed(die), outline: corners };
}

/** The smooth outline that a blob's corners stand for. */
export function outlineThrough(corners: readonly Point[]): Point[] {
  return roundedOff(corners).map(rounded);
}
