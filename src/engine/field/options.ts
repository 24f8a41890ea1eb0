import type { HouseRules } from '../environment/house-rules';
import { type Ground, type Scene, terrainOf } from '../environment/scene';
import { LAST_POSITION } from '../environment/trackers';
import type { Water } from '../environment/water';
import type { FindSymbol } from '../geometry/layout';
import { compact } from '../lists';
import type { Terrain } from '../terrain/terrain';

export const RIVER_SETTINGS = ['none', 'hex', 'field'] as const;
export type RiverSetting = (typeof RIVER_SETTINGS)[number];

export const LANDMARKS = ['castle', 'city', 'dungeon'] as const;
export type LandmarkKind = (typeof LANDMARKS)[number];

/** Sections along each side. */
export const USUAL_SIZE = 2;
export const LARGEST_SIZE = 12;

/** The population whose buildings a settlement's outskirts have. */
const FARMS = 5;

export interface FieldOptions {
  terrain: Terrain;
  size: number;
  river: RiverSetting;
  /** The party is travelling on one. */
  road: boolean;
  swimmer: boolean;
  site?: LandmarkKind;
  /** The find in a journey's hex. */
  find?: FindSymbol;
  /** Where high ground lies off the field, in compass points clockwise from north. */
  highGround?: number;
  /** A scene's major water. */
  water: Water;
  /** Open sea from edge to edge, with no row rolled. */
  sea?: boolean;
  /** A position on the population tracker. */
  population: number;
  /** The row that a scene gives the party's section. */
  ground?: Omit<Ground, 'terrain'>;
}

export function optionsFor(terrain: Terrain, chosen: Partial<FieldOptions> = {}): FieldOptions {
  return {
    terrain,
    size: USUAL_SIZE,
    river: 'none',
    road: false,
    swimmer: false,
    water: 'none',
    population: LAST_POSITION,
    ...chosen,
  };
}

export function optionsOfScene(scene: Scene, rules: HouseRules): FieldOptions {
  const { water, markers, ground, settlement, road, riverInHex, sea, find } = scene;
  if (sea) return optionsFor(terrainOf(scene, rules), { sea });
  return optionsFor(terrainOf(scene, rules), {
    water,
    population: settlement?.outskirts ? FARMS : markers.population,
    road: Boolean(road),
    river: riverInHex && !rules.waterOff ? 'hex' : 'none',
    ...compact({ ground, find: find?.symbol }),
  });
}
