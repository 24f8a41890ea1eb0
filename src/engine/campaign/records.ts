// What a campaign is made of. These shapes are stored on players' phones and in their backups: once a format
// is released, change one only together with FORMAT and a step in engine/migrations.
import { type Deck, newDeck } from '../chance/deck';
import { deriveSeed } from '../chance/dice';
import type { Clock } from '../environment/clock';
import { type Outlook, openingScene } from '../environment/scene';
import type { HexPosition } from '../geometry/hex-grid';
import type { Dealt } from '../tables/deal';
import type { Journey } from './journey-state';

export const FORMAT = 3;

/** engine/kinds.ts fills this in from its schemas, since it may import every system and this folder may not. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be filled in from another file
export interface Kinds {}

export type EntryKind = keyof Kinds['entries'];

/** Written by commands alone, so Undo can put them back without losing anything that the player typed. */
export type PlayedCollection = keyof Kinds['played'];

/** Written by edits alone, out of Undo's reach. */
export type EditedCollection = keyof Kinds['edited'];

export type Collection = PlayedCollection | EditedCollection;

export type RecordOf<Name extends Collection> = (Kinds['played'] & Kinds['edited'])[Name];

/** One piece of land, and the entries that hold what was played there. */
export interface Site {
  /** The id of the entry that found it, as text. A site that no entry found goes by its scene's seed. */
  id: string;
  /** The entry from which the party was first here, or 0 if there is none. */
  since: number;
  field?: number;
  lair?: number;
  /** The last checks or encounter here. */
  meetings?: number;
  /** What `meetings` was when the party last came back. Those meetings ended when it left. */
  meetingsOver?: number;
  /** Its land has been set by hand. */
  altered?: true;
  /** Where it is on the journey's map. */
  hex?: HexPosition;
}

/** The entries that hold what is in use, for all that belongs to the campaign rather than to a site. */
export interface Current {
  draw?: number;
  region?: number;
  /** The last day's checks. */
  checks?: number;
  /** The last checks or encounter at any site. */
  meetings?: number;
  battle?: number;
  /** Those on the battle table. */
  forces?: number;
  /** The last forces on any table, whose armies are offered again. */
  armies?: number;
  board?: number;
  roll?: number;
}

/** Bounded in size, since every entry holds a copy. */
export interface State extends Omit<Outlook, 'place'>, Clock {
  seed: number;
  /** Entries on the way here. It seeds the next command, so that one repeated after Undo comes out the same. */
  turn: number;
  draws: number;
  deck: Deck;
  /** What each store of details has dealt. */
  dealt?: Dealt[];
  /** Where the party is. Its land is in `scene`. */
  site: Site;
  /** The last entry at the site before this one. */
  cameFrom?: number;
  current: Current;
  /** Hashes of what was being done in the last meetings, oldest first. */
  recentActivities?: number[];
  journey?: Journey;
}

/** A record before and after a command wrote it. A missing side means that there was no record. */
export interface RecordChange {
  collection: PlayedCollection;
  id: string;
  before?: object;
  after?: object;
}

/** What entries of every kind have. */
export interface EntryBase {
  format: number;
  /** Rises from 1, and is never reused. */
  id: number;
  /** The entry that Undo goes back to, or 0 for the start. */
  previous: number;
  /** Milliseconds since 1970. */
  at: number;
  /** A few words, which also read well after "Undo: ". */
  title: string;
  /** The result in plain sentences, for the journal, its search and its export. */
  summary: string;
  state: State;
  /** The site that it was done to, if the party is not there: its id, or the `keyOfHex` of unexplored land. */
  about?: string;
  written?: RecordChange[];
  /** Undone and overtaken, but kept for the sake of its note. */
  undone?: true;
}

/** The kind of an entry, with the `input` and `outcome` that the kind has. */
export type Payload<Kind extends EntryKind = EntryKind> = {
  [Each in Kind]: { kind: Each } & Kinds['entries'][Each];
}[Kind];

export type Entry<Kind extends EntryKind = EntryKind> = EntryBase & Payload<Kind>;

export interface Head {
  format: number;
  id: string;
  name: string;
  created: number;
  /** Rises with every write. */
  revision: number;
  /** The entry whose state is current, or 0 at the start. */
  cursor: number;
  /** The last entry that Redo can reach. */
  end: number;
  /** The highest id ever given out. */
  lastId: number;
  /** What `lastId` was when a backup was last made. */
  backedUp?: number;
  /** The last revision that the backup holds. */
  backedUpRevision?: number;
  /** The setting until the referee picks one, if it is not Any wilderness. */
  defaultWorld?: 'hekselannen';
  /** The names of the migrations' backfills that have still to run. */
  backfills?: string[];
  state: State;
}

/** Padded, so that record ids sort as their numbers do. */
export function sortableId(entryId: number): string {
  return String(entryId).padStart(10, '0');
}

export function siteIdOfSeed(seed: number): string {
  return `seed-${seed}`;
}

export function openingState(seed: number): State {
  const scene = openingScene(deriveSeed(seed, 'opening'));
  return {
    seed,
    turn: 0,
    draws: 0,
    day: 1,
    deck: newDeck(seed),
    scene,
    rules: {},
    site: { id: siteIdOfSeed(scene.seed), since: 0 },
    current: {},
  };
}

export function newHead(id: string, name: string, seed: number, created: number): Head {
  return {
    format: FORMAT,
    id,
    name,
    created,
    revision: 0,
    cursor: 0,
    end: 0,
    lastId: 0,
    state: openingState(seed),
  };
}
