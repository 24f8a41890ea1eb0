import { Pencil, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Area, areaInWords } from '../../../engine/area/area';
import type { Board } from '../../../engine/area/board';
import { campaignAreas, type ListedArea, sampleBoard } from '../../../engine/area/campaign-boards';
import { returnToBoard, rollAnotherBoard, rollBoard } from '../../../engine/area/commands';
import { type BoardSize, isSameSize } from '../../../engine/area/size';
import type { Command } from '../../../engine/campaign/command';
import { savedBox } from '../../../engine/campaign/terrain-box';
import { counted } from '../../../engine/words';
import { Button, IconButton } from '../../kit/button';
import { Loading } from '../../kit/frame';
import { Sheet } from '../../kit/sheet';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { AreaForm } from './area-form';
import { Thumbnail } from './kept-boards';
import { SizeChoice } from './size-choice';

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
    box: savedBox(context),
    seed: context.seed,
  }));
  const [chosenSize, setChosenSize] = useState<BoardSize>();
  const [editing, setEditing] = useState<{ start: Area; saved: boolean }>();
  const size = chosenSize ?? board.size;

  async function resize(to: BoardSize): Promise<void> {
    setChosenSize(to);
    if (!(await onPlay(rollAnotherBoard(to)))) setChosenSize(undefined);
  }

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
      <Sheet title="Where is the battle?" onClose={onClose}>
        <div class="stack">
          <SizeChoice size={size} onChange={resize} />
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
                        onClick={() => setEditing({ start: area, saved: from === 'own' })}
                      />
                    )}
                  </li>
                );
              })}
            </ul>
          ) : (
            <Loading />
          )}
          <Button
            icon={Plus}
            onClick={() => setEditing({ start: { ...board.area, id: undefined, name: '' }, saved: false })}
          >
            New area
          </Button>
        </div>
      </Sheet>
      {editing && <AreaForm {...editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
