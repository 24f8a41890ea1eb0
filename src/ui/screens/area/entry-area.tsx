import type { VNode } from 'preact';
import type { CampaignBoard } from '../../../engine/area/commands';
import type { Entry } from '../../../engine/campaign/records';
import { BoardView, useBoardMap } from './board-view';

export default function AreaEntry({ entry: { outcome } }: { entry: Entry<CampaignBoard> }): VNode {
  return <BoardView campaignBoard={outcome} map={useBoardMap(outcome.board)} />;
}
