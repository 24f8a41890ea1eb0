import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { drawThumbnail } from '../../../drawing/map/map';
import { MAP_PALETTES } from '../../../drawing/map/palette';
import type { Shape } from '../../../drawing/shape';
import type { Board } from '../../../engine/area/board';
import { boardsOfArea } from '../../../engine/area/campaign-boards';
import { boardLayout } from '../../../engine/area/layout';
import { sizeOnTable } from '../../../engine/area/size';
import { typesInWords } from '../../../engine/area/types';
import { theme } from '../../../platform/theme';
import { Button } from '../../kit/button';
import { Picture } from '../../kit/picture';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { lengthUnit } from '../../views/map/choices';

interface ThumbnailProps {
  board: () => Board;
  /** It is drawn again whenever this takes a new value. */
  version: unknown;
}

/** It is drawn once it is in view, so that a long list opens at once. */
export function Thumbnail({ board, version }: ThumbnailProps): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  const [drawing, setDrawing] = useState<Shape>();
  const palette = MAP_PALETTES[theme.value];
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      setDrawing(drawThumbnail(boardLayout(board()), palette));
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [version, palette]);
  return (
    <span class="area-thumbnail" ref={frame}>
      {drawing && <Picture drawing={drawing} />}
    </span>
  );
}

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
