import type { MapLayout, Patch, Piece } from '../geometry/layout';
import { crossingsOf, stationsAlong } from '../geometry/path';
import { boxAround, centreOf, type Point } from '../geometry/point';
import { itemAt } from '../lists';
import { capitalised } from '../words';
import { type Board, courseOf, courseWidth, PACES_PER_INCH } from './board';
import { CENTRAL_RADIUS, type PlacedPiece, placedOn } from './legality';
import { type TerrainType, traitsOf, typeName } from './types';

const PATCH_KINDS: Partial<Record<TerrainType, Patch['kind']>> = {
  woods: 'medium-woods',
  marsh: 'marsh',
  bog: 'marsh',
  brush: 'brush',
  fields: 'fields',
  'impassable-ground': 'impassable',
};

/** Water that touches the edge is carried past it, so that no bank is drawn there. */
function pastTheEdge({ x, y }: Point, size: number): Point {
  const past = (inches: number): number => (inches <= 0 ? -1 : inches >= size ? size + 1 : inches);
  return { x: past(x), y: past(y) };
}

function drawnAs(piece: PlacedPiece, size: number): Piece {
  const { type, seed, ground: outline } = piece;
  const common = { seed, name: capitalised(typeName(type)) };
  switch (type) {
    case 'road':
    case 'river':
      return {
        ...common,
        kind: type,
        path: courseOf(piece, size).map((point) => pastTheEdge(point, size)),
        width: courseWidth(piece),
      };
    case 'gentle-hill':
      return { ...common, kind: 'hill', outline, levels: 1 };
    case 'steep-hill':
      return { ...common, kind: 'hill', outline, levels: 2, steep: true };
    case 'built-up-area':
      return { ...common, kind: 'buildings', outline };
    case 'waterway':
      return { ...common, kind: 'lake', outline: outline.map((point) => pastTheEdge(point, size)) };
    default:
      return { ...common, kind: PATCH_KINDS[type] ?? 'rough', outline };
  }
}

function bridges({ pieces, size }: Board): Piece[] {
  const [roads = [], rivers = []] = ['road', 'river'].map((type) =>
    pieces.filter((piece) => piece.type === type),
  );
  return roads.flatMap((road) =>
    rivers.flatMap((river) =>
      crossingsOf(courseOf(road, size), courseOf(river, size)).map(
        ({ at, heading }): Piece => ({
          kind: 'bridge',
          seed: road.seed,
          at,
          heading,
          span: courseWidth(river),
        }),
      ),
    ),
  );
}

const BADGE_INSET = 2;

/** Near the end of a course, away from its crossings, and off the middle of a patch, where a hill has its height. */
function badgeSpot(piece: PlacedPiece, size: number): Point {
  const { form } = traitsOf(piece.type);
  if (form === 'course') return itemAt(stationsAlong(courseOf(piece, size), BADGE_INSET), 1).at;
  if (form === 'shore') return centreOf(boxAround(piece.ground));
  return piece.ground.reduce((best, point) => (point.x + point.y < best.x + best.y ? point : best));
}

export function boardLayout(board: Board): MapLayout {
  const { area, size } = board;
  const pieces = placedOn(board);
  return {
    title: area.name,
    width: size,
    height: size,
    seed: size,
    scale: { perInch: PACES_PER_INCH, unit: 'paces' },
    pieces: [...pieces.map((piece) => drawnAs(piece, size)), ...bridges(board)],
    guides: [
      {
        kind: 'circle',
        centre: { x: size / 2, y: size / 2 },
        radius: CENTRAL_RADIUS,
        name: `${CENTRAL_RADIUS * PACES_PER_INCH}-pace ring`,
      },
    ],
    labels: pieces.map((piece) => ({
      at: badgeSpot(piece, size),
      text: String(piece.number),
      look: 'badge',
    })),
  };
}
