// Throws that the app does not make: the players' real dice, their choices, and the throws of a table that is laid again.
import { seededDice } from '../chance/dice';
import { Refusal } from '../refusal';
import { createRoller, type Roll, type Roller } from '../tables/roller';
import type { Row, Table } from '../tables/table';
import { counted } from '../words';
import type { Battle } from './battle';
import { bySubject, throwTable } from './generate';
import type { BattleOptions } from './options';

/** Records a throw and gives its row, or gives nothing and leaves the throw to the app. */
type Given = <R extends Row>(table: Table<R>, label: string, roller: Roller) => R | undefined;

function withGiven(roller: Roller, given: Given): Roller {
  return {
    ...roller,
    on: (stream) => withGiven(roller.on(stream), given),
    table: (table, { label = table.name } = {}) =>
      given(table, label, roller) ?? roller.table(table, { label }),
  };
}

/** Repeats each earlier throw once, when a throw with its label is next asked for. */
export function repeating(earlier: readonly Roll[], dice: Roller): Roller {
  const unused = new Set(earlier);
  return withGiven(dice, (table, label, roller) => {
    const roll = [...unused].find((each) => each.label === label);
    const row = table.rows.find(({ text }) => text === roll?.result);
    if (!roll || !row) return undefined;
    unused.delete(roll);
    roller.rolls.push(roll);
    return row;
  });
}

/** Takes any row that has one of these results, in place of a throw. */
export function choosing(results: readonly (string | undefined)[], dice: Roller): Roller {
  return withGiven(dice, (table, label, roller) => {
    const row = table.rows.find(({ text }) => results.includes(text));
    if (row) roller.note(label, row.text, 'Chosen by hand.');
    return row;
  });
}

export interface WantedThrow {
  label: string;
  table: Table;
}

/** Either the next throw to ask for, or the finished table. `rolls` are the throws so far, in their order. */
export type RealDiceProgress = { rolls: Roll[] } & ({ wanted: WantedThrow } | { battle: Battle });

/** The table is thrown from the start each time, and the app's dice stand in for the faces still to come. */
export function realDiceProgress(
  seed: number,
  options: BattleOptions,
  faces: readonly number[],
): RealDiceProgress {
  const dice = createRoller(seededDice(seed));
  const unused = [...faces];
  const progress: { waiting?: RealDiceProgress } = {};
  const real = withGiven(dice, (table, label, roller) => {
    const entered = unused.shift();
    if (entered !== undefined) return roller.table(table, { label, entered });
    progress.waiting ??= { wanted: { label, table }, rolls: [...dice.rolls] };
    return undefined;
  });
  const table = throwTable(options, real);
  if (unused.length > 0) {
    const needed = counted(faces.length - unused.length, 'throw');
    throw new Refusal(`This table takes ${needed} of real dice, but there are ${faces.length}.`);
  }
  const battle = { seed, table, rolls: bySubject(dice.rolls), realDice: [...faces] };
  return progress.waiting ?? { battle, rolls: dice.rolls };
}

export function battleFromRealDice(seed: number, options: BattleOptions, faces: readonly number[]): Battle {
  const progress = realDiceProgress(seed, options, faces);
  if ('battle' in progress) return progress.battle;
  throw new Refusal(`The real dice stop short: there is no throw for “${progress.wanted.label}”.`);
}
