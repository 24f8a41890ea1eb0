import type { Hand, Rank } from '../chance/deck';
import { seededDie } from '../chance/dice';
import { rowFor, type TableLookup } from '../tables/table';
import { TERRAIN_TABLES, type Terrain, type TerrainRow, tableOfTerrain } from '../terrain/terrain';
import { type Causes, causesOfDraw } from './causes';
import type { TimeOfDay } from './climate';
import { type HouseRules, heldBy, terrainAt } from './house-rules';
import { moveMarkers } from './moves';
import { LAST_POSITION, type Markers, START } from './trackers';
import { type Water, waterOf } from './water';

/** The row of the terrain table, copied so that a later change of table leaves the scene as it was. */
export interface Ground {
  terrain: Terrain;
  number: number;
  row: TerrainRow;
  /** The name of the player's table, if one stood in. */
  ownTable?: string;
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
  /** Missing until something is set, and from a scene stored in format 1. */
  causes?: Causes;
  /** Format 1 only: what the player had set by hand since the draw. */
  byHand?: ScenePart[];
}

/** `number` is a real d100 for the ground's row. */
export type SceneChanges = Partial<Markers & { water: Water; terrain: Terrain; number: number }>;
export type ScenePart = keyof SceneChanges;

export function openingScene(seed: number): Scene {
  return { seed, markers: START, water: 'none' };
}

/** The cards as a d100: a 10 is the digit 0, and two of them are 100. */
export function numberSpelled(tens: Rank, ones: Rank): number {
  return (tens % 10) * 10 + (ones % 10) || 100;
}

export function groundAt(terrain: Terrain, number: number, tables: TableLookup): Ground {
  const table = tableOfTerrain(terrain, tables);
  const ground = { terrain, number, row: rowFor(table, number) };
  return table === TERRAIN_TABLES[terrain] ? ground : { ...ground, ownTable: table.name };
}

/** The scene's terrain, which the elevation gives even before there is a row. */
export function terrainOf(scene: Scene, rules: HouseRules): Terrain {
  return scene.ground?.terrain ?? terrainAt(scene.markers.elevation, rules);
}

/** The scene with its water hidden or shown, as the Major water switch has it. */
export function withWaterRule({ hiddenWater, ...scene }: Scene, rules: HouseRules): Scene {
  const water = hiddenWater ?? scene.water;
  if (!rules.waterOff || water === 'none') return { ...scene, water };
  return { ...scene, water: 'none', hiddenWater: water };
}

/** The water of the next scene, whether it is shown or hidden. */
export function waterAfter(scene: Scene, tens: Rank, ones: Rank, rules: HouseRules): Water {
  const present = scene.hiddenWater ?? scene.water;
  if (heldBy('water', rules)) return present;
  const brought = rules.waterOff ? 'none' : waterOf(tens, ones);
  return brought === 'none' && rules.steers?.includes('water') ? present : brought;
}

/** Whether the next draw leaves the ground as it is. The first draw has none to leave. */
export function keepsGround(scene: Scene, rules: HouseRules): scene is Scene & { ground: Ground } {
  return Boolean(scene.ground && heldBy('ground', rules));
}

export function groundDie(seed: number): number {
  return seededDie(seed, 'ground')(100);
}

/** `d100` is a real throw for Ground by dice. Without one the app throws. */
export function sceneAfterDraw(
  scene: Scene,
  hand: Hand,
  seed: number,
  rules: HouseRules,
  tables: TableLookup,
  d100?: number,
): Scene {
  const [{ rank: tens }, { rank: ones }] = hand;
  const { markers, steps } = moveMarkers(scene.markers, tens, ones, rules);
  const highland =
    steps.elevation === 0 ? scene.highland : scene.markers.elevation + steps.elevation > LAST_POSITION;
  const next = {
    markers,
    steps,
    hand,
    water: waterAfter(scene, tens, ones, rules),
    ...(highland && { highland }),
    causes: causesOfDraw(scene, tens, ones, rules, d100),
  };
  if (keepsGround(scene, rules)) {
    const { byHand, hiddenWater, highland, ...kept } = scene;
    return withWaterRule({ ...kept, ...next }, rules);
  }
  const number = rules.groundByDice ? (d100 ?? groundDie(seed)) : numberSpelled(tens, ones);
  const ground = groundAt(terrainAt(markers.elevation, rules), number, tables);
  return withWaterRule({ ...next, seed, ground }, rules);
}

/** A scene with what colours it: all that its picture and its words are made from. */
export interface Outlook {
  scene: Scene;
  rules: HouseRules;
  time?: TimeOfDay;
  /** The name of the site. */
  place?: string;
}
