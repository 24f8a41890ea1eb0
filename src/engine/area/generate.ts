import { type DiceSource, type Die, pickFrom } from '../chance/dice';
import type { TableSize } from '../geometry/placement';
import { Refusal } from '../refusal';
import { createRoller, type Generated } from '../tables/roller';
import type { TerrainBox } from '../terrain/box';
import { type Area, assertPlayable } from './area';
import { type Board, type BoardPiece, keptOnBoard, PIECE_SIZES, TURNS } from './board';
import { chooseTypes } from './choose';
import { fittedToBox } from './fit-box';
import {
  CENTRAL_RADIUS,
  checkBoard,
  clash,
  isBroken,
  isCentralBadGoing,
  LEAST_BAD_GOING,
  type PlacedPiece,
  placed,
} from './legality';
import { type BoardSize, middleOf, tableOfBoard } from './size';
import { isBadGoing, type TerrainType, traitsOf } from './types';

const TRIES_FOR_A_PIECE = 40;
const TRIES_FOR_A_BOARD = 50;
const PIECE_SEEDS = 1_000_000;

/** Inches added to a piece's width while it looks for room, so that a hand can set it down between its neighbours. */
const GAP_FOR_A_HAND = 1;

/** A piece's middle stays this many inches from the edges, or pieces would gather along them. */
const EDGE_ROOM = 4;

/** Roads and rivers that lie close, or cross at a slant, are legal but look wrong. */
function runsAlongside(a: BoardPiece, b: BoardPiece): boolean {
  const courses = [a, b].every(({ type }) => traitsOf(type).form === 'course');
  return courses && Math.abs(a.turn - b.turn) !== TURNS / 2;
}

/** A place for one more piece, if one can be found. Bad going goes to the middle until rule 4 has enough there. */
export function findRoom(
  type: TerrainType,
  table: TableSize,
  others: readonly PlacedPiece[],
  die: Die,
): BoardPiece | undefined {
  const central =
    isBadGoing(type) && others.filter((other) => isCentralBadGoing(other, table)).length < LEAST_BAD_GOING;
  const { form } = traitsOf(type);
  const reach = central
    ? { x: CENTRAL_RADIUS, y: CENTRAL_RADIUS }
    : { x: table.width / 2 - EDGE_ROOM, y: table.height / 2 - EDGE_ROOM };
  const nearMiddle = (axis: 'x' | 'y'): number =>
    middleOf(table)[axis] - reach[axis] + (die(4 * reach[axis] + 1) - 1) / 2;
  const seed = die(PIECE_SEEDS);
  // A long board has room for larger pieces.
  const usualSizes = PIECE_SIZES.slice(table.width === table.height ? 1 : 2);
  for (let tries = 0; tries < TRIES_FOR_A_PIECE; tries++) {
    // The later tries settle for a small piece, or a course that runs beside another.
    const isFirstHalf = tries < TRIES_FOR_A_PIECE / 2;
    const small = form === 'shore' || !isFirstHalf;
    const at = { x: nearMiddle('x'), y: nearMiddle('y') };
    const across = pickFrom(small ? PIECE_SIZES.slice(0, 2) : usualSizes, die);
    const piece = keptOnBoard({ type, at, across, turn: die(TURNS) - 1, seed }, table);
    const roomy = placed({ ...piece, across: piece.across + GAP_FOR_A_HAND }, others.length, table);
    if (others.some((other) => clash(roomy, other) || (isFirstHalf && runsAlongside(piece, other)))) continue;
    if (!central || isCentralBadGoing(placed(piece, others.length, table), table)) return piece;
  }
  return undefined;
}

/** What is hardest to fit goes down first. */
function urgency(type: TerrainType): number {
  return ['shore', 'course'].includes(traitsOf(type).form)
    ? 3 + Number(type === 'waterway')
    : Number(isBadGoing(type));
}

function arranged(types: readonly TerrainType[], table: TableSize, die: Die): PlacedPiece[] | undefined {
  const pieces: PlacedPiece[] = [];
  for (const type of types) {
    const piece = findRoom(type, table, pieces, die);
    if (!piece) return undefined;
    pieces.push(placed(piece, pieces.length, table));
  }
  return pieces;
}

export function generateBoard(
  { area, size, box }: { area: Area; size: BoardSize; box?: TerrainBox },
  source: DiceSource,
): Generated<Board> {
  assertPlayable(area);
  const roller = createRoller(source, 'pieces');
  const table = tableOfBoard(size);
  const types = fittedToBox(area, chooseTypes(area, table, roller), box, roller).sort(
    (a, b) => urgency(b) - urgency(a),
  );
  for (let tries = 0; tries < TRIES_FOR_A_BOARD; tries++) {
    const pieces = arranged(types, table, source('places'));
    if (!pieces || checkBoard({ area, size }, pieces).some(isBroken)) continue;
    roller.note('Sizes and places', 'At random, until all four rules held');
    return {
      result: { area, size, pieces: pieces.map(({ ground, number, ...piece }) => piece) },
      rolls: roller.rolls,
    };
  }
  throw new Refusal('These pieces would not fit on the board. Roll another.');
}
