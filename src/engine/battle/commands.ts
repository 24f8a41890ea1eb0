import type { Command, Context, Query, Step } from '../campaign/command';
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

/** The outcome of a `forces` entry. The forces stay with their table when its options change, but not when it is rolled anew. */
export interface ForcesOutcome {
  tableSeed: number;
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
export const currentGame: Query<Game> = ({ state, latest }) => {
  const stored = latest<Battle>('battle')?.outcome;
  const battle = stored ?? battleFromSeed(deriveSeed(state.seed, 'battle'), DEFAULT_BATTLE_OPTIONS);
  const last = latest<ForcesOutcome>('forces')?.outcome;
  const forces = last?.tableSeed === battle.seed ? last.forces : undefined;
  return { battle, saved: stored !== undefined, forces, armies: last?.forces.armies };
};

function battleStep(title: string, battle: Battle): Step<Battle> {
  return {
    kind: 'battle',
    title,
    summary: tableInWords(battle.table),
    input: battle.table.options,
    outcome: battle,
  };
}

export const rollBattleTable: Command<Battle> = (context) =>
  battleStep('New battle table', battleFromSeed(context.seed, currentGame(context).battle.table.options));

/** The same dice, laid out again. */
export function changeTable(options: BattleOptions): Command<Battle> {
  return (context) =>
    battleStep('Change the battle table', battleFromSeed(currentGame(context).battle.seed, options));
}

export function saveTable(battle: Battle): Command<Battle> {
  return () => battleStep('Save the battle table', battle);
}

function forcesStep(
  context: Context,
  title: string,
  forces: Forces,
  summary = moveInWords(forces),
): Step<ForcesOutcome> {
  return {
    kind: 'forces',
    title,
    summary,
    input: null,
    outcome: { tableSeed: currentGame(context).battle.seed, forces },
  };
}

function forcesIn(context: Context): Forces {
  const { forces } = currentGame(context);
  if (!forces) throw new Refusal('No forces have been diced for this table.');
  return forces;
}

export function rollForces(armies: Armies): Command<ForcesOutcome> {
  return (context) => forcesStep(context, 'Dice the forces', deployed(armies, context.seed));
}

export function saveForces(forces: Forces): Command<ForcesOutcome> {
  return (context) => forcesStep(context, 'Save the forces', forces);
}

export const advanceMove: Command<ForcesOutcome> = (context) => {
  const forces = nextMove(forcesIn(context));
  return forcesStep(context, moveName(forces.move), forces);
};

/** The other player can read the journal, so the entry does not say what the order was. */
export function giveOrder(order: Order): Command<ForcesOutcome> {
  const whose = `${capitalised(order.side)}’s`;
  return (context) =>
    forcesStep(
      context,
      `${whose} orders`,
      ordered(forcesIn(context), order),
      `${whose} plan has new orders.`,
    );
}
