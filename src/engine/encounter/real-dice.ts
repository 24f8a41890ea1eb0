import type { Command } from '../campaign/command';
import { boundsOf, formulaOf } from '../chance/formula';
import { assertPossible } from '../chance/odds';
import { Refusal } from '../refusal';
import { rollAnyway } from './commands';
import { checkToday, nextDay, type RealDice } from './days';

const MULTIPLIED = /^\d*d\d+[x×*](\d+)$/i;

/** A total as the player typed it, or undefined if they left it to the app. For 4d6x10, both 14 and 140 mean 140. */
export function typedTotal(text: string, dice: string): number | undefined {
  const typed = text.trim();
  if (typed === '') return undefined;
  const { min, max } = boundsOf(formulaOf(dice));
  if (!/^-?\d+$/.test(typed))
    throw new Refusal(`“${typed}” is not a total of ${dice}. Enter a whole number from ${min} to ${max}.`);
  const multiplied = Number(typed) * Number(MULTIPLIED.exec(dice)?.[1] ?? 1);
  const total = min <= multiplied && multiplied <= max ? multiplied : Number(typed);
  assertPossible(dice, total);
  return total;
}

/** With a check among them, the dice are a day's. One total on its own is an encounter with no check. */
export function enterDice(real: readonly RealDice[], onNextDay: boolean): Command<'day' | 'encounter'> {
  return (context) => {
    if (real.some(({ check }) => check !== undefined))
      return (onNextDay ? nextDay : checkToday)(real)(context);
    const rolls = real.flatMap(({ roll }) => roll ?? []);
    if (rolls.length === 0) throw new Refusal('Enter a check, a total or both.');
    if (rolls.length > 1) throw new Refusal('Enter a check beside each total, or one total on its own.');
    return rollAnyway(rolls[0])(context);
  };
}
