// What a landscape is made of: rows of things, soft shapes, and outlines that are stamped many times.
import { itemAt, range } from '../../engine/lists';
import { fill, formatLength, path, pathShape } from '../pen';
import { type Drawn, type Shape, shape } from '../shape';

/** Makes `count` things. `along` runs evenly between 0 and 1. */
export function repeat<T>(count: number, make: (along: number, index: number) => T): T[] {
  return range(0, count - 1).map((index) => make((index + 0.5) / count, index));
}

/** A pointed sliver, for pools, mist and thin cloud. */
export function sliver(x: number, y: number, across: number, up: number): string {
  return path`M${x - across} ${y}q${across * 0.8} ${-up * 2} ${across * 2} 0q${-across * 0.8} ${up * 1.4} ${-across * 2} 0z`;
}

/** The id spells out the stops, so two pictures on a page share an id only when they mean the same by it. */
export function gradient(kind: 'linear' | 'radial', ...stops: [string, number][]): [Shape, paint: string] {
  const id = `${kind}${stops.join()}`.replace(/\W/g, '_');
  const steps = stops.map(([colour, opacity], index) =>
    shape('stop', { offset: index / (stops.length - 1), 'stop-color': colour, 'stop-opacity': opacity }),
  );
  return [shape(`${kind}Gradient`, { id, ...(kind === 'linear' && { x2: 0, y2: 1 }) }, steps), `url(#${id})`];
}

/** One outline for each colour, in absolute pairs of coordinates: about 20 tall, with y up from the foot. */
export type Figure = readonly string[];

export type PlacedFigure = readonly [figure: Figure, x: number, y: number, scale: number];

interface Corner {
  command: string;
  across: number;
  up: number;
}

const parsed = new Map<string, Corner[]>();

/** Each outline is read once, since a wood stamps it dozens of times. */
function cornersIn(outline: string): Corner[] {
  const corners =
    parsed.get(outline) ??
    Array.from(
      outline.matchAll(/([^-\d.]*)(\S+) ([-\d.]+)/g),
      ([, command = '', across, up]): Corner => ({ command, across: Number(across), up: Number(up) }),
    );
  parsed.set(outline, corners);
  return corners;
}

function stamp(outline: string, [, x, y, scale]: PlacedFigure, bend: number): string {
  let marks = '';
  for (const { command, across, up } of cornersIn(outline)) {
    marks += `${command}${formatLength(x + (across + (bend * up * up) / 45) * scale)} ${formatLength(y - up * scale)}`;
  }
  return marks;
}

/** Draws figures as one path for each colour, bowed sideways by `bend`. */
export function figures(placed: readonly PlacedFigure[], colours: readonly string[], bend = 0): Drawn {
  return colours.map((colour, layer) =>
    pathShape(
      placed.map((each) => stamp(each[0][layer] ?? '', each, bend)),
      fill(colour),
    ),
  );
}

export function cycled<T>(items: readonly T[], index: number): T {
  return itemAt(items, index % items.length);
}
