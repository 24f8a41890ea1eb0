// What the journal's list, its search and its export know of an entry.

import { isDraw } from '../engine/campaign/draws';
import { isInPlay } from '../engine/campaign/history';
import type { Entry, Head } from '../engine/campaign/records';
import type { Hand } from '../engine/chance/deck';

interface Story extends Pick<Entry, 'kind' | 'at' | 'title' | 'summary'> {
  day: number;
  undone: boolean;
  /** What a later entry has made of it, in a word. */
  replaced?: string;
  hand?: Hand;
  /** Neighbours that share this are folded into one line. */
  run?: string;
}

export interface JournalRow {
  id: number;
  /** Missing if the entry is damaged. */
  story?: Story;
  note?: string;
  /** The players may see the note. */
  isShared?: boolean;
}

/** The moves and orders of one battle are a run, and so are the changes by hand to one board. */
function runOf(entry: Entry): string | undefined {
  if (entry.kind === 'forces' && entry.outcome.forces.move > 0) return `battle ${entry.outcome.forces.seed}`;
  if (entry.kind === 'area' && entry.outcome.seed === undefined)
    return `board ${entry.outcome.id ?? entry.outcome.board.area.name}`;
  return undefined;
}

export function storyOf(entry: Entry, head: Head, replaced?: string): Story {
  const { kind, at, title, state } = entry;
  // A small change is summed up by its title, which need not be read twice.
  const summary = entry.summary === `${title}.` ? '' : entry.summary;
  const run = runOf(entry);
  const hand = isDraw(entry) ? state.scene.hand : undefined;
  return {
    kind,
    at,
    title,
    summary,
    day: state.day,
    undone: !isInPlay(entry, head),
    ...(replaced && { replaced }),
    ...(run && { run }),
    ...(hand && { hand }),
  };
}

/** A row with a note stands alone, and a run ends with its day. */
export function isSameRun(one: JournalRow | undefined, other: JournalRow | undefined): boolean {
  if (!one?.story?.run || !other?.story || one.note || other.note) return false;
  return one.story.run === other.story.run && one.story.day === other.story.day;
}

/** Each run as a list of its rows, and any other row as a list of one. */
export function inRuns(rows: readonly JournalRow[]): [JournalRow, ...JournalRow[]][] {
  const runs: [JournalRow, ...JournalRow[]][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run && isSameRun(run.at(-1), row)) run.push(row);
    else runs.push([row]);
  }
  return runs;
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
