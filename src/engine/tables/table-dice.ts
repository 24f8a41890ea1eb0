// The dice of a player's table: how they are spelled, what they can make, and which ones a set of rows implies.
import { boundsOf, DIGIT_DICE, type Formula, formulaOf, parseFormula } from '../chance/formula';
import { oddsOf } from '../chance/odds';
import type { Span } from './range';

export const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];
/** Within these, a table's chances are quick to work out. */
const MOST_STEPS = 2_000_000;
const MOST_SPARSE_THROWS = 1000;

/** A die with so many faces. Since d66 is read as two digits, one with 66 faces is d066. */
export function plainDie(sides: number): string {
  return DIGIT_DICE.includes(`d${sides}`) ? `d0${sides}` : `d${sides}`;
}

/** A formula term by term, with like dice gathered. */
export function spelled(
  { dice, plus }: Formula,
  term: (count: number, sides: number | 'F', times: number) => string,
): string {
  let text = '';
  let count = 0;
  for (const [index, { sides, times, isFate }] of dice.entries()) {
    count++;
    const next = dice[index + 1];
    if (next?.sides === sides && next.times === times && next.isFate === isFate) continue;
    text += `${times < 0 ? '-' : '+'}${term(count, isFate ? 'F' : sides, Math.abs(times))}`;
    count = 0;
  }
  return `${text}${plus > 0 ? '+' : ''}${plus || ''}`.replace(/^\+/, '');
}

function ourSpelling(formula: Formula): string {
  return spelled(
    formula,
    (count, sides, times) =>
      `${count > 1 || sides === 'F' ? `${count}d${sides}` : plainDie(sides)}${times > 1 ? `x${times}` : ''}`,
  );
}

const DIGIT_SPELLINGS = new Map(DIGIT_DICE.map((dice) => [ourSpelling(formulaOf(dice)), dice]));

function isSparse({ dice }: Formula): boolean {
  return dice.some(({ times }) => Math.abs(times) !== 1);
}

function isWorkable(formula: Formula): boolean {
  const { dice } = formula;
  if (dice.length === 0 || dice.some(({ times }) => times === 0)) return false;
  if (isSparse(formula)) return dice.reduce((throws, { sides }) => throws * sides, 1) <= MOST_SPARSE_THROWS;
  const faces = dice.reduce((total, { sides }) => total + sides, 0);
  return dice.length === 1 || faces * faces <= MOST_STEPS;
}

/** One spelling for each roll, so that `1D%` is `d100`. Undefined if a table cannot be rolled with it. */
export function tableDice(written: string): string | undefined {
  const formula = parseFormula(written);
  if (!formula || !isWorkable(formula)) return undefined;
  const text = ourSpelling(formula);
  return DIGIT_SPELLINGS.get(text) ?? text;
}

export interface Totals extends Span {
  /** The lowest and highest that the dice can make within a span, if they can make any. */
  among(span: Span): Span | undefined;
}

function countBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function totalsOf(dice: string): Totals {
  const formula = formulaOf(dice);
  const bounds = boundsOf(formula);
  const sparse = isSparse(formula) ? [...oddsOf(dice).keys()].sort((a, b) => a - b) : undefined;
  return {
    ...bounds,
    among(span) {
      const min = sparse ? sparse[countBelow(sparse, span.min)] : Math.max(span.min, bounds.min);
      const max = sparse ? sparse[countBelow(sparse, span.max + 1) - 1] : Math.min(span.max, bounds.max);
      return min !== undefined && max !== undefined && min <= max ? { min, max } : undefined;
    },
  };
}

const USUAL_DICE = [1, 2, 3, 4]
  .flatMap((count) => USUAL_SIDES.map((sides) => `${count > 1 ? count : ''}d${sides}`))
  .concat(DIGIT_DICE, '4dF')
  .map((dice) => ({ dice, ...boundsOf(formulaOf(dice)) }));

/** The dice that rows with these ranges were most likely written for. */
export function diceFor(spans: readonly Span[]): string {
  const ends = spans.flatMap(({ min, max }) => [min, max]);
  const numbers = ends.filter(Number.isFinite);
  if (numbers.length === 0) return 'd6';
  const lowest = numbers.reduce((a, b) => Math.min(a, b));
  const highest = numbers.reduce((a, b) => Math.max(a, b));
  const [openBelow, openAbove] = [ends.includes(-Infinity), ends.includes(Infinity)];
  const usual = USUAL_DICE.find(
    ({ min, max }) =>
      (openBelow ? min <= lowest : min === lowest) && (openAbove ? max >= highest : max === highest),
  );
  if (usual) return usual.dice;
  return lowest >= 1 ? plainDie(highest) : `${plainDie(highest - lowest + 1)}${lowest - 1}`;
}
