// One part of a find's or a settlement's card. A tap opens its sheet, to rewrite it, roll it again or see why.
import { Dice5, RefreshCw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Command } from '../../../engine/campaign/command';
import { type FindPart, PART_LABELS, type TownPart } from '../../../engine/finds/find';
import type { HexPosition } from '../../../engine/geometry/hex-grid';
import { readPartRolls } from '../../../engine/journey/finds';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { play } from '../../session/actions';
import { useQuery } from '../../session/queries';
import { RollList } from '../rolls/why';
import '../encounter/card.css';
import './finds.css';

export interface PartControls {
  position: HexPosition;
  part: FindPart | TownPart;
  text: string;
  reroll: Command;
  /** `opened` is the text that the referee began from. */
  rewrite(text: string, opened: string): Command;
}

export function PartSheet({
  position,
  part,
  text,
  reroll,
  rewrite,
  onClose,
}: PartControls & { onClose: () => void }): VNode {
  const [opened] = useState(text);
  const [typed, setTyped] = useState(text);
  const rolls = useQuery(readPartRolls(position, part));
  const run = async (command: Command): Promise<unknown> => (await play(command)) && onClose();
  return (
    <FormSheet
      title={PART_LABELS[part]}
      action="Save"
      onSubmit={() => (typed === opened ? onClose() : run(rewrite(typed, opened)))}
      onClose={onClose}
      otherActions={
        <Button icon={RefreshCw} onClick={() => run(reroll)}>
          {text ? 'Roll again' : 'Roll it'}
        </Button>
      }
    >
      <TextField label="In your own words" rows={part === 'name' ? 1 : 5} value={typed} onInput={setTyped} />
      {rolls && rolls.length > 0 && (
        <section>
          <h3 class="label">Why?</h3>
          <RollList rolls={rolls} />
        </section>
      )}
    </FormSheet>
  );
}

interface PartProps extends PartControls {
  /** A line under the words. */
  hint?: string;
  /** Goes beside the label. */
  children?: ComponentChildren;
}

export function Part({ hint, children, ...controls }: PartProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const { part, text } = controls;
  return (
    <div class="find-part" data-part={part}>
      <button type="button" class="encounter-part wide" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span class="label">
          {PART_LABELS[part]} <Dice5 size={13} aria-hidden />
        </span>{' '}
        {text ? <span>{text}</span> : <small>Roll it or write it</small>} {hint && <small>{hint}</small>}
      </button>
      {children}
      {isOpen && <PartSheet {...controls} onClose={() => setOpen(false)} />}
    </div>
  );
}
