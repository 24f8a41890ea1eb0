import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { LENGTH_UNITS, type Placement, wordsIn } from '../../../engine/geometry/placement';
import { Choices } from '../../kit/controls';
import { lengthUnit } from './choices';
import './piece-list.css';

interface PieceListProps {
  title?: string;
  items: Placement[];
  /** The index of the item that is picked out on the map. */
  selected?: number;
  /** Makes each item a button. */
  onSelect?: (index: number) => void;
}

const SHORT_UNITS = { inches: 'in', centimetres: 'cm' };

function Words({ mark, name, where, note }: Placement): VNode {
  return (
    <>
      {mark && <span class="piece-mark">{mark}</span>}
      <span>
        <strong>{name}</strong> <span class="piece-where">{wordsIn(lengthUnit.value, where)}</span>
        {note && <small> {note}</small>}
      </span>
    </>
  );
}

function List({ title = 'What to put where', items, selected, onSelect }: PieceListProps): VNode {
  return (
    <section class="piece-list">
      <header>
        <h2>{title}</h2>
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
      </header>
      {items.length === 0 && <p class="hint">Nothing: the table is bare.</p>}
      <ul>
        {items.map((item, index) => (
          <li key={index}>
            {onSelect ? (
              <button type="button" aria-pressed={index === selected} onClick={() => onSelect(index)}>
                <Words {...item} />
              </button>
            ) : (
              <div>
                <Words {...item} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What to put where, in the player's own unit. It follows a frame behind, so that its text never holds up the map. */
export function PieceList({ items, ...props }: PieceListProps): VNode | undefined {
  const [shown, setShown] = useState<Placement[]>();
  useEffect(() => setShown(items), [items]);
  return useMemo(() => shown && <List items={shown} {...props} />, [shown, props.selected, props.onSelect]);
}
