import { itemAt, keysOf, recordOf } from '../lists';
import { Refusal } from '../refusal';
import { nameGiver, type OwnTable } from '../tables/draft';
import { referencesIn, relinked, writeLink } from '../tables/follow-up';
import { assertTableCount } from '../tables/limits';
import { idOfName } from '../tables/table';
import { counted } from '../words';
import { type Deletable, listDeleted, putInBin, writeDeleted } from './bin';
import { type Context, type Edit, type Query, tablesNamed, type Write } from './command';
import type { RecordOf, State } from './records';
import { misfit, replacedIds } from './table-commands';
import { assertUnchanged, hashVersion } from './versions';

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

/**
 * A new table's id is its folded name, unless that is spoken for: by a table since renamed, by one in the bin, or
 * by a choice of stand-in that has outlived its table.
 */
export function withFreeIds(tables: readonly OwnTable[]): Query<OwnTable[]> {
  return (context) => {
    const known = [
      ...context.list('table'),
      ...listDeleted('table')(context).flatMap(({ records }) => records),
    ];
    const taken = new Set([
      ...known.map(({ id }) => id),
      ...Object.values(context.state.rules.replacements ?? {}),
    ]);
    return tables.map((table) => {
      let { id } = table;
      for (let copy = 2; taken.has(id); copy++) id = `${table.id}/${copy}`;
      taken.add(id);
      return { ...table, id };
    });
  };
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

/** An exchange that keeps what it takes out, in the bin. */
export function replaceTables(out: readonly OwnTable[], into: readonly OwnTable[]): Edit {
  return (context) => [...exchangeTables(out, into)(context), ...putInBin('table', out, context)];
}

/** Rewrites the links in a text to follow tables to their new names, which are given by folded old name. */
function followRenames(renames: ReadonlyMap<string, string>): (text: string) => string {
  return (text) =>
    relinked(text, (link) => {
      const name = renames.get(idOfName(link));
      return name && idOfName(name) !== idOfName(link) ? writeLink(name) : undefined;
    });
}

function relinkTable(table: OwnTable, relink: (text: string) => string): OwnTable {
  return { ...table, rows: table.rows.map((row) => ({ ...row, text: relink(row.text) })) };
}

function relinkRegion(region: RecordOf<'region'>, relink: (text: string) => string): RecordOf<'region'> {
  const { creatures, notes } = region;
  return {
    ...region,
    creatures: recordOf(keysOf(creatures), (rarity) => creatures[rarity].map(relink)),
    notes: notes.map((note) => (note.becomes ? { ...note, becomes: relink(note.becomes) } : note)),
  };
}

/** A table comes back under its id, and so stands in again wherever nothing else has been chosen since. */
export const DELETABLE_TABLES: Deletable<'table'> = {
  kind: 'table',
  describe(tables) {
    const { name, group, dice, rows } = itemAt(tables, 0);
    const [lead, items] =
      tables.length > 1
        ? [counted(tables.length, 'table'), tables.map((table) => table.name)]
        : [dice, rows.map(({ text }) => text)];
    return {
      name: tables.length > 1 ? (group ?? `${name} and others`) : name,
      hint: `${lead}: ${items.slice(0, 6).join(', ')}`,
    };
  },
  remove: (tables) => exchangeTables(tables, []),
  restore: (tables) => (context) => {
    const own = context.list('table');
    assertTableCount(own.length + tables.length);
    const freeName = nameGiver(own.map(({ name }) => idOfName(name)));
    const names = new Map(tables.map(({ name }) => [idOfName(name), freeName(name)]));
    const relink = followRenames(names);
    const taken = new Set(own.map(({ id }) => id));
    const withOtherIds = withFreeIds(tables)(context);
    const back = tables.map((table, index) => ({
      ...relinkTable(taken.has(table.id) ? itemAt(withOtherIds, index) : table, relink),
      name: names.get(idOfName(table.name)) ?? table.name,
    }));
    return exchangeTables([], back)(context);
  },
};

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

/**
 * Saves an edited table under its old id. If its name has changed, the tables and regions that roll on it follow,
 * those in the bin too.
 */
export function reviseTable(before: OwnTable, edited: OwnTable): Edit {
  const after = { ...edited, id: before.id };
  const oldName = idOfName(before.name);
  if (oldName === idOfName(after.name)) return exchangeTables([before], [after]);

  const relink = followRenames(new Map([[oldName, after.name]]));
  const isLinked = (text: string): boolean => relink(text) !== text;
  const tableLinks = ({ rows }: OwnTable): boolean => rows.some(({ text }) => isLinked(text));
  const regionLinks = (region: RecordOf<'region'>): boolean => textsOf(region).some(isLinked);
  const followInTable = (table: OwnTable): OwnTable => relinkTable(table, relink);
  const followInRegion = (region: RecordOf<'region'>): RecordOf<'region'> => relinkRegion(region, relink);

  return (context) => {
    const others = context.list('table').filter((table) => table.id !== before.id && tableLinks(table));
    return [
      ...context
        .list('region')
        .filter(regionLinks)
        .map(
          (region): Write<'region'> => ({
            collection: 'region',
            id: region.id,
            value: followInRegion(region),
          }),
        ),
      ...listDeleted('region')(context)
        .filter(({ records }) => records.some(regionLinks))
        .map((deleted) => writeDeleted({ ...deleted, records: deleted.records.map(followInRegion) })),
      // A group that has its own table of that name means that one.
      ...listDeleted('table')(context)
        .filter(
          ({ records }) =>
            !records.some(({ name }) => idOfName(name) === oldName) && records.some(tableLinks),
        )
        .map((deleted) => writeDeleted({ ...deleted, records: deleted.records.map(followInTable) })),
      ...exchangeTables([before, ...others], [after, ...others].map(followInTable))(context),
    ];
  };
}
