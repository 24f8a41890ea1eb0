import { Eye, EyeOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Battle } from '../../../engine/battle/battle';
import {
  ARMS,
  type Arm,
  type Armies,
  type Army,
  DEPLOYMENT,
  type Forces,
  readArmy,
  type UnitGroup,
} from '../../../engine/battle/forces';
import { battleLayout } from '../../../engine/battle/layout';
import {
  arrivalMove,
  arrivalPoint,
  arrivingNow,
  ENTRY_POINTS,
  everyArrival,
  type Order,
  redirected,
  takesOrders,
} from '../../../engine/battle/moves';
import { SIDES, type Side } from '../../../engine/battle/options';
import { CALIBRES } from '../../../engine/battle/tables';
import { marchInWords, moveName, tableInWords, unitsInWords } from '../../../engine/battle/words';
import { recordOf } from '../../../engine/lists';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Choices, TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { attempt } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { MapView } from '../../views/map/map-view';
import { WhyButton } from '../../views/rolls/why';
import './battle.css';

interface ArmiesSheetProps {
  armies: Armies | undefined;
  onRoll: (armies: Armies) => void;
  onClose: () => void;
}

const SUGGESTED: Army = { infantry: 10, cavalry: 6, guns: 3 };

export function ArmiesSheet({ armies, onRoll, onClose }: ArmiesSheetProps): VNode {
  const [typed, setTyped] = useState(() =>
    recordOf(SIDES, (side) => recordOf(ARMS, (arm) => String((armies?.[side] ?? SUGGESTED)[arm]))),
  );
  const type = (side: Side, arm: Arm, text: string): void =>
    setTyped((before) => ({ ...before, [side]: { ...before[side], [arm]: text } }));

  async function submit(): Promise<void> {
    const given = await attempt(() => recordOf(SIDES, (side) => readArmy(side, Object.entries(typed[side]))));
    if (!given) return;
    onClose();
    onRoll(given);
  }

  return (
    <FormSheet title="Entry of forces" action="Dice the forces" onSubmit={submit} onClose={onClose}>
      <p class="hint">
        Count each army’s units. The dice pick an advance guard, and say where and when two reserves follow.
        Reserves stay secret until they come on.
      </p>
      {SIDES.map((side) => (
        <fieldset key={side} class="columns forces-army">
          <legend>{capitalised(side)}’s army</legend>
          {ARMS.map((arm) => (
            <TextField
              key={arm}
              label={capitalised(arm)}
              inputMode="numeric"
              value={typed[side][arm]}
              onInput={(text) => type(side, arm, text)}
            />
          ))}
        </fieldset>
      ))}
    </FormSheet>
  );
}

interface PlanSheetProps {
  forces: Forces;
  side: Side;
  battle: Battle | undefined;
  onOrder: ((order: Order) => unknown) | undefined;
  onClose: () => void;
}

interface GroupCardProps {
  group: UnitGroup;
  move: number;
  onRedirect: ((point: number) => unknown) | undefined;
}

function GroupCard({ group, move, onRedirect }: GroupCardProps): VNode {
  const arrival = arrivalMove(group);
  return (
    <li class="panel forces-group">
      <header class="row apart">
        <h3>{group.name}</h3>
        <span class="badge">
          {arrival < move ? 'On the table' : arrival === move ? 'Comes on now' : 'To come'}
        </span>
      </header>
      <p>
        {unitsInWords(group.units, group)}
        {group.guns && <span class="hint"> ({CALIBRES[group.guns]})</span>}
      </p>
      <p class="forces-when">
        {arrival === DEPLOYMENT ? 'From the start' : `Move ${arrival}`}, at entry point {arrivalPoint(group)}
      </p>
      {group.march.length > 1 && <p class="hint">{marchInWords(group)}</p>}
      {onRedirect && takesOrders(group, move) && (
        <Choices
          label={`Entry point for the ${group.name.toLowerCase()}`}
          options={ENTRY_POINTS}
          value={arrivalPoint(group)}
          describe={(point) => `${point}\nmove ${arrivalMove(redirected(group, point, move))}`}
          onChange={onRedirect}
        />
      )}
    </li>
  );
}

/** It fills the screen, so that the phone can be handed over with nothing of the other side's in view. */
function PlanSheet({ forces, side, battle, onOrder, onClose }: PlanSheetProps): VNode {
  const { groups, rolls } = forces.plans[side];
  const layout = useMemo(
    () =>
      battle &&
      battleLayout(
        battle.table,
        battle.seed,
        groups.map((group) => ({ side, group })),
      ),
    [battle, side, groups],
  );
  const actions = (
    <>
      <Button look="primary" icon={EyeOff} onClick={onClose}>
        Hide the plan
      </Button>
      <WhyButton rolls={rolls} />
    </>
  );
  return (
    <Sheet fullScreen title={`${capitalised(side)}’s plan`} onClose={onClose} actions={actions}>
      <div class="columns forces-plan">
        <div class="stack">
          <ol class="stack">
            {groups.map((group) => (
              <GroupCard
                key={group.name}
                group={group}
                move={forces.move}
                onRedirect={onOrder && ((point) => onOrder({ side, reserve: group.name, point }))}
              />
            ))}
          </ol>
          <p class="hint">
            The army is {unitsInWords(forces.armies[side])}. A reserve can march along the edge, out of sight,
            at one entry point a move.
          </p>
        </div>
        {battle && layout && <MapView layout={layout} description={tableInWords(battle.table)} />}
      </div>
    </Sheet>
  );
}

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

function adviseOnMove(forces: Forces): string | undefined {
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
    <section class="panel row forces-counter" aria-label="Move counter">
      <header class="row apart">
        <h2>{moveName(forces.move)}</h2>
        <p class="hint">
          {battle && !onOrder ? 'Use this table to give orders and count moves' : adviseOnMove(forces)}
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
