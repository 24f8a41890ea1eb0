import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isBuiltInTable } from '../../../engine/built-in-tables';
import { replacedIds } from '../../../engine/campaign/table-commands';
import type { OwnTable } from '../../../engine/tables/draft';
import { counted } from '../../../engine/words';
import { useHead } from '../../session/campaign';
import { linkToTable, useFirst } from './hooks';
import { hasUnsavedChanges, nameChangesTo } from './kept';

const TABLES_AT_A_TIME = 40;

interface TableListProps {
  tables: readonly OwnTable[];
  search?: string;
  /** Without it, each table is a link to its page. */
  onPick?: (table: OwnTable) => void;
}

function has(text: string, wanted: string): boolean {
  return text.toLowerCase().includes(wanted);
}

/** Those with the words in their name, then those with them in a row. */
export function matching(tables: readonly OwnTable[], search: string): OwnTable[] {
  const wanted = search.trim().toLowerCase();
  const named = tables.filter(({ name }) => has(name, wanted));
  const others = tables.filter(
    ({ name, rows }) => !has(name, wanted) && rows.some(({ text }) => has(text, wanted)),
  );
  return [...named, ...others];
}

export function TableList({ tables, search = '', onPick }: TableListProps): VNode {
  const { state } = useHead();
  const [shown, more] = useFirst(tables, TABLES_AT_A_TIME, 'tables');
  const wanted = search.trim().toLowerCase();

  function contentOf(table: OwnTable): VNode {
    const { name, dice, rows, faulty } = table;
    const found = wanted && rows.find(({ text }) => has(text, wanted))?.text;
    const standsIn = !isBuiltInTable(table) && replacedIds(table.id, state).length > 0;
    const badge = faulty ? 'Needs mending' : standsIn && 'Stands in';
    const sample = rows.slice(0, 6).map(({ text }) => text.slice(0, 80));
    return (
      <>
        <span class="tables-die">{dice}</span>
        <span class="tables-entry">
          <strong>{name}</strong> {badge && <span class="badge">{badge}</span>}{' '}
          {hasUnsavedChanges(nameChangesTo(table)) && (
            <span class="badge">{isBuiltInTable(table) ? 'Unsaved copy' : 'Unsaved changes'}</span>
          )}
          <small>{found || `${counted(rows.length, 'row')}: ${sample.join(', ')}`}</small>
        </span>
      </>
    );
  }

  return (
    <>
      <ul class="menu">
        {shown.map((table) => (
          <li key={linkToTable(table)}>
            {onPick ? (
              <button type="button" onClick={() => onPick(table)}>
                {contentOf(table)}
              </button>
            ) : (
              <a href={linkToTable(table)}>{contentOf(table)}</a>
            )}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

/** Those with no group come first, under an empty name. */
export function byGroup<Item>(
  items: readonly Item[],
  groupOf: (item: Item) => string | undefined,
): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const name = groupOf(item) ?? '';
    const members = groups.get(name) ?? [];
    members.push(item);
    groups.set(name, members);
  }
  return [...groups].sort(([one], [other]) => one.localeCompare(other));
}

/** Still open on coming back from a table. */
const opened = new Map<string, boolean>();

interface ShelfProps {
  /** "Book > Chapter" is shown as the chapter, with the book below it. */
  title: string;
  hint: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** A group of tables that folds away. A campaign may have thousands, so they are drawn only while it is open. */
export function Shelf({ title, hint, startsOpen = false, children }: ShelfProps): VNode {
  const [isOpen, setOpen] = useState(opened.get(title) ?? startsOpen);
  const [inner, outer] = title.split(/ > (.*)/, 2).reverse();
  function remember(open: boolean): void {
    opened.set(title, open);
    setOpen(open);
  }
  return (
    <details
      class="tables-shelf"
      open={isOpen}
      onToggle={({ currentTarget }) => remember(currentTarget.open)}
    >
      <summary>
        {inner} <span class="hint">{hint}</span>
        {outer && <small class="tables-book">{outer}</small>}
      </summary>
      {isOpen && children}
    </details>
  );
}
