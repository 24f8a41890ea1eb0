// Finds, settlements' details and leads, as they are stored. All that only the referee may know is under `secret`.
import type { Group } from '../encounter/group';
import type { FindInSight } from '../environment/scene';
import type { HexPosition } from '../geometry/hex-grid';
import type { FindSymbol } from '../geometry/layout';
import { capitalised } from '../words';

export const FIND_SECRETS = ['who', 'goingOn', 'prize'] as const;
export type FindSecret = (typeof FIND_SECRETS)[number];

export const FIND_PARTS = ['sight', 'name', ...FIND_SECRETS] as const;
export type FindPart = (typeof FIND_PARTS)[number];

export const TOWN_PARTS = ['trait', 'inn', 'person', 'trouble'] as const;
export type TownPart = (typeof TOWN_PARTS)[number];

export const PART_LABELS: Record<FindPart | TownPart, string> = {
  name: 'Name',
  sight: 'What the party sees',
  who: 'Who is there',
  goingOn: 'What is going on',
  prize: 'What can be won',
  trait: 'What sets it apart',
  inn: 'Where to stay',
  person: 'Who to meet',
  trouble: 'Its trouble',
};

export const FIND_STATUSES = ['explored', 'cleared'] as const;
export type FindStatus = (typeof FIND_STATUSES)[number];

interface FindFace extends FindInSight {
  /** As in mid-sentence: "leaning tower". */
  kind: string;
  great?: boolean;
  status?: FindStatus;
}

export interface Find extends FindFace {
  /** The players know nothing of it. The referee's own finds begin so. */
  hidden?: boolean;
  followedUp?: boolean;
  /** The referee's own find may lack any part. `groups` are the creatures of `who`, unless that was rewritten. */
  secret: Partial<Record<FindSecret, string>> & { groups?: Group[] };
  revealed?: FindSecret[];
}

export interface Town {
  trait: string;
  inn: string;
  person: string;
  secret: { trouble: string };
  revealed?: 'trouble'[];
  /** How many have been heard. */
  rumours?: number;
}

export const RUMOURS_IN_A_TOWN = 3;

/** An open lead, as it was told. What is really there is in its hex's prepared record. */
export interface Lead extends HexPosition {
  name: string;
  kind: string;
  words: string;
  /** Where and when it was heard, and in which journal entry. */
  from: HexPosition;
  day: number;
  entry: number;
  /** What gave it there: `start`, `town`, `find`, or a meeting's seed. */
  source: string;
}

export const SYMBOL_KINDS: Record<FindSymbol, string> = {
  ruin: 'ruin',
  tower: 'tower',
  lair: 'lair',
  camp: 'camp',
  house: 'house',
  shrine: 'shrine',
  tomb: 'tomb',
  stones: 'monument',
  tree: 'tree',
  well: 'well',
};

/** The referee's own, with nothing yet but its symbol. */
export function makeBlankFind(symbol: FindSymbol): Find {
  const kind = SYMBOL_KINDS[symbol];
  return { name: capitalised(kind), kind, symbol, sight: '', hidden: true, secret: {} };
}

/** False until the referee's own find is named. */
export function hasOwnName({ name, kind }: Pick<Find, 'name' | 'kind'>): boolean {
  return name !== capitalised(kind);
}

/** A kind and a name that only repeat the old symbol follow the new one. */
export function changeSymbol(find: Find, symbol: FindSymbol): Find {
  if (find.kind !== SYMBOL_KINDS[find.symbol]) return { ...find, symbol };
  const { name, kind } = makeBlankFind(symbol);
  return { ...find, symbol, kind, name: hasOwnName(find) ? find.name : name };
}

export function readFindPart(find: Find, part: FindPart): string {
  return part === 'name' || part === 'sight' ? find[part] : (find.secret[part] ?? '');
}

export function writeFindPart(find: Find, part: FindPart, text: string): Find {
  if (part === 'name' || part === 'sight') return { ...find, [part]: text };
  const { groups, ...secret } = find.secret;
  return { ...find, secret: { ...secret, [part]: text, ...(part !== 'who' && groups && { groups }) } };
}

export function readTownPart(town: Town, part: TownPart): string {
  return part === 'trouble' ? town.secret.trouble : town[part];
}

export function writeTownPart(town: Town, part: TownPart, text: string): Town {
  return part === 'trouble' ? { ...town, secret: { trouble: text } } : { ...town, [part]: text };
}
