// On the referee's screens: says whether the players know a thing, and changes that with one tap.
import { Eye, EyeOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { makeLairId, readRevealed, reveal } from '../../../engine/players/revealed';
import { type NoteOwner, readNote, shareNote } from '../../../engine/players/secrets';
import { Button } from '../../kit/button';
import { edit } from '../../session/actions';
import { useQuery } from '../../session/queries';
import './secret-switch.css';

interface SecretSwitchProps {
  /** As in "reveal this find". */
  what: string;
  isShown: boolean;
  onChange: (isShown: boolean) => unknown;
}

export function SecretSwitch({ what, isShown, onChange }: SecretSwitchProps): VNode {
  return (
    <Button
      look="quiet"
      data-secret={!isShown}
      icon={isShown ? Eye : EyeOff}
      aria-label={isShown ? `Shown: hide ${what}` : `Secret: reveal ${what}`}
      onClick={() => onChange(!isShown)}
    >
      {isShown ? 'Shown' : 'Secret'}
    </Button>
  );
}

/** Nothing until there is a saved note. */
export function NoteSwitch({ owner }: { owner: NoteOwner }): VNode | null {
  const note = useQuery(readNote(owner), [JSON.stringify(owner)]);
  return note ? (
    <SecretSwitch
      what="this note"
      isShown={Boolean(note.shared)}
      onChange={(isShown) => edit(shareNote(owner, isShown))}
    />
  ) : null;
}

export function LairSwitch({ seed }: { seed: number }): VNode | null {
  const revealed = useQuery(readRevealed);
  const id = makeLairId(seed);
  return revealed ? (
    <SecretSwitch
      what="this lair"
      isShown={revealed.has(id)}
      onChange={(isShown) => edit(reveal(id, isShown))}
    />
  ) : null;
}

/** After a name or a line that the players do not see. */
export function SecretMark(): VNode {
  return <EyeOff class="secret-mark" size={14} role="img" aria-label="secret" />;
}
