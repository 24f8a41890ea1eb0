import { FORMULA_PATTERN, parseFormula } from '../chance/formula';
import { itemAt } from '../lists';
import type { Forms } from '../tables/plurals';
import type { Roller } from '../tables/roller';
import { capitalised } from '../words';
import type { Banner } from './banners';
import { MOOR_WRAITH } from './columns';
import { creatureNamed, type Family, formsOfName } from './creatures/bestiary';
import { type Creature, isSwimmer, type Track } from './creatures/creature';
import { type Nature, natureOfCreature, natureOfFamily } from './creatures/natures';
import { creaturesMentioned } from './notes';

export interface Patrol {
  banner: Banner;
  home?: string;
  /** A row of the table of conduct. */
  conduct?: string;
  /** What brigands in disguise are about, and the label of the patrol that they pass for. */
  disguise?: { mission: 'scouting' | 'raiding'; hidden: number; seenAs: string };
}

/** Creatures of one kind, met together. It is stored in the journal. */
export interface Group {
  /** "Dire Wolf". */
  name: string;
  /** Missing if a player's row gives no number. */
  count?: number;
  /** The words after the count: "dire wolves". */
  label: string;
  /** The dice for the count and the labels to go with it. Missing if the count is fixed. */
  number?: Forms & { dice: string };
  /** The subtable that it came from. */
  family?: Family;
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

/** The group under other words, which agree with its count. */
export function labelled(group: Group, { one, many }: Forms): Group {
  const { count, number } = group;
  return { ...group, label: count === 1 ? one : many, ...(number && { number: { ...number, one, many } }) };
}

/** The group with as many as `dice` give, which may be a plain number. There is always at least one. */
export function withCount(group: Group, forms: Forms, dice: string, roller: Roller, entered?: number): Group {
  const { number: _, ...rest } = group;
  if (/^\d+$/.test(dice)) return labelled({ ...rest, count: Math.max(1, Number(dice)) }, forms);
  const count = Math.max(1, roller.total(`How many ${forms.many}`, dice, String, entered));
  return labelled({ ...rest, count, number: { ...forms, dice } }, forms);
}

export function formsOfCreature({ single, many }: Creature): Forms {
  return { one: single, many };
}

/** Without a `number`, as many appear as usually do. */
export function countedGroup(creature: Creature, number: string | undefined, roller: Roller): Group {
  const { one, look, track } = creature;
  const group = {
    name: inTitleCase(one),
    label: one,
    look,
    track,
    ...(isSwimmer(creature) && { swimmer: true }),
  };
  return withCount(group, formsOfCreature(creature), number ?? creature.number, roller.on('number'));
}

/** A player's own words, whose dice are already rolled, but for any `dice` that came before them. */
export function groupOfWords(words: string, dice: string | undefined, roller: Roller): Group {
  const { number, name } = dice ? { number: undefined, name: words } : parseCreatureEntry(words);
  const mentioned = creaturesMentioned(words);
  const [first] = mentioned;
  const group = {
    name: capitalised(name) || 'Nothing',
    label: name || 'nothing',
    ...(Number(number) >= 0 && { count: Number(number) }),
    ...(first && { track: first.track }),
    ...(mentioned.some(isSwimmer) && { swimmer: true }),
  };
  return dice ? withCount(group, { ...formsOfName(name), many: name }, dice, roller.on('number')) : group;
}

/** The built-in creature that a group is, or that a player's words for it name first. */
export function creatureOf({ name, label }: Group): Creature | undefined {
  return creatureNamed(name) ?? creaturesMentioned(label)[0];
}

export function isWraith({ name }: Group): boolean {
  return name.startsWith(MOOR_WRAITH);
}

/** A creature that the app knows nothing of counts as a monster with no traits, whose activities suit anything. */
export function natureOf(group: Group): Nature {
  if (isWraith(group)) return { kind: 'monster', traits: ['uncanny'] };
  const creature = creatureOf(group);
  if (creature) return natureOfCreature(creature);
  return group.family ? natureOfFamily(group.family) : { kind: 'monster', traits: [] };
}

/** The first group of an encounter, which gives it its picture and its activity. */
export function leadGroup({ groups }: { groups: readonly Group[] }): Group {
  return itemAt(groups, 0);
}

export function hasSwimmer({ groups }: { groups: readonly Group[] }): boolean {
  return groups.some(({ swimmer }) => swimmer);
}

/** "7 dire wolves". */
export function groupInWords({ count, label }: Pick<Group, 'count' | 'label'>): string {
  return count === undefined ? label : `${count} ${label}`;
}
