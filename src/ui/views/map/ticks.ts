// Which pieces are on the real table. Ticks belong to the device, so a linked map can be laid out too.
// A piece is known by its name and place: one that is changed or moved loses its tick, and the rest keep theirs.
import { signal } from '@preact/signals';
import { deriveSeed } from '../../../engine/chance/dice';
import type { MapLayout } from '../../../engine/geometry/layout';
import type { Placement } from '../../../engine/geometry/placement';
import { recall, remember } from '../../../platform/preferences';

const NAME = 'ticks';
/** The oldest are forgotten. The largest field has about 200 pieces. */
const MOST_TICKS = 1000;

const ticked = signal(recall(NAME)?.split(' ') ?? []);

export interface Ticks {
  placed: boolean[];
  set: (indexes: number[], placed: boolean) => void;
}

export function ticksOf({ seed }: MapLayout, items: readonly Placement[]): Ticks {
  const ids = items.map(({ name, where }) => deriveSeed(seed, name + where.join()).toString(36));
  const known = new Set(ticked.value);
  return {
    placed: ids.map((id) => known.has(id)),
    set(indexes, placed) {
      const changed = ids.filter((_, index) => indexes.includes(index));
      // Read again, since another tab may have ticked a piece.
      const others = (recall(NAME)?.split(' ') ?? ticked.value).filter((id) => !changed.includes(id));
      ticked.value = (placed ? [...others, ...changed] : others).slice(-MOST_TICKS);
      remember(NAME, ticked.value.join(' '));
    },
  };
}
