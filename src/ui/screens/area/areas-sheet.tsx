import { Pencil, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Area, areaInWords, EXAMPLE_AREAS, suggestedArea } from '../../../engine/area/area';
import { BOARD_SIZES, type Board, PACES_PER_INCH } from '../../../engine/area/board';
import { Button, IconButton } from '../../kit/button';
import { Choices } from '../../kit/controls';
import { Sheet } from '../../kit/sheet';
import { useHead } from '../../session/campaign';
import { useRecords } from '../../session/queries';
import { AreaForm } from './area-form';

interface AreasSheetProps {
  board: Board;
  onChoose: (area: Area, size: number) => void;
  onClose: () => void;
}

export function AreasSheet({ board, onChoose, onClose }: AreasSheetProps): VNode {
  const own = useRecords('area') ?? [];
  const areas = [suggestedArea(useHead().state), ...own, ...EXAMPLE_AREAS];
  const [size, setSize] = useState(board.size);
  const [editing, setEditing] = useState<{ start: Area; saved: boolean }>();
  return (
    <>
      <Sheet title="Where is the battle?" onClose={onClose}>
        <div class="stack">
          <Choices<number>
            label="Board, in paces"
            options={BOARD_SIZES}
            value={size}
            describe={(inches) => String(inches * PACES_PER_INCH)}
            onChange={setSize}
          />
          <ul class="menu area-list">
            {areas.map((area, index) => (
              <li key={index}>
                <button type="button" onClick={() => onChoose(area, size)}>
                  <span>
                    <b>{area.name}</b> {index === 0 && <span class="badge">From the scene</span>}
                    <small>{areaInWords(area)}</small>
                  </span>
                </button>
                {own.includes(area) && (
                  <IconButton
                    icon={Pencil}
                    label={`Change ${area.name}`}
                    onClick={() => setEditing({ start: area, saved: true })}
                  />
                )}
              </li>
            ))}
          </ul>
          <Button
            icon={Plus}
            onClick={() => setEditing({ start: { ...board.area, name: '' }, saved: false })}
          >
            New area
          </Button>
        </div>
      </Sheet>
      {editing && <AreaForm {...editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
