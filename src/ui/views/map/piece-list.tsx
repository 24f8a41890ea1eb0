import { ListChecks } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../kit/button';
import { LayingOut, type MapToLayOut } from './laying-out';
import { describeProgress, PieceRows, readTicks, UnitChoice } from './piece-rows';

interface PieceListProps extends MapToLayOut {
  /** The index of the item that is picked out on the map. */
  selected?: number;
  /** Without it, a tap on an item starts laying out with that piece in hand. */
  onSelect?: (index: number) => void;
}

function List({ selected, onSelect, ...map }: PieceListProps): VNode {
  const [layingOut, setLayingOut] = useState<{ first?: number }>();
  const { layout, items } = map;
  const ticks = readTicks(layout, items);
  return (
    <section class="piece-list">
      <header>
        <h2>What to put where</h2>
        <UnitChoice />
      </header>
      {items.length === 0 ? (
        <p class="hint">Nothing: the table is bare.</p>
      ) : (
        <div class="piece-progress">
          <Button icon={ListChecks} onClick={() => setLayingOut({})}>
            Lay out
          </Button>
          <span class="hint">{describeProgress(ticks)}</span>
        </div>
      )}
      <PieceRows
        items={items}
        ticks={ticks}
        selected={selected}
        onSelect={onSelect ?? ((first) => setLayingOut({ first }))}
      />
      {layingOut && <LayingOut {...map} {...layingOut} onClose={() => setLayingOut(undefined)} />}
    </section>
  );
}

/** What to put where. It follows a frame behind, so that its text never holds up the map. */
export function PieceList({ selected, onSelect, ...map }: PieceListProps): VNode | undefined {
  const [shown, setShown] = useState<MapToLayOut>();
  useEffect(() => setShown(map), [map.layout, map.items]);
  return useMemo(
    () => shown && <List {...shown} selected={selected} onSelect={onSelect} />,
    [shown, selected, onSelect],
  );
}
