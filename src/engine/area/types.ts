import { keysOf } from '../lists';
import type { BoxKind } from '../terrain/box';
import { listed } from '../words';

interface Effect {
  badGoing?: true;
  /** The least that a board needs when it is the compulsory type. */
  minimum: 1 | 2;
  /** An irregular patch, a rectangular block, a course from edge to edge, or a shore along one edge. */
  form: 'patch' | 'block' | 'course' | 'shore';
  /** What a piece takes from the terrain box. Without it, the box sets no limit. */
  box?: BoxKind;
}

/** The eleven game effects. */
const EFFECTS = {
  woods: { badGoing: true, minimum: 2, form: 'patch', box: 'woods' },
  'steep-hill': { badGoing: true, minimum: 2, form: 'patch', box: 'hills' },
  marsh: { badGoing: true, minimum: 2, form: 'patch', box: 'marshes' },
  rough: { badGoing: true, minimum: 2, form: 'patch', box: 'rough' },
  fields: { badGoing: true, minimum: 2, form: 'block', box: 'fields' },
  'built-up-area': { badGoing: true, minimum: 1, form: 'block', box: 'houses' },
  'gentle-hill': { minimum: 2, form: 'patch', box: 'hills' },
  road: { minimum: 2, form: 'course' },
  river: { minimum: 1, form: 'course' },
  waterway: { minimum: 1, form: 'shore' },
  'impassable-ground': { minimum: 2, form: 'patch' },
} satisfies Record<string, Effect>;

/** These look different on the table, and play as rough. */
const KINDS_OF_ROUGH = ['brush', 'rocks', 'bog'] as const;

export type EffectName = keyof typeof EFFECTS;
export type TerrainType = EffectName | (typeof KINDS_OF_ROUGH)[number];

export const EFFECT_NAMES = keysOf(EFFECTS);
export const TERRAIN_TYPES: TerrainType[] = EFFECT_NAMES.flatMap((name) =>
  name === 'rough' ? [name, ...KINDS_OF_ROUGH] : [name],
);

function effectOf(type: TerrainType): EffectName {
  return EFFECT_NAMES.find((name) => name === type) ?? 'rough';
}

export function traitsOf(type: TerrainType): Effect {
  return EFFECTS[effectOf(type)];
}

export function isBadGoing(type: TerrainType): boolean {
  return traitsOf(type).badGoing === true;
}

export function boxKindOf(type: TerrainType): BoxKind | undefined {
  return traitsOf(type).box;
}

export function playAlike(a: TerrainType, b: TerrainType): boolean {
  return effectOf(a) === effectOf(b);
}

/** "gentle hill", "built-up area". */
export function typeName(type: TerrainType): string {
  return type.replace(/-(?!up)/g, ' ');
}

/** "woods × 2 and river". */
export function typesInWords(types: readonly TerrainType[]): string {
  return listed(
    [...new Set(types)].map((type) => {
      const count = types.filter((each) => each === type).length;
      return count > 1 ? `${typeName(type)} × ${count}` : typeName(type);
    }),
  );
}
