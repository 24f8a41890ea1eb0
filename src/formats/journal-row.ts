// What the journal's list, its search and its export know of an entry.
import { isInPlay } from '../engine/campaign/history';
import type { Entry, Head } from '../engine/campaign/records';
import type { Hand } from '../engine/chance/deck';

interface Story extends Pick<Entry, 'kind' | 'at' | 'title' | 'summary'> {
  day: number;
  undone: boolean;
  /** What a later entry has made of it, in a word. */
  replaced?: string;
  hand?: Hand;
}

export interface JournalRow {
  id: number;
  /** Missing if the entry is damaged. */
  story?: Story;
  note?: string;
}

export function storyOf(entry: Entry, head: Head, replaced?: string): Story {
  const { kind, at, title, state } = entry;
  // A small change is summed up by its title, which need not be read twice.
  const summary = entry.summary === `${title}.` ? '' : entry.summary;
  const hand = kind === 'draw' ? state.scene.hand : undefined;
  return {
    kind,
    at,
    title,
    summary,
    day: state.day,
    undone: !isInPlay(entry, head),
    ...(replaced && { replaced }),
    ...(hand && { hand }),
  };
}

/** The day that a row falls under. One that is undone or damaged stays under that of its neighbour. */
export function dayOf({ story }: JournalRow, neighbour: number | undefined): number | undefined {
  return story && !story.undone ? story.day : (neighbour ?? story?.day);
}

function folded(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .toLowerCase();
}

/** Finds texts that hold every word, in any order, case or accent. With no words, it finds all. */
export function matcherFor(search: string): (text: string) => boolean {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return (text) => {
    const searched = words.length > 0 ? folded(text) : '';
    return words.every((word) => searched.includes(word));
  };
}
