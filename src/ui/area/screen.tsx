import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { battlefieldFrom, currentBattlefield, saveBoard } from '../../engine/area/commands';
import { type AreaLink, areaLink, readAreaLink } from '../../formats/links/area';
import type { ScreenProps } from '../kit/frame';
import { useSeedInLink } from '../kit/seeded-link';
import { LinkActions } from '../map/map-actions';
import { MapScreen } from '../map/map-screen';
import { useQuery } from '../session/queries';
import { BoardView, sharedBoard, useBoardMap } from './board-view';
import { CampaignBoard } from './campaign-board';

function SeededBoard({ link, seed }: { link: AreaLink; seed: number }): VNode {
  const battlefield = useMemo(() => battlefieldFrom(link.area, link.size, seed), [link, seed]);
  const map = useBoardMap(battlefield.board);
  return (
    <MapScreen
      kind="area"
      shared={sharedBoard(battlefield, map)}
      actions={
        <LinkActions
          noun="board"
          linkWith={(next) => areaLink({ ...link, seed: next })}
          save={saveBoard(battlefield)}
        />
      }
    >
      <BoardView battlefield={battlefield} map={map} origin={{ seed }} />
    </MapScreen>
  );
}

function LinkedBoard({ link }: { link: AreaLink }): VNode | null {
  useSeedInLink(link.seed === undefined, (seed) => areaLink({ ...link, seed }));
  return link.seed === undefined ? null : <SeededBoard link={link} seed={link.seed} />;
}

function StoredBoard(): VNode {
  const battlefield = useQuery(currentBattlefield);
  return battlefield ? <CampaignBoard battlefield={battlefield} /> : <MapScreen kind="area" />;
}

export default function AreaScreen({ params }: ScreenProps): VNode {
  const link = useMemo(() => readAreaLink(params), [params]);
  return link ? <LinkedBoard link={link} /> : <StoredBoard />;
}
