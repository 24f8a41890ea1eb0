import { Check, ListChecks, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MapLayout } from '../../../engine/geometry/layout';
import { type Placement, wordsIn } from '../../../engine/geometry/placement';
import type { Point } from '../../../engine/geometry/point';
import { inOutline } from '../../../engine/geometry/polygon';
import { Button, IconButton } from '../../kit/button';
import { announce, toast } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { lengthUnit } from './choices';
import { MapView } from './map-view';
import { describeProgress, PieceRows, readTicks, type Ticks, UnitChoice } from './piece-rows';
import './piece-list.css';

export interface MapToLayOut {
  layout: MapLayout;
  /** The text equivalent of the map. */
  description: string;
  items: Placement[];
}

interface LayingOutProps extends MapToLayOut {
  /** The piece to start with. Without it, the first that is not ticked. */
  first?: number;
  onClose: () => void;
}

/** The next piece that is not ticked, going round to any that were skipped. */
function nextAfter(index: number, placed: readonly boolean[]): number | undefined {
  const left = [...placed.keys()].filter((each) => each !== index && !placed[each]);
  return left.find((each) => each > index) ?? left[0];
}

/** The map stays in view, with the piece in hand lit, while the list is ticked off. */
function LayingOut({ layout, description, items, first, onClose }: LayingOutProps): VNode {
  const stored = readTicks(layout, items);
  const [inHand, setInHand] = useState(first ?? nextAfter(-1, stored.placed));
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, [inHand]);

  function pickUp(index: number | undefined): void {
    const item = index === undefined ? undefined : items[index];
    setInHand(index);
    announce(item ? `${item.name}. ${wordsIn(lengthUnit.value, item.where)}` : 'Everything is on the table');
  }

  const ticks: Ticks = {
    ...stored,
    set(indexes, placed) {
      stored.set(indexes, placed);
      if (!placed) pickUp(indexes[0]);
      else if (inHand !== undefined && indexes.includes(inHand)) pickUp(nextAfter(inHand, stored.placed));
    },
  };

  function clear(): void {
    const were = [...items.keys()].filter((index) => stored.placed[index]);
    ticks.set([...items.keys()], false);
    toast('Ticks cleared', { label: 'Put back', run: () => stored.set(were, true) });
  }

  function tap(at: Point): void {
    const index = items.findLastIndex(({ outlines = [] }) =>
      outlines.some((outline) => inOutline(at, outline)),
    );
    if (index >= 0) pickUp(index);
  }

  const actions = (
    <>
      <IconButton
        look="plain"
        icon={RotateCcw}
        label="Clear the ticks"
        disabled={!stored.placed.includes(true)}
        onClick={clear}
      />
      <Button
        look="primary"
        icon={Check}
        onClick={inHand === undefined ? onClose : () => ticks.set([inHand], true)}
      >
        {inHand === undefined ? 'Done' : 'Placed'}
      </Button>
    </>
  );
  return (
    <Sheet fullScreen title="Laying out" onClose={onClose} actions={actions}>
      <div class="laying-out">
        <MapView
          layout={layout}
          description={description}
          highlight={inHand === undefined ? undefined : items[inHand]?.outlines}
          spotlight
          toolsAtSide
          onTap={tap}
        />
        <div class="row apart piece-progress">
          <strong>{describeProgress(stored)}</strong>
          <UnitChoice />
        </div>
        <div class="laying-out-list" ref={list}>
          <PieceRows items={items} ticks={ticks} selected={inHand} onSelect={pickUp} />
        </div>
      </div>
    </Sheet>
  );
}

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
      <header class="row apart">
        <h2>What to put where</h2>
        <UnitChoice />
      </header>
      {items.length === 0 ? (
        <p class="hint">Nothing: the table is bare.</p>
      ) : (
        <div class="row apart piece-progress">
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
