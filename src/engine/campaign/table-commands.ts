import { seededDice } from '../chance/dice';
import { keysOf, recordOf } from '../lists';
import { Refusal } from '../refusal';
import type { OwnTable } from '../tables/draft';
import { referencesIn, relinked } from '../tables/follow-up';
import { rollTable } from '../tables/roll-table';
import { idOfName, type Table } from '../tables/table';
import { TERRAIN_TABLES } from '../terrain/terrain';
import { listed } from '../words';
import {
  type Command,
  type Context,
  type Edit,
  type Query,
  type Step,
  tablesNamed,
  type Write,
} from './command';
import type { RecordOf, State } from './records';
import { assertUnchanged, hashVersion } from './versions';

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

function assertNamesFree(
  tables: readonly OwnTable[],
  leaving: ReadonlyMap<string, OwnTable>,
  context: Context,
): void {
  const names = tables.map(({ name }) => name);
  const byName = new Map(tables.map((table) => [idOfName(table.name), table]));
  const taken =
    tables.find((table) => byName.get(idOfName(table.name)) !== table) ??
    tablesNamed(context, names).find((holder) => holder && !leaving.has(holder.id));
  if (taken) throw new Refusal(`You already have a table called “${taken.name}”. Choose another name.`);
}

/** A new table's id is its folded name, unless a table that has since been renamed holds that. */
export function withFreeIds(tables: readonly OwnTable[], own: readonly OwnTable[]): OwnTable[] {
  const taken = new Set(own.map(({ id }) => id));
  return tables.map((table) => {
    let { id } = table;
    for (let copy = 2; taken.has(id); copy++) id = `${table.id}/${copy}`;
    taken.add(id);
    return { ...table, id };
  });
}

function assertStillFits(before: OwnTable, after: OwnTable, state: State): void {
  for (const id of replacedIds(before.id, state)) {
    const reason = !misfit(before, id) && misfit(after, id);
    if (reason)
      throw new Refusal(
        `“${before.name}” stands in for a built-in table, and with this change it could not: ${reason}.`,
      );
  }
}

/**
 * Takes out some tables and puts in others, so that swapping the two lists takes it back. A table is overwritten
 * only if it is among those taken out and has not changed since, and one that stands in must still fit.
 */
export function exchangeTables(out: readonly OwnTable[], into: readonly OwnTable[]): Edit {
  return (context) => {
    const leaving = new Map(out.map((table) => [table.id, table]));
    const stored = context.records('table', [...leaving.keys()]);
    for (const [index, table] of out.entries())
      assertUnchanged(`“${table.name}”`, stored[index], hashVersion(table));
    assertNamesFree(into, leaving, context);
    const added = into.flatMap(({ id }) => (leaving.has(id) ? [] : [id]));
    if (context.records('table', added).some(Boolean))
      throw new Refusal('Your tables have just changed in another tab. Try again.');
    for (const table of into) assertStillFits(leaving.get(table.id) ?? table, table, context.state);
    return [
      ...out.flatMap(({ id, name }): Write<'table' | 'table-name'>[] => [
        { collection: 'table', id },
        { collection: 'table-name', id: idOfName(name) },
      ]),
      ...into.flatMap((table): Write<'table' | 'table-name'>[] => [
        { collection: 'table', id: table.id, value: table },
        { collection: 'table-name', id: idOfName(table.name), value: { table: table.id } },
      ]),
    ];
  };
}

function textsOf({ creatures, notes }: RecordOf<'region'>): string[] {
  return [...Object.values(creatures).flat(), ...notes.flatMap(({ becomes }) => becomes ?? [])];
}

/** The names of the regions, and then of the other tables, that roll on any of these. */
export function usersOf(tables: readonly OwnTable[]): Query<string[]> {
  const names = new Set(tables.map(({ name }) => idOfName(name)));
  const isLinked = (text: string): boolean => referencesIn(text).some((name) => names.has(idOfName(name)));
  return ({ list }) =>
    [
      ...list('region').filter((region) => textsOf(region).some(isLinked)),
      ...list('table').filter(
        ({ name, rows }) => !names.has(idOfName(name)) && rows.some(({ text }) => isLinked(text)),
      ),
    ].map(({ name }) => name);
}

/** Saves an edited table under its old id. If its name has changed, the tables and regions that roll on it follow. */
export function reviseTable(before: OwnTable, edited: OwnTable): Edit {
  const after = { ...edited, id: before.id };
  const oldName = idOfName(before.name);
  if (oldName === idOfName(after.name)) return exchangeTables([before], [after]);

  const renamed = (text: string): string =>
    relinked(text, (name) => (idOfName(name) === oldName ? `[[${after.name}]]` : undefined));
  const isLinked = (text: string): boolean => renamed(text) !== text;
  const following = (table: OwnTable): OwnTable => ({
    ...table,
    rows: table.rows.map((row) => ({ ...row, text: renamed(row.text) })),
  });

  function regionWrites(region: RecordOf<'region'>): Write<'region'>[] {
    const { id, creatures, notes } = region;
    if (!textsOf(region).some(isLinked)) return [];
    const value = {
      ...region,
      creatures: recordOf(keysOf(creatures), (rarity) => creatures[rarity].map(renamed)),
      notes: notes.map((note) => (note.becomes ? { ...note, becomes: renamed(note.becomes) } : note)),
    };
    return [{ collection: 'region', id, value }];
  }

  return (context) => {
    const others = context
      .list('table')
      .filter(({ id, rows }) => id !== before.id && rows.some(({ text }) => isLinked(text)));
    return [
      ...context.list('region').flatMap(regionWrites),
      ...exchangeTables([before, ...others], [after, ...others].map(following))(context),
    ];
  };
}
