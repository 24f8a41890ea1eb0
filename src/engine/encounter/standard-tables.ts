// Our own tables for each kind of country. Seeded links depend on their order.
import { keysOf, recordOf } from '../lists';
import { OUR_OWN, rowsOf, type Table } from '../tables/table';
import { TERRAINS } from '../terrain/terrain';
import { capitalised } from '../words';
import { creatureNamed, FAMILIES, type Family, folded } from './creatures/bestiary';
import { withNumber } from './creatures/creature';
import { RARITY_DICE, rowsByTotal } from './rarity';

export const HEKSELANNEN = 'Wilderness Encounters in Hekselannen';

export const SUBTABLES: Record<Family, Table> = recordOf(keysOf(FAMILIES), (family) => ({
  id: `encounter/${family}`,
  name: capitalised(family),
  dice: `d${FAMILIES[family].length}`,
  rows: FAMILIES[family].map((creature, index) => ({
    min: index + 1,
    max: index + 1,
    text: withNumber(creature),
  })),
  source: OUR_OWN,
}));

export const LYCANTHROPES: Table = {
  id: 'encounter/lycanthrope',
  name: 'Lycanthrope',
  dice: 'd8',
  rows: rowsOf([1, 1, 'Werebear'], [2, 2, 'Wereboar'], [3, 5, 'Wererat'], [6, 8, 'Werewolf']),
  source: HEKSELANNEN,
};

const BY_NAME = new Map(
  [...Object.values(SUBTABLES), LYCANTHROPES].map((table) => [folded(table.name), table]),
);

export function subtableNamed(name: string): Table | undefined {
  return BY_NAME.get(folded(name));
}

export const WATERWAYS = ['river', 'sea'] as const;
export type Waterway = (typeof WATERWAYS)[number];

const COUNTRIES = [...TERRAINS, 'city', 'inhabited', ...WATERWAYS] as const;
export type Habitat = (typeof COUNTRIES)[number];

/** Totals 2 to 8, the common 9 to 13, then 14 to 20. A capital letter marks a subtable. */
const ENTRIES: Record<Habitat, readonly [string, string, string]> = {
  clear: [
    'Dragon, Undead, centaur, Insect, Flyer, aurochs, bandit',
    'wild horse, Men, Animal, red deer, Humanoid',
    'nomad, wolf, gnoll, hippogriff, elephant, Unusual, barrow wight',
  ],
  rough: [
    'Dragon, manticore, Undead, ogre, Insect, adder, brigand',
    'goblin, Humanoid, Animal, Men, wolf',
    'Flyer, wild boar, hill giant, redcap, barghest, Unusual, cyclops',
  ],
  mountainous: [
    'roc, mountain giant, Unusual, tatzelwurm, griffin, miner, cave bear',
    'ibex, dwarf, Humanoid, Flyer, kobold',
    'giant eagle, Men, troll, Dragon, pegasus, Undead, cyclops',
  ],
  wooded: [
    'Dragon, unicorn, leshy, Lycanthrope, woodwose, giant spider, elf',
    'wild boar, Animal, red deer, Humanoid, bandit',
    'charcoal burner, Insect, brown bear, dryad, tiger, Unusual, Undead',
  ],
  marshy: [
    'hydra, hag, Flyer, bog body, crocodile, will-o’-the-wisp, lizard man',
    'swarm of midges, giant toad, Swimmer, Insect, peat cutter',
    'giant leech, elk, troglodyte, Undead, Humanoid, troll, knucker',
  ],
  city: [
    'vampire, gargoyle, wererat, alchemist, noble, giant rat, cutpurse',
    'beggar, watchman, merchant, reveller, Men',
    'stray dog, friar, strolling player, NPC party, dwarf, ghost, Undead',
  ],
  inhabited: [
    'Dragon, Lycanthrope, boggart, Humanoid, loose bull, bandit, pilgrim',
    'farmer, patrol, merchant, drover, Men',
    'pedlar, stray dog, strolling player, Animal, Flyer, Insect, Undead',
  ],
  river: [
    'knucker, kelpie, giant piranha, crocodile, lizard man, smuggler, giant pike',
    'otter, fisherman, Swimmer, bargeman, swarm of midges',
    'giant dragonfly, nixie, pirate, Flyer, giant sturgeon, troll, afanc',
  ],
  sea: [
    'kraken, roc, siren, mermaid, giant crab, whale, pirate',
    'seal, fisherman, merchant sailor, shark, albatross',
    'smuggler, giant eel, selkie, harpy, draugr, sea serpent, wyvern',
  ],
};

function rowText(entry: string): string {
  const creature = creatureNamed(entry);
  return creature ? withNumber(creature) : `[[${entry}]]`;
}

export const STANDARD_TABLES: Record<Habitat, Table> = recordOf(COUNTRIES, (country) => ({
  id: `encounter/standard-${country}`,
  name: `${capitalised(country)} encounters`,
  dice: RARITY_DICE,
  rows: rowsByTotal(ENTRIES[country].flatMap((entries) => entries.split(', ')).map(rowText)),
  source: OUR_OWN,
}));
