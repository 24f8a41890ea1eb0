import { seededDice } from '../chance/dice';
import { Refusal } from '../refusal';
import type { OwnTable } from '../tables/draft';
import { assertMended, followUp, relinked } from '../tables/follow-up';
import { createRoller, type Roll } from '../tables/roller';
import { idOfName, type Table, type TableLookup } from '../tables/table';
import { TERRAIN_TABLES } from '../terrain/terrain';
import { listed } from '../words';
import type { Command, Context, Edit, Step, Write } from './command';
import type { State } from './records';

export interface TableRoll {
  tableId: string;
  /** The row as it was written. */
  row: string;
  /** The row with its dice and tables rolled. */
  text: string;
  /** The first is the roll on the table itself. */
  rolls: Roll[];
}

/** In a player's row their own table of a name comes first. In a built-in one, it must have been put in place. */
function lookupFrom(table: Table, builtIns: readonly Table[], tables: TableLookup): TableLookup {
  function named(name: string): Table | undefined {
    const own = builtIns.includes(table) ? undefined : tables.named(name);
    const builtIn = builtIns.find((each) => idOfName(each.name) === idOfName(name));
    return own ?? (builtIn && (tables.inPlaceOf(builtIn.id) ?? builtIn));
  }
  return { ...tables, named };
}

/** Its rows may roll on `builtIns` as well as on the player's tables. `entered` is a total that the player threw. */
export function rollTable(table: Table, builtIns: readonly Table[], entered?: number): Command<TableRoll> {
  return ({ seed, tables }) => {
    assertMended(table);
    const roller = createRoller(seededDice(seed));
    const row = roller.table(table, { entered }).text;
    const text = followUp(row, table, roller.on('follow-up'), lookupFrom(table, builtIns, tables));
    return {
      kind: 'roll',
      title: `Roll on ${table.name}`,
      summary: `${table.dice} gave ${roller.rolls[0]?.total}: ${text}`,
      input: { entered: entered ?? null },
      outcome: { tableId: table.id, row, text, rolls: roller.rolls },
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
): Omit<Step<null>, 'title' | 'summary'> {
  const { replacements: before, ...rules } = state.rules;
  const replacements = { ...before };
  for (const { id } of builtIns) {
    if (ownId === undefined) delete replacements[id];
    else replacements[id] = ownId;
  }
  return {
    kind: 'rules',
    input: { builtIn: builtIns.map(({ id }) => id), own: ownId ?? null },
    outcome: null,
    changes: { rules: Object.keys(replacements).length > 0 ? { ...rules, replacements } : rules },
  };
}

function namesOf(tables: readonly Table[]): string {
  return listed(tables.map(({ name }) => name));
}

export function standIn(ownId: string, builtIns: readonly Table[]): Command<null> {
  return ({ state, record }) => {
    const own = record<OwnTable>('table', ownId);
    if (!own) throw new Refusal(`You have no table called “${ownId}” any more.`);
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

export function goBackTo(builtIns: readonly Table[]): Command<null> {
  return ({ state }) => ({
    ...replacing(state, builtIns, undefined),
    title: `Go back to the built-in ${namesOf(builtIns)}`,
    summary: `No table of your own stands in for ${namesOf(builtIns)} now.`,
  });
}

function assertNamesFree(tables: readonly OwnTable[], { record }: Context): void {
  // Every name is asked for before any is refused, so that storage fetches them in one go.
  const [taken] = tables.filter(({ id }) => record('table', id));
  if (taken) throw new Refusal(`You already have a table called “${taken.name}”. Choose another name.`);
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
 * only if it is among those taken out, and one that stands in must still fit.
 */
export function exchangeTables(out: readonly OwnTable[], into: readonly OwnTable[]): Edit {
  return (context) => {
    const leaving = new Map(out.map((table) => [table.id, table]));
    assertNamesFree(
      into.filter(({ id }) => !leaving.has(id)),
      context,
    );
    for (const table of into) assertStillFits(leaving.get(table.id) ?? table, table, context.state);
    return [
      ...out.map(({ id }): Write => ({ collection: 'table', id })),
      ...into.map((table): Write => ({ collection: 'table', id: table.id, value: table })),
    ];
  };
}

/** Saves an edited table. If its name has changed, the rows among `all` that roll on it follow. */
export function reviseTable(before: OwnTable, after: OwnTable, all: readonly OwnTable[]): Edit {
  if (before.id === after.id) return exchangeTables([before], [after]);
  const renamed = (text: string): string =>
    relinked(text, (name) => (idOfName(name) === before.id ? `[[${after.name}]]` : undefined));
  const following = (table: OwnTable): OwnTable => ({
    ...table,
    rows: table.rows.map((row) => ({ ...row, text: renamed(row.text) })),
  });
  const others = all.filter(
    ({ id, rows }) => id !== before.id && rows.some(({ text }) => renamed(text) !== text),
  );
  return (context) => {
    assertNamesFree([after], context);
    assertStillFits(before, after, context.state);
    return exchangeTables([before, ...others], [after, ...others].map(following))(context);
  };
}
