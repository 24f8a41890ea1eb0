import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, RotateCw, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { type BoardPiece, PIECE_SIZES } from '../../../engine/area/board';
import { nudgePiece, removePiece, resizePiece, turnPiece } from '../../../engine/area/commands';
import { PACES_PER_INCH } from '../../../engine/area/size';
import { traitsOf } from '../../../engine/area/types';
import { Button, IconButton } from '../../kit/button';
import { Select } from '../../kit/controls';
import { play } from '../../session/actions';
import { UndoButton } from '../../views/history/undo-redo';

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

export function PieceTools({ piece, index, onDone }: PieceToolsProps): VNode {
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
