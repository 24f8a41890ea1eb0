// Changes to a player's tables. Which table stands in is part of the campaign's state, so deleting one that does
// is also a journal entry.
import {
  exchangeTables,
  goBackTo,
  misfit,
  replacedIds,
  reviseTable,
  standIn,
  withFreeIds,
} from '../../../engine/campaign/table-commands';
import type { OwnTable } from '../../../engine/tables/draft';
import { assertTableCount } from '../../../engine/tables/limits';
import { idOfName, type Table } from '../../../engine/tables/table';
import { toast } from '../../kit/messages';
import { edit, play } from '../../session/actions';
import { openHead } from '../../session/campaign';
import { navigate } from '../../session/route';
import { linkOf, REPLACEABLE } from './built-in';

function replacedBy(table: OwnTable): Table[] {
  const ids = replacedIds(table.id, openHead().state);
  return REPLACEABLE.filter(({ id }) => ids.includes(id) && !misfit(table, id));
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
  const saved = tables.length === 1 ? `“${tables[0]?.name}”` : `${tables.length} tables`;
  const mending = tables.some(({ faulty }) => faulty) ? ', with problems still to mend' : '';
  async function takeBack(): Promise<void> {
    if (await edit(exchangeTables(tables, replaced))) navigate('#/tables');
  }
  toast(`Saved ${saved}${mending}`, { label: 'Take back', run: takeBack });
  return true;
}

export async function saveChanges(before: OwnTable, after: OwnTable): Promise<boolean> {
  if (!(await edit(reviseTable(before, after)))) return false;
  navigate(linkOf(after), { replace: true });
  toast(`Saved “${after.name}”`);
  return true;
}

export async function deleteTable(table: OwnTable): Promise<void> {
  const builtIns = replacedBy(table);
  if (!(await edit(exchangeTables([table], [])))) return;
  navigate('#/tables', { replace: true });
  if (builtIns.length > 0) await play(goBackTo(builtIns));
  async function restore(): Promise<void> {
    if ((await edit(exchangeTables([], [table]))) && builtIns.length > 0)
      await play(standIn(table.id, builtIns));
  }
  toast(`Deleted “${table.name}”`, { label: 'Restore', run: restore });
}
