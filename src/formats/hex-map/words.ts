// What the words of a Text Mapper hex say about its land. Each symbol library has its own words, and people invent
// more, so a word such as `fir-mountains` or `icon_farm` is understood by its parts.
import { terrainAt } from '../../engine/environment/house-rules';
import { HILLS, PLAIN } from '../../engine/environment/trackers';
import type { PreparedParts } from '../../engine/journey/prepare-commands';
import { compact } from '../../engine/lists';
import { capitalised } from '../../engine/words';

interface Meaning
  extends Pick<PreparedParts, 'elevation' | 'terrain' | 'water' | 'population' | 'sea' | 'name'> {
  /** The elevation that a colour suggests, where no symbol gives one. */
  tint?: number;
}

const VALLEY = 2;

const MEANINGS: [words: string, meaning: Meaning][] = [
  ['green sand plain clear grass grassland meadow prairie steppe savanna savannah grazing', { tint: PLAIN }],
  ['tree fir bush brush brushland scrub tundra snow glacier oasis beach', { tint: PLAIN }],
  ['soil', { tint: 4 }],
  ['dust', { tint: HILLS }],
  ['grey gray', { tint: 6 }],
  ['rock white', { tint: 7 }],
  ['desert dune island', { elevation: PLAIN }],
  ['rough moor heath badland barren', { elevation: 4 }],
  ['hill highland', { elevation: HILLS }],
  ['mountain volcano', { elevation: 6 }],
  ['mountains peak', { elevation: 7 }],
  ['forest wood woodland jungle taiga', { terrain: 'wooded' }],
  ['marsh wetland fen bog', { terrain: 'marshy' }],
  ['swamp', { terrain: 'marshy', water: 'large-marsh' }],
  ['lake pond', { water: 'lake' }],
  ['water', { water: 'large-lake' }],
  ['sea ocean coast', { sea: true }],
  ['city metropolis', { population: 1 }],
  ['large-town', { population: 2 }],
  ['town', { population: 3 }],
  ['village', { population: 4 }],
  ['thorp hamlet house', { population: 5 }],
  ['fields farm farmland', { population: 6 }],
];
/** With no label, such a place is named for what it is. */
const PLACES =
  'keep castle tower fort palace ruin cave lair camp inn shrine temple mine monument pyramid lighthouse';

const LEXICON = new Map<string, Meaning>([
  ...MEANINGS.flatMap(([words, meaning]) => words.split(' ').map((word) => [word, meaning] as const)),
  ...PLACES.split(' ').map((word) => [word, { name: capitalised(word) }] as const),
]);

const splitWord = (word: string): string[] => word.toLowerCase().match(/large[-_]town|[a-z]+/g) ?? [];

function findMeanings(word: string): Meaning[] {
  return splitWord(word).flatMap((part) => {
    const spellings = [part.replace('_', '-'), part.replace(/s$/, ''), part.replace(/es$/, '')];
    return spellings.map((each) => LEXICON.get(each)).find(Boolean) ?? [];
  });
}

export function isHexWord(word: string): boolean {
  return findMeanings(word).length > 0;
}

export function readPathWord(word: string): 'river' | 'road' | undefined {
  const parts = splitWord(word);
  if (parts.some((part) => /^(?:river|stream|creek)s?$/.test(part))) return 'river';
  return parts.some((part) => /^(?:road|trail|track|path|highway)s?$/.test(part)) ? 'road' : undefined;
}

/** What the words leave unsaid is left to the cards. */
export function readHexWords(words: readonly string[]): PreparedParts {
  const meanings = words.flatMap(findMeanings);
  const listAll = <Part extends keyof Meaning>(part: Part): NonNullable<Meaning[Part]>[] =>
    meanings.flatMap((meaning) => meaning[part] ?? []);
  const [population] = listAll('population').sort();
  const [height, tint] = [listAll('elevation').sort().at(-1), listAll('tint').sort().at(-1)];
  const [name, cover, water] = [listAll('name')[0], listAll('terrain').at(-1), listAll('water').at(-1)];
  const isDry = Boolean(height ?? cover ?? population);
  if (listAll('sea')[0] && !isDry) return compact({ sea: true, name });
  if (!isDry && !tint && !water) return compact({ name });

  const covered = cover === 'marshy' ? VALLEY : Math.min(tint ?? PLAIN, cover ? HILLS : Infinity);
  const elevation = height ?? covered;
  return compact({
    elevation,
    terrain: (elevation <= HILLS && cover) || terrainAt(elevation, {}),
    water: water === 'large-lake' && isDry ? 'lake' : water,
    population,
    name,
  });
}
