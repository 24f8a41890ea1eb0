import { fromCorner, type Measured, measured, type Placement, type TableSize } from '../geometry/placement';
import { dot } from '../geometry/point';
import { itemAt } from '../lists';
import { capitalised } from '../words';
import { type Board, courseOf, courseWidth, EDGES, pieceHeading } from './board';
import { type PlacedPiece, placedOn } from './legality';
import { paces, tableOfBoard } from './size';
import { isBadGoing, traitsOf, typeName } from './types';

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
