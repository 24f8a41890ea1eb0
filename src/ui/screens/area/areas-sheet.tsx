import { Pencil, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Area, areaInWords } from '../../../engine/area/area';
import type { Board } from '../../../engine/area/board';
import {
  campaignAreas,
  DELETABLE_AREAS,
  type ListedArea,
  sampleBoard,
  savedAreas,
} from '../../../engine/area/campaign-boards';
import { returnToBoard, rollBoard } from '../../../engine/area/commands';
import {
  BOARD_SIZES,
  type BoardSize,
  boardSize,
  isSameSize,
  LONGEST_SIDE,
  paces,
  SHORTEST_SIDE,
  sizeOnTable,
  tableOfBoard,
} from '../../../engine/area/size';
import type { Command } from '../../../engine/campaign/command';
import { savedBox } from '../../../engine/campaign/terrain-box';
import { inchesOf, type LengthUnit, lengthIn } from '../../../engine/geometry/placement';
import { Refusal } from '../../../engine/refusal';
import { counted } from '../../../engine/words';
import { Button, IconButton } from '../../kit/button';
import { Choices, TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { Loading } from '../../kit/frame';
import { attempt } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { Bin } from '../../views/history/bin';
import { lengthUnit } from '../../views/map/choices';
import { AreaForm } from './area-form';
import { Thumbnail } from './kept-boards';

interface SizeProps {
  size: BoardSize;
  onChange: (size: BoardSize) => unknown;
}

/** Each side is taken to the nearest inch. */
function readSize(unit: LengthUnit, width: string, height: string): BoardSize {
  const inches = (typed: string): number => Math.round(inchesOf(unit, Number(typed.replace(',', '.'))));
  const size = boardSize(inches(width), inches(height));
  if (size) return size;
  throw new Refusal(
    `Each side must be from ${lengthIn(unit, SHORTEST_SIDE)} to ${lengthIn(unit, LONGEST_SIDE)}.`,
  );
}

function SizeSheet({ size, onChange, onClose }: SizeProps & { onClose: () => void }): VNode {
  const unit = lengthUnit.value;
  const figure = (inches: number): string => String(Number.parseInt(lengthIn(unit, inches), 10));
  const [typed, setTyped] = useState({
    width: figure(tableOfBoard(size).width),
    height: figure(tableOfBoard(size).height),
  });
  const submit = (): Promise<void> =>
    attempt(() => {
      const entered = readSize(unit, typed.width, typed.height);
      onClose();
      if (!isSameSize(entered, size)) onChange(entered);
    });
  return (
    <FormSheet title="Another size" action="Use this size" onSubmit={submit} onClose={onClose}>
      <TextField
        label={`West to east, in ${unit}`}
        inputMode="decimal"
        value={typed.width}
        onInput={(width) => setTyped({ ...typed, width })}
      />
      <TextField
        label={`North to south, in ${unit}`}
        inputMode="decimal"
        value={typed.height}
        onInput={(height) => setTyped({ ...typed, height })}
      />
    </FormSheet>
  );
}

/** The usual tables, and a way to give any other. */
function SizeChoice({ size, onChange }: SizeProps): VNode {
  const [typing, setTyping] = useState(false);
  const usual = BOARD_SIZES.find((each) => isSameSize(each, size));
  const describe = (each: BoardSize): string => {
    const sides = new Set([tableOfBoard(each).width, tableOfBoard(each).height]);
    return `${sizeOnTable(lengthUnit.value, each)}\n${[...sides].map(paces).join(' × ').replaceAll(',', '')}`;
  };
  return (
    <div class="area-sizes stack">
      <Choices
        label="Board, on the table and in paces"
        options={usual ? BOARD_SIZES : [...BOARD_SIZES, size]}
        value={usual ?? size}
        describe={describe}
        onChange={onChange}
      />
      <Button look="quiet" onClick={() => setTyping(true)}>
        Another size
      </Button>
      {typing && <SizeSheet size={size} onChange={onChange} onClose={() => setTyping(false)} />}
    </div>
  );
}

const BADGES = { scene: 'From the scene', example: 'Example', unsaved: 'Not saved', own: undefined };

interface AreasSheetProps {
  board: Board;
  onPlay: (command: Command<'area'>) => unknown;
  onClose: () => void;
}

export function AreasSheet({ board, onPlay, onClose }: AreasSheetProps): VNode {
  const inUse = useHead().state.current.board;
  const list = useQuery((context) => ({
    areas: campaignAreas(context),
    own: savedAreas(context),
    box: savedBox(context),
    seed: context.seed,
  }));
  const [chosenSize, setChosenSize] = useState<BoardSize>();
  const [editing, setEditing] = useState<Area>();
  const size = chosenSize ?? board.size;

  function resize(): void {
    onClose();
    onPlay(rollBoard(board.area, size));
  }

  const resizing = !isSameSize(size, board.size) && (
    <Button look="primary" onClick={resize}>
      Dice {board.area.name} at this size
    </Button>
  );

  /** An area opens at its last board, unless another size has just been asked for. */
  function boardToOpen({ last }: ListedArea): ListedArea['last'] {
    return last && (!chosenSize || isSameSize(chosenSize, last.board.size)) ? last : undefined;
  }

  function choose(listed: ListedArea): void {
    const kept = boardToOpen(listed);
    onClose();
    if (!kept) onPlay(rollBoard(listed.area, size));
    else if (kept.entry !== inUse) onPlay(returnToBoard(kept.entry));
  }

  return (
    <>
      <Sheet title="Where is the battle?" onClose={onClose} actions={resizing}>
        <div class="stack">
          <SizeChoice size={size} onChange={setChosenSize} />
          {list ? (
            <ul class="menu area-list">
              {list.areas.map((listed) => {
                const { area, from, boards } = listed;
                const kept = boardToOpen(listed);
                return (
                  <li key={area.id}>
                    <button
                      type="button"
                      aria-current={area.id === board.area.id}
                      onClick={() => choose(listed)}
                    >
                      {/* With no board to go back to, it shows the one that a tap would dice. */}
                      <Thumbnail
                        board={() => (kept ?? sampleBoard(area, size, list.seed, list.box)).board}
                        version={kept?.entry ?? JSON.stringify([area, size, list.seed, list.box])}
                      />
                      <span>
                        <b>{area.name}</b> {BADGES[from] && <span class="badge">{BADGES[from]}</span>}
                        <small>{areaInWords(area)}</small>
                        <small>{boards > 0 ? counted(boards, 'board') : 'No board yet'}</small>
                      </span>
                    </button>
                    {(from === 'own' || from === 'unsaved') && (
                      <IconButton
                        icon={Pencil}
                        label={`Change ${area.name}`}
                        onClick={() => setEditing(area)}
                      />
                    )}
                  </li>
                );
              })}
            </ul>
          ) : (
            <Loading />
          )}
          <Button icon={Plus} onClick={() => setEditing({ ...board.area, id: undefined, name: '' })}>
            New area
          </Button>
          <Bin of={DELETABLE_AREAS} />
        </div>
      </Sheet>
      {editing && list && <AreaForm start={editing} own={list.own} onClose={() => setEditing(undefined)} />}
    </>
  );
}
