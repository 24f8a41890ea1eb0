// A piece is a few numbers, and its ground follows from them. The checker, the map and the list all use that ground.
import type { Edge } from '../geometry/layout';
import { meandering, organicOutline } from '../geometry/organic';
import { bandAround } from '../geometry/path';
import type { TableSize } from '../geometry/placement';
import { boxAround, boxAt, cornersOf, moveAlong, type Point, rounded, times } from '../geometry/point';
import { narrowestOf } from '../geometry/polygon';
import { itemAt } from '../lists';
import { clamp } from '../numbers';
import type { Area } from './area';
import type { BoardSize } from './size';
import { type TerrainType, traitsOf } from './types';

/** The widths that a patch or a block comes in, in inches. */
export const PIECE_SIZES = [2, 3, 4, 5, 6] as const;

export interface BoardPiece {
  type: TerrainType;
  /** Its middle, or a point that a road or river passes. */
  at: Point;
  /** Its narrowest width in inches, or the depth of a waterway. Roads and rivers have one width. */
  across: number;
  /** Which of the four HEADINGS it lies along, or which of the four EDGES a waterway has. */
  turn: number;
  seed: number;
}

export interface Board {
  area: Area;
  size: BoardSize;
  pieces: BoardPiece[];
}

export const EDGES: readonly Edge[] = ['north', 'east', 'south', 'west'];

const HEADINGS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: Math.SQRT1_2, y: Math.SQRT1_2 },
  { x: 0, y: 1 },
  { x: -Math.SQRT1_2, y: Math.SQRT1_2 },
];

export const TURNS = HEADINGS.length;

export function pieceHeading({ turn }: Pick<BoardPiece, 'turn'>): Point {
  return itemAt(HEADINGS, turn);
}

/** How much longer than wide an area piece is. */
const STRETCH = 1.35;
const UNIT_BOX = boxAt({ x: 0, y: 0 }, STRETCH, 1);

export function courseWidth({ type }: BoardPiece): number {
  return type === 'river' ? 1 : 0.5;
}

/** A road or a river, from one edge to another. */
export function courseOf({ type, at, turn, seed }: BoardPiece, { width, height }: TableSize): Point[] {
  const far = { x: width, y: height };
  const end = (heading: Point): Point => {
    const room = (axis: 'x' | 'y'): number =>
      heading[axis] === 0 ? Infinity : ((heading[axis] > 0 ? far[axis] : 0) - at[axis]) / heading[axis];
    return rounded(moveAlong(at, heading, Math.min(room('x'), room('y'))));
  };
  const heading = pieceHeading({ turn });
  return meandering([end(times(heading, -1)), end(heading)], seed, type === 'river' ? 1.4 : 0.5, 5);
}

/** It is made along the north edge, and turned clockwise to its own. */
function shoreOf({ across, turn, seed }: BoardPiece, { width, height }: TableSize): Point[] {
  const [length, depth] = turn % 2 === 0 ? [width, height] : [height, width];
  const straight = [0, length].map((x) => ({ x, y: across }));
  let shore = [...meandering(straight, seed, 0.6, 4), { x: length, y: 0 }, { x: 0, y: 0 }];
  for (let turned = 0; turned < turn; turned++)
    shore = shore.map(({ x, y }) => ({ x: (turned % 2 === 0 ? depth : length) - y, y: x }));
  return shore;
}

const MOST_REMEMBERED = 200;
const remembered = new Map<number, Point[]>();

/** One inch across, about the origin. It is remembered, since a piece is tried in many places. */
function unitPatch(seed: number): Point[] {
  const known = remembered.get(seed);
  if (known) return known;
  const outline = organicOutline(UNIT_BOX, seed, { roughness: 0.45 });
  const scale = 1 / narrowestOf(outline).width;
  const patch = outline.map((point) => times(point, scale));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(seed, patch);
  return patch;
}

function patchOf({ type, at, across, turn, seed }: BoardPiece): Point[] {
  const unitShape = traitsOf(type).form === 'block' ? cornersOf(UNIT_BOX) : unitPatch(seed);
  const along = times(pieceHeading({ turn }), across);
  return unitShape.map(({ x, y }) => ({
    x: at.x + along.x * x - along.y * y,
    y: at.y + along.y * x + along.x * y,
  }));
}

/** The outline of the ground that a piece covers. */
export function groundOf(piece: BoardPiece, table: TableSize): Point[] {
  const { form } = traitsOf(piece.type);
  if (form === 'course') return bandAround(courseOf(piece, table), courseWidth(piece));
  return form === 'shore' ? shoreOf(piece, table) : patchOf(piece);
}

/** A road or a river keeps this far from the edges, so that it never winds off along one. */
const COURSE_MARGIN = 3;

/** The piece on the nearest half inch at which it lies on the board. */
export function keptOnBoard(piece: BoardPiece, table: TableSize): BoardPiece {
  const { form } = traitsOf(piece.type);
  const origin = { x: 0, y: 0 };
  const extent =
    form === 'patch' || form === 'block'
      ? boxAround(patchOf({ ...piece, at: origin }))
      : boxAt(origin, 2 * COURSE_MARGIN);
  const kept = (inches: number, before: number, length: number, side: number): number =>
    clamp(Math.round(inches * 2), Math.ceil(-before * 2), Math.floor((side - before - length) * 2)) / 2;
  return {
    ...piece,
    at: {
      x: kept(piece.at.x, extent.x, extent.width, table.width),
      y: kept(piece.at.y, extent.y, extent.height, table.height),
    },
  };
}
