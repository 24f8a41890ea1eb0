import {
  type Command,
  type Context,
  markPartReplaced,
  markReplaced,
  type Query,
  type Step,
  type Write,
} from '../campaign/command';
import type { Current } from '../campaign/records';
import { savedBox } from '../campaign/terrain-box';
import { deriveSeed } from '../chance/dice';
import { Refusal } from '../refusal';
import type { TerrainBox } from '../terrain/box';
import { capitalised } from '../words';
import type { Battle } from './battle';
import { type AreaChoice, withAreaChosen, withAreaThrownAgain, withOptions } from './edits';
import type { Armies, Forces } from './forces';
import { battleFromSeed } from './generate';
import { deployed, nextMove, type Order, ordered } from './moves';
import { type BattleOptions, DEFAULT_BATTLE_OPTIONS, withBox } from './options';
import { contentsInWords, moveInWords, moveName, tableInWords } from './words';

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
  /** The box that the next table will keep to. This one may have been thrown for another. */
  box: TerrainBox | undefined;
}

/** Until one is stored, a campaign has a table that depends on its own seed and its box alone. */
function gameOf({ battle, forces, armies }: Current, context: Context): Game {
  const { state, entry } = context;
  const box = savedBox(context);
  const stored = entry(battle, 'battle')?.outcome;
  return {
    forces: entry(forces, 'forces')?.outcome.forces,
    armies: entry(armies, 'forces')?.outcome.forces.armies,
    saved: stored !== undefined,
    box,
    battle: stored ?? battleFromSeed(deriveSeed(state.seed, 'battle'), withBox(DEFAULT_BATTLE_OPTIONS, box)),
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

export const rollBattleTable: Command<'battle'> = (context) => {
  const { battle, box } = currentGame(context);
  const options = withBox(battle.table.options, box);
  return battleStep(context, 'New battle table', battleFromSeed(context.seed, options));
};

export function saveTable(battle: Battle): Command<'battle'> {
  return (context) => battleStep(context, 'Save the battle table', battle);
}

export function saveRealDiceTable(battle: Battle): Command<'battle'> {
  return (context) => battleStep(context, 'Battle table from real dice', battle);
}

/** The current table keeps its forces. With `linked`, that table is changed instead, and becomes the current one. */
function changeBattle(
  linked: Battle | undefined,
  change: (before: Battle, seed: number) => Battle,
  titleOf: (after: Battle) => string,
): Command<'battle'> {
  return (context) => {
    const after = change(linked ?? currentGame(context).battle, context.seed);
    return battleStep(context, titleOf(after), after, linked ? undefined : context.state.current.forces);
  };
}

export function changeTable(options: BattleOptions, linked?: Battle): Command<'battle'> {
  return changeBattle(
    linked,
    (battle) => withOptions(battle, options),
    () => 'Change the battle table',
  );
}

export function throwAreaAgain(area: number, linked?: Battle): Command<'battle'> {
  return changeBattle(
    linked,
    (battle, seed) => withAreaThrownAgain(battle, area, seed),
    ({ table }) => `Throw area ${area} again: ${contentsInWords(area, table)}`,
  );
}

export function chooseAreaFeature(choice: AreaChoice, linked?: Battle): Command<'battle'> {
  return changeBattle(
    linked,
    (battle, seed) => withAreaChosen(battle, choice, seed),
    ({ table }) => `Set area ${choice.area}: ${contentsInWords(choice.area, table)}`,
  );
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

/** Marks the entry that last told who comes on in this move. Only orders can lie between it and now. */
function markMoveRetold(told: string, context: Context): Write<'replaced'>[] {
  let entry = context.entry(context.state.current.forces, 'forces');
  while (entry && !entry.summary.endsWith(told))
    entry = context.entry(context.entry(entry.previous)?.state.current.forces, 'forces');
  if (!entry) return [];
  const mark = `Replaced: ${moveName(entry.outcome.forces.move).toLowerCase()}` as const;
  return [
    entry.summary === told ? markReplaced(entry.id, 'Replaced') : markPartReplaced(entry.id, mark, context),
  ];
}

/**
 * The other player can read the journal, so the entry does not say what the order was. If it changes who comes on
 * now, which both can see, the move is told again.
 */
export function giveOrder(order: Order): Command<'forces'> {
  const whose = `${capitalised(order.side)}’s`;
  return (context) => {
    const before = forcesIn(context);
    const after = ordered(before, order);
    const [told, toldNow] = [moveInWords(before), moveInWords(after)];
    const step = forcesStep(context, `${whose} orders`, after, `${whose} plan has new orders.`);
    if (told === toldNow) return step;
    return { ...step, summary: `${step.summary} ${toldNow}`, writes: markMoveRetold(told, context) };
  };
}
