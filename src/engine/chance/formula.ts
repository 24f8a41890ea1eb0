// The one grammar of dice, for a table's heading, a row's words and the rules alike.
import { sum } from '../lists';
import { Refusal } from '../refusal';
import { formatCount } from '../words';
import type { Die } from './dice';

/** One die of a formula. Its face counts `times` over: -1 subtracts it, and 10 makes it the tens of a d66. */
export interface FormulaDie {
  sides: number;
  times: number;
  /** Its three faces are -1, 0 and 1. */
  isFate?: true;
}

export interface Formula {
  dice: readonly FormulaDie[];
  plus: number;
}

export interface Throw {
  faces: number[];
  total: number;
}

const MOST_DICE = 100;
const MOST_SIDES = 1_000_000;
export const DICE_LIMIT = `A roll can have up to ${MOST_DICE} dice, of up to ${formatCount(MOST_SIDES)} sides.`;

/** These are read as digits, not as one large die. */
export const DIGIT_DICE = ['d66', 'd666', 'd88'];

const NUMBER = String.raw`\d{1,7}(?:,\d{3})?`;
/** Among words, DF with no count is more likely an abbreviation than a Fate die. */
const DICE = String.raw`(?:\d{0,9}d(?:\d{1,9}|%)|\d{1,9}df)(?: ?[x×*] ?${NUMBER})?`;
const TERM = new RegExp(`^(?:${DICE}|${NUMBER})$`);

/**
 * Finds a formula among words, with the flags `iu`. "1d4 +1 arrows" are magic arrows, so a sum has a space on both
 * sides of its sign or on neither. A unit may follow at once, as in "2d6gp".
 */
export const FORMULA_PATTERN = String.raw`(?<![\p{L}\p{N}])${DICE}(?:(?:[+-]| \+ )(?:${DICE}|${NUMBER})){0,20}(?=(?:[cseghp]p|ft|k?m)?(?![\p{L}\p{N}]))`;

/** So many like dice, or with no die, a number to add. */
interface Term {
  count: number;
  die?: FormulaDie;
}

function termsIn(written: string): Term[] | undefined {
  const term = written.replace(/^[+-]/, '');
  if (!TERM.test(term)) return undefined;
  const sign = written.startsWith('-') ? -1 : 1;
  const [counted, sides, multiplier = 1] = term.replaceAll(',', '').split(/[dx×*]/);
  const [count, times] = [Number(counted || 1), sign * Number(multiplier)];
  if (sides === undefined) return [{ count: sign * count }];
  if (sides === 'f') return [{ count, die: { sides: 3, times, isFate: true } }];
  if (count > 1 || !DIGIT_DICE.includes(`d${sides}`))
    return [{ count, die: { sides: sides === '%' || sides === '00' ? 100 : Number(sides), times } }];
  return [...sides].map((digit, place) => ({
    count,
    die: { sides: Number(digit), times: times * 10 ** (sides.length - place - 1) },
  }));
}

function termsOf(text: string): Term[] | undefined {
  const terms = text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/(?<!\d)df/g, '1df')
    .split(/(?=[+-])/)
    .flatMap(termsIn);
  const isTerm = (term?: Term): term is Term =>
    term !== undefined && (!term.die || term.count * term.die.sides > 0);
  return terms.every(isTerm) ? terms : undefined;
}

function areTooMany(terms: readonly Term[]): boolean {
  const count = sum(terms.map(({ count, die }) => (die ? count : 0)));
  return count > MOST_DICE || terms.some(({ die }) => die && die.sides > MOST_SIDES);
}

/** Whether the text is dice, but more or larger ones than can be rolled. */
export function isPastDiceLimit(text: string): boolean {
  return areTooMany(termsOf(text) ?? []);
}

/** Reads `d6`, `2d6+1`, `d12+d8`, `d%`, `d00`, `d66`, `4dF`, `4d6x10` or a plain number. */
export function parseFormula(text: string): Formula | undefined {
  const terms = termsOf(text);
  if (!terms || areTooMany(terms)) return undefined;
  return {
    dice: terms.flatMap(({ count, die }) => (die ? Array<FormulaDie>(count).fill(die) : [])),
    plus: sum(terms.map(({ count, die }) => (die ? 0 : count))),
  };
}

/** A generator rolls the same few dice thousands of times. */
const remembered = new Map<string, Formula>();
const MOST_REMEMBERED = 64;

export function formulaOf(text: string): Formula {
  const formula = remembered.get(text) ?? parseFormula(text);
  if (!formula)
    throw new Refusal(`“${text}” is not a roll of up to ${MOST_DICE} dice. Write it like d6 or 2d6+1.`);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(text, formula);
  return formula;
}

/** What a die shows when it falls on a side, counting its sides from 1. */
export function faceOf({ isFate }: FormulaDie, side: number): number {
  return isFate ? side - 2 : side;
}

export function throwDice({ dice, plus }: Formula, die: Die): Throw {
  const thrown = dice.map((each) => ({ face: faceOf(each, die(each.sides)), times: each.times }));
  return {
    faces: thrown.map(({ face }) => face),
    total: plus + sum(thrown.map(({ face, times }) => face * times)),
  };
}

export function boundsOf({ dice, plus }: Formula): { min: number; max: number } {
  const ends = dice.map((die) => [1, die.sides].map((side) => faceOf(die, side) * die.times));
  return {
    min: plus + sum(ends.map((each) => Math.min(...each))),
    max: plus + sum(ends.map((each) => Math.max(...each))),
  };
}
