import type { Hand } from '../chance/deck';
import type { Roll } from '../tables/roller';
import type { Terrain, TerrainRow } from '../terrain/terrain';
import type { Causes } from './causes';
import type { TimeOfDay } from './climate';
import { type HouseRules, terrainAt } from './house-rules';
import { type Markers, START } from './trackers';
import type { Water } from './water';

/** The row of the terrain table, copied so that a later change of table leaves the scene as it was. */
export interface Ground {
  terrain: Terrain;
  number: number;
  row: TerrainRow;
  /** The name of the player's table, if one stood in. */
  ownTable?: string;
  /** For a player's table, which may give one result on several rows: all of its totals, and their chance. */
  odds?: { range: string; chance: number };
  /** The first dice and tables that a player's row rolled in its words. */
  rolls?: Roll[];
}

export interface Scene {
  /** The landscape and the field are drawn from it. It lasts as long as the ground does. */
  seed: number;
  markers: Markers;
  water: Water;
  /** The site's water while Major water is switched off, when `water` is none. */
  hiddenWater?: Water;
  /** Missing until the first draw, or the first marker set by hand. */
  ground?: Ground;
  hand?: Hand;
  /** The steps that each marker took in the draw that made this scene. */
  steps?: Markers;
  /** The elevation wrapped over the top, so this low ground lies among the peaks. */
  highland?: boolean;
  /** The named settlement that the party is in, or near. */
  settlement?: { name: string; outskirts?: boolean };
  road?: boolean;
  /** The river is somewhere in the hex: the cards did not bring it. */
  riverInHex?: boolean;
  /** Missing until something is set. */
  causes?: Causes;
}

/** `number` is a real d100 for the ground's row. */
export type SceneChanges = Partial<Markers & { water: Water; terrain: Terrain; number: number }>;

export function openingScene(seed: number): Scene {
  return { seed, markers: START, water: 'none' };
}

/** The scene's terrain, which the elevation gives even before there is a row. */
export function terrainOf(scene: Scene, rules: HouseRules): Terrain {
  return scene.ground?.terrain ?? terrainAt(scene.markers.elevation, rules);
}

/** A scene with what colours it: all that its picture and its words are made from. */
export interface Outlook {
  scene: Scene;
  rules: HouseRules;
  time?: TimeOfDay;
  /** The name of the site. */
  place?: string;
}
