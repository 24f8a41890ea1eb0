import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { boardsOfArea } from '../../../engine/area/campaign-boards';
import { sizeOnTable } from '../../../engine/area/size';
import { typesInWords } from '../../../engine/area/types';
import { Button } from '../../kit/button';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { lengthUnit } from '../../views/map/choices';
import { Thumbnail } from './thumbnail';

const AT_A_TIME = 6;

interface KeptBoardsProps {
  areaId: string;
  onChoose: (entry: number) => void;
}

/** The boards that an area has had, once it has more than one. */
export function KeptBoards({ areaId, onChoose }: KeptBoardsProps): VNode | null {
  const [most, setMost] = useState(AT_A_TIME);
  const inUse = useHead().state.current.board;
  const kept = useQuery(boardsOfArea(areaId, most), [areaId, most]);
  if (!kept || kept.count < 2) return null;
  return (
    <section class="area-boards stack">
      <h2>This area’s boards</h2>
      <ul>
        {kept.boards.map(({ entry, day, board }, index) => (
          <li key={kept.count - index}>
            <button
              type="button"
              class="area-board"
              aria-pressed={entry === inUse}
              onClick={() => entry !== inUse && onChoose(entry)}
            >
              <Thumbnail board={() => board} version={entry} />
              <b>Board {kept.count - index}</b>
              <small>
                Day {day} · {sizeOnTable(lengthUnit.value, board.size)}
              </small>
              <span class="visually-hidden">{typesInWords(board.pieces.map(({ type }) => type))}</span>
            </button>
          </li>
        ))}
      </ul>
      {kept.count > most && <Button onClick={() => setMost(most + 2 * AT_A_TIME)}>Older boards</Button>}
    </section>
  );
}
