import { type LucideIcon, TriangleAlert } from 'lucide-preact';
import { type ComponentChildren, type ComponentType, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { isWholeMark } from '../../../engine/campaign/command';
import type { Entry, EntryKind } from '../../../engine/campaign/records';
import type { Hand } from '../../../engine/chance/deck';
import type { JournalRow } from '../../../formats/journal-row';
import { PlayingCard } from '../../views/scene/playing-card';

/** An entry of a kind with no view opens to its summary. */
export type EntryLooks = {
  [Kind in EntryKind]: { icon: LucideIcon; View?: ComponentType<{ entry: Entry<Kind> }> };
};

/** The app provides these, since the views belong to other screens. */
export const Looks = createContext<EntryLooks | undefined>(undefined);

export const DAMAGED = {
  title: 'A damaged entry',
  summary: 'This entry cannot be read. The rest of the journal is not affected.',
};

function Cards({ hand }: { hand: Hand }): VNode {
  return (
    <span class="journal-cards" aria-hidden>
      <PlayingCard card={hand[0]} />
      <PlayingCard card={hand[1]} />
    </span>
  );
}

function marked(text: string, search: string): ComponentChildren {
  if (!search) return text;
  const words = search.split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pieces = text.split(new RegExp(`(${words.join('|')})`, 'i'));
  return pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece));
}

interface RowProps {
  row: JournalRow;
  search: string;
  onOpen: (id: number) => void;
}

export function EntryRow({ row: { id, story, note, isShared }, search, onOpen }: RowProps): VNode {
  const looks = useContext(Looks);
  const Icon = story && looks ? looks[story.kind].icon : TriangleAlert;
  const badge = story?.undone ? 'Undone' : story?.replaced;
  const { title, summary } = story ?? DAMAGED;
  return (
    <button
      type="button"
      class={badge && isWholeMark(badge) ? 'journal-row undone' : 'journal-row'}
      onClick={() => onOpen(id)}
    >
      {story?.hand ? (
        <Cards hand={story.hand} />
      ) : (
        <span class="journal-seal">
          <Icon size={18} aria-hidden />
        </span>
      )}
      <span class="journal-words">
        <span class="journal-title">
          <span>{marked(title, search)}</span> {badge && <span class="badge">{badge}</span>}
        </span>{' '}
        <span class="journal-summary">{marked(summary, search)}</span>{' '}
        {note && (
          <span class="journal-note">
            <span class="visually-hidden">Note: </span>
            {marked(note, search)}
            {isShared && (
              <>
                {' '}
                <span class="badge">Shown to the players</span>
              </>
            )}
          </span>
        )}
      </span>
    </button>
  );
}
