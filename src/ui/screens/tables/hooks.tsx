import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isBuiltInTable } from '../../../engine/built-in-tables';
import type { OwnTable } from '../../../engine/tables/draft';
import { idOfName, type Table } from '../../../engine/tables/table';
import { formatCount } from '../../../engine/words';
import { linkTo } from '../../../formats/links/params';
import { Button } from '../../kit/button';
import { useRecords } from '../../session/queries';

export function useOwnTables(): OwnTable[] | undefined {
  const tables = useRecords('table');
  return useMemo(
    () => tables?.toSorted((one, other) => (idOfName(one.name) < idOfName(other.name) ? -1 : 1)),
    [tables],
  );
}

/** The first of many items, and a button that shows more of them. */
export function useFirst<Item>(items: readonly Item[], step: number, noun: string): [Item[], VNode | null] {
  const [count, setCount] = useState(step);
  const left = items.length - count;
  const more = (
    <Button look="quiet" onClick={() => setCount(count + step)}>
      Show more {noun} ({formatCount(left)} left)
    </Button>
  );
  return [items.slice(0, count), left > 0 ? more : null];
}

export function linkToTable(table: Table): string {
  return linkTo('tables', isBuiltInTable(table) ? { table: table.id } : { own: idOfName(table.name) });
}
