// What an editor shows when its text has been saved elsewhere since it was opened.
import type { ComponentChildren, VNode } from 'preact';
import { hasClash, hashVersion, type Typed } from '../../../engine/campaign/versions';
import { Button } from '../../kit/button';
import { Alert } from '../../kit/message-area';
import { dismissProblem } from '../../kit/messages';
import './history.css';

interface ClashProps {
  /** Starts a sentence. */
  what: string;
  onBoth: () => unknown;
  onMine: () => unknown;
  onSaved: () => unknown;
  /** The saved version. */
  children: ComponentChildren;
}

export function Clash({ what, onBoth, onMine, onSaved, children }: ClashProps): VNode {
  const choose = (keep: () => unknown) => (): unknown => {
    dismissProblem();
    return keep();
  };
  return (
    <Alert>
      <div class="stack clash">
        <p>{what} has changed since you began to edit it. Both versions are safe until you choose.</p>
        {children}
        <div class="row fill">
          <Button onClick={choose(onBoth)}>Keep both</Button>
          <Button onClick={choose(onMine)}>Keep mine</Button>
          <Button onClick={choose(onSaved)}>Keep the saved one</Button>
        </div>
      </div>
    </Alert>
  );
}

interface TextClashProps {
  what: string;
  /** As it is stored now. */
  saved: string | undefined;
  typed: Typed;
  /** Its box has one line, so both versions go side by side. */
  isName?: boolean;
  /** A choice changes what is in the box. The player then saves it as usual. */
  onChange: (typed: Typed) => void;
  onDiscard: () => void;
}

/** Goes beside a text box, and shows only if there is a clash. */
export function TextClash({
  what,
  saved = '',
  typed,
  isName,
  onChange,
  onDiscard,
}: TextClashProps): VNode | null {
  if (!hasClash(saved, typed.opened, typed.text)) return null;
  const keep = (text: string): void => onChange({ text, opened: hashVersion(saved) });
  return (
    <Clash
      what={what}
      onBoth={() => keep([saved, typed.text].filter(Boolean).join(isName ? ' / ' : '\n'))}
      onMine={() => keep(typed.text)}
      onSaved={onDiscard}
    >
      <p class="clash-saved">
        <span class="label">Saved now</span> {saved || 'Nothing'}
      </p>
    </Clash>
  );
}
