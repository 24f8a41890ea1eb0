// One part of a find's or a settlement's card. A tap opens its sheet, to rewrite it, roll it again or see why.
import { Dice5, RefreshCw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Command } from '../../../engine/campaign/command';
import { hashVersion, type Typed } from '../../../engine/campaign/versions';
import { type FindPart, PART_LABELS, type TownPart } from '../../../engine/finds/find';
import { type HexPosition, hexLabel } from '../../../engine/geometry/hex-grid';
import { readPartRolls } from '../../../engine/journey/finds';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { play } from '../../session/actions';
import { useKeptText } from '../../session/kept';
import { useQuery } from '../../session/queries';
import { TextClash } from '../history/clash';
import { DraftNotice } from '../history/draft';
import { RollList } from '../rolls/why';
import '../encounter/card.css';
import './finds.css';

export interface PartControls {
  position: HexPosition;
  part: FindPart | TownPart;
  text: string;
  reroll: Command;
  rewrite(typed: Typed): Command;
}

export function PartSheet({
  position,
  part,
  text,
  reroll,
  rewrite,
  onClose,
}: PartControls & { onClose: () => void }): VNode {
  const kept = useKeptText('part', `${hexLabel(position)}/${part}`, text);
  const { typed } = kept;
  const isChanged = hashVersion(typed.text) !== typed.opened;
  const rolls = useQuery(readPartRolls(position, part));

  async function save(): Promise<void> {
    if (isChanged && !(await play(rewrite(typed)))) return;
    kept.keep();
    onClose();
  }

  async function roll(): Promise<void> {
    if (!(await play(reroll))) return;
    kept.discard();
    onClose();
  }

  return (
    <FormSheet
      title={PART_LABELS[part]}
      action="Save"
      onSubmit={save}
      onClose={onClose}
      otherActions={
        <Button icon={RefreshCw} onClick={roll}>
          {text ? 'Roll again' : 'Roll it'}
        </Button>
      }
    >
      {isChanged && (
        <TextClash
          what={`“${PART_LABELS[part]}”`}
          saved={text}
          typed={typed}
          isName={part === 'name'}
          onChange={kept.keep}
          onDiscard={kept.discard}
        />
      )}
      <TextField
        label="In your own words"
        rows={part === 'name' ? 1 : 5}
        value={typed.text}
        onInput={kept.type}
      />
      <DraftNotice kept={kept} />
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
