import type { Command, Context, Query, Step } from '../campaign/command';
import type { Current } from '../campaign/records';
import { deriveSeed, seededDice } from '../chance/dice';
import { Refusal } from '../refusal';
import type { Roll } from '../tables/roller';
import { capitalised } from '../words';
import type { Armies } from './army';
import type { Forces } from './forces';
import { type BattleTable, generateBattle } from './generate';
import { deployed, nextMove, type Order, ordered } from './moves';
import { type BattleOptions, DEFAULT_BATTLE_OPTIONS } from './options';
import { moveInWords, moveName, tableInWords } from './words';

/** The outcome of a `battle` entry. */
export interface Battle {
  seed: number;
  table: BattleTable;
  rolls: Roll[];
}

/** The outcome of a `forces` entry. */
export interface ForcesOutcome {
  forces: Forces;
}

export interface Game {
  battle: Battle;
  saved: boolean;
  forces: Forces | undefined;
  /** As last given, perhaps for an earlier table. */
  armies: Armies | undefined;
}

export function battleFromSeed(seed: number, options: BattleOptions): Battle {
  const { result, rolls } = generateBattle(options, seededDice(seed));
  return { seed, table: result, rolls };
}

/** Until one is stored, a campaign has a table that depends on its own seed alone. */
function gameOf({ battle, forces, armies }: Current, { state, entry }: Context): Game {
  const stored = entry(battle, 'battle')?.outcome;
  return {
    forces: entry(forces, 'forces')?.outcome.forces,
    armies: entry(armies, 'forces')?.outcome.forces.armies,
    saved: stored !== undefined,
    battle: stored ?? battleFromSeed(deriveSeed(state.seed, 'battle'), DEFAULT_BATTLE_OPTIONS),
  };
}

export const currentGame: Query<Game> = (context) => gameOf(context.state.current, context);

/** A table from the journal, or forces from it on the table that they had. */
export function gameInEntry(id: number, context: Context): Game | undefined {
  const entry = context.entry(id, 'battle', 'forces');
  if (!entry) return undefined;
  const { battle } = entry.state.current;
  return gameOf(entry.kind === 'forces' ? { battle, forces: id, armies: id } : { battle }, context);
}

/** Without `forces`, the table is clear of them. */
function battleStep(
  { state, entryId }: Context,
  title: string,
  outcome: Battle,
  forces?: number,
): Step<'battle'> {
  const current = { ...state.current, battle: entryId, forces };
  return { kind: 'battle', title, summary: tableInWords(outcome.table), outcome, changes: { current } };
}

export const rollBattleTable: Command<'battle'> = (context) =>
  battleStep(
    context,
    'New battle table',
    battleFromSeed(context.seed, currentGame(context).battle.table.options),
  );

/** The same dice, laid out again, under the same forces. */
export function changeTable(options: BattleOptions): Command<'battle'> {
  return (context) => {
    const battle = battleFromSeed(currentGame(context).battle.seed, options);
    return battleStep(context, 'Change the battle table', battle, context.state.current.forces);
  };
}

export function saveTable(battle: Battle): Command<'battle'> {
  return (context) => battleStep(context, 'Save the battle table', battle);
}

function forcesStep(
  { state, entryId }: Context,
  title: string,
  forces: Forces,
  summary = moveInWords(forces),
): Step<'forces'> {
  const current = { ...state.current, forces: entryId, armies: entryId };
  return { kind: 'forces', title, summary, outcome: { forces }, changes: { current } };
}

function forcesIn(context: Context): Forces {
  const { forces } = currentGame(context);
  if (!forces) throw new Refusal('No forces have been diced for this table.');
  return forces;
}

export function rollForces(armies: Armies): Command<'forces'> {
  return (context) => forcesStep(context, 'Dice the forces', deployed(armies, context.seed));
}

export function saveForces(forces: Forces): Command<'forces'> {
  return (context) => forcesStep(context, 'Save the forces', forces);
}

export const advanceMove: Command<'forces'> = (context) => {
  const forces = nextMove(forcesIn(context));
  return forcesStep(context, moveName(forces.move), forces);
};

/** The other player can read the journal, so the entry does not say what the order was. */
export function giveOrder(order: Order): Command<'forces'> {
  const whose = `${capitalised(order.side)}’s`;
  return (context) =>
    forcesStep(
      context,
      `${whose} orders`,
      ordered(forcesIn(context), order),
      `${whose} plan has new orders.`,
    );
}
