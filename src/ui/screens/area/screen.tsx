import type { VNode } from 'preact';
import {
  boardFromSeed,
  type CampaignBoard,
  currentBoard,
  storedBoard,
} from '../../../engine/area/campaign-boards';
import { saveBoard } from '../../../engine/area/commands';
import { type AreaLink, areaLink, readAreaLink } from '../../../formats/links/area';
import type { ScreenProps } from '../../kit/frame';
import { type Subject, useSource } from '../../session/source';
import { MapScreen } from '../../views/map/map-screen';
import { BoardEditor } from './board-editor';

const BOARD: Subject<AreaLink, CampaignBoard> = {
  route: 'area',
  noun: 'board',
  readLink: readAreaLink,
  writeLink: areaLink,
  fromLink: ({ area, size, seed, box }) => boardFromSeed(area, size, seed, box),
  fromEntry: storedBoard,
  fromCampaign: currentBoard,
  adopt: (board) => [saveBoard(board)],
};

export default function AreaScreen({ params }: ScreenProps): VNode {
  const source = useSource(BOARD, params);
  return source.result ? (
    <BoardEditor source={source} campaignBoard={source.result} />
  ) : (
    <MapScreen kind="area" />
  );
}
