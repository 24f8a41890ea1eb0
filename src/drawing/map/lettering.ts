import type { Point } from '../../engine/geometry/point';
import { type Attributes, type Shape, shape } from '../shape';
import { roundToTenth } from './pen';

export const SERIF = "'Iowan Old Style', Charter, 'Noto Serif', Georgia, serif";

/** Text cannot be measured without a page, so this is a generous guess. */
export function textWidth(text: string, size: number): number {
  return text.length * size * 0.54;
}

export function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`
    : text;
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
