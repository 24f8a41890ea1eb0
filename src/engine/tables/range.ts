// The numbers at the start of a row, as books print them and people type them.

/** An open end, as in `11+`, is infinite. */
export interface Span {
  min: number;
  max: number;
}

const LONGEST_RANGE = 40;
const NUMBER = String.raw`([-+]?\d{1,9})`;
export const OR_MORE = '(?:or|and|&) (?:more|higher|greater|above|over|up)';
export const OR_LESS = '(?:or|and|&) (?:less|lower|fewer|below|under)';

/** The last face of a d10, d100 or d1000 is printed as 0, 00 or 000. */
function closed(first: string, last: string): Span {
  const min = Number(first);
  if (min > 0 && /^0+$/.test(last)) return { min, max: 10 ** last.length };
  return { min, max: min >= 0 ? Math.abs(Number(last)) : Number(last) };
}

function single(digits: string): Span {
  const total = /^00+$/.test(digits) ? 10 ** digits.length : Number(digits);
  return { min: total, max: total };
}

/** "1, 2" and "3 or 4" are ranges only if they count up in ones. */
function run(text: string): Span | undefined {
  const totals = text.split(/\D+/).map(Number);
  const [min = 0] = totals;
  const counts = totals.every((total, index) => total === min + index);
  return counts ? { min, max: min + totals.length - 1 } : undefined;
}

const SPELLINGS: [pattern: string, read: (first: string, last: string) => Span | undefined][] = [
  [NUMBER, single],
  [String.raw`${NUMBER} ?(?:-|--?>|=>|[~→]|to|through|\.{2,3}) ?${NUMBER} ?%?`, closed],
  [String.raw`${NUMBER} ?(?:\+|${OR_MORE})`, (min) => ({ min: Number(min), max: Infinity })],
  [`${NUMBER} ?(?:-|${OR_LESS})`, (max) => ({ min: -Infinity, max: Number(max) })],
  [`(≥|>=?) ?${NUMBER}`, (sign, min) => ({ min: Number(min) + Number(sign === '>'), max: Infinity })],
  [`(≤|<=?) ?${NUMBER}`, (sign, max) => ({ min: -Infinity, max: Number(max) - Number(sign === '<') })],
  [String.raw`(\d{1,9}(?: ?(?:[,/&]|or|and) ?\d{1,9})+)`, run],
];
const READERS = SPELLINGS.map(([pattern, read]) => ({ pattern: new RegExp(`^${pattern}$`), read }));

export function parseRange(written: string): Span | undefined {
  if (written.length > LONGEST_RANGE) return undefined;
  // Nearly every range is written in this way, and a large file has a great many.
  const [, first, last] = /^(\d{1,9})(?:[-–](\d{1,9}))?$/.exec(written) ?? [];
  if (first) return last ? closed(first, last) : single(first);
  const text = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^\$(.+)\$$/, '$1')
    .replace(/^(?:[([#']|=")|\.00?$|[.):\]"]+$/g, '');
  for (const { pattern, read } of READERS) {
    const match = pattern.exec(text);
    if (match) return read(match[1] ?? '', match[2] ?? '');
  }
  return undefined;
}

/** Whether one row takes up where another leaves off. On a d66, 21 follows 16. */
export function follows(before: Span | undefined, after: Span | undefined): boolean {
  if (!before || !after) return false;
  const step = after.min - before.max;
  return step === 1 || (before.max > 10 && before.max % 10 === 6 && step === 5);
}

/** Closes an open end at the dice's own. */
export function within({ min, max }: Span, bounds: Span): Span {
  return {
    min: min === -Infinity ? Math.min(max, bounds.min) : min,
    max: max === Infinity ? Math.max(min, bounds.max) : max,
  };
}
