import { Refusal } from '../refusal';
import { boundsOf, type Formula, faceOf, formulaOf } from './formula';

/** The chance of each total that the dice can make. */
export type Odds = ReadonlyMap<number, number>;

/** Keeps a formula such as 100d1000 from freezing the page. */
const MOST_STEPS = 2_000_000;
/** Every total of a larger single die has the same chance, so they are never listed. */
const MOST_LISTED_SIDES = 1000;
const MOST_REMEMBERED = 64;
const remembered = new Map<string, Odds>();

function countOdds({ dice, plus }: Formula, text: string): Odds {
  let odds = new Map([[plus, 1]]);
  let steps = 0;
  for (const die of dice) {
    const { sides, times } = die;
    steps += odds.size * sides;
    if (steps > MOST_STEPS) throw new Refusal(`${text} makes too many totals for a table.`);
    const next = new Map<number, number>();
    for (const [total, chance] of odds) {
      for (let side = 1; side <= sides; side++) {
        const reached = total + faceOf(die, side) * times;
        next.set(reached, (next.get(reached) ?? 0) + chance / sides);
      }
    }
    odds = next;
  }
  return odds;
}

export function oddsOf(dice: string): Odds {
  const odds = remembered.get(dice) ?? countOdds(formulaOf(dice), dice);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(dice, odds);
  return odds;
}

export function chanceBetween(dice: string, min: number, max: number): number {
  const formula = formulaOf(dice);
  const bounds = boundsOf(formula);
  const [first, last] = [Math.max(min, bounds.min), Math.min(max, bounds.max)];
  const [die, another] = formula.dice;
  if (die && !another && Math.abs(die.times) === 1 && die.sides > MOST_LISTED_SIDES)
    return Math.max(0, last - first + 1) / die.sides;
  const odds = oddsOf(dice);
  let chance = 0;
  if (last - first < odds.size)
    for (let total = first; total <= last; total++) chance += odds.get(total) ?? 0;
  else for (const [total, each] of odds) if (first <= total && total <= last) chance += each;
  return chance;
}

/** Checks a total that a player threw with real dice. */
export function assertPossible(dice: string, total: number): void {
  if (Number.isInteger(total) && chanceBetween(dice, total, total) > 0) return;
  const { min, max } = boundsOf(formulaOf(dice));
  throw new Refusal(`${dice} cannot make ${total}. Its totals run from ${min} to ${max}.`);
}
