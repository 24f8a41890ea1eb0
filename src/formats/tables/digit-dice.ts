// Iron Vault writes d66 as `1d6;1d6`, and a row as a range for each die: `1-3;1-6` is 11 to 36.
import { range } from '../../engine/lists';
import type { Span } from '../../engine/tables/range';
import { rangeLabel } from '../../engine/tables/table';

const HEADING = /^([\s|>"`*]*(?:dice: ?)?)(1?d\d\d?(?: ?; ?1?d\d\d?){1,2})\b/i;
const FACES = String.raw`\d\d?(?: ?[-–] ?\d\d?)?`;
const ROW = new RegExp(String.raw`^([\s|>"*]*)(${FACES}(?: ?; ?${FACES}){1,2})(?=[\s|,;"*]|$)`);
const MOST_THROWS = 1000;

/** The runs of totals that these faces make. `1-2;1-3` makes two: 11-13 and 21-23. */
function spansOf([faces, ...rest]: Span[], [, ...sides]: number[], base: number): Span[] {
  if (!faces) return [];
  if (rest.length === 0) return [faces];
  const place = base ** rest.length;
  const inner = spansOf(rest, sides, base);
  const isWhole = rest.every(({ min, max }, index) => min === 1 && max === sides[index]);
  const leads = isWhole ? [faces] : range(faces.min, faces.max).map((face) => ({ min: face, max: face }));
  return leads.flatMap((lead) =>
    inner.map(({ min, max }) => ({ min: lead.min * place + min, max: lead.max * place + max })),
  );
}

const baseOf = (sides: number[]): number => (sides.some((each) => each > 9) ? 100 : 10);

export function digitFormula(sides: number[]): string {
  return sides.map((each, place) => `d${each}x${baseOf(sides) ** (sides.length - place - 1)}`).join('+');
}

/** The ranges that `1-2;1-3` makes, if it fits dice with these sides. */
export function joinDigits(written: string, sides: number[]): string[] | undefined {
  const faces = written.split(';').map((each) => {
    const [min = 0, max = min] = each.split(/[-–]/).map(Number);
    return { min, max };
  });
  const fits =
    faces.length === sides.length &&
    sides.reduce((throws, each) => throws * each) <= MOST_THROWS &&
    faces.every(({ min, max }, index) => 1 <= min && min <= max && max <= (sides[index] ?? 0));
  return fits ? spansOf(faces, sides, baseOf(sides)).map(rangeLabel) : undefined;
}

/** Rewrites such tables with ordinary dice and ranges, whatever format they are in. */
export function withDigitsJoined(text: string): string {
  if (!/d\d\d? ?; ?1?d\d/i.test(text)) return text;
  const lines = text.split('\n');
  let heading = { index: 0, sides: [] as number[] };
  for (const [index, line] of lines.entries()) {
    const dice = HEADING.exec(line)?.[2]?.split(';');
    if (dice) heading = { index, sides: dice.map((die) => Number(die.replace(/.*d/i, ''))) };
    const [row = '', before, written] = ROW.exec(line) ?? [];
    const ranges = written && joinDigits(written, heading.sides);
    if (!ranges) continue;
    lines[heading.index] = lines[heading.index]?.replace(HEADING, `$1${digitFormula(heading.sides)}`) ?? '';
    lines[index] = ranges.map((range) => `${before}${range}${line.slice(row.length)}`).join('\n');
  }
  return lines.join('\n');
}

/** A run of totals as ranges for each die. One such as 14 to 23 needs two: `1;4-6` and `2;1-3`. */
export function digitRanges(first: string, last: string, sides: number): string[] {
  const [low, high] = [Number(first[0]), Number(last[0])];
  if (first.length === 1) return [rangeLabel({ min: low, max: high })];
  const [bottom, top] = ['1'.repeat(first.length - 1), String(sides).repeat(first.length - 1)];
  const under = (min: number, max: number, from: string, to: string): string[] =>
    min > max ? [] : digitRanges(from, to, sides).map((rest) => `${rangeLabel({ min, max })};${rest}`);
  if (low === high) return under(low, low, first.slice(1), last.slice(1));
  const [startsWhole, endsWhole] = [first.slice(1) === bottom, last.slice(1) === top];
  return [
    ...(startsWhole ? [] : under(low, low, first.slice(1), top)),
    ...under(startsWhole ? low : low + 1, endsWhole ? high : high - 1, bottom, top),
    ...(endsWhole ? [] : under(high, high, bottom, last.slice(1))),
  ];
}
