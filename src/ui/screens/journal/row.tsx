import {
  Castle,
  Clock,
  Compass,
  Dices,
  Flag,
  LandPlot,
  type LucideIcon,
  Map as MapIcon,
  MapPin,
  Scale,
  Shuffle,
  SlidersHorizontal,
  Spade,
  Sunrise,
  Swords,
  TriangleAlert,
  Users,
} from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { EntryKind } from '../../../engine/campaign/records';
import type { Hand } from '../../../engine/chance/deck';
import type { JournalRow } from '../../../formats/journal-row';
import { PlayingCard } from '../../views/scene/playing-card';

const ICONS: Record<EntryKind, LucideIcon> = {
  draw: Spade,
  shuffle: Shuffle,
  set: SlidersHorizontal,
  rules: Scale,
  time: Clock,
  return: MapPin,
  field: MapIcon,
  region: Compass,
  day: Sunrise,
  encounter: Swords,
  lair: Castle,
  battle: Flag,
  forces: Users,
  area: LandPlot,
  roll: Dices,
};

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

export function EntryRow({ row: { id, story, note }, search, onOpen }: RowProps): VNode {
  const Icon = story ? ICONS[story.kind] : TriangleAlert;
  const { title, summary } = story ?? DAMAGED;
  return (
    <button
      type="button"
      class={story?.undone ? 'journal-row undone' : 'journal-row'}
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
          <span>{marked(title, search)}</span> {story?.undone && <span class="badge">Undone</span>}
        </span>{' '}
        <span class="journal-summary">{marked(summary, search)}</span>{' '}
        {note && (
          <span class="journal-note">
            <span class="visually-hidden">Note: </span>
            {marked(note, search)}
          </span>
        )}
      </span>
    </button>
  );
}
