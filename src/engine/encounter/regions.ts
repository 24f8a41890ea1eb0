import { itemAt, keysOf } from '../lists';
import type { Check } from '../tables/roller';
import { rangeLabel, type Table } from '../tables/table';
import type { Terrain } from '../terrain/terrain';
import { COLUMNS } from './columns';
import type { Halves } from './halves';
import { MOOR_NOTES, REGIONAL_NOTES, type RegionNote } from './notes';
import type { Habitat, Waterway } from './standard-tables';

/** The campaign's setting, which decides the regions outside towns and villages. */
export const WORLDS = ['any', 'hekselannen'] as const;
export type World = (typeof WORLDS)[number];
export const WORLD_NAMES: Record<World, string> = { any: 'Any wilderness', hekselannen: 'Hekselannen' };

/** Checks a day, or one a week. */
export type Frequency = number | 'weekly';

/** A built-in region and a player's own have this one shape. */
export interface Region {
  id: string;
  name: string;
  /** The lowest face of a d6 that brings an encounter. */
  needs: number;
  checks: Frequency;
  /** Without a column, the region rolls on its standard table. */
  column?: Table;
  /** Which standard table it uses. */
  country: Habitat;
  notes: readonly RegionNote[];
}

export interface MeetingGround {
  terrain: Terrain;
  waterway: Waterway;
}

const WILDERNESS_NEEDS: Record<Terrain, number> = {
  clear: 6,
  wooded: 5,
  rough: 5,
  marshy: 4,
  mountainous: 4,
};

const RULES = {
  city: () => ({ name: 'City', needs: 6, checks: 'weekly', country: 'city' }),
  inhabited: () => ({ name: 'Inhabited', needs: 6, checks: 1, country: 'inhabited' }),
  borderlands: () => ({
    name: 'Borderlands',
    needs: 5,
    checks: 1,
    column: COLUMNS.borderlands,
    notes: REGIONAL_NOTES,
  }),
  keep: () => ({
    name: 'Pale Moor, south half (Keep)',
    needs: 4,
    checks: 2,
    column: COLUMNS.keep,
    notes: MOOR_NOTES,
  }),
  dungeon: () => ({
    name: 'Pale Moor, north half (Dungeon)',
    needs: 4,
    checks: 2,
    column: COLUMNS.dungeon,
    notes: MOOR_NOTES,
  }),
  wilderness: ({ terrain }) => ({ name: 'Wilderness', needs: WILDERNESS_NEEDS[terrain], checks: 1 }),
  waterborne: ({ waterway }) => ({ name: 'Waterborne', needs: 5, checks: 1, country: waterway }),
} satisfies Record<string, (around: MeetingGround) => Partial<Region>>;

export type RegionId = keyof typeof RULES;
export const REGION_IDS = keysOf(RULES);

export function isBuiltInRegion(id: string): id is RegionId {
  return Object.hasOwn(RULES, id);
}

/** Only Hekselannen has the regions with a column of their own. */
export function regionsIn(world: World): RegionId[] {
  return REGION_IDS.filter((id) => world === 'hekselannen' || !Object.hasOwn(COLUMNS, id));
}

export function builtInRegion(id: RegionId, around: MeetingGround): Region {
  return { id, country: around.terrain, notes: [], ...RULES[id](around) };
}

/** Where each region lies on a hex map. */
export const LIMITS: Record<RegionId, string> = {
  city: 'Within three hexes of a city.',
  inhabited: 'Farmed and patrolled land.',
  borderlands: 'Within three miles of Hekselannen’s Pale Moor.',
  keep: 'The south half of Hekselannen’s Pale Moor.',
  dungeon: 'The north half of Hekselannen’s Pale Moor.',
  wilderness: 'Wild land, by its terrain.',
  waterborne: 'Swimming or aboard a vessel.',
};

const BY_POPULATION = [
  'city',
  'city',
  'inhabited',
  'inhabited',
  'borderlands',
  'borderlands',
  'moor',
] as const;

export function regionOfPopulation(population: number, ns: Halves['ns'], world: World): RegionId {
  const region = itemAt(BY_POPULATION, population - 1);
  if (region === 'city' || region === 'inhabited') return region;
  if (world === 'any') return 'wilderness';
  if (region !== 'moor') return region;
  return ns === 'south' ? 'keep' : 'dungeon';
}

export function checkOf({ needs }: Pick<Region, 'needs'>): Check {
  return { dice: 'd6', min: needs, max: 6, pass: 'An encounter', fail: 'No encounter' };
}

export function frequencyInWords(checks: Frequency): string {
  if (checks === 'weekly') return 'once a week';
  return `${['once', 'twice'][checks - 1] ?? `${checks} times`} a day`;
}

/** "4-6 on a d6, twice a day". */
export function checksInWords(region: Pick<Region, 'needs' | 'checks'>): string {
  return `${rangeLabel(checkOf(region))} on a d6, ${frequencyInWords(region.checks)}`;
}
