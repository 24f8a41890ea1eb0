import { type DiceSource, type Die, pickFrom } from '../chance/dice';
import { Refusal } from '../refusal';
import { createRoller, type Generated } from '../tables/roller';
import { type Area, assertPlayable } from './area';
import { type Board, type BoardPiece, keptOnBoard, PIECE_SIZES, TURNS } from './board';
import { chooseTypes } from './choose';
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
import { isBadGoing, type TerrainType, traitsOf } from './types';

const TRIES_FOR_A_PIECE = 40;
const TRIES_FOR_A_BOARD = 50;
const PIECE_SEEDS = 1_000_000;

/** Inches added to a piece's width while it looks for room, so that a hand can set it down between its neighbours. */
const ELBOW_ROOM = 1;

/** A piece's middle stays this many inches from the edges, or pieces would gather along them. */
const EDGE_ROOM = 4;

/** Roads and rivers that lie close, or cross at a slant, are legal but look wrong. */
function runsAlongside(a: BoardPiece, b: BoardPiece): boolean {
  const courses = [a, b].every(({ type }) => traitsOf(type).form === 'course');
  return courses && Math.abs(a.turn - b.turn) !== TURNS / 2;
}

function randomPiece(
  { type, seed }: Pick<BoardPiece, 'type' | 'seed'>,
  size: number,
  reach: number,
  sizes: readonly number[],
  die: Die,
): BoardPiece {
  const nearMiddle = (): number => size / 2 - reach + (die(4 * reach + 1) - 1) / 2;
  const at = { x: nearMiddle(), y: nearMiddle() };
  return keptOnBoard({ type, at, across: pickFrom(sizes, die), turn: die(TURNS) - 1, seed }, size);
}

/** A place for one more piece, if one can be found. Bad going goes to the middle until rule 4 has enough there. */
export function findRoom(
  type: TerrainType,
  size: number,
  others: readonly PlacedPiece[],
  die: Die,
): BoardPiece | undefined {
  const central =
    isBadGoing(type) && others.filter((other) => isCentralBadGoing(other, size)).length < LEAST_BAD_GOING;
  const { form } = traitsOf(type);
  const reach = central ? CENTRAL_RADIUS : size / 2 - EDGE_ROOM;
  const seed = die(PIECE_SEEDS);
  for (let tries = 0; tries < TRIES_FOR_A_PIECE; tries++) {
    const choosy = tries < TRIES_FOR_A_PIECE / 2;
    const small = form === 'shore' || !choosy;
    const piece = randomPiece(
      { type, seed },
      size,
      reach,
      small ? PIECE_SIZES.slice(0, 2) : PIECE_SIZES.slice(1),
      die,
    );
    const roomy = placed({ ...piece, across: piece.across + ELBOW_ROOM }, others.length, size);
    if (others.some((other) => clash(roomy, other) || (choosy && runsAlongside(piece, other)))) continue;
    if (!central || isCentralBadGoing(placed(piece, others.length, size), size)) return piece;
  }
  return undefined;
}

/** What is hardest to fit goes down first. */
function urgency(type: TerrainType): number {
  return ['shore', 'course'].includes(traitsOf(type).form)
    ? 3 + Number(type === 'waterway')
    : Number(isBadGoing(type));
}

function arranged(types: readonly TerrainType[], size: number, die: Die): PlacedPiece[] | undefined {
  const pieces: PlacedPiece[] = [];
  for (const type of types) {
    const piece = findRoom(type, size, pieces, die);
    if (!piece) return undefined;
    pieces.push(placed(piece, pieces.length, size));
  }
  return pieces;
}

export function generateBoard(
  { area, size }: { area: Area; size: number },
  source: DiceSource,
): Generated<Board> {
  assertPlayable(area);
  const roller = createRoller(source, 'pieces');
  const types = chooseTypes(area, roller).sort((a, b) => urgency(b) - urgency(a));
  for (let tries = 0; tries < TRIES_FOR_A_BOARD; tries++) {
    const pieces = arranged(types, size, source('places'));
    if (!pieces || checkBoard({ area, size }, pieces).some(isBroken)) continue;
    roller.note('Sizes and places', 'At random, until all four rules held');
    return {
      result: { area, size, pieces: pieces.map(({ ground, number, ...piece }) => piece) },
      rolls: roller.rolls,
    };
  }
  throw new Refusal('These pieces would not fit on the board. Roll another.');
}
