// Where hexes lie on the drawing, in dots. The first hex of a journey is at the origin.

import {
  boundsAround,
  FIRST_HEX,
  HEX_DIRECTIONS,
  type HexBounds,
  type HexDirection,
  type HexPosition,
  southing,
} from '../../engine/geometry/hex-grid';
import { type Box, between, boxAround, distance, type Point, plus } from '../../engine/geometry/point';
import { itemAt } from '../../engine/lists';

/** From a hex's centre to a corner. */
export const HEX_RADIUS = 40;
export const COLUMN_WIDTH = 1.5 * HEX_RADIUS;
/** From one flat side to the other, which is the distance that a move covers. */
export const ROW_HEIGHT = Math.sqrt(3) * HEX_RADIUS;

/** Clockwise from the northwest, so that each direction's edge starts at the corner with its index. */
const CORNERS: Point[] = [
  { x: -HEX_RADIUS / 2, y: -ROW_HEIGHT / 2 },
  { x: HEX_RADIUS / 2, y: -ROW_HEIGHT / 2 },
  { x: HEX_RADIUS, y: 0 },
  { x: HEX_RADIUS / 2, y: ROW_HEIGHT / 2 },
  { x: -HEX_RADIUS / 2, y: ROW_HEIGHT / 2 },
  { x: -HEX_RADIUS, y: 0 },
];

export function hexCentre(position: HexPosition): Point {
  return {
    x: (position.column - FIRST_HEX.column) * COLUMN_WIDTH,
    y: (southing(position) - southing(FIRST_HEX)) * ROW_HEIGHT,
  };
}

export function hexCorners(position: HexPosition, scale = 1): Point[] {
  const centre = hexCentre(position);
  return CORNERS.map((corner) => between(centre, plus(centre, corner), scale));
}

/** The two ends of an edge, clockwise. */
export function hexEdge(position: HexPosition, direction: HexDirection): [Point, Point] {
  const [centre, index] = [hexCentre(position), HEX_DIRECTIONS.indexOf(direction)];
  return [plus(centre, itemAt(CORNERS, index)), plus(centre, itemAt(CORNERS, (index + 1) % 6))];
}

export function isInHex({ x, y }: Point, centre: Point): boolean {
  const [across, down] = [Math.abs(x - centre.x), Math.abs(y - centre.y)];
  return down < ROW_HEIGHT / 2 && across + down / Math.sqrt(3) < HEX_RADIUS;
}

export function hexUnder(point: Point): HexPosition {
  const nearestIn = (column: number): HexPosition => ({
    column,
    row: Math.floor(point.y / ROW_HEIGHT + southing(FIRST_HEX) - southing({ column, row: 0 }) + 0.5),
  });
  const column = FIRST_HEX.column + Math.floor(point.x / COLUMN_WIDTH);
  const [west, east] = [nearestIn(column), nearestIn(column + 1)];
  return distance(hexCentre(west), point) <= distance(hexCentre(east), point) ? west : east;
}

/** The least block that holds every hex of which the box shows a part. */
export function boundsShownBy({ x, y, width, height }: Box): HexBounds {
  return {
    from: {
      column: FIRST_HEX.column + Math.ceil((x - HEX_RADIUS) / COLUMN_WIDTH),
      row: FIRST_HEX.row + Math.ceil(y / ROW_HEIGHT - 0.5),
    },
    to: {
      column: FIRST_HEX.column + Math.floor((x + width + HEX_RADIUS) / COLUMN_WIDTH),
      row: FIRST_HEX.row + Math.floor((y + height) / ROW_HEIGHT + 1),
    },
  };
}

export function boundsOfHexes(hexes: readonly HexPosition[]): HexBounds {
  const { x, y, width, height } = boxAround(hexes.map(({ column, row }) => ({ x: column, y: row })));
  return { from: { column: x, row: y }, to: { column: x + width, row: y + height } };
}

/** The box that holds the centres of a block's hexes. */
export function boxOfBlock({ from, to }: HexBounds): Box {
  return {
    x: (from.column - FIRST_HEX.column) * COLUMN_WIDTH,
    y: (from.row - FIRST_HEX.row - 0.5) * ROW_HEIGHT,
    width: (to.column - from.column) * COLUMN_WIDTH,
    height: (to.row - from.row + 0.5) * ROW_HEIGHT,
  };
}

/** Larger by so many hexes on every side. */
export function widened({ from, to }: HexBounds, hexes: number): HexBounds {
  return { from: boundsAround(from, hexes).from, to: boundsAround(to, hexes).to };
}
