import type { VNode } from 'preact';
import { LENGTH_UNITS, type Placement, wordsIn } from '../../../engine/geometry/placement';
import { Choices } from '../../kit/controls';
import { lengthUnit } from './choices';
import type { Ticks } from './ticks';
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

export function progressOf({ placed }: Ticks): string {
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
