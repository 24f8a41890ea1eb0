import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type HexPosition, hexLabel } from '../../../engine/geometry/hex-grid';
import { hexNote, prepareHex, saveHexNote } from '../../../engine/journey/prepare-commands';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { edit, play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { ask, useQuery } from '../../session/queries';
import { NoteSwitch } from '../../views/players/secret-switch';

interface Draft {
  typed: string;
  /** What was saved when the typing began. */
  opened: string;
}

/** By campaign, hex and part, so that a stray tap outside the sheet loses nothing. */
const drafts = new Map<string, Draft>();

interface HexTextProps {
  position: HexPosition;
  part: 'name' | 'note';
  saved?: string;
}

/** The prepared name of a hex, or the referee's note on it. Its button shows while there is something to save. */
export function HexText({ position, part, saved = '' }: HexTextProps): VNode {
  const key = `${useHead().id}/${hexLabel(position)}/${part}`;
  const [draft, setDraft] = useState(drafts.get(key));

  function type(typed: string): void {
    const next = { typed, opened: draft?.opened ?? saved };
    drafts.set(key, next);
    setDraft(next);
  }

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (!draft) return;
    const { typed, opened } = draft;
    const isSaved = await (part === 'name'
      ? play(prepareHex(position, { name: typed }))
      : edit(saveHexNote(position, typed, opened)));
    // After a clash with another tab, which the player has now been told of, a second Save goes through.
    if (isSaved) drafts.delete(key);
    else drafts.set(key, { typed, opened: (await ask(hexNote(position))) ?? '' });
    setDraft(drafts.get(key));
  }

  return (
    <form class="stack" onSubmit={save}>
      <TextField
        label={capitalised(part)}
        rows={part === 'note' ? 2 : 1}
        value={draft?.typed ?? saved}
        onInput={type}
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
