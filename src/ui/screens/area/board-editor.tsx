import { MapPinned, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { suggestedArea } from '../../../engine/area/area';
import {
  addPiece,
  type CampaignBoard,
  clearBoard,
  movePiece,
  rollBoard,
  saveBoard,
} from '../../../engine/area/commands';
import { type TerrainType, typeName } from '../../../engine/area/types';
import type { Command } from '../../../engine/campaign/command';
import type { Point } from '../../../engine/geometry/point';
import { distanceToOutline } from '../../../engine/geometry/polygon';
import { Button, IconButton } from '../../kit/button';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { CampaignActions, saveToJournal } from '../../views/map/map-actions';
import { MapScreen } from '../../views/map/map-screen';
import { AddSheet } from './add-sheet';
import { AreasSheet } from './areas-sheet';
import { BoardView, sharedBoard, useBoardMap } from './board-view';
import { PieceTools } from './piece-tools';

/** A tap this many inches from a piece still picks it: a road is thinner than a finger. */
const FINGER = 0.75;

export function BoardEditor({ campaignBoard }: { campaignBoard: CampaignBoard }): VNode {
  const { board } = campaignBoard;
  const map = useBoardMap(board);
  const [sheet, setSheet] = useState<'add' | 'areas'>();
  const [selected, setSelected] = useState<number>();
  const piece = selected === undefined ? undefined : map.pieces[selected];
  const { state } = useHead();
  const saved = state.latest.area !== undefined;

  function tap(at: Point): void {
    const within = (inches: number): number =>
      map.pieces.findLastIndex(({ ground }) => distanceToOutline(at, ground) <= inches);
    const under = within(0);
    if (piece && (under < 0 || under === selected)) play(movePiece(piece.number - 1, at));
    else setSelected([under, within(FINGER)].find((index) => index >= 0));
  }

  function startAfresh(command: Command<CampaignBoard>): void {
    setSheet(undefined);
    setSelected(undefined);
    play(command);
  }

  /** The scene's area is asked for afresh, since the scene may have moved on. */
  function rollAnother(): void {
    const suggested = suggestedArea(state);
    startAfresh(rollBoard(board.area.name === suggested.name ? suggested : board.area, board.size));
  }

  async function add(type: TerrainType): Promise<void> {
    setSheet(undefined);
    const added = await play(addPiece(type));
    if (added) setSelected(added.outcome.board.pieces.length - 1);
  }

  return (
    <MapScreen
      kind="area"
      shared={sharedBoard(campaignBoard, map)}
      onSave={saved ? undefined : () => saveToJournal(saveBoard(campaignBoard))}
      onOptions={() => setSheet('areas')}
      actions={
        piece ? (
          <PieceTools piece={piece} index={piece.number - 1} onDone={() => setSelected(undefined)} />
        ) : (
          <CampaignActions main="New board" onMain={rollAnother}>
            <IconButton look="plain" icon={Plus} label="Add a piece" onClick={() => setSheet('add')} />
          </CampaignActions>
        )
      }
    >
      <BoardView
        campaignBoard={campaignBoard}
        map={map}
        origin={{
          words: campaignBoard.seed === undefined ? 'Changed by hand' : 'Diced for this area',
          saved,
        }}
        aside={
          piece
            ? `Tap open ground to move ${typeName(piece.type)} ${piece.number} there.`
            : 'Tap a piece to change it.'
        }
        selected={selected}
        onSelect={setSelected}
        onTap={tap}
      >
        <Button icon={MapPinned} onClick={() => setSheet('areas')}>
          Choose or define an area
        </Button>
      </BoardView>
      {sheet === 'add' && (
        <AddSheet
          area={board.area}
          onAdd={add}
          onClear={() => startAfresh(clearBoard)}
          onClose={() => setSheet(undefined)}
        />
      )}
      {sheet === 'areas' && (
        <AreasSheet
          board={board}
          onChoose={(area, size) => startAfresh(rollBoard(area, size))}
          onClose={() => setSheet(undefined)}
        />
      )}
    </MapScreen>
  );
}
