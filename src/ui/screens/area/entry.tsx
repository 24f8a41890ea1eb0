import type { VNode } from 'preact';
import type { Entry } from '../../../engine/campaign/records';
import { OpenFullSize } from '../../views/map/map-actions';
import { BoardView, useBoardMap } from './board-view';

export default function AreaEntry({ entry: { id, outcome } }: { entry: Entry<'area'> }): VNode {
  return (
    <BoardView campaignBoard={outcome} map={useBoardMap(outcome.board)}>
      <OpenFullSize route="area" entry={id} />
    </BoardView>
  );
}
