// Every generator rolls through a Roller, whose one record serves "Why?", scripted tests and real dice.

import type { DiceSource, Die } from '../chance/dice';
import { boundsOf, formulaOf, type Throw, throwDice } from '../chance/formula';
import { assertPossible, chanceBetween } from '../chance/odds';
import { itemAt, sum } from '../lists';
import { type Row, rangeLabel, rowFor, type Table } from './table';

/** A player's table may repeat a result on hundreds of rows. */
const MOST_RANGES_NAMED = 6;

export function rowChance(table: Table, { min, max }: Pick<Row, 'min' | 'max'>): number {
  return chanceBetween(table.dice, min, max);
}

/** The totals that give a row's result, as "1, 3, 5" or "1-15", and their chance. Other rows may give it too. */
export function resultOdds(table: Table, { text }: Row): { range: string; chance: number } {
  const spans: Pick<Row, 'min' | 'max'>[] = [];
  for (const { min, max } of table.rows.filter((row) => row.text === text).sort((a, b) => a.min - b.min)) {
    const last = spans.at(-1);
    if (last?.max === min - 1) last.max = max;
    else spans.push({ min, max });
  }
  const named = spans.slice(0, MOST_RANGES_NAMED).map(rangeLabel).join(', ');
  const unnamed = spans.length - MOST_RANGES_NAMED;
  return {
    range: unnamed > 0 ? `${named} and ${unnamed} more` : named,
    chance: sum(spans.map((span) => rowChance(table, span))),
  };
}

/** One line of a "Why?". Without `dice` it is a rule that acted. */
export interface Roll {
  label: string;
  result: string;
  /** The rule in a sentence, where the label and the result do not say enough. */
  rule?: string;
  stream: string;
  dice?: string;
  /** Empty when the player threw real dice. */
  faces?: number[];
  total?: number;
  /** The totals that give this result, and their chance. */
  range?: string;
  chance?: number;
}

/** What every generator returns. */
export interface Generated<Result> {
  result: Result;
  rolls: Roll[];
}

export interface Roller {
  /** Everything rolled so far, on every stream. */
  readonly rolls: Roll[];
  /** The stream's die, unrecorded: for placing things, not for rules. */
  readonly die: Die;
  /** A roller on another stream, with the same record. */
  on(stream: string): Roller;
  total(label: string, dice: string, describe?: (total: number) => string, entered?: number): number;
  /** `entered` is a total that the player threw. */
  table<R extends Row>(table: Table<R>, options?: { label?: string; entered?: number }): R;
  /** Whether the dice make a total from `min` to `max`. */
  check(label: string, check: Check, entered?: number): boolean;
  pick<T>(label: string, items: readonly T[], describe?: (item: T) => string): T;
  note(label: string, result: string, rule?: string): void;
}

export interface Check {
  dice: string;
  min: number;
  max: number;
  pass: string;
  fail: string;
}

export function createRoller(source: DiceSource, stream = 'main', rolls: Roll[] = []): Roller {
  const die: Die = (sides) => source(stream)(sides);
  const record = (roll: Omit<Roll, 'stream'>): void => void rolls.push({ ...roll, stream });

  function thrown(dice: string, entered?: number): Throw {
    if (entered === undefined) return throwDice(formulaOf(dice), die);
    assertPossible(dice, entered);
    return { faces: [], total: entered };
  }

  return {
    rolls,
    die,
    on: (next) => createRoller(source, next, rolls),
    total(label, dice, describe = String, entered) {
      const { faces, total } = thrown(dice, entered);
      record({ label, dice, faces, total, result: describe(total) });
      return total;
    },
    table(table, { label = table.name, entered } = {}) {
      const { faces, total } = thrown(table.dice, entered);
      const row = rowFor(table, total);
      record({ label, dice: table.dice, faces, total, result: row.text, ...resultOdds(table, row) });
      return row;
    },
    check(label, { dice, min, max, pass, fail }, entered) {
      const { faces, total } = thrown(dice, entered);
      const passed = min <= total && total <= max;
      const bounds = boundsOf(formulaOf(dice));
      const missed = total < min ? { min: bounds.min, max: min - 1 } : { min: max + 1, max: bounds.max };
      const row = passed ? { min, max } : missed;
      const chance = chanceBetween(dice, row.min, row.max);
      record({ label, dice, faces, total, result: passed ? pass : fail, range: rangeLabel(row), chance });
      return passed;
    },
    pick(label, items, describe = String) {
      const face = die(items.length);
      const item = itemAt(items, face - 1);
      record({
        label,
        dice: `d${items.length}`,
        faces: [face],
        total: face,
        result: describe(item),
        chance: items.filter((each) => each === item).length / items.length,
      });
      return item;
    },
    note: (label, result, rule) => record({ label, result, ...(rule && { rule }) }),
  };
}
