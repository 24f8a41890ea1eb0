// Changes to a player's tables. Which table stands in is part of the campaign's state, so deleting one that does
// is also a journal entry.

import { REPLACEABLE } from '../../../engine/built-in-tables';
import {
  exchangeTables,
  misfit,
  replacedIds,
  restoreBuiltIns,
  reviseTable,
  standIn,
  usersOf,
  withFreeIds,
} from '../../../engine/campaign/table-commands';
import { type OwnTable, quoted } from '../../../engine/tables/draft';
import { assertTableCount } from '../../../engine/tables/limits';
import { idOfName, type Table } from '../../../engine/tables/table';
import { someOf } from '../../../formats/tables/reading';
import { attempt, toast } from '../../kit/messages';
import { edit, play } from '../../session/actions';
import { openHead } from '../../session/campaign';
import { ask } from '../../session/queries';
import { navigate } from '../../session/route';
import { linkToTable } from './hooks';

function replacedBy(table: OwnTable): Table[] {
  const ids = replacedIds(table.id, openHead().state);
  return REPLACEABLE.filter(({ id }) => ids.includes(id) && !misfit(table, id));
}

function inWords(tables: readonly OwnTable[]): string {
  return tables.length === 1 ? `“${tables[0]?.name}”` : `${tables.length} tables`;
}

/** `all` are the campaign's tables so far. Those in `replaced` give way to new ones of the same name. */
export async function addTables(
  made: OwnTable[],
  all: OwnTable[],
  replaced: OwnTable[] = [],
): Promise<boolean> {
  assertTableCount(all.length - replaced.length + made.length);
  const idsByName = new Map(replaced.map(({ id, name }) => [idOfName(name), id]));
  // One that replaces another takes its id, and so stands in wherever that did.
  const tables = withFreeIds(made, all).map((table) => ({
    ...table,
    id: idsByName.get(idOfName(table.name)) ?? table.id,
  }));
  if (!(await edit(exchangeTables(replaced, tables)))) return false;
  const mending = tables.some(({ faulty }) => faulty) ? ', with problems still to mend' : '';
  async function takeBack(): Promise<void> {
    if (await edit(exchangeTables(tables, replaced))) navigate('#/tables');
  }
  toast(`Saved ${inWords(tables)}${mending}`, { label: 'Take back', run: takeBack });
  return true;
}

export async function saveChanges(before: OwnTable, after: OwnTable): Promise<boolean> {
  if (!(await edit(reviseTable(before, after)))) return false;
  navigate(linkToTable(after), { replace: true });
  toast(`Saved “${after.name}”`);
  return true;
}

/** Says what used them. A region that did goes on with the name alone. */
export async function deleteTables(tables: OwnTable[]): Promise<void> {
  const standing = tables
    .map((table) => ({ id: table.id, builtIns: replacedBy(table) }))
    .filter(({ builtIns }) => builtIns.length > 0);
  const users = (await attempt(() => ask(usersOf(tables))))?.map(quoted);
  if (!users || !(await edit(exchangeTables(tables, [])))) return;
  navigate('#/tables', { replace: true });
  const replaced = standing.flatMap(({ builtIns }) => builtIns);
  if (replaced.length > 0) await play(restoreBuiltIns(replaced));

  async function restore(): Promise<void> {
    if (!(await edit(exchangeTables([], tables)))) return;
    for (const { id, builtIns } of standing) await play(standIn(id, builtIns));
  }
  const sentences = [
    `Deleted ${inWords(tables)}`,
    users.length > 0 && `${someOf(users)} used ${tables.length === 1 ? 'it' : 'them'}`,
    replaced.length > 0 && `The built-in ${someOf(replaced.map(({ name }) => name))} will be rolled again`,
  ];
  toast(sentences.filter(Boolean).join('. '), { label: 'Restore', run: restore });
}
