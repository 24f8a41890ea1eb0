// A spreadsheet turns the range 1-2 into a date, and saves it as 2-Jan, 01/02/2025 or the like. Whichever
// number it took for the month, the lower one came first, so the range can be had back.
import { parseRange, type Span } from '../../engine/tables/range';

const LONGEST_LIST = 60;
/** In English, German, French, Spanish, Italian and Dutch. */
const MONTHS = [
  ...['jan|jän|ene|gen', 'feb|fév', 'mar|mär|mrz|mrt', 'apr|avr|abr', 'may|mai|mag|mei', 'jun|juin|giu'],
  ...['jul|juil|lug', 'aug|aoû|ago', 'sep|set', 'oct|okt|ott', 'nov', 'dec|dez|déc|dic'],
].map((names) => new RegExp(`^(?:${names})`, 'i'));

const DATES = [
  /^(\d\d?)[-./ ]{1,2}(\p{L}{3,5})\.?(?:[- ]\d{2,4})?$/u,
  /^(\p{L}{3,5})\.?[-./ ](\d\d?)$/u,
  /^(\d\d?)[-./](\d\d?)[-./](?:\d\d){1,2}(?: 0?0:00(?::00)?)?$/,
  /^\d{4}[-/](\d\d?)[-/](\d\d?)(?:[ T]00:00(?::00)?)?$/,
];

export function rangeOfDate(cell: string): Span | undefined {
  const parts = DATES.map((date) => date.exec(cell)).find(Boolean);
  if (!parts) return undefined;
  const numbers = parts
    .slice(1)
    .map((part) => Number(part) || MONTHS.findIndex((month) => month.test(part)) + 1);
  return numbers.includes(0) ? undefined : { min: Math.min(...numbers), max: Math.max(...numbers) };
}

/** The parts of a list such as "1, 3, 5-6". Any other cell is one part. */
export function splitRanges(cell: string): string[] {
  const parts =
    cell.length > LONGEST_LIST || /,\d{3}/.test(cell) ? [] : cell.split(/, ?(?:or )?| ?[/&] ?| (?:or|and) /);
  return parts[1] && !parseRange(cell) && !rangeOfDate(cell) && parts.every(parseRange) ? parts : [cell];
}

/** A lone "+1" is more often a bonus than a roll, and "1,5" a weight. A list gives its first range. */
export function spanOfCell(cell: string | undefined): Span | undefined {
  if (!cell || !/\p{Nd}/u.test(cell) || cell.startsWith('+')) return undefined;
  const span = parseRange(cell) ?? rangeOfDate(cell);
  return span || /^\d+,\d+$/.test(cell) ? span : parseRange(splitRanges(cell)[0] ?? '');
}
