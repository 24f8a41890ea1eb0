// The lists that say what to put where. Lengths stay numbers until shown, so that a player can have them in either unit.
import type { Box, Point } from './point';

export const LENGTH_UNITS = ['inches', 'centimetres'] as const;
export type LengthUnit = (typeof LENGTH_UNITS)[number];

/** Words, in which each number is a length in inches. */
export type Measured = (string | number)[];

export interface Placement {
  /** The number or letter that it has on the map. */
  mark?: string;
  /** What to take from the box: "Dense woods". */
  name: string;
  /** Its size and place. */
  where: Measured;
  /** Anything else, such as its effect on movement. */
  note?: string;
  /** What to light on the map while it is in hand. */
  outlines?: Point[][];
}

/**
 * A template tag: measured`${12} by ${8}, ${3} from the ${edge} edge`. Every number is a length and gets its unit,
 * so a count goes in as a string. One measured phrase can go inside another.
 */
export function measured(words: TemplateStringsArray, ...values: (string | number | Measured)[]): Measured {
  return words.flatMap((text, index) => [text, values[index] ?? ''].flat()).filter((part) => part !== '');
}

export type TableSize = Pick<Box, 'width' | 'height'>;

/** Less than this rounds to nothing in either unit. */
const ON_THE_EDGE = 0.2;

/** The nearest corner of the table, and the way from it to the nearest corner of a box. */
function offsetOf(
  { x, y, width, height }: Box,
  table: TableSize,
  join = ' and ',
): { corner: string; offset: Measured } {
  const [east, south] = [table.width - x - width, table.height - y - height];
  const legs = [
    x <= east ? { inches: x, way: 'east' } : { inches: east, way: 'west' },
    y <= south ? { inches: y, way: 'south' } : { inches: south, way: 'north' },
  ].filter(({ inches }) => inches >= ON_THE_EDGE);
  return {
    corner: `${y <= south ? 'N' : 'S'}${x <= east ? 'W' : 'E'} corner`,
    offset: legs.flatMap(({ inches, way }, index) => measured`${index > 0 ? join : ''}${inches} ${way}`),
  };
}

/** "12 in east and 8 in south of the NW corner", as someone with a tape would measure it. */
export function fromCorner(point: Point, table: TableSize): Measured {
  const { corner, offset } = offsetOf({ ...point, width: 0, height: 0 }, table);
  return offset.length > 0 ? measured`${offset} of the ${corner}` : [`at the ${corner}`];
}

/** Several places, one to a line: "NW corner: 12 in east, 8 in south". */
export function fromCorners(points: readonly Point[], table: TableSize): Measured {
  return points.flatMap((point, index) => {
    const { corner, offset } = offsetOf({ ...point, width: 0, height: 0 }, table, ', ');
    return measured`${index > 0 ? ';' : ''} \n${corner}${offset.length > 0 ? ': ' : ''}${offset}`;
  });
}

/** "Its NW corner is 10 in east and 1 in south of the table’s". */
export function boxFromCorner(box: Box, table: TableSize): Measured {
  const { corner, offset } = offsetOf(box, table);
  return measured`Its ${corner} is ${offset.length > 0 ? measured`${offset} of` : 'on'} the table’s`;
}

const CENTIMETRES_PER_INCH = 2.54;

export function inchesOf(unit: LengthUnit, length: number): number {
  return unit === 'centimetres' ? length / CENTIMETRES_PER_INCH : length;
}

/** To the nearest half inch or whole centimetre, which is as well as scenery can be placed. */
export function lengthIn(unit: LengthUnit, inches: number): string {
  if (unit === 'centimetres') return `${Math.round(inches * CENTIMETRES_PER_INCH)}\u00a0cm`;
  const halves = Math.round(inches * 2);
  return `${halves === 1 ? '' : Math.floor(halves / 2)}${halves % 2 === 1 ? '½' : ''}\u00a0in`;
}

export function wordsIn(unit: LengthUnit, phrase: Measured): string {
  return phrase.map((part) => (typeof part === 'number' ? lengthIn(unit, part) : part)).join('');
}
