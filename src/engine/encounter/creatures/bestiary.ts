import { type Forms, formsOfWords } from '../../tables/plurals';
import { idOfName } from '../../tables/table';
import { ANIMALS, DRAGONS, FLYERS, INSECTS, OTHER_BEASTS, SWIMMERS } from './beasts';
import type { Creature } from './creature';
import { HUMANOIDS, MEN, OTHER_FOLK } from './folk';
import { DEMONS, DEVILS, OTHER_MARVELS, UNDEAD, UNUSUAL } from './marvels';

/** Each family has a subtable of its name. */
export const FAMILIES = {
  animal: ANIMALS,
  humanoid: HUMANOIDS,
  flyer: FLYERS,
  unusual: UNUSUAL,
  insect: INSECTS,
  dragon: DRAGONS,
  undead: UNDEAD,
  men: MEN,
  swimmer: SWIMMERS,
  demon: DEMONS,
  devil: DEVILS,
};
export type Family = keyof typeof FAMILIES;

export const BESTIARY: readonly Creature[] = [
  ...Object.values(FAMILIES).flat(),
  ...OTHER_BEASTS,
  ...OTHER_FOLK,
  ...OTHER_MARVELS,
];

/** A name however it was typed. */
export function folded(name: string): string {
  return idOfName(name).replaceAll("'", '’');
}

const BY_NAME = new Map(
  BESTIARY.flatMap((creature) => [creature.one, creature.many].map((name) => [folded(name), creature])),
);

/** By its singular or its plural. */
export function creatureNamed(name: string): Creature | undefined {
  return BY_NAME.get(folded(name));
}

/** A player's words for a creature, for one and for many. */
export function formsOfName(words: string): Forms {
  return formsOfWords(words, creatureNamed);
}
