import { FORMULA_PATTERN, parseFormula } from '../chance/formula';
import type { Roller } from '../tables/roller';
import { capitalised } from '../words';
import { creatureNamed } from './creatures/bestiary';
import { type Creature, isSwimmer, type Track } from './creatures/creature';
import type { Patrol } from './patrol';

/** Creatures of one kind, met together. It is stored in the journal. */
export interface Group {
  /** "Dire Wolf". */
  name: string;
  /** Missing if a player's row gives no number. */
  count?: number;
  /** The words after the count: "dire wolves". */
  label: string;
  look?: string;
  track?: Track;
  swimmer?: boolean;
  /** Demons and devils. */
  fiend?: boolean;
  /** Who makes up a party of adventurers. */
  members?: string;
  patrol?: Patrol;
}

function inTitleCase(name: string): string {
  return name.replace(/(?<=^| )(?!of )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

const NUMBERED = new RegExp(String.raw`^(\d{1,6}|${FORMULA_PATTERN}) +(\p{L}.*)$`, 'iu');

/** Parts "2d6 wolves" into its number and its name, and finds the creature if it is one of ours. */
export function parseCreatureEntry(text: string): { number?: string; name: string; creature?: Creature } {
  const [, number, name = text.trim()] = NUMBERED.exec(text.trim()) ?? [];
  if (number && !parseFormula(number)) return { name: text.trim() };
  return { number, name, creature: creatureNamed(name) };
}

/** Without a `number`, as many appear as usually do. There is always at least one. */
export function countedGroup(creature: Creature, number: string | undefined, roller: Roller): Group {
  const { one, many, look, track } = creature;
  const dice = number ?? creature.number;
  const count = Math.max(1, Number(dice) || roller.on('number').total(`How many ${many}`, dice));
  const label = count === 1 ? one : many;
  return { name: inTitleCase(one), count, label, look, track, ...(isSwimmer(creature) && { swimmer: true }) };
}

/** A player's own words, with their dice already rolled. */
export function groupOfWords(words: string, mentioned: readonly Creature[]): Group {
  const { number, name } = parseCreatureEntry(words);
  const [first] = mentioned;
  return {
    name: capitalised(name) || 'Nothing',
    label: name || 'nothing',
    ...(number && { count: Number(number) }),
    ...(first && { track: first.track }),
    ...(mentioned.some(isSwimmer) && { swimmer: true }),
  };
}

/** "7 dire wolves". */
export function groupInWords({ count, label }: Pick<Group, 'count' | 'label'>): string {
  return count === undefined ? label : `${count} ${label}`;
}
