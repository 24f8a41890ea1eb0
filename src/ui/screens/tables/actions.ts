// Changes to a player's tables. Which table stands in is part of the campaign's state, so renaming or deleting
// one is also a journal entry.
import {
  exchangeTables,
  goBackTo,
  misfit,
  replacedIds,
  reviseTable,
  standIn,
} from '../../../engine/campaign/table-commands';
import type { OwnTable } from '../../../engine/tables/draft';
import { assertTableCount } from '../../../engine/tables/limits';
import type { Table } from '../../../engine/tables/table';
import { toast } from '../../kit/messages';
import { edit, play } from '../../session/actions';
import { openHead } from '../../session/campaign';
import { navigate } from '../../session/route';
import { linkOf, REPLACEABLE } from './built-in';

function replacedBy(table: OwnTable): Table[] {
  const ids = replacedIds(table.id, openHead().state);
  return REPLACEABLE.filter(({ id }) => ids.includes(id) && !misfit(table, id));
}

/** A way back holds only for the campaign that it was offered in. */
function offerWayBack(text: string, label: string, takeBack: () => unknown): void {
  const campaign = openHead().id;
  toast(text, { label, run: () => openHead().id === campaign && takeBack() });
}

/** `all` are the campaign's tables so far. Those in `replaced` give way to new ones of the same name. */
export async function addTables(
  tables: OwnTable[],
  all: OwnTable[],
  replaced: OwnTable[] = [],
): Promise<boolean> {
  assertTableCount(all.length - replaced.length + tables.length);
  if (!(await edit(exchangeTables(replaced, tables)))) return false;
  const saved = tables.length === 1 ? `“${tables[0]?.name}”` : `${tables.length} tables`;
  const mending = tables.some(({ faulty }) => faulty) ? ', with problems still to mend' : '';
  offerWayBack(`Saved ${saved}${mending}`, 'Take back', async () => {
    if (await edit(exchangeTables(tables, replaced))) navigate('#/tables');
  });
  return true;
}

export async function saveChanges(before: OwnTable, after: OwnTable, all: OwnTable[]): Promise<boolean> {
  const builtIns = replacedBy(before);
  if (!(await edit(reviseTable(before, after, all)))) return false;
  navigate(linkOf(after), { replace: true });
  if (before.id !== after.id && builtIns.length > 0) await play(standIn(after.id, builtIns));
  toast(`Saved “${after.name}”`);
  return true;
}

export async function deleteTable(table: OwnTable): Promise<void> {
  const builtIns = replacedBy(table);
  if (!(await edit(exchangeTables([table], [])))) return;
  navigate('#/tables', { replace: true });
  if (builtIns.length > 0) await play(goBackTo(builtIns));
  offerWayBack(`Deleted “${table.name}”`, 'Restore', async () => {
    if ((await edit(exchangeTables([], [table]))) && builtIns.length > 0)
      await play(standIn(table.id, builtIns));
  });
}
