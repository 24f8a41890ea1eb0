// What an editor says of its draft: that it is not saved, or that it was discarded and can come back.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Typed } from '../../../engine/campaign/versions';
import { drafts } from '../../../platform/drafts';
import { Button } from '../../kit/button';
import { ShortForm } from '../../kit/form-sheet';
import { currentToast, toast } from '../../kit/messages';
import { type Kept, useKeptText } from '../../session/kept';
import { TextClash } from './clash';
import './history.css';

interface DraftLineProps {
  action: string;
  onAction: () => void;
  children: string;
}

export function DraftLine({ action, onAction, children }: DraftLineProps): VNode {
  return (
    <div class="notice draft-line">
      <p>{children}</p>
      <Button look="quiet" onClick={onAction}>
        {action}
      </Button>
    </div>
  );
}

export function Discarded<Value>({ kept }: { kept: Pick<Kept<Value>, 'discarded' | 'keep'> }): VNode | null {
  return kept.discarded ? (
    <DraftLine action="Bring it back" onAction={() => kept.keep(kept.discarded)}>
      Text discarded.
    </DraftLine>
  ) : null;
}

const KEPT = 'Not saved yet. What you typed is kept';

/** Nothing while a new draft is being typed, so that the box stays still. */
export function DraftNotice<Value>({ kept }: { kept: Kept<Value> }): VNode {
  const { key } = kept;
  useEffect(() => {
    if (currentToast.peek()?.text === KEPT) currentToast.value = undefined;
    // A save may close the editor just before it drops the draft.
    return () => setTimeout(() => drafts.peek()[key] && toast(KEPT));
  }, [key]);
  return kept.isResumed ? (
    <DraftLine action="Discard" onAction={kept.discard}>
      This is not saved yet.
    </DraftLine>
  ) : (
    <Discarded kept={kept} />
  );
}

interface NameFormProps {
  /** Tells this name's draft from others. */
  keptAs: string;
  label: string;
  action: string;
  saved?: string;
  /** Says whether it was saved. */
  onSave: (typed: Typed) => Promise<boolean>;
  children?: ComponentChildren;
}

export function NameForm({ keptAs, saved, onSave, children, ...words }: NameFormProps): VNode {
  const kept = useKeptText('name', keptAs, saved);
  async function save(): Promise<void> {
    if (await onSave(kept.typed)) kept.keep();
  }
  return (
    <ShortForm {...words} value={kept.typed.text} onInput={kept.type} onSubmit={save}>
      <TextClash
        what="This name"
        isName
        saved={saved}
        typed={kept.typed}
        onChange={kept.keep}
        onDiscard={kept.discard}
      />
      <DraftNotice kept={kept} />
      {children}
    </ShortForm>
  );
}
