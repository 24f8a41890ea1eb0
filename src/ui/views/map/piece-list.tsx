import { signal } from '@preact/signals';
import { Check, ListChecks, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { deriveSeed } from '../../../engine/chance/dice';
import type { MapLayout } from '../../../engine/geometry/layout';
import { LENGTH_UNITS, type Placement, wordsIn } from '../../../engine/geometry/placement';
import type { Point } from '../../../engine/geometry/point';
import { inOutline } from '../../../engine/geometry/polygon';
import { recall, remember } from '../../../platform/preferences';
import { Button, IconButton } from '../../kit/button';
import { Choices } from '../../kit/controls';
import { announce, toast } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { lengthUnit } from './choices';
import { MapView } from './map-view';
import './piece-list.css';

// Which pieces are on the real table. Ticks belong to the device, so a linked map can be laid out too.
// A piece is known by its name and place: one that is changed or moved loses its tick, and the rest keep theirs.

const NAME = 'ticks';
/** The oldest are forgotten. The largest field has about 200 pieces. */
const MOST_TICKS = 1000;

const ticked = signal(recall(NAME)?.split(' ') ?? []);

interface Ticks {
  placed: boolean[];
  set: (indexes: number[], placed: boolean) => void;
}

function readTicks({ seed }: MapLayout, placements: readonly Placement[]): Ticks {
  const ids = placements.map(({ name, where }) => deriveSeed(seed, name + where.join()).toString(36));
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

const SHORT_UNITS = { inches: 'in', centimetres: 'cm' };

function UnitChoice(): VNode {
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

function describeProgress({ placed }: Ticks): string {
  return `${placed.filter(Boolean).length} of ${placed.length} placed`;
}

interface PieceRowsProps {
  placements: readonly Placement[];
  ticks: Ticks;
  selected: number | undefined;
  onSelect: (index: number) => void;
}

/** Each piece with its size and place, in the player's own unit, and a box to tick once it is on the table. */
function PieceRows({ placements, ticks, selected, onSelect }: PieceRowsProps): VNode {
  return (
    <ul class="piece-rows">
      {placements.map(({ mark, name, where, note }, index) => (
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

interface MapToLayOut {
  layout: MapLayout;
  /** The text equivalent of the map. */
  description: string;
  placements: Placement[];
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
function LayingOut({ layout, description, placements, first, onClose }: LayingOutProps): VNode {
  const stored = readTicks(layout, placements);
  const [inHand, setInHand] = useState(first ?? nextAfter(-1, stored.placed));
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, [inHand]);

  function pickUp(index: number | undefined): void {
    const item = index === undefined ? undefined : placements[index];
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
    const were = [...placements.keys()].filter((index) => stored.placed[index]);
    ticks.set([...placements.keys()], false);
    toast('Ticks cleared', { label: 'Put back', run: () => stored.set(were, true) });
  }

  function tap(at: Point): void {
    const index = placements.findLastIndex(({ outlines = [] }) =>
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
          highlight={inHand === undefined ? undefined : placements[inHand]?.outlines}
          spotlight
          toolsAtSide
          onTap={tap}
        />
        <div class="row apart piece-progress">
          <strong>{describeProgress(stored)}</strong>
          <UnitChoice />
        </div>
        <div class="laying-out-list" ref={list}>
          <PieceRows placements={placements} ticks={ticks} selected={inHand} onSelect={pickUp} />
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
  const { layout, placements } = map;
  const ticks = readTicks(layout, placements);
  return (
    <section class="piece-list">
      <header class="row apart">
        <h2>What to put where</h2>
        <UnitChoice />
      </header>
      {placements.length === 0 ? (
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
        placements={placements}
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
  useEffect(() => setShown(map), [map.layout, map.placements]);
  return useMemo(
    () => shown && <List {...shown} selected={selected} onSelect={onSelect} />,
    [shown, selected, onSelect],
  );
}
