import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { OwnTable } from '../../../engine/tables/draft';
import { idOfName } from '../../../engine/tables/table';
import { formatCount } from '../../../engine/words';
import { drafts, keepDraft } from '../../../platform/drafts';
import { Button } from '../../kit/button';
import { useHead } from '../../session/campaign';
import { useRecords } from '../../session/queries';

/** A larger draft would crowd the others out of the browser's small store, so it lasts only as long as the page. */
const MOST_KEPT_CHARACTERS = 200_000;
const largeDrafts = new Map<string, unknown>();

export function useOwnTables(): OwnTable[] | undefined {
  const tables = useRecords('table');
  return useMemo(
    () => tables?.toSorted((one, other) => (idOfName(one.name) < idOfName(other.name) ? -1 : 1)),
    [tables],
  );
}

/** Something half typed, which outlasts a reload. Setting it to undefined forgets it. */
export function useKept<Value>(name: string): [Value | undefined, (value: Value | undefined) => void] {
  const key = `tables/${useHead().id}/${name}`;
  const [value, setValue] = useState(() => (largeDrafts.get(key) ?? drafts.peek()[key]) as Value | undefined);
  function keep(next: Value | undefined): void {
    setValue(next);
    const isLarge = JSON.stringify(next ?? null).length > MOST_KEPT_CHARACTERS;
    largeDrafts.set(key, isLarge ? next : undefined);
    keepDraft(key, isLarge ? undefined : next);
  }
  return [value, keep];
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
