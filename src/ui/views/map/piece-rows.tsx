import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { deriveSeed } from '../../../engine/chance/dice';
import type { MapLayout } from '../../../engine/geometry/layout';
import { LENGTH_UNITS, type Placement, wordsIn } from '../../../engine/geometry/placement';
import { recall, remember } from '../../../platform/preferences';
import { Choices } from '../../kit/controls';
import { lengthUnit } from './choices';
import './piece-list.css';

const SHORT_UNITS = { inches: 'in', centimetres: 'cm' };

export function UnitChoice(): VNode {
  return (
    <Choices
      label="Unit of length"
      bare
      options={LENGTH_UNITS}
      value={lengthUnit.value}
      describe={(unit) => SHORT_UNITS[unit]}
      onChange={(unit) => {
        lengthUnit.value = unit;
      }}
    />
  );
}

export function describeProgress({ placed }: Ticks): string {
  return `${placed.filter(Boolean).length} of ${placed.length} placed`;
}

interface PieceRowsProps {
  items: readonly Placement[];
  ticks: Ticks;
  selected: number | undefined;
  onSelect: (index: number) => void;
}

/** Each piece with its size and place, in the player's own unit, and a box to tick once it is on the table. */
export function PieceRows({ items, ticks, selected, onSelect }: PieceRowsProps): VNode {
  return (
    <ul class="piece-rows">
      {items.map(({ mark, name, where, note }, index) => (
        <li key={index}>
          <button type="button" aria-pressed={index === selected} onClick={() => onSelect(index)}>
            {mark && <span class="piece-mark">{mark}</span>}
            <span>
              <strong>{name}</strong> <span class="piece-where">{wordsIn(lengthUnit.value, where)}</span>
              {note && <small> {note}</small>}
            </span>
          </button>
          <label>
            <input
              type="checkbox"
              aria-label={`Placed: ${mark ? `${mark}, ` : ''}${name}`}
              checked={ticks.placed[index]}
              onChange={({ currentTarget }) => ticks.set([index], currentTarget.checked)}
            />
          </label>
        </li>
      ))}
    </ul>
  );
}

// Which pieces are on the real table. Ticks belong to the device, so a linked map can be laid out too.
// A piece is known by its name and place: one that is changed or moved loses its tick, and the rest keep theirs.

const NAME = 'ticks';
/** The oldest are forgotten. The largest field has about 200 pieces. */
const MOST_TICKS = 1000;

const ticked = signal(recall(NAME)?.split(' ') ?? []);

export interface Ticks {
  placed: boolean[];
  set: (indexes: number[], placed: boolean) => void;
}

export function readTicks({ seed }: MapLayout, items: readonly Placement[]): Ticks {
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
