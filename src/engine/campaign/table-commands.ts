import { seededDice } from '../chance/dice';
import { Refusal } from '../refusal';
import type { OwnTable } from '../tables/draft';
import { rollTable } from '../tables/roll-table';
import type { Table } from '../tables/table';
import { TERRAIN_TABLES } from '../terrain/terrain';
import { listed } from '../words';
import type { Command, Step } from './command';
import type { State } from './records';

export function playTable(table: Table, builtIns: readonly Table[], entered?: number): Command<'roll'> {
  return ({ state, seed, tables, entryId }) => {
    const outcome = rollTable({ table, builtIns, entered }, seededDice(seed), tables);
    return {
      kind: 'roll',
      title: `Roll on ${table.name}`,
      summary: `${table.dice} gave ${outcome.rolls[0]?.total}: ${outcome.text}`,
      changes: { current: { ...state.current, roll: entryId } },
      outcome,
    };
  };
}

export function isTerrainTable(id: string): boolean {
  return Object.values(TERRAIN_TABLES).some((table) => table.id === id);
}

/** Why a player's table cannot stand in for a built-in one, if it cannot. */
export function misfit(own: OwnTable, builtInId: string): string | undefined {
  if (own.faulty) return 'it needs mending';
  return isTerrainTable(builtInId) && own.dice !== 'd100'
    ? `a terrain table is d100, not ${own.dice}`
    : undefined;
}

/** The ids of the built-in tables that a player's table is set to stand in for. */
export function replacedIds(id: string, { rules }: State): string[] {
  return Object.entries(rules.replacements ?? {}).flatMap(([builtInId, ownId]) =>
    ownId === id ? [builtInId] : [],
  );
}

function replacing(
  state: State,
  builtIns: readonly Table[],
  ownId: string | undefined,
): Omit<Step<'rules'>, 'title' | 'summary'> {
  const { replacements: before, ...rules } = state.rules;
  const replacements = { ...before };
  for (const { id } of builtIns) {
    if (ownId === undefined) delete replacements[id];
    else replacements[id] = ownId;
  }
  return {
    kind: 'rules',
    changes: { rules: Object.keys(replacements).length > 0 ? { ...rules, replacements } : rules },
  };
}

function namesOf(tables: readonly Table[]): string {
  return listed(tables.map(({ name }) => name));
}

export function standIn(ownId: string, builtIns: readonly Table[]): Command<'rules'> {
  return ({ state, record }) => {
    const own = record('table', ownId);
    if (!own) throw new Refusal('That table has been deleted.');
    for (const { id, name } of builtIns) {
      const reason = misfit(own, id);
      if (reason) throw new Refusal(`“${own.name}” cannot stand in for ${name}: ${reason}.`);
    }
    return {
      ...replacing(state, builtIns, ownId),
      title: `Use ${own.name} for ${namesOf(builtIns)}`,
      summary: `From now on, “${own.name}” is rolled in place of ${namesOf(builtIns)}.`,
    };
  };
}

export function restoreBuiltIns(builtIns: readonly Table[]): Command<'rules'> {
  return ({ state }) => ({
    ...replacing(state, builtIns, undefined),
    title: `Go back to the built-in ${namesOf(builtIns)}`,
    summary: `No table of your own stands in for ${namesOf(builtIns)} now.`,
  });
}
