import { type Outlook, terrainOf } from '../environment/scene';
import { amountOf, type WaterBody } from '../environment/water';
import { itemAt, keysOf } from '../lists';
import { Refusal } from '../refusal';
import { TERRAIN_TABLES, type Terrain } from '../terrain/terrain';
import { capitalised, listed } from '../words';
import { EFFECT_NAMES, isBadGoing, playAlike, type TerrainType, typeName } from './types';

/** A part of a campaign map, and the terrain that its battles have. */
export interface Area {
  /** It lasts through a rename. A new area has none until it is saved. */
  id?: string;
  name: string;
  compulsory: TerrainType;
  optional: [TerrainType, TerrainType];
  excluded: TerrainType[];
}

export type KnownArea = Area & { id: string };

export const LONGEST_AREA_NAME = 80;

/** The source's two examples. */
export const EXAMPLE_AREAS: KnownArea[] = [
  { id: 'example:forest', name: 'Forest', compulsory: 'woods', optional: ['river', 'rough'], excluded: [] },
  {
    id: 'example:river',
    name: 'River country',
    compulsory: 'river',
    optional: ['marsh', 'gentle-hill'],
    excluded: [],
  },
];

export function listedTypes({ compulsory, optional }: Area): TerrainType[] {
  return [compulsory, ...optional];
}

export function hasSameTypes(a: Area, b: Area): boolean {
  const spelled = ({ compulsory, optional, excluded }: Area): string =>
    [compulsory, optional.toSorted(), excluded.toSorted()].join(';');
  return spelled(a) === spelled(b);
}

export function isListed(area: Area, type: TerrainType): boolean {
  return listedTypes(area).some((each) => playAlike(each, type));
}

export function isExcluded(area: Area, type: TerrainType): boolean {
  return area.excluded.some((each) => playAlike(each, type));
}

/** What rule 3 can allow. */
export function offListTypes(area: Area): TerrainType[] {
  return EFFECT_NAMES.filter((type) => !isListed(area, type) && !isExcluded(area, type));
}

/** Why no board can be made for the area, if none can. */
export function faultOf(area: Area): string | undefined {
  const types = listedTypes(area);
  for (const [index, type] of types.entries()) {
    const name = capitalised(typeName(type));
    const twin = types.slice(index + 1).find((other) => playAlike(other, type));
    if (twin === type)
      return `${name} is listed twice. Each of an area’s three types needs a game effect of its own.`;
    if (twin)
      return `${name} and ${typeName(twin)} have the same game effect: both are irregular, flat bad going. Choose only one.`;
    if (isExcluded(area, type)) return `${name} cannot be both on the area’s list and excluded from it.`;
  }
  if ([...types, ...offListTypes(area)].some(isBadGoing)) return undefined;
  return 'No board can be legal here: rule 4 needs two pieces of bad going, and every kind is excluded.';
}

export function assertPlayable(area: Area): void {
  const fault = faultOf(area);
  if (fault) throw new Refusal(fault);
}

export function warningOf(area: Area): string | undefined {
  if (listedTypes(area).some(isBadGoing)) return undefined;
  return 'None of this area’s types is bad going. Rule 4 needs two pieces of it, so every board has both optional types and then bad going from off the list.';
}

export function areaInWords({ compulsory, optional, excluded }: Area): string {
  const never = excluded.length > 0 ? `; never ${listed(excluded.map(typeName), 'or')}` : '';
  return `Compulsory ${typeName(compulsory)}; optional ${listed(optional.map(typeName))}${never}`;
}

const COUNTRY: Record<Terrain, [TerrainType, TerrainType, TerrainType]> = {
  clear: ['gentle-hill', 'brush', 'woods'],
  rough: ['rough', 'gentle-hill', 'woods'],
  mountainous: ['steep-hill', 'rocks', 'woods'],
  wooded: ['woods', 'brush', 'gentle-hill'],
  marshy: ['marsh', 'woods', 'brush'],
};

const WATER_TYPES: Record<WaterBody, TerrainType> = { lake: 'waterway', river: 'river', marsh: 'marsh' };

const SMALL_TOWN = 3;
const SETTLEMENT = 5;

function countryName({ name }: { name: string }): string {
  return `${name} country`;
}

export function isSuggestedName(name: string): boolean {
  return Object.values(TERRAIN_TABLES).map(countryName).includes(name);
}

export const SCENE_AREA_ID = 'scene:';

/** The app's own idea: the three most striking things in the scene, the first being compulsory. */
export function suggestedArea({ scene, rules }: Outlook): KnownArea {
  const { population } = scene.markers;
  const terrain = terrainOf(scene, rules);
  const [country, ...rest] = COUNTRY[terrain];
  const waters = keysOf(WATER_TYPES).flatMap((body) =>
    amountOf(scene.water, body) > 0 ? WATER_TYPES[body] : [],
  );
  const people: TerrainType[] = population <= SETTLEMENT ? ['fields'] : [];
  const sights: TerrainType[] =
    population <= SMALL_TOWN ? ['built-up-area', ...waters, country] : [...waters, country, ...people];
  const types = [...new Set([...sights, ...rest])];
  const third = types.slice(0, 3).some(isBadGoing) ? itemAt(types, 2) : 'brush';
  return {
    id: SCENE_AREA_ID,
    name: countryName(TERRAIN_TABLES[terrain]),
    compulsory: itemAt(types, 0),
    optional: [itemAt(types, 1), third],
    excluded: [],
  };
}
