import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { checksAtATime } from '../../../engine/encounter/days';
import { enterDice, type TypedDice } from '../../../engine/encounter/real-dice';
import { checksInWords, type Region } from '../../../engine/encounter/regions';
import { range } from '../../../engine/lists';
import { TextField, Toggle } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { play } from '../../session/actions';

interface RealDiceProps {
  region: Region;
  /** The dice of the region's table. */
  dice: string;
  checkIsDue: boolean;
  onClose: () => void;
}

export function RealDiceSheet({ region, dice, checkIsDue, onClose }: RealDiceProps): VNode {
  const [typed, setTyped] = useState<TypedDice[]>(
    range(1, checksAtATime(region)).map(() => ({ check: '', roll: '' })),
  );
  const [moveOn, setMoveOn] = useState(!checkIsDue);
  const type = (index: number, change: Partial<TypedDice>): void =>
    setTyped((all) => all.map((each, at) => (at === index ? { ...each, ...change } : each)));

  async function submit(): Promise<void> {
    if (await play(enterDice(typed, moveOn))) onClose();
  }

  return (
    <FormSheet title="Real dice" action="Use these dice" onSubmit={submit} onClose={onClose}>
      <p class="hint">
        {region.name}: an encounter on {checksInWords(region)}. The app rolls whatever you leave empty. A
        total on its own skips the check.
      </p>
      {typed.map(({ check, roll }, index) => {
        const nth = typed.length > 1 ? ` ${index + 1}` : '';
        return (
          <div key={index} class="row fill">
            <TextField
              label={`Check${nth} (d6)`}
              inputMode="numeric"
              value={check}
              onInput={(text) => type(index, { check: text })}
            />
            <TextField
              label={`Total${nth} (${dice})`}
              inputMode="numeric"
              value={roll}
              onInput={(text) => type(index, { roll: text })}
            />
          </div>
        );
      })}
      {typed.some(({ check }) => check.trim()) && (
        <Toggle label="Move on to the next day" checked={moveOn} onChange={setMoveOn} />
      )}
    </FormSheet>
  );
}
