import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ARMS, type Arm, type Armies, type Army, readArmy } from '../../../engine/battle/forces';
import { SIDES, type Side } from '../../../engine/battle/options';
import { recordOf } from '../../../engine/lists';
import { capitalised } from '../../../engine/words';
import { TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { attempt } from '../../kit/messages';
import './forces.css';

interface ArmiesSheetProps {
  armies: Armies | undefined;
  onRoll: (armies: Armies) => void;
  onClose: () => void;
}

const SUGGESTED: Army = { infantry: 10, cavalry: 6, guns: 3 };

export function ArmiesSheet({ armies, onRoll, onClose }: ArmiesSheetProps): VNode {
  const [typed, setTyped] = useState(() =>
    recordOf(SIDES, (side) => recordOf(ARMS, (arm) => String((armies?.[side] ?? SUGGESTED)[arm]))),
  );
  const type = (side: Side, arm: Arm, text: string): void =>
    setTyped((before) => ({ ...before, [side]: { ...before[side], [arm]: text } }));

  async function submit(): Promise<void> {
    const given = await attempt(() => recordOf(SIDES, (side) => readArmy(side, Object.entries(typed[side]))));
    if (!given) return;
    onClose();
    onRoll(given);
  }

  return (
    <FormSheet title="Entry of forces" action="Dice the forces" onSubmit={submit} onClose={onClose}>
      <p class="hint">
        Count each army’s units. The dice pick an advance guard, and say where and when two reserves follow.
        Reserves stay secret until they come on.
      </p>
      {SIDES.map((side) => (
        <fieldset key={side} class="columns forces-army">
          <legend>{capitalised(side)}’s army</legend>
          {ARMS.map((arm) => (
            <TextField
              key={arm}
              label={capitalised(arm)}
              inputMode="numeric"
              value={typed[side][arm]}
              onInput={(text) => type(side, arm, text)}
            />
          ))}
        </fieldset>
      ))}
    </FormSheet>
  );
}
