import { fromCorner, type Measured, measured, type Placement } from '../geometry/placement';
import { dot } from '../geometry/point';
import { itemAt } from '../lists';
import { capitalised } from '../words';
import { type Board, courseOf, courseWidth, EDGES, headingOf, PACES_PER_INCH } from './board';
import { type PlacedPiece, placedOn } from './legality';
import { isBadGoing, traitsOf, typeName } from './types';

const LIES = ['west to east', 'northwest to southeast', 'north to south', 'northeast to southwest'];

function whereOf(piece: PlacedPiece, size: number): Measured {
  const table = { width: size, height: size };
  const { form } = traitsOf(piece.type);
  if (form === 'shore')
    return measured`${piece.across} deep, along the whole ${itemAt(EDGES, piece.turn)} edge.`;
  if (form === 'course') {
    const course = courseOf(piece, size);
    return measured`${courseWidth(piece)} wide, from ${fromCorner(itemAt(course, 0), table)} to ${fromCorner(itemAt(course, course.length - 1), table)}.`;
  }
  const along = piece.ground.map((point) => dot(point, headingOf(piece)));
  const length = Math.max(...along) - Math.min(...along);
  return measured`${piece.across} by ${length}, lying ${itemAt(LIES, piece.turn)}. Its middle is ${fromCorner(piece.at, table)}.`;
}

export function boardPlacements(board: Board): Placement[] {
  return placedOn(board).map((piece) => ({
    mark: String(piece.number),
    name: capitalised(typeName(piece.type)),
    where: whereOf(piece, board.size),
    outlines: [piece.ground],
    ...(isBadGoing(piece.type) && { note: `Bad going, ${piece.across * PACES_PER_INCH} paces across.` }),
  }));
}
