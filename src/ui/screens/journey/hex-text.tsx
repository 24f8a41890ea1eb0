import type { VNode } from 'preact';
import { hashVersion } from '../../../engine/campaign/versions';
import { type HexPosition, hexLabel } from '../../../engine/geometry/hex-grid';
import { hexNote, nameUnexploredHex, saveHexNote } from '../../../engine/journey/prepare-commands';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { edit, play } from '../../session/actions';
import { setAside, useKeptText } from '../../session/kept';
import { useQuery } from '../../session/queries';
import { TextClash } from '../../views/history/clash';
import { DraftNotice } from '../../views/history/draft';
import { NoteSwitch } from '../../views/players/secret-switch';

interface HexTextProps {
  position: HexPosition;
  part: 'name' | 'note';
  saved?: string;
  /** No box is offered while nothing is saved or typed. */
  isOptional?: boolean;
}

/** The prepared name of a hex, or the referee's note on it. Its button shows while there is something to save. */
export function HexText({ position, part, saved = '', isOptional }: HexTextProps): VNode | null {
  // A name's draft is the one that the hex's Rename opens, once it has been explored.
  const kept = useKeptText(part === 'name' ? 'name' : 'hex-note', hexLabel(position), saved);
  const { key, typed, value: draft, discarded } = kept;
  if (isOptional && !saved && !draft && !discarded) return null;

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (!draft) return;
    const saving =
      part === 'name' ? play(nameUnexploredHex(position, draft)) : edit(saveHexNote(position, draft));
    if (!(await saving)) return;
    kept.keep();
    if (saved && !draft.text.trim()) setAside(key, { text: saved, opened: hashVersion() });
  }

  return (
    <form class="stack" onSubmit={save}>
      <TextClash
        what={`This ${part}`}
        saved={saved}
        typed={typed}
        isName={part === 'name'}
        onChange={kept.keep}
        onDiscard={kept.discard}
      />
      <TextField
        label={capitalised(part)}
        rows={part === 'note' ? 2 : 1}
        value={typed.text}
        onInput={kept.type}
      />
      <DraftNotice kept={kept} />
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
  const read = useQuery((context) => ({ note: hexNote(position)(context) }));
  return read ? <HexText position={position} part="note" saved={read.note} isOptional /> : null;
}
