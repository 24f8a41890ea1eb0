// Marks are gathered as path data, so that a whole wood or town costs only a few elements.
import { itemAt, range } from '../../engine/lists';
import { type Drawn, type Shape, shape } from '../shape';

export const WIDTH = 360;
export const HEIGHT = 240;
export const HORIZON = 128;

/** Path data, or a list of pieces of it. */
type Marks = string | readonly string[];

/** To one decimal place, by way of whole numbers, which print several times faster than fractions. */
function tenths(value: number): string {
  const count = Math.round(Math.abs(value) * 10);
  return `${value < 0 ? '-' : ''}${(count / 10) | 0}.${count % 10}`;
}

/** A template tag for path data, which rounds its numbers. */
export function path(parts: TemplateStringsArray, ...values: (number | string)[]): string {
  let text = parts[0] ?? '';
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    text += `${typeof value === 'number' ? tenths(value) : value}${parts[index + 1]}`;
  }
  return text;
}

/** Makes `count` things. `along` runs evenly between 0 and 1. */
export function repeat<T>(count: number, make: (along: number, index: number) => T): T[] {
  return range(0, count - 1).map((index) => make((index + 0.5) / count, index));
}

function joined(marks: Marks): string {
  return typeof marks === 'string' ? marks : marks.join('');
}

export function filled(marks: Marks, fill: string, opacity?: number): Drawn {
  const d = joined(marks);
  return d && shape('path', { d, fill, opacity });
}

export function stroked(marks: Marks, stroke: string, width: number, opacity?: number): Drawn {
  const d = joined(marks);
  return d && shape('path', { d, fill: 'none', stroke, 'stroke-width': width, opacity });
}

export function oval(x: number, y: number, across: number, up = across): string {
  return path`M${x - across} ${y}a${across} ${up} 0 1 1 0 .1z`;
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
    marks += `${command}${tenths(x + (across + (bend * up * up) / 45) * scale)} ${tenths(y - up * scale)}`;
  }
  return marks;
}

/** Draws figures as one path for each colour, bowed sideways by `bend`. */
export function figures(placed: readonly PlacedFigure[], colours: readonly string[], bend = 0): Drawn {
  return colours.map((colour, layer) =>
    filled(
      placed.map((each) => stamp(each[0][layer] ?? '', each, bend)),
      colour,
    ),
  );
}

export function cycled<T>(items: readonly T[], index: number): T {
  return itemAt(items, index % items.length);
}
