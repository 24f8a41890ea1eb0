// What each creature is and can do, so that it is never found doing what it could not.
import { itemAt, keysOf, leastBy } from '../../lists';
import { ANIMALS, INSECTS, OTHER_BEASTS } from './beasts';
import { creatureNamed, FAMILIES, type Family } from './bestiary';
import type { Creature } from './creature';
import { HUMANOIDS, MEN, OTHER_FOLK } from './folk';

/** Each kind has a table of activities. */
export const KINDS = ['people', 'beast', 'monster'] as const;
export type Kind = (typeof KINDS)[number];

/** `body` is one solid body, and `large` is at least as big as a large dog. An `uncanny` thing is known to be no natural one. */
export type Trait = 'speech' | 'body' | 'large' | 'hunter' | 'uncanny';

export interface Nature {
  kind: Kind;
  traits: Trait[];
}

function names(list: string): Set<string> {
  const all = list.split(/,\s+/);
  const unknown = all.find((name) => creatureNamed(name)?.one !== name);
  if (unknown) throw new Error(`No creature is called ${unknown}`);
  return new Set(all);
}

const MONSTERS_AMONG_OTHERS = names('ogre, troll, hill giant, cyclops, sea serpent, kraken');

const BEASTS_AMONG_OTHERS =
  names(`raven, giant eagle, giant bat, giant owl, hippogriff, griffin, pegasus, roc,
  giant pike, giant eel, giant leech, giant crayfish, giant catfish, giant sturgeon, otter`);

const HUNTERS =
  names(`wolf, brown bear, lynx, cave bear, giant rat, fox, wildcat, crocodile, tiger, giant piranha,
  raven, giant eagle, giant owl, griffin, roc, giant ant, giant hornet, giant spider, giant centipede, giant scorpion,
  giant mantis, giant pike, giant eel, giant crayfish, giant catfish, dire wolf, stray dog, shark, giant crab`);

const SMALL =
  names(`adder, giant rat, fox, wildcat, giant piranha, raven, giant bat, cockatrice, strix, giant bee,
  giant hornet, giant glow-worm, giant dragonfly, giant tick, giant leech, otter, albatross, stray dog, tatzelwurm,
  amphiptere, basilisk, alp, aufhocker, imp, boggart, nixie, grindylow, siren`);

const SPEAKING_MONSTERS =
  names(`ogre, troll, hill giant, cyclops, mountain giant, harpy, gargoyle, nixie, kelpie,
  vodyanoy, firedrake, frost drake, barrow dragon, young dragon, knucker, zmey, manticore, minotaur, gorgon, sphinx, hag,
  weretiger, werebear, wereboar, wererat, werewolf, ghoul, barrow wight, draugr, ghost, banshee, revenant, vampire, alp,
  incubus, succubus, empusa, lamia, drude, dryad, woodwose, leshy, redcap, boggart, mermaid, selkie, siren, imp,
  crossroads devil, horned devil, chort, krampus, limping devil, bridge devil, tally devil, furnace devil,
  devil’s huntsman, fiddling devil`);

function kindOf(creature: Creature): Kind {
  const { one } = creature;
  if (MONSTERS_AMONG_OTHERS.has(one)) return 'monster';
  if (one === 'centaur' || [MEN, HUMANOIDS, OTHER_FOLK].flat().includes(creature)) return 'people';
  const isBeast = BEASTS_AMONG_OTHERS.has(one) || [ANIMALS, INSECTS, OTHER_BEASTS].flat().includes(creature);
  return isBeast ? 'beast' : 'monster';
}

export function natureOfCreature(creature: Creature): Nature {
  const { one, track } = creature;
  const kind = kindOf(creature);
  const body = track !== 'wisp' && one !== 'swarm of midges' && one !== 'drude';
  const has: Record<Trait, boolean> = {
    speech: kind === 'people' || SPEAKING_MONSTERS.has(one),
    body,
    large: body && !SMALL.has(one),
    hunter: HUNTERS.has(one),
    uncanny: kind === 'monster',
  };
  return { kind, traits: keysOf(has).filter((trait) => has[trait]) };
}

/** What all of a family have in common, which is all that is known of a player's creature on its subtable. */
export function natureOfFamily(family: Family): Nature {
  const natures = FAMILIES[family].map(natureOfCreature);
  const share = (kind: Kind): number => natures.filter((nature) => nature.kind === kind).length;
  const kind = leastBy(KINDS, (each) => -share(each));
  const { traits } = itemAt(natures, 0);
  return { kind, traits: traits.filter((trait) => natures.every((each) => each.traits.includes(trait))) };
}
