import { deriveSeed } from '../chance/dice';
import type { MapLayout, Patch, Piece } from '../geometry/layout';
import { crossingsOf, pointsAlong } from '../geometry/path';
import { fromCorner, type Measured, measured, type Placement, type TableSize } from '../geometry/placement';
import { between, boxAround, centreOf, dot, type Point } from '../geometry/point';
import { sidesOf } from '../geometry/polygon';
import { itemAt, leastBy } from '../lists';
import { capitalised } from '../words';
import { type Board, courseOf, courseWidth, EDGES, pieceHeading } from './board';
import { CENTRAL_RADIUS, type PlacedPiece, placedOn } from './legality';
import { middleOf, PACES_PER_INCH, paces, tableOfBoard } from './size';
import { isBadGoing, type TerrainType, traitsOf, typeName } from './types';

const PATCH_KINDS: Partial<Record<TerrainType, Patch['kind']>> = {
  woods: 'dense-woods',
  marsh: 'marsh',
  bog: 'marsh',
  brush: 'brush',
  fields: 'fields',
  'impassable-ground': 'impassable',
};

/** Water that touches the edge is carried past it, so that no bank is drawn there. */
function pastTheEdge({ x, y }: Point, { width, height }: TableSize): Point {
  const past = (inches: number, side: number): number =>
    inches <= 0 ? -1 : inches >= side ? side + 1 : inches;
  return { x: past(x, width), y: past(y, height) };
}

function drawnAs(piece: PlacedPiece, table: TableSize): Piece {
  const { type, seed, ground: outline } = piece;
  const common = { seed, name: capitalised(typeName(type)) };
  switch (type) {
    case 'road':
    case 'river':
      return {
        ...common,
        kind: type,
        path: courseOf(piece, table).map((point) => pastTheEdge(point, table)),
        width: courseWidth(piece),
      };
    case 'gentle-hill':
      return { ...common, kind: 'hill', outline, levels: 1 };
    case 'steep-hill':
      return { ...common, kind: 'hill', outline, levels: 2, steep: true };
    case 'built-up-area':
      return { ...common, kind: 'buildings', outline };
    case 'waterway':
      return { ...common, kind: 'lake', outline: outline.map((point) => pastTheEdge(point, table)) };
    default:
      return { ...common, kind: PATCH_KINDS[type] ?? 'rough', outline };
  }
}

function bridges(pieces: readonly PlacedPiece[], table: TableSize): Piece[] {
  const roads = pieces.filter(({ type }) => type === 'road');
  const rivers = pieces.filter(({ type }) => type === 'river');
  return roads.flatMap((road) =>
    rivers.flatMap((river) =>
      crossingsOf(courseOf(road, table), courseOf(river, table)).map(
        (station): Piece => ({ kind: 'bridge', seed: road.seed, ...station, span: courseWidth(river) }),
      ),
    ),
  );
}

/** A badge has one size on the screen, so these are shares of the board's width. */
const BADGE_INSET = 1 / 12;
const BADGE_OUTSET = 1 / 90;

/** Near the end of a course, away from its crossings, and off the middle of a patch, where a hill has its height. */
function badgeSpot(piece: PlacedPiece, table: TableSize): Point {
  const { form } = traitsOf(piece.type);
  if (form === 'course')
    return itemAt(pointsAlong(courseOf(piece, table), BADGE_INSET * Math.min(table.width, table.height)), 1);
  if (form === 'shore') return centreOf(boxAround(piece.ground));
  // The middles of its sides, since the corner of a block can be nearer to a neighbour than to the block's own symbols.
  const rim = sidesOf(piece.ground).map(([from, to]) => between(from, to));
  const northwest = leastBy(rim, ({ x, y }) => x + y);
  return { x: northwest.x - BADGE_OUTSET * table.width, y: northwest.y - BADGE_OUTSET * table.width };
}

const RING_NAME = `${paces(CENTRAL_RADIUS)}-pace ring`;

export function boardLayout(board: Board): MapLayout {
  const { area } = board;
  const table = tableOfBoard(board.size);
  const pieces = placedOn(board);
  return {
    title: area.name,
    ...table,
    // Ticks go by this seed, so those of one area never show on the board of another.
    seed: deriveSeed(table.width, area.id ?? area.name),
    scale: { perInch: PACES_PER_INCH, unit: 'paces' },
    fine: true,
    pieces: [...pieces.map((piece) => drawnAs(piece, table)), ...bridges(pieces, table)],
    guides: [{ kind: 'circle', centre: middleOf(table), radius: CENTRAL_RADIUS, name: RING_NAME }],
    labels: pieces.map((piece) => ({
      at: badgeSpot(piece, table),
      text: String(piece.number),
      look: 'badge',
    })),
  };
}

const LIES = ['west to east', 'northwest to southeast', 'north to south', 'northeast to southwest'];

function whereOf(piece: PlacedPiece, table: TableSize): Measured {
  const { form } = traitsOf(piece.type);
  if (form === 'shore')
    return measured`${piece.across} deep, along the whole ${itemAt(EDGES, piece.turn)} edge.`;
  if (form === 'course') {
    const course = courseOf(piece, table);
    return measured`${courseWidth(piece)} wide, from ${fromCorner(itemAt(course, 0), table)} to ${fromCorner(itemAt(course, course.length - 1), table)}.`;
  }
  const along = piece.ground.map((point) => dot(point, pieceHeading(piece)));
  const length = Math.max(...along) - Math.min(...along);
  return measured`${piece.across} by ${length}, lying ${itemAt(LIES, piece.turn)}. Its middle is ${fromCorner(piece.at, table)}.`;
}

function noteOf(piece: PlacedPiece): string {
  const { form } = traitsOf(piece.type);
  if (form === 'course') return `${paces(courseWidth(piece))} paces wide.`;
  if (form === 'shore') return `${paces(piece.across)} paces deep.`;
  return `${isBadGoing(piece.type) ? 'Bad going, ' : ''}${paces(piece.across)} paces across.`;
}

export function boardPlacements(board: Board): Placement[] {
  return placedOn(board).map((piece) => ({
    mark: String(piece.number),
    name: capitalised(typeName(piece.type)),
    where: whereOf(piece, tableOfBoard(board.size)),
    outlines: [piece.ground],
    note: noteOf(piece),
  }));
}
