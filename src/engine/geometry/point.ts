// Points and vectors. Nothing in this folder uses trigonometry, so every engine gives the same answers.

export interface Point {
  x: number;
  y: number;
}

/** By its northwest corner. */
export interface Box extends Point {
  width: number;
  height: number;
}

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function times({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

/** Positive when `b` points to the right of `a`, as seen on the map. */
export function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

export function distance(a: Point, b: Point): number {
  const east = b.x - a.x;
  const south = b.y - a.y;
  return Math.sqrt(east * east + south * south);
}

/** The point a `share` of the way from `a` to `b`. */
export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The same heading, one inch long. A vector of no length heads east. */
export function unit(vector: Point): Point {
  const length = Math.sqrt(dot(vector, vector));
  return length === 0 ? { x: 1, y: 0 } : times(vector, 1 / length);
}

/** A quarter turn clockwise: east becomes south. */
export function rightOf({ x, y }: Point): Point {
  return { x: 0 - y, y: x };
}

/** The way from one point to another, one inch long. */
export function headingTo(from: Point, to: Point): Point {
  return unit(minus(to, from));
}

/** Goes `ahead` along a heading and `aside` to its right, in lengths of that heading. Either may be negative. */
export function moveAlong(from: Point, heading: Point, ahead: number, aside = 0): Point {
  return {
    x: from.x + (heading.x * ahead - heading.y * aside),
    y: from.y + (heading.y * ahead + heading.x * aside),
  };
}

/** A heading turned to the right, by so many inches aside for each inch ahead. */
export function veer(heading: Point, slant: number): Point {
  return unit(plus(heading, times(rightOf(heading), slant)));
}

/** As seen by someone at the origin who faces along `heading`: x is ahead, and y to the right. */
export function toOwnAxes(point: Point, heading: Point): Point {
  return { x: dot(point, heading), y: dot(point, rightOf(heading)) };
}

/** To a hundredth of an inch, which keeps stored maps small. Adding 0 turns -0 into 0, as JSON would. */
export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x * 100) / 100 + 0, y: Math.round(y * 100) / 100 + 0 };
}

export function boxAround(points: readonly Point[]): Box {
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    west = Math.min(west, x);
    east = Math.max(east, x);
    north = Math.min(north, y);
    south = Math.max(south, y);
  }
  return { x: west, y: north, width: east - west, height: south - north };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAt(centre: Point, width: number, height = width): Box {
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

/** Larger on every side, or smaller when the margin is negative. */
export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Clockwise from the northwest. */
export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function inBox({ x, y }: Point, box: Box): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/** Boxes that only touch count too. */
export function boxesMeet(a: Box, b: Box): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}
