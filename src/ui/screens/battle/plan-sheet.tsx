import { EyeOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Battle } from '../../../engine/battle/battle';
import { DEPLOYMENT, type Forces, type UnitGroup } from '../../../engine/battle/forces';
import { battleLayout } from '../../../engine/battle/layout';
import {
  arrivalMove,
  arrivalPoint,
  ENTRY_POINTS,
  type Order,
  redirected,
  takesOrders,
} from '../../../engine/battle/moves';
import type { Side } from '../../../engine/battle/options';
import { CALIBRES } from '../../../engine/battle/tables';
import { marchInWords, tableInWords, unitsInWords } from '../../../engine/battle/words';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Choices } from '../../kit/controls';
import { Sheet } from '../../kit/sheet';
import { MapView } from '../../views/map/map-view';
import { WhyButton } from '../../views/rolls/why';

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
      <header>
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
export function PlanSheet({ forces, side, battle, onOrder, onClose }: PlanSheetProps): VNode {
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
      <div class="forces-plan">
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
