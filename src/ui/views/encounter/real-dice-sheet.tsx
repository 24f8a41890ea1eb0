import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { typedTotal } from '../../../engine/encounter/commands';
import type { RealDice } from '../../../engine/encounter/days';
import { checkOf, checksInWords, type Region } from '../../../engine/encounter/regions';
import { range } from '../../../engine/lists';
import { TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { attempt } from '../../kit/messages';

interface RealDiceProps {
  region: Region;
  /** The dice of the region's table. */
  dice: string;
  /** How many checks to ask for. */
  checks: number;
  /** The sheet closes if this gives anything. */
  onDice: (real: RealDice[]) => Promise<unknown>;
  onClose: () => void;
  /** Shown once a check has been typed. */
  children?: ComponentChildren;
}

export function RealDiceSheet({ region, dice, checks, onDice, onClose, children }: RealDiceProps): VNode {
  const [typed, setTyped] = useState(range(1, checks).map(() => ({ check: '', roll: '' })));
  const type = (index: number, change: { check: string } | { roll: string }): void =>
    setTyped((all) => all.map((each, at) => (at === index ? { ...each, ...change } : each)));

  async function submit(): Promise<void> {
    const real = await attempt(() =>
      typed.map(({ check, roll }) => ({
        check: typedTotal(check, checkOf(region).dice),
        roll: typedTotal(roll, dice),
      })),
    );
    if (real && (await onDice(real))) onClose();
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
      {typed.some(({ check }) => check.trim()) && children}
    </FormSheet>
  );
}
