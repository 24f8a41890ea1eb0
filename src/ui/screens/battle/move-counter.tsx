import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle } from '../../../engine/battle/battle';
import { DEPLOYMENT, type Forces } from '../../../engine/battle/forces';
import {
  arrivalMove,
  arrivalPoint,
  arrivingNow,
  everyArrival,
  type Order,
} from '../../../engine/battle/moves';
import { SIDES, type Side } from '../../../engine/battle/options';
import { moveName, unitsInWords } from '../../../engine/battle/words';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { PlanSheet } from './plan-sheet';
import './forces.css';

interface MoveCounterProps {
  forces: Forces;
  /** An opened journal entry has none. */
  battle?: Battle;
  /** Only the campaign's own table takes orders. */
  onOrder?: (order: Order) => unknown;
}

function ComingOn({ forces, side }: { forces: Forces; side: Side }): VNode {
  const groups = arrivingNow(forces).filter((arrival) => arrival.side === side);
  return (
    <div>
      {groups.length === 0 && <p class="hint">Nobody comes on for {capitalised(side)}.</p>}
      {groups.map(({ group }) => (
        <p key={group.name} class="forces-arrival">
          <strong>
            {capitalised(side)}’s {group.due === DEPLOYMENT ? 'guard' : 'reserve'} at{' '}
            <span class="visually-hidden">entry point </span>
            <span class="forces-point">{arrivalPoint(group)}</span>
          </strong>{' '}
          {unitsInWords(group.units, group)}
        </p>
      ))}
    </div>
  );
}

function adviceOn(forces: Forces): string | undefined {
  if (forces.move === DEPLOYMENT) return 'On the start line, any frontage';
  if (arrivingNow(forces).length > 0) return 'To wait and shift, open your plan';
  return everyArrival(forces).every(({ group }) => arrivalMove(group) < forces.move)
    ? 'Everyone is on the table'
    : undefined;
}

/** What both players may see. A side's reserves are in the page only while its plan is open. */
export function MoveCounter({ forces, battle, onOrder }: MoveCounterProps): VNode {
  const [open, setOpen] = useState<Side>();
  return (
    <section class="panel forces-counter" aria-label="Move counter">
      <header>
        <h2>{moveName(forces.move)}</h2>
        <p class="hint">
          {battle && !onOrder ? 'Use this table to give orders and count moves' : adviceOn(forces)}
        </p>
      </header>
      {SIDES.map((side) => (
        <div key={side} class="forces-side">
          <ComingOn forces={forces} side={side} />
          <Button icon={Eye} onClick={() => setOpen(side)}>
            {capitalised(side)}’s plan
          </Button>
        </div>
      ))}
      {open && (
        <PlanSheet
          forces={forces}
          side={open}
          battle={battle}
          onOrder={onOrder}
          onClose={() => setOpen(undefined)}
        />
      )}
    </section>
  );
}
