// A line drawn across the table a short step at a time, which keeps its distance from water and from slopes.
import {
  cross,
  distance,
  grown,
  headingTo,
  inBox,
  minus,
  moveAlong,
  type Point,
  rightOf,
  times,
} from '../geometry/point';
import { itemAt } from '../lists';
import { gapTo } from './discs';
import { boxOfField, SECTION } from './grid';
import { type Disc, type FieldGround, OPEN_WATER, type Use } from './land';

/** Right or left. */
export type Handedness = 1 | -1;

export const STEP = 2;
/** Steps are spread evenly along each leg, so one may be up to half as long again. */
const LONGEST_STEP = 1.6 * STEP;
export const SLOPES: readonly Use[] = ['slope'];
export const OBSTACLES: readonly Use[] = [...OPEN_WATER, 'slope'];
/** Inches beyond the edge at which a line has left the field, with all its width. */
const OVERRUN = 4;
/** A line has come back on itself when it is this near any of it but the last few steps. */
const OWN_ROOM = 4.5;
const RECENT_STEPS = 4;

const NOTCHES = 24;
const NOTCH = { cos: (Math.sqrt(6) + Math.sqrt(2)) / 4, sin: (Math.sqrt(6) - Math.sqrt(2)) / 4 };

/** By 15 degrees. */
function turnByNotch(heading: Point, hand: number): Point {
  return moveAlong({ x: 0, y: 0 }, heading, NOTCH.cos, NOTCH.sin * hand);
}

export class Trace {
  private readonly gap: number;
  private inWater = false;

  /** It goes on from the end of `path`. Where it starts in a tight place, it makes do with less than `gap`. */
  constructor(
    private readonly land: FieldGround,
    readonly path: Point[],
    gap: number,
  ) {
    this.gap = Math.min(gap, Math.max(STEP, land.room(this.at, OBSTACLES)));
  }

  get at(): Point {
    return itemAt(this.path, this.path.length - 1);
  }

  get isOffField(): boolean {
    return !inBox(this.at, grown(boxOfField(this.land.size), OVERRUN));
  }

  /** What a step would bring it too near: water first, unless it is already crossing that. */
  obstacleAt(next: Point): Disc | undefined {
    if (!inBox(next, boxOfField(this.land.size))) return undefined;
    const water = this.inWater ? undefined : this.land.within(next, this.gap, OPEN_WATER);
    return water ?? this.land.within(next, this.gap, SLOPES);
  }

  /** The side that an obstacle is on, for a step towards `next`. */
  handOf(obstacle: Disc, next: Point): Handedness {
    return cross(minus(next, this.at), minus(obstacle.at, this.at)) > 0 ? 1 : -1;
  }

  /** False if that would bring it back on itself. */
  advance(next: Point): boolean {
    const older = this.path.length - RECENT_STEPS;
    for (let step = 0; step < older; ) {
      const spare = distance(itemAt(this.path, step), next) - OWN_ROOM;
      if (spare < 0) return false;
      step += 1 + Math.floor(spare / LONGEST_STEP);
    }
    this.inWater = this.land.within(next, this.gap, OPEN_WATER) !== undefined;
    this.path.push(next);
    return true;
  }

  /** Runs off the field with the obstacle, and any that adjoin it, on one hand. False if there is no way off. */
  follow(obstacle: Disc, hand: Handedness): boolean {
    const mostSteps = (this.land.size * SECTION * 4) / STEP;
    let heading: Point | undefined = times(rightOf(headingTo(this.at, obstacle.at)), -hand);
    for (let step = 0; step < mostSteps && !this.isOffField; step++) {
      heading = this.closestHeading(heading, hand);
      if (!heading || !this.advance(moveAlong(this.at, heading, STEP))) return false;
    }
    return this.isOffField;
  }

  /** Leans towards the obstacle, then turns away from it until the step is clear. */
  private closestHeading(last: Point, hand: Handedness): Point | undefined {
    const near = this.land.near(this.at, OBSTACLES);
    let heading = turnByNotch(turnByNotch(last, hand), hand);
    let blocker: Disc | undefined;
    for (let notch = 0; notch < NOTCHES; notch++) {
      const next = moveAlong(this.at, heading, STEP);
      // The disc that blocked the last heading usually blocks this one too.
      if (!blocker || gapTo(next, blocker) >= this.gap) blocker = near.nearest(next, this.gap);
      if (!blocker) return heading;
      heading = turnByNotch(heading, -hand);
    }
    return undefined;
  }
}
