import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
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
import { inchesOf, type LengthUnit, lengthIn } from '../../../engine/geometry/placement';
import { Refusal } from '../../../engine/refusal';
import { Button } from '../../kit/button';
import { Choices, TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { attempt, problem } from '../../kit/messages';
import { lengthUnit } from '../../views/map/choices';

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
  function type(sides: Partial<typeof typed>): void {
    problem.value = undefined;
    setTyped({ ...typed, ...sides });
  }
  const submit = (): Promise<void> =>
    attempt(() => {
      const entered = readSize(unit, typed.width, typed.height);
      onClose();
      if (!isSameSize(entered, size)) onChange(entered);
    });
  function cancel(): void {
    problem.value = undefined;
    onClose();
  }
  return (
    <FormSheet title="Another size" action="Use this size" onSubmit={submit} onClose={cancel}>
      <TextField
        label={`West to east, in ${unit}`}
        inputMode="decimal"
        value={typed.width}
        onInput={(width) => type({ width })}
      />
      <TextField
        label={`North to south, in ${unit}`}
        inputMode="decimal"
        value={typed.height}
        onInput={(height) => type({ height })}
      />
    </FormSheet>
  );
}

/** The usual tables, and a way to give any other. */
export function SizeChoice({ size, onChange }: SizeProps): VNode {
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
