// Paths, inks and text for every picture. Marks are gathered into few paths, so a whole wood costs only a few elements.
import { type Box, between, type Point } from '../engine/geometry/point';
import { itemAt, range } from '../engine/lists';
import { type Attributes, type Drawn, type Shape, shape } from './shape';

/** Light falls from the northwest, as on most maps. */
export const SHADED_SIDE = { x: 0.6, y: 0.8 };

export function roundToTenth(value: number): number {
  return Math.round(value * 10) / 10;
}

const TENTHS = range(0, 9).map((digit) => (digit ? `.${digit}` : ''));

/** By their count of tenths. A map has tens of thousands of figures, and only a few thousand different ones. */
const written = new Array<string | undefined>(8000);

/** To a tenth of a dot. */
export function formatLength(value: number): string {
  const size = Math.round(Math.abs(value) * 10);
  written[size] ??= `${Math.trunc(size / 10)}${TENTHS[size % 10]}`;
  return value < 0 ? `-${written[size]}` : written[size];
}

export function formatPoint({ x, y }: Point): string {
  return `${formatLength(x)} ${formatLength(y)}`;
}

/** A template tag for path data, which rounds its numbers. */
export function path(parts: TemplateStringsArray, ...values: (number | string)[]): string {
  let text = parts[0] ?? '';
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    text += `${typeof value === 'number' ? formatLength(value) : value}${parts[index + 1]}`;
  }
  return text;
}

export function line(points: readonly Point[]): string {
  return `M${points.map(formatPoint).join(' ')}`;
}

export function polygon(points: readonly Point[]): string {
  return `${line(points)}z`;
}

export function oval(x: number, y: number, across: number, up = across): string {
  const width = 2 * roundToTenth(across);
  return path`M${x - across} ${y}a${across} ${up} 0 1 1 ${width} 0a${across} ${up} 0 1 1 ${-width} 0z`;
}

export function disc({ x, y }: Point, radius: number): string {
  return oval(x, y, radius);
}

/** The `T` command is short, since it reuses the last control point. Its rounding errors add up, so `Q` restarts it this often. */
const MOST_MIRRORED = 8;

function bends(points: readonly Point[]): string {
  let text = '';
  for (let index = 1; index < points.length - 1; index++) {
    const point = itemAt(points, index);
    const end = formatPoint(between(point, itemAt(points, index + 1)));
    text += index % MOST_MIRRORED === 1 ? `Q${formatPoint(point)} ${end}` : `T${end}`;
  }
  return text;
}

/** A line with its corners rounded off, so that it stays smooth when zoomed. */
export function curve(points: readonly Point[]): string {
  if (points.length < 2) return '';
  return `M${formatPoint(itemAt(points, 0))}${bends(points)}L${formatPoint(itemAt(points, points.length - 1))}`;
}

export function loop(points: readonly Point[]): string {
  if (points.length < 3) return '';
  const [first, second] = [itemAt(points, 0), itemAt(points, 1)];
  return `M${formatPoint(between(first, second))}${bends([...points, first, second])}z`;
}

/** Nothing when there is nothing to draw. */
export function pathShape(paths: string | readonly string[], ink: Attributes): Shape | undefined {
  const d = typeof paths === 'string' ? paths : paths.join('');
  return d ? shape('path', { d, ...ink }) : undefined;
}

/** A group each, even when empty, so that a new map changes only the elements that differ from the last. */
export function layers(...parts: Drawn[]): Shape[] {
  return parts.map((part) => shape('g', {}, part));
}

export function fill(colour: string, opacity?: number): Attributes {
  return { fill: colour, 'fill-opacity': opacity };
}

export function stroke(colour: string, width: number, opacity?: number, dashes?: string): Attributes {
  return {
    stroke: colour,
    'stroke-width': Math.round(width * 100) / 100,
    'stroke-opacity': opacity,
    'stroke-dasharray': dashes,
  };
}

/** The stroke lies under the fill, so figures that overlap get one outline between them. */
export function outlined(colour: string, edge: string, width: number): Attributes {
  return { ...fill(colour), ...stroke(edge, width * 2), 'paint-order': 'stroke' };
}

export function translateTo({ x, y }: Point, scale = 1): string {
  return `translate(${roundToTenth(x)} ${roundToTenth(y)})${scale === 1 ? '' : ` scale(${scale.toFixed(3)})`}`;
}

export function rectAttributes({ x, y, width, height }: Box): Attributes {
  return { x: roundToTenth(x), y: roundToTenth(y), width: roundToTenth(width), height: roundToTenth(height) };
}

export const SERIF = "'Iowan Old Style', Charter, 'Noto Serif', Georgia, serif";

/** How wide some text is in that font, at a size of 1. */
export type MeasureText = (text: string, bold: boolean) => number;

/** Text cannot be measured without a page, so this is a generous guess. */
export function textWidth(text: string, size: number): number {
  return text.length * size * 0.54;
}

export function shortened(text: string, most: number): string {
  const letters = [...text];
  if (letters.length <= most) return text;
  const kept = letters.slice(0, most - 1).join('');
  return `${kept.trimEnd()}…`;
}

/** Centred on the point. The baseline is set by hand, since not every program knows `dominant-baseline`. */
export function textShape(text: string, { x, y }: Point, size: number, more: Attributes): Shape {
  return shape(
    'text',
    {
      x: roundToTenth(x),
      y: roundToTenth(y + size * 0.35),
      'font-size': roundToTenth(size),
      'text-anchor': 'middle',
      ...more,
    },
    text,
  );
}

/** Breaks at spaces, and inside any word too long for a line. */
export function wrapped(text: string, letters: number): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S{1,${letters}}`, 'gmu'));
  return lines ?? [];
}
