// The table while it is being laid: where each section's ground is, and what already takes up room.
import { type Die, fraction } from '../chance/dice';
import { pointsAlong } from '../geometry/path';
import { type Box, boxAt, dot, inBox, minus, moveAlong, type Point } from '../geometry/point';
import { itemAt, range } from '../lists';
import { type Circle, DiscSet, gapTo } from './discs';
import { boxOfField, type Cell, SECTION, stepOf } from './grid';

export type CoverKind = 'rough' | 'brush' | 'light-woods' | 'dense-woods';

const USES = [
  'river',
  'stream',
  'lake',
  'pond',
  'seat',
  'marsh',
  'slope',
  'hill',
  'road',
  'site',
  'houses',
  'rough',
  'brush',
  'light-woods',
  'dense-woods',
  'party',
  'monsters',
] as const;
export type Use = (typeof USES)[number];

export const OPEN_WATER: readonly Use[] = ['river', 'stream', 'lake'];

/** Inches. With less than this to be seen, a stream or a slope looks for a better way. */
export const SHORTEST_RUN = 10;

/** Every shape is held as discs, which makes "how near is it?" one cheap question. */
export interface Disc extends Circle {
  use: Use;
  /** For part of a slope. */
  downhill?: Point;
}

/** A lake along one edge. */
export interface Shore {
  heading: number;
  depth: number;
}

/** Inches. Nothing further off than this is noticed, so the work for each section stays the same on any map. */
const REACH = 20;
const DISC_SPACING = 2;
/** How far a course may pass from the centre of a section, as a share of its side. */
const STRAY = 0.17;

export function anyFrom(min: number, max: number, die: Die): number {
  return min + (max - min) * fraction(die);
}

export function newSeed(die: Die): number {
  return die(2 ** 30);
}

export class FieldGround {
  private readonly discs = new Map<number, Disc[]>();
  /** The discs of some uses in one bucket, by `setKey`. They are kept until the next disc is taken. */
  private readonly sets = new Map<number, DiscSet<Disc>>();
  private readonly strays: Point[];

  constructor(
    readonly size: number,
    readonly shore: Shore | undefined,
    die: Die,
  ) {
    const stray = (): number => 0.5 + anyFrom(-STRAY, STRAY, die);
    this.strays = range(1, (size + 2) * (size + 2)).map(() => ({ x: stray(), y: stray() }));
  }

  /** A place in a cell, by shares of its side. The sections along a lake keep to the land that is left. */
  spot(cell: Cell, shares: Point): Point {
    const point = { x: (cell.x + shares.x) * SECTION, y: (cell.y + shares.y) * SECTION };
    if (!this.shore) return point;
    const half = (this.size * SECTION) / 2;
    const seawards = stepOf(this.shore.heading);
    const intoLastRow = dot(minus(point, { x: half, y: half }), seawards) - (half - SECTION);
    return moveAlong(point, seawards, (-Math.max(0, intoLastRow) * this.shore.depth) / SECTION);
  }

  /** Where courses pass through a cell, which may be just off the field. */
  anchor(cell: Cell): Point {
    return this.spot(cell, itemAt(this.strays, (cell.y + 1) * (this.size + 2) + cell.x + 1));
  }

  /** Places at random, no further from the cell's centre than `spread`, a share of its side. */
  scatter(cell: Cell, count: number, spread: number, die: Die): Point[] {
    const share = (): number => 0.5 + anyFrom(-spread, spread, die);
    return range(1, count).map(() => this.spot(cell, { x: share(), y: share() }));
  }

  take(disc: Disc): void {
    if (this.sets.size > 0) this.sets.clear();
    for (const key of bucketsOf(boxAt(disc.at, 2 * (disc.radius + REACH)))) {
      const bucket = this.discs.get(key);
      if (bucket) bucket.push(disc);
      else this.discs.set(key, [disc]);
    }
  }

  takeBand(path: readonly Point[], width: number, use: Use): void {
    for (const at of pointsAlong(path, DISC_SPACING)) this.take({ at, radius: width / 2, use });
  }

  near({ x, y }: Point, uses: readonly Use[]): DiscSet<Disc> {
    const bucket = bucketKey(Math.floor(x / SECTION), Math.floor(y / SECTION));
    const key = setKey(bucket, uses);
    const known = this.sets.get(key);
    if (known) return known;
    const set = new DiscSet(this.discs.get(bucket)?.filter(({ use }) => uses.includes(use)) ?? []);
    this.sets.set(key, set);
    return set;
  }

  /** The nearest of these things, if it is less than `limit` inches away. */
  within(point: Point, limit: number, uses: readonly Use[]): Disc | undefined {
    return this.near(point, uses).nearest(point, limit);
  }

  /** Inches to the nearest of these things: less than 0 from inside one. */
  room(point: Point, uses: readonly Use[]): number {
    const disc = this.within(point, REACH, uses);
    return disc ? gapTo(point, disc) : REACH;
  }

  /** Inches of a path that are on the field, and out of the water. */
  lengthAshore(path: readonly Point[]): number {
    const field = boxOfField(this.size);
    return pointsAlong(path, 1).filter((at) => inBox(at, field) && this.room(at, OPEN_WATER) > 0).length;
  }

  /** The first place with all the room that is wanted, or else the one with most. */
  roomiest(places: readonly Point[], wanted: number, uses: readonly Use[]): Point {
    let roomiest = itemAt(places, 0);
    let most = -Infinity;
    for (const place of places) {
      const disc = this.near(place, uses).nearest(place, Math.min(wanted, REACH), most);
      if (!disc) return place;
      const room = gapTo(place, disc);
      if (room <= most) continue;
      roomiest = place;
      most = room;
    }
    return roomiest;
  }
}

function bucketKey(column: number, row: number): number {
  return row * 100 + column;
}

/** A bit for each use, under the bucket's own key. */
function setKey(bucket: number, uses: readonly Use[]): number {
  let key = bucket << USES.length;
  for (const use of uses) key |= 1 << USES.indexOf(use);
  return key;
}

function bucketsOf({ x, y, width, height }: Box): number[] {
  const keys: number[] = [];
  for (let row = Math.floor(y / SECTION); row * SECTION <= y + height; row++)
    for (let column = Math.floor(x / SECTION); column * SECTION <= x + width; column++)
      keys.push(bucketKey(column, row));
  return keys;
}
