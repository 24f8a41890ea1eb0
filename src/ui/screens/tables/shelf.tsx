import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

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
