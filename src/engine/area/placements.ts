import { type Measured, measured, type Placement } from '../geometry/placement';
import { dot, type Point } from '../geometry/point';
import { itemAt } from '../lists';
import { capitalised } from '../words';
import { type Board, courseOf, courseWidth, EDGES, headingOf, PACES_PER_INCH } from './board';
import { type PlacedPiece, placedOn } from './legality';
import { isBadGoing, traitsOf, typeName } from './types';

const LIES = ['west to east', 'northwest to southeast', 'north to south', 'northeast to southwest'];

function fromEdges({ x, y }: Point, size: number): Measured {
  const across = x <= size / 2 ? measured`${x} from the west edge` : measured`${size - x} from the east edge`;
  const down = y <= size / 2 ? measured`${y} from the north` : measured`${size - y} from the south`;
  return measured`${across} and ${down}`;
}

function onEdge({ x, y }: Point, size: number): Measured {
  if (y <= 0 || y >= size) return measured`the ${y <= 0 ? 'north' : 'south'} edge, ${x} from its west end`;
  return measured`the ${x <= 0 ? 'west' : 'east'} edge, ${y} from its north end`;
}

function whereOf(piece: PlacedPiece, size: number): Measured {
  const { form } = traitsOf(piece.type);
  if (form === 'shore')
    return measured`${piece.across} deep, along the whole ${itemAt(EDGES, piece.turn)} edge.`;
  if (form === 'course') {
    const course = courseOf(piece, size);
    return measured`${courseWidth(piece)} wide, from ${onEdge(itemAt(course, 0), size)}, to ${onEdge(itemAt(course, course.length - 1), size)}.`;
  }
  const along = piece.ground.map((point) => dot(point, headingOf(piece)));
  const length = Math.max(...along) - Math.min(...along);
  return measured`${piece.across} by ${length}, lying ${itemAt(LIES, piece.turn)}. Its middle is ${fromEdges(piece.at, size)}.`;
}

export function boardPlacements(board: Board): Placement[] {
  return placedOn(board).map((piece) => ({
    mark: String(piece.number),
    name: capitalised(typeName(piece.type)),
    where: whereOf(piece, board.size),
    ...(isBadGoing(piece.type) && { note: `Bad going, ${piece.across * PACES_PER_INCH} paces across.` }),
  }));
}
