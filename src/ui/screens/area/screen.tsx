import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Plus, RotateCw, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Area, isExcluded, listedTypes } from '../../../engine/area/area';
import { type BoardPiece, PIECE_SIZES } from '../../../engine/area/board';
import {
  boardFromSeed,
  type CampaignBoard,
  currentBoard,
  storedBoard,
} from '../../../engine/area/campaign-boards';
import {
  addPiece,
  clearBoard,
  movePiece,
  nudgePiece,
  removePiece,
  resizePiece,
  returnToBoard,
  rollAnotherBoard,
  saveBoard,
  turnPiece,
} from '../../../engine/area/commands';
import { PACES_PER_INCH } from '../../../engine/area/size';
import { isBadGoing, TERRAIN_TYPES, type TerrainType, traitsOf, typeName } from '../../../engine/area/types';
import type { Command } from '../../../engine/campaign/command';
import type { Point } from '../../../engine/geometry/point';
import { distanceToOutline } from '../../../engine/geometry/polygon';
import { capitalised } from '../../../engine/words';
import { type AreaLink, areaLink, readAreaLink } from '../../../formats/links/area';
import { Button, IconButton } from '../../kit/button';
import { Select } from '../../kit/controls';
import type { ScreenProps } from '../../kit/frame';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { openHead } from '../../session/campaign';
import { type Source, type Subject, useSource } from '../../session/source';
import { UndoButton } from '../../views/history/undo-redo';
import { Origin } from '../../views/map/map-page';
import { MapActions, MapScreen } from '../../views/map/map-screen';
import { AreasSheet } from './areas-sheet';
import { BoardSettings, LinkBox } from './board-settings';
import { BoardView, makeSharedMap, useBoardMap } from './board-view';
import { KeptBoards } from './kept-boards';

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

const NUDGES = [
  { way: 'west', icon: ArrowLeft, by: { x: -1, y: 0 } },
  { way: 'north', icon: ArrowUp, by: { x: 0, y: -1 } },
  { way: 'south', icon: ArrowDown, by: { x: 0, y: 1 } },
  { way: 'east', icon: ArrowRight, by: { x: 1, y: 0 } },
];

interface PieceToolsProps {
  piece: BoardPiece;
  index: number;
  onDone: () => void;
}

function PieceTools({ piece, index, onDone }: PieceToolsProps): VNode {
  async function remove(): Promise<void> {
    onDone();
    await play(removePiece(index));
  }
  return (
    <div class="area-tools">
      {NUDGES.map(({ way, icon, by }) => (
        <IconButton
          key={way}
          look="plain"
          data-repeatable
          icon={icon}
          label={`Move ${way}`}
          onClick={() => play(nudgePiece(index, by))}
        />
      ))}
      <IconButton
        look="plain"
        icon={RotateCw}
        label="Turn"
        data-repeatable
        onClick={() => play(turnPiece(index))}
      />
      <IconButton look="plain" icon={Trash2} label="Remove" onClick={remove} />
      <UndoButton />
      {traitsOf(piece.type).form === 'course' ? (
        <p class="hint">Edge to edge</p>
      ) : (
        <Select<number>
          bare
          label="Size"
          options={PIECE_SIZES}
          value={piece.across}
          describe={(inches) => `${inches * PACES_PER_INCH} paces`}
          onChange={(inches) => play(resizePiece(index, inches))}
        />
      )}
      <Button look="primary" onClick={onDone}>
        Done
      </Button>
    </div>
  );
}

interface AddSheetProps {
  area: Area;
  onAdd: (type: TerrainType) => void;
  onClear: () => void;
  onClose: () => void;
}

function AddSheet({ area, onAdd, onClear, onClose }: AddSheetProps): VNode {
  const own = listedTypes(area);
  const others = TERRAIN_TYPES.filter((type) => !own.includes(type) && !isExcluded(area, type));
  const groups: [string, TerrainType[]][] = [
    ['This area’s types', own],
    ['Other bad going', others.filter(isBadGoing)],
    ['Other pieces', others.filter((type) => !isBadGoing(type))],
  ];
  return (
    <Sheet title="Add a piece" onClose={onClose}>
      <div class="stack">
        {groups
          .filter(([, types]) => types.length > 0)
          .map(([title, types]) => (
            <section key={title} aria-label={title}>
              <p class="label">{title}</p>
              <div class="columns area-types">
                {types.map((type) => (
                  <Button key={type} onClick={() => onAdd(type)}>
                    {capitalised(typeName(type))}
                  </Button>
                ))}
              </div>
            </section>
          ))}
        <Button look="quiet" onClick={onClear}>
          Start from an empty board
        </Button>
      </div>
    </Sheet>
  );
}

/** A tap this share of the board's width from a piece still picks it: a road is thinner than a finger. */
const FINGER = 1 / 32;

interface BoardEditorProps {
  source: Source<AreaLink, CampaignBoard>;
  campaignBoard: CampaignBoard;
}

/** Only the campaign's own board can be changed. */
function BoardEditor({ source, campaignBoard }: BoardEditorProps): VNode {
  const { board } = campaignBoard;
  const map = useBoardMap(board);
  const [sheet, setSheet] = useState<'add' | 'areas'>();
  const [selected, setSelected] = useState<number>();
  const piece = selected === undefined ? undefined : map.pieces[selected];
  const isOwn = source.from === 'campaign';
  const saved = isOwn && openHead().state.current.board !== undefined;
  const close = (): void => setSheet(undefined);

  function tap(at: Point): void {
    const within = (inches: number): number =>
      map.pieces.findLastIndex(({ ground }) => distanceToOutline(at, ground) <= inches);
    const under = within(0);
    if (piece && (under < 0 || under === selected)) play(movePiece(piece.number - 1, at));
    else setSelected([under, within(FINGER * map.layout.width)].find((index) => index >= 0));
  }

  function changeBoard(command: Command<'area'>): Promise<unknown> {
    setSelected(undefined);
    return play(command);
  }

  function clear(): void {
    close();
    changeBoard(clearBoard);
  }

  async function add(type: TerrainType): Promise<void> {
    close();
    const added = await play(addPiece(type));
    if (added) setSelected(added.outcome.board.pieces.length - 1);
  }

  const made = campaignBoard.seed === undefined ? 'Changed by hand' : 'Diced for this area';
  const aside = piece
    ? `Tap open ground to move ${typeName(piece.type)} ${piece.number} there.`
    : 'Tap a piece to change it.';

  return (
    <MapScreen
      kind="area"
      shared={makeSharedMap(campaignBoard, map)}
      save={isOwn && !saved ? saveBoard(campaignBoard) : undefined}
      onOptions={isOwn ? () => setSheet('areas') : undefined}
      actions={
        piece ? (
          <PieceTools piece={piece} index={piece.number - 1} onDone={() => setSelected(undefined)} />
        ) : (
          <MapActions source={source} main="New board" onMain={() => changeBoard(rollAnotherBoard())}>
            {isOwn && (
              <IconButton look="plain" icon={Plus} label="Add a piece" onClick={() => setSheet('add')} />
            )}
          </MapActions>
        )
      }
    >
      <BoardView
        campaignBoard={campaignBoard}
        map={map}
        origin={<Origin source={source} words={made} saved={saved} />}
        {...(isOwn && { aside, selected, onSelect: setSelected, onTap: tap })}
        footer={
          isOwn &&
          board.area.id && (
            <KeptBoards areaId={board.area.id} onChoose={(entry) => changeBoard(returnToBoard(entry))} />
          )
        }
      >
        {isOwn && (
          <BoardSettings
            campaignBoard={campaignBoard}
            saved={saved}
            onPlay={changeBoard}
            onAreas={() => setSheet('areas')}
          />
        )}
        {source.from === 'link' && <LinkBox link={source.link} onChange={(box) => source.relink({ box })} />}
      </BoardView>
      {sheet === 'add' && <AddSheet area={board.area} onAdd={add} onClear={clear} onClose={close} />}
      {sheet === 'areas' && <AreasSheet board={board} onPlay={changeBoard} onClose={close} />}
    </MapScreen>
  );
}

export default function AreaScreen({ params }: ScreenProps): VNode {
  const source = useSource(BOARD, params);
  return source.result ? (
    <BoardEditor source={source} campaignBoard={source.result} />
  ) : (
    <MapScreen kind="area" />
  );
}
