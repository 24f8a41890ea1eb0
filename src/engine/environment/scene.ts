import type { Hand } from '../chance/deck';
import type { HexDirection } from '../geometry/hex-grid';
import type { FindSymbol } from '../geometry/layout';
import type { Roll } from '../tables/roller';
import type { Terrain, TerrainRow } from '../terrain/terrain';
import type { Causes } from './causes';
import type { TimeOfDay } from './climate';
import { type HouseRules, terrainAt } from './house-rules';
import { type Markers, PLAIN, START } from './trackers';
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

export const LAND_KINDS = ['range', 'forest', 'sea', 'lake', 'river'] as const;
export type LandKind = (typeof LAND_KINDS)[number];

/** The named lands that a hex is part of. The words put "the" before each name. */
export type LandNames = Partial<Record<LandKind, string>>;

/** How a move on a journey brought the party here. */
export interface Arrival {
  heading: HexDirection;
  /** The hex was already known. */
  again?: boolean;
  /** A road crosses the edge that the party crossed. */
  byRoad?: boolean;
  fromSea?: boolean;
  /** The named lands that the last hex was not part of. */
  entered?: LandKind[];
}

export const SIGHTS_AHEAD = ['sea', 'mountains', 'forest', 'hills', 'marsh'] as const;

/** Land that has just come into view. */
export interface Ahead {
  kind: (typeof SIGHTS_AHEAD)[number];
  way: HexDirection;
  /** How far off it is. */
  hexes: number;
  name?: string;
}

/** A find as the words, the picture and the field show it. */
export interface FindInSight {
  /** As in mid-sentence: "Owl Tower", or "a ruin" until the referee's own is named. */
  name: string;
  symbol: FindSymbol;
  /** What the party sees. It is empty until the referee's own find is given one. */
  sight: string;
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
  /** Never one that is hidden. On first coming, the words lead with it. */
  find?: FindInSight;
  road?: boolean;
  /** The river is somewhere in the hex: the cards did not bring it. */
  riverInHex?: boolean;
  /** The party is afloat, and the elevation means nothing. */
  sea?: boolean;
  /** There is sea in a hex beside this land. */
  coast?: boolean;
  lands?: LandNames;
  /** These two last until the next draw. */
  arrival?: Arrival;
  ahead?: Ahead;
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

/** Beside the sea. Where no map says where that lies, it is any large lake in the lowlands. */
export function isShore({ coast, water, markers, highland }: Scene, rules: HouseRules): boolean {
  return coast || (water === 'large-lake' && markers.elevation <= PLAIN && !highland && !rules.landforms);
}

export const SKY_TRACKERS = ['weather', 'temperature', 'wind'] as const;

/** `ground` is another terrain table, and `cover` is entering or leaving woods, or putting to sea. */
export const NEWS = ['time', 'ground', 'cover', ...SKY_TRACKERS] as const;

/** Why a scene is told, if not for a move: after Camp, under Stay here, on a return, or as it stands. */
export const OCCASIONS = ['camp', 'stay', 'back', 'look'] as const;

/** What the words need to know besides the scene. It is settled when the scene is made, and kept with it. */
export interface Telling {
  occasion?: (typeof OCCASIONS)[number];
  /** What differs from the scene before. */
  news: (typeof NEWS)[number][];
  /** One thing seen, heard or smelt, and the name of the table that it was dealt from. */
  detail?: string;
  table?: string;
}

/** A scene with what colours it: all that its picture and its words are made from. */
export interface Outlook {
  scene: Scene;
  rules: HouseRules;
  time?: TimeOfDay;
  /** Minutes since midnight. */
  minute?: number;
  telling?: Telling;
  /** The name of the site. */
  place?: string;
}

/** A find that the party has just come upon. The words lead with it, in the place of a detail. */
export function getLeadingFind({ scene, telling }: Outlook): Scene['find'] {
  return telling?.occasion || scene.arrival?.again ? undefined : scene.find;
}
