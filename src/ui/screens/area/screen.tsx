import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { boardFromSeed, currentBoard, saveBoard } from '../../../engine/area/commands';
import { type AreaLink, areaLink, readAreaLink } from '../../../formats/links/area';
import type { ScreenProps } from '../../kit/frame';
import { useQuery } from '../../session/queries';
import { useSeedInLink } from '../../session/seeded-link';
import { LinkActions } from '../../views/map/map-actions';
import { MapScreen } from '../../views/map/map-screen';
import { BoardEditor } from './board-editor';
import { BoardView, sharedBoard, useBoardMap } from './board-view';

function SeededBoard({ link, seed }: { link: AreaLink; seed: number }): VNode {
  const campaignBoard = useMemo(() => boardFromSeed(link.area, link.size, seed), [link, seed]);
  const map = useBoardMap(campaignBoard.board);
  return (
    <MapScreen
      kind="area"
      shared={sharedBoard(campaignBoard, map)}
      actions={
        <LinkActions
          noun="board"
          linkWith={(next) => areaLink({ ...link, seed: next })}
          save={saveBoard(campaignBoard)}
        />
      }
    >
      <BoardView campaignBoard={campaignBoard} map={map} origin={{ seed }} />
    </MapScreen>
  );
}

function LinkedBoard({ link }: { link: AreaLink }): VNode | null {
  useSeedInLink(link.seed === undefined, (seed) => areaLink({ ...link, seed }));
  return link.seed === undefined ? null : <SeededBoard link={link} seed={link.seed} />;
}

function StoredBoard(): VNode {
  const campaignBoard = useQuery(currentBoard);
  return campaignBoard ? <BoardEditor campaignBoard={campaignBoard} /> : <MapScreen kind="area" />;
}

export default function AreaScreen({ params }: ScreenProps): VNode {
  const link = useMemo(() => readAreaLink(params), [params]);
  return link ? <LinkedBoard link={link} /> : <StoredBoard />;
}
