// Saving and deleting a player's tables.
import { REPLACEABLE } from '../../../engine/built-in-tables';
import { erase, listDeleted } from '../../../engine/campaign/bin';
import { misfit, replacedIds } from '../../../engine/campaign/table-commands';
import {
  DELETABLE_TABLES,
  replaceTables,
  reviseTable,
  usersOf,
  withFreeIds,
} from '../../../engine/campaign/table-edits';
import { hashVersion } from '../../../engine/campaign/versions';
import { type OwnTable, quoted } from '../../../engine/tables/draft';
import { assertTableCount } from '../../../engine/tables/limits';
import { idOfName } from '../../../engine/tables/table';
import { someOf } from '../../../formats/tables/reading';
import { attempt, toast } from '../../kit/messages';
import { navigate } from '../../kit/navigate';
import { edit } from '../../session/actions';
import { openHead } from '../../session/campaign';
import { ask } from '../../session/queries';
import { moveToBin } from '../../views/history/bin';
import { linkToTable } from './hooks';

/** The built-in tables that this one is rolled in place of. */
export function nameReplacedTables(table: OwnTable): string[] {
  const ids = replacedIds(table.id, openHead().state);
  return REPLACEABLE.filter(({ id }) => ids.includes(id) && !misfit(table, id)).map(({ name }) => name);
}

function inWords(tables: readonly OwnTable[]): string {
  return tables.length === 1 ? `“${tables[0]?.name}”` : `${tables.length} tables`;
}

/** The tables that an import replaced come out of the bin, and those that it saved go in. */
function takeBack(saved: OwnTable[], replaced: OwnTable[]): Promise<boolean> {
  return edit((context) => {
    const binned = listDeleted('table')(context).find(
      ({ records }) => hashVersion(records) === hashVersion(replaced),
    );
    return [...(binned ? erase(binned.id)(context) : []), ...replaceTables(saved, replaced)(context)];
  });
}

/** `all` are the campaign's tables so far. Those in `replaced` give way to new ones of the same name. */
export async function addTables(
  made: OwnTable[],
  all: OwnTable[],
  replaced: OwnTable[] = [],
  onTakenBack = (): void => navigate('#/tables'),
): Promise<boolean> {
  assertTableCount(all.length - replaced.length + made.length);
  const idsByName = new Map(replaced.map(({ id, name }) => [idOfName(name), id]));
  // One that replaces another takes its id, and so stands in wherever that did.
  const tables = (await ask(withFreeIds(made))).map((table) => ({
    ...table,
    id: idsByName.get(idOfName(table.name)) ?? table.id,
  }));
  if (!(await edit(replaceTables(replaced, tables)))) return false;
  const mending = tables.some(({ faulty }) => faulty) ? ', with problems still to mend' : '';
  toast(`Saved ${inWords(tables)}${mending}`, {
    label: 'Take back',
    run: async () => (await takeBack(tables, replaced)) && onTakenBack(),
  });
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
  const users = (await attempt(() => ask(usersOf(tables))))?.map(quoted);
  if (!users) return;
  const builtIns = tables.flatMap(nameReplacedTables);
  const sentences = [
    ...(users.length > 0 ? [`${someOf(users)} used ${tables.length === 1 ? 'it' : 'them'}`] : []),
    ...(builtIns.length > 0 ? [`The built-in ${someOf(builtIns)} will be rolled again`] : []),
  ];
  const ids = tables.map(({ id }) => id);
  if (await moveToBin(DELETABLE_TABLES, ids, sentences)) navigate('#/tables', { replace: true });
}
