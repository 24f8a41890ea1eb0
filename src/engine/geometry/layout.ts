// What every kind of map hands to the drawing: plain JSON, in table inches, with x running east and y south
// from the northwest corner. Outlines and paths are drawn where they are given; whatever runs off the table is cut.
// The order of pieces does not matter, since the drawing stacks them: relief, ground, water, roads, trees, roofs.
import type { Point } from './point';

export interface MapLayout {
  title: string;
  width: number;
  height: number;
  /** Decides the grain of the open ground. */
  seed: number;
  /** What one inch stands for. Without it the scale bar shows inches alone. */
  scale?: { perInch: number; unit: 'yards' | 'paces' };
  /** For small pieces on mostly open ground: their symbols are drawn finer, and the ground as a meadow in flower. */
  fine?: boolean;
  pieces: Piece[];
  guides?: Guide[];
  labels?: Label[];
  entries?: EntryPoint[];
  tokens?: Token[];
  /** Where the sides sight each other, and how far apart that is. `tokens` are then only where they come on. */
  standoff?: { figures: [party: Token, monsters: Token]; apart: string; foe: string };
  sight?: { from: Point; to: Point; clear: boolean };
}

export type Piece =
  Patch | Hill | Slope | Watercourse | Road | TreeRow | Buildings | Crossing | Landmark | FindPiece | Marker;

interface PieceBase {
  /** Decides where this piece's trees, tufts and roofs fall, so that changing one piece leaves the rest alone. */
  seed: number;
  /** Stands for this piece in the key, in place of the usual name of its kind. */
  name?: string;
}

export type WoodKind = 'dense-woods' | 'medium-woods' | 'light-woods' | 'sparse-woods' | 'orchard' | 'clumps';

/** Patches of one kind that overlap are drawn as one, and so is all water. A lake's outline may run off the table. */
export interface Patch extends PieceBase {
  kind: WoodKind | 'brush' | 'rough' | 'marsh' | 'pond' | 'lake' | 'fields' | 'impassable';
  outline: Point[];
}

/** One contour a level, the lowest being the outline. A ridge is a long hill, and a valley is two ridges. */
export interface Hill extends PieceBase {
  kind: 'hill';
  outline: Point[];
  levels: number;
  /** The level that it stands on: 1 for a hillock on top of a hill of one level. */
  base?: number;
  /** Hachured, where steepness is a kind of going of its own. */
  steep?: boolean;
}

/** A band of `width` with the path down its middle. */
interface Band extends PieceBase {
  path: Point[];
  width: number;
}

export interface Slope extends Band {
  kind: 'slope';
  levels: number;
  /** The downhill side, for someone walking the path from its first point: heading east, left is north. */
  facing: 'left' | 'right';
}

/** A river whose nature changes is several of these, end to end. */
export interface Watercourse extends Band {
  kind: 'brook' | 'stream' | 'river';
  /** The width of the swamp on each bank. */
  swamp?: number;
}

export interface Road extends Band {
  kind: 'road';
}

/** Leaves gaps where water or a road runs through it. */
interface TreeRow extends PieceBase {
  kind: 'tree-row';
  path: Point[];
}

/** Roofs are fitted inside the outline, clear of water and roads. */
export interface Buildings extends PieceBase {
  kind: 'buildings';
  outline: Point[];
  /** How many roofs at most. Without it the outline is packed, as a town. */
  count?: number;
  /** Where each house stands, when the rules place them. */
  houses?: Point[];
}

export interface Crossing extends PieceBase {
  kind: 'ford' | 'bridge';
  at: Point;
  /** The way over the water, as a vector of any length. */
  heading: Point;
  /** The width of the water. */
  span: number;
}

export interface Landmark extends PieceBase {
  kind: 'castle' | 'city' | 'dungeon';
  at: Point;
  /** Inches across. */
  size: number;
}

export const FIND_SYMBOLS = [
  'ruin',
  'tower',
  'lair',
  'camp',
  'house',
  'shrine',
  'tomb',
  'stones',
  'tree',
  'well',
] as const;
export type FindSymbol = (typeof FIND_SYMBOLS)[number];

/** The find in a journey's hex. */
export interface FindPiece extends Omit<Landmark, 'kind'> {
  kind: 'find';
  symbol: FindSymbol;
}

/** A player's own row, which has no symbol. */
export interface Marker extends PieceBase {
  kind: 'marker';
  at: Point;
  text: string;
}

/** A line that is not on the ground: a `division` between sections or areas, a `start` line or a `circle`. */
export type Guide =
  | { kind: 'division' | 'start'; from: Point; to: Point }
  | { kind: 'circle'; centre: Point; radius: number; name: string };

/** Lettering keeps a readable size, whatever the size of the table, and is moved in from the edges to fit. */
export interface Label {
  at: Point;
  text: string;
  /** `note` is italic, and `badge` a number or letter in a ring, to match a list. */
  look: 'note' | 'badge';
}

export type Edge = 'north' | 'east' | 'south' | 'west';

/** A numbered point in the margin. */
export interface EntryPoint {
  edge: Edge;
  /** Inches from the north or west end of the edge. */
  along: number;
  text: string;
  /** Who comes on here, in a word or two. It is lettered on an arrow that points into the table. */
  arrival?: string;
}

export interface Token {
  side: 'party' | 'monsters';
  at: Point;
}
