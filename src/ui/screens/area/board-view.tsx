import { Check, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { areaInWords, warningOf } from '../../../engine/area/area';
import type { Board } from '../../../engine/area/board';
import type { CampaignBoard } from '../../../engine/area/campaign-boards';
import { boardInWords } from '../../../engine/area/commands';
import { boardLayout, boardPlacements } from '../../../engine/area/layout';
import {
  checkBoard,
  isBroken,
  type PlacedPiece,
  placedOn,
  type RuleCheck,
  verdictOf,
} from '../../../engine/area/legality';
import { sizeInPaces, sizeOnTable } from '../../../engine/area/size';
import type { Entry } from '../../../engine/campaign/records';
import type { Point } from '../../../engine/geometry/point';
import { capitalised } from '../../../engine/words';
import { areaLink } from '../../../formats/links/area';
import { lengthUnit } from '../../views/map/choices';
import { MapPage, OpenFullSize } from '../../views/map/map-page';
import { MapView } from '../../views/map/map-view';
import { PieceList } from '../../views/map/piece-list';
import type { SharedMap } from '../../views/map/share-sheet';
import './area.css';

interface BoardMap extends SharedMap {
  pieces: PlacedPiece[];
  findings: RuleCheck[];
  description: string;
}

export function useBoardMap(board: Board): BoardMap {
  return useMemo(() => {
    const pieces = placedOn(board);
    return {
      pieces,
      layout: boardLayout(board),
      placements: boardPlacements(board),
      findings: checkBoard(board, pieces),
      description: boardInWords(board),
    };
  }, [board]);
}

/** Paper has no caption to give the board's size, so its list does. */
export function makeSharedMap(
  { board, seed, box }: CampaignBoard,
  { layout, placements }: BoardMap,
): SharedMap {
  const itself = {
    name: 'The board',
    where: [`${sizeOnTable(lengthUnit.value, board.size)}.`],
    note: `${sizeInPaces(board.size)}.`,
  };
  return {
    layout,
    placements: [itself, ...placements],
    link: seed === undefined ? undefined : areaLink({ ...board, seed, box }),
  };
}

function Mark({ broken }: { broken: boolean }): VNode {
  const Icon = broken ? TriangleAlert : Check;
  return <Icon size={18} role="img" aria-label={broken ? 'Broken' : 'Holds'} />;
}

function Findings({ findings }: { findings: RuleCheck[] }): VNode {
  return (
    <ul class="panel stack area-findings">
      {findings.map((finding) => (
        <li key={finding.name} class={isBroken(finding) ? 'broken' : undefined}>
          <Mark broken={isBroken(finding)} />
          <p>
            <b>{capitalised(finding.name)}.</b> {finding.demand}. <strong>{finding.mends.join(' ')}</strong>
          </p>
        </li>
      ))}
    </ul>
  );
}

interface BoardViewProps {
  campaignBoard: CampaignBoard;
  map: BoardMap;
  /** Shown beside the verdict while there is nothing to mend. */
  aside?: string;
  origin?: VNode;
  selected?: number;
  onSelect?: (index: number) => void;
  onTap?: (at: Point) => void;
  /** Goes under the list of pieces. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

export function BoardView({
  campaignBoard: { board, rolls, seed },
  map,
  aside,
  origin,
  selected,
  onSelect,
  onTap,
  footer,
  children,
}: BoardViewProps): VNode {
  const { findings, pieces } = map;
  const [mend] = findings.flatMap(({ mends }) => mends);
  const warning = warningOf(board.area);
  const byHand =
    seed === undefined ? [{ label: 'Since then', result: 'Changed by hand', stream: 'hand' }] : [];
  return (
    <MapPage
      status={
        <div class={mend ? 'area-verdict broken' : 'area-verdict'}>
          <Mark broken={mend !== undefined} />
          <p>
            <b data-testid="legality">{verdictOf(findings)}</b> <span class="hint">{mend ?? aside}</span>
          </p>
        </div>
      }
      map={
        <MapView
          layout={map.layout}
          description={map.description}
          onTap={onTap}
          toolsAtSide={map.layout.height >= map.layout.width}
          revealFor={selected}
          highlight={pieces.filter((_, index) => index === selected).map(({ ground }) => ground)}
          flagged={findings.flatMap(({ culprits }) => culprits.map(({ ground }) => ground))}
        />
      }
      title={board.area.name}
      origin={origin}
      rolls={[...rolls, ...byHand]}
      subject={seed}
    >
      <p class="hint">
        {areaInWords(board.area)}. The board is {sizeInPaces(board.size)}, or{' '}
        {sizeOnTable(lengthUnit.value, board.size)}.
      </p>
      {children}
      {warning && <p class="panel hint">{warning}</p>}
      <Findings findings={findings} />
      <PieceList {...map} selected={selected} onSelect={onSelect} />
      {footer}
      <p class="visually-hidden" aria-hidden>
        {pieces.map(({ type, number }) => (
          <span key={number} data-testid="piece-type">
            {type}
          </span>
        ))}
      </p>
    </MapPage>
  );
}

export default function AreaEntry({ entry: { id, outcome } }: { entry: Entry<'area'> }): VNode {
  return (
    <BoardView campaignBoard={outcome} map={useBoardMap(outcome.board)}>
      <OpenFullSize route="area" entry={id} />
    </BoardView>
  );
}
