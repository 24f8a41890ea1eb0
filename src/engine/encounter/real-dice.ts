import type { Command } from '../campaign/command';
import { boundsOf, formulaOf } from '../chance/formula';
import { assertPossible } from '../chance/odds';
import { Refusal } from '../refusal';
import { rollAnyway } from './commands';
import { checkToday, nextDay } from './days';
import { topTableOf } from './encounter';
import { checkOf } from './regions';
import { whereabouts } from './whereabouts';

/** The dice for one check, as the player typed them. */
export interface TypedDice {
  check: string;
  roll: string;
}

function totalOf(text: string, dice: string): number | undefined {
  const typed = text.trim();
  if (typed === '') return undefined;
  if (!/^-?\d+$/.test(typed)) {
    const { min, max } = boundsOf(formulaOf(dice));
    throw new Refusal(`“${typed}” is not a total of ${dice}. Enter a whole number from ${min} to ${max}.`);
  }
  assertPossible(dice, Number(typed));
  return Number(typed);
}

/** With a check among them, the dice are a day's. One total on its own is an encounter with no check. */
export function enterDice(typed: readonly TypedDice[], onNextDay: boolean): Command<'day' | 'encounter'> {
  return (context) => {
    const { region } = whereabouts(context);
    const { dice } = topTableOf(region, context.tables).table;
    const real = typed.map(({ check, roll }) => ({
      check: totalOf(check, checkOf(region).dice),
      roll: totalOf(roll, dice),
    }));
    if (real.some(({ check }) => check !== undefined))
      return (onNextDay ? nextDay : checkToday)(real)(context);

    const rolls = real.flatMap(({ roll }) => roll ?? []);
    if (rolls.length === 0) throw new Refusal('Enter a check, a total or both.');
    if (rolls.length > 1) throw new Refusal('Enter a check beside each total, or one total on its own.');
    return rollAnyway(rolls[0])(context);
  };
}
