// Gives a table's rows their ranges, and the table its dice, from a column of die rolls or of weights.
import { sum } from '../../engine/lists';
import { quoted } from '../../engine/tables/draft';
import { parseRange, type Span, within } from '../../engine/tables/range';
import { rangeLabel } from '../../engine/tables/table';
import { diceFor, plainDie, tableDice, totalsOf, USUAL_SIDES } from '../../engine/tables/table-dice';
import { rangeOfDate } from './dates';
import { numbered } from './reading';

export interface Numbering {
  dice: string;
  /** One for each row. A cell that cannot be read is kept as it was written, for the check to report. */
  ranges: string[];
  notes: string[];
}

const MOST_DECIMALS = 4;

/** A lone 0 is the top face of a d10, or the 00 of a d100 that a spreadsheet has shortened. */
function withTopFace(spans: (Span | undefined)[], declared: string | undefined): (Span | undefined)[] {
  const zero = spans.findIndex((span) => span?.min === 0 && span.max === 0);
  if (zero < 0) return spans;
  const top = spans.reduce((highest, span) => Math.max(highest, span?.max ?? 0), 0) + 1;
  const isTop = [10, 100, 1000].includes(top) && (declared ? declared === `d${top}` : zero > 0);
  return isTop ? spans.map((span, index) => (index === zero ? { min: top, max: top } : span)) : spans;
}

function settleDice(spans: Span[], declared: string | undefined): { dice: string; note?: string } {
  const implied = diceFor(spans);
  if (!declared) {
    const isObvious = USUAL_SIDES.some((sides) => implied === `d${sides}`);
    const note = `No die is named, so ${implied} was taken from the rows.`;
    const rival = implied === '2d10' ? ' They would fit d12+d8 too.' : '';
    return { dice: implied, note: isObvious && spans.every(isClosed) ? undefined : note + rival };
  }
  const fromZero = `The rows start at 0, so the ${declared} is read from 0 too, as ${implied}.`;
  if (implied === `${declared}-1` && /^d10+$/.test(declared)) return { dice: implied, note: fromZero };
  const isOneDie = implied === declared.replace('d', 'd0') && spans.some(({ min }) => min === 1);
  const note = `The rows start at 1, so this is one die, ${implied}, not a die for each digit.`;
  return isOneDie ? { dice: implied, note } : { dice: declared };
}

function isClosed({ min, max }: Span): boolean {
  return Number.isFinite(max - min);
}

export function byRolls(cells: readonly string[], declared: string | undefined): Numbering {
  const dated: number[] = [];
  const written = cells.map((cell, index) => {
    const span = parseRange(cell);
    const date = span ? undefined : rangeOfDate(cell);
    if (date) dated.push(index + 1);
    return span ?? date;
  });
  const spans = withTopFace(written, declared);
  const read = spans.filter((span) => span !== undefined);
  const { dice, note } = settleDice(read, declared);
  const bounds = tableDice(dice) ? totalsOf(dice) : undefined;
  const ranges = spans.map((span, index) => {
    const closed = span && bounds ? within(span, bounds) : span;
    return closed && isClosed(closed) ? rangeLabel(closed) : (cells[index] ?? '');
  });
  const notes = note ? [note] : [];
  const [firstDated] = dated;
  if (firstDated) {
    const example = `${quoted(cells[firstDated - 1] ?? '')} is read as ${ranges[firstDated - 1]}`;
    notes.push(`A spreadsheet made a date of the range in ${numbered('row', dated)}: ${example}.`);
  }
  return { dice, ranges, notes };
}

/** 1,200 and 1.200 are a thousand times apart from one country to the next, so neither is guessed at. */
export function weightOf(cell: string | undefined): number | undefined {
  if (/^\d(?:\.\d+)?e[+-]0\d$/i.test(cell ?? '')) return Number(cell);
  const [, whole, decimals = ''] = /^[x×]?(\d{1,7})(?:[.,](\d+))? ?[%x×]?$/i.exec(cell ?? '') ?? [];
  if (!whole || (decimals.length === 3 && whole !== '0')) return undefined;
  return Number(`${whole}.${decimals}`);
}

/** Each row gets as many faces as its weight. */
export function byWeights(cells: readonly string[]): Numbering {
  const weights = cells.map(weightOf);
  const isWhole = (scale: number): boolean =>
    weights.every((weight = 0) => Math.abs(weight * scale - Math.round(weight * scale)) < 1e-6);
  const scale = [1, 10, 100, 1000].find(isWhole) ?? 10 ** MOST_DECIMALS;
  let max = 0;
  const ranges = weights.map((weight, index) => {
    if (weight === undefined) return `weight ${cells[index] || 'missing'}`;
    const min = max + 1;
    max += Math.max(1, Math.round(weight * scale));
    return rangeLabel({ min, max });
  });
  const dice = plainDie(max || 1);
  const notes = [`The numbers are read as weights, and shared out on a ${dice}.`];
  if (weights.includes(undefined)) {
    notes.push('Write every weight as a plain number, such as 3, 1.5 or 1200, and read the table again.');
  }
  const total = Number(sum(weights.map((weight) => weight ?? 0)).toFixed(MOST_DECIMALS));
  if (cells.every((cell) => cell.endsWith('%')) && total !== 100) {
    notes.push(`The percentages add up to ${total}, not 100.`);
  }
  return { dice, ranges, notes };
}

/** An even chance for each row. 36 rows are a d66 and 11 are 2d6, but only if those dice are named. */
export function byOrder(count: number, declared: string | undefined): Numbering {
  const totals = declared && tableDice(declared) ? totalsOf(declared) : undefined;
  let last = (totals?.min ?? 1) - 1;
  const ranges = Array.from({ length: count }, () => {
    last = totals?.among({ min: last + 1, max: Infinity })?.min ?? last + 1;
    return String(last);
  });
  const notes = declared ? [] : [`Read as a plain list, with the same chance for each row.`];
  return { dice: declared ?? plainDie(count), ranges, notes };
}
