import type { VNode } from 'preact';
import type { Entry } from '../../../engine/campaign/records';
import { OpenFullSize } from '../../views/map/map-actions';
import { BattleView, useBattleMap } from './battle-view';
import { MoveCounter } from './move-counter';

function TableEntry({ entry: { id, outcome } }: { entry: Entry<'battle'> }): VNode {
  return (
    <BattleView battle={outcome} map={useBattleMap(outcome)}>
      <OpenFullSize route="battle" entry={id} />
    </BattleView>
  );
}

export default function BattleEntry({ entry }: { entry: Entry<'battle' | 'forces'> }): VNode {
  if (entry.kind === 'battle') return <TableEntry entry={entry} />;
  return (
    <>
      <MoveCounter forces={entry.outcome.forces} />
      <OpenFullSize route="battle" entry={entry.id} />
    </>
  );
}
