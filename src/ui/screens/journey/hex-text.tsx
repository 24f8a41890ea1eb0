import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openText, type Typed } from '../../../engine/campaign/versions';
import { type HexPosition, hexLabel } from '../../../engine/geometry/hex-grid';
import { hexNote, nameUnexploredHex, saveHexNote } from '../../../engine/journey/prepare-commands';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { edit, play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { TextClash } from '../../views/history/clash';
import { NoteSwitch } from '../../views/players/secret-switch';

/** By campaign, hex and part, so that a stray tap outside the sheet loses nothing. */
const drafts = new Map<string, Typed>();

interface HexTextProps {
  position: HexPosition;
  part: 'name' | 'note';
  saved?: string;
}

/** The prepared name of a hex, or the referee's note on it. Its button shows while there is something to save. */
export function HexText({ position, part, saved = '' }: HexTextProps): VNode {
  const key = `${useHead().id}/${hexLabel(position)}/${part}`;
  const [draft, setDraft] = useState(drafts.get(key));

  const typed = draft ?? openText(saved);

  function change(next: Typed): void {
    drafts.set(key, next);
    setDraft(next);
  }

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (
      !draft ||
      !(await (part === 'name'
        ? play(nameUnexploredHex(position, draft))
        : edit(saveHexNote(position, draft))))
    )
      return;
    drafts.delete(key);
    setDraft(undefined);
  }

  return (
    <form class="stack" onSubmit={save}>
      <TextClash what={`This ${part}`} saved={saved} typed={typed} onChange={change} />
      <TextField
        label={capitalised(part)}
        rows={part === 'note' ? 2 : 1}
        value={typed.text}
        onInput={(text) => change({ ...typed, text })}
      />
      {part === 'note' && !draft && <NoteSwitch owner={position} />}
      {draft && (
        <Button look="primary" submit>
          Save {part}
        </Button>
      )}
    </form>
  );
}

/** The note that was prepared for a hex, once the party has entered it. */
export function ExploredHexNote({ position }: { position: HexPosition }): VNode | null {
  const note = useQuery(hexNote(position));
  return note ? <HexText position={position} part="note" saved={note} /> : null;
}
