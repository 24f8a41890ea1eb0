import { Package } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { recordOf } from '../../../engine/lists';
import {
  BOX_KINDS,
  BOX_NAMES,
  boxInWords,
  isSameBox,
  readBox,
  type TerrainBox,
} from '../../../engine/terrain/box';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { MenuItem } from '../../kit/menu';
import { attempt } from '../../kit/messages';
import './map-page.css';

interface BoxProps {
  box: TerrainBox | undefined;
  /** Gets nothing for a box without limits. The sheet stays open if this gives `false`. */
  onChange: (box: TerrainBox | undefined) => unknown;
}

function typedCounts(box: TerrainBox = {}): Record<keyof TerrainBox, string> {
  return recordOf(BOX_KINDS, (kind) => String(box[kind] ?? ''));
}

function BoxSheet({ box, onChange, onClose }: BoxProps & { onClose: () => void }): VNode {
  const [typed, setTyped] = useState(() => typedCounts(box));
  const save = (): Promise<void> =>
    attempt(async () => {
      const entered = readBox(Object.entries(typed));
      if (isSameBox(entered, box) || (await onChange(entered)) !== false) onClose();
    });
  return (
    <FormSheet
      title="Terrain box"
      action="Save"
      onSubmit={save}
      onClose={onClose}
      otherActions={<Button onClick={() => setTyped(typedCounts())}>No limits</Button>}
    >
      <p class="hint">
        Count the pieces that you own, and no table or board will ask for more. Leave a kind blank if you have
        plenty.
      </p>
      <div class="columns box-counts">
        {BOX_KINDS.map((kind) => (
          <TextField
            key={kind}
            label={capitalised(BOX_NAMES[kind][1])}
            inputMode="numeric"
            placeholder="Any"
            value={typed[kind]}
            onInput={(count) => setTyped((before) => ({ ...before, [kind]: count }))}
          />
        ))}
      </div>
    </FormSheet>
  );
}

/** A menu that says what is in the box, and opens it. `children` are more of its items. */
export function BoxMenu({ children, ...props }: BoxProps & { children?: ComponentChildren }): VNode {
  const [open, setOpen] = useState(false);
  const hint = props.box ? capitalised(boxInWords(props.box)) : 'Keep to the pieces that you own';
  return (
    <>
      <ul class="menu">
        <MenuItem icon={Package} label="Terrain box" hint={hint} onClick={() => setOpen(true)} />
        {children}
      </ul>
      {open && <BoxSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
