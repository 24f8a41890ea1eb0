import type { Hand, Rank } from '../chance/deck';
import { seededDie } from '../chance/dice';
import { keysOf, recordOf } from '../lists';
import { rowFor, type TableLookup } from '../tables/table';
import { TERRAIN_TABLES, type Terrain, type TerrainRow, tableOfTerrain } from '../terrain/terrain';
import type { TimeOfDay } from './climate';
import { type HouseRules, isLocked, terrainAt } from './house-rules';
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
  /** Missing until the first draw, or the first marker set by hand. */
  ground?: Ground;
  hand?: Hand;
  /** The steps that each marker took in the draw that made this scene. */
  steps?: Markers;
  /** The elevation wrapped over the top, so this low ground lies among the peaks. */
  highland?: boolean;
  /** What the player has set by hand since that draw. */
  byHand?: ScenePart[];
}

export type SceneChanges = Partial<Markers & { water: Water; terrain: Terrain }>;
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

export function waterAfter(scene: Scene, tens: Rank, ones: Rank, rules: HouseRules): Water {
  if (rules.waterOff) return 'none';
  return isLocked('water', rules) ? scene.water : waterOf(tens, ones);
}

export function sceneAfterDraw(
  scene: Scene,
  hand: Hand,
  seed: number,
  rules: HouseRules,
  tables: TableLookup,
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
  };
  if (scene.ground && isLocked('ground', rules)) {
    return { ...next, seed: scene.seed, ground: scene.ground };
  }
  return {
    ...next,
    seed,
    ground: groundAt(terrainAt(markers.elevation, rules), numberSpelled(tens, ones), tables),
  };
}

/** The ground keeps its number. Before the first draw it has none, so a d100 gives it one. */
export function sceneSetByHand(
  scene: Scene,
  changes: SceneChanges,
  rules: HouseRules,
  tables: TableLookup,
): Scene {
  const markers = recordOf(keysOf(START), (marker) => changes[marker] ?? scene.markers[marker]);
  const climbed = changes.elevation !== undefined;
  const terrain =
    changes.terrain ?? (climbed ? terrainAt(markers.elevation, rules) : terrainOf(scene, rules));
  const number = scene.ground?.number ?? seededDie(scene.seed, 'ground')(100);
  const stillByHand = (scene.byHand ?? []).filter((part) => !(climbed && part === 'terrain'));
  return {
    ...scene,
    ...(climbed && scene.highland && { highland: false }),
    markers,
    water: changes.water ?? scene.water,
    ground: scene.ground?.terrain === terrain ? scene.ground : groundAt(terrain, number, tables),
    byHand: [...new Set([...stillByHand, ...keysOf(changes)])],
  };
}

/** A scene with what colours it: all that its picture and its words are made from. */
export interface Outlook {
  scene: Scene;
  rules: HouseRules;
  time?: TimeOfDay;
  /** The name of the site. */
  place?: string;
}
