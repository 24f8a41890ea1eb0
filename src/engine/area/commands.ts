import type { Command, Context, Query, Step } from '../campaign/command';
import { seededDice, seededDie } from '../chance/dice';
import { minus, type Point, plus } from '../geometry/point';
import { Refusal } from '../refusal';
import type { Roll } from '../tables/roller';
import { listed } from '../words';
import { type Area, suggestedArea } from './area';
import { BOARD_SIZES, type Board, type BoardPiece, keptOnBoard, TURNS } from './board';
import { findRoom, generateBoard } from './generate';
import { checkBoard, placedOn, verdictOf } from './legality';
import { type TerrainType, typeName } from './types';

const MOST_PIECES = 40;

/** The outcome of an `area` entry. */
export interface CampaignBoard {
  board: Board;
  rolls: Roll[];
  /** Missing once the board has been changed by hand, since no link can then make it. */
  seed?: number;
}

export function boardFromSeed(area: Area, size: number, seed: number): CampaignBoard {
  const { result, rolls } = generateBoard({ area, size }, seededDice(seed));
  return { board: result, rolls, seed };
}

/** Until a board is stored, the scene suggests one. */
export const currentBoard: Query<CampaignBoard> = ({ state, entry }) =>
  entry(state.current.board, 'area')?.outcome ??
  boardFromSeed(suggestedArea(state), BOARD_SIZES[0], state.scene.seed);

export function boardInWords(board: Board): string {
  const types = board.pieces.map(({ type }) => type);
  const tallies = [...new Set(types)].map((type) => {
    const count = types.filter((each) => each === type).length;
    return count > 1 ? `${typeName(type)} × ${count}` : typeName(type);
  });
  return `${board.area.name}: ${listed(tallies) || 'an empty board'}. ${verdictOf(checkBoard(board, placedOn(board)))}.`;
}

function boardStep({ state, entryId }: Context, title: string, outcome: CampaignBoard): Step<'area'> {
  const current = { ...state.current, board: entryId };
  return { kind: 'area', title, summary: boardInWords(outcome.board), outcome, changes: { current } };
}

export function rollBoard(area: Area, size: number): Command<'area'> {
  return (context) =>
    boardStep(context, `New board for ${area.name}`, boardFromSeed(area, size, context.seed));
}

export function saveBoard(campaignBoard: CampaignBoard): Command<'area'> {
  return (context) => boardStep(context, 'Save the board', campaignBoard);
}

function byHand(
  change: (board: Board, seed: number) => [title: string, pieces: BoardPiece[]],
): Command<'area'> {
  return (context) => {
    const { board, rolls } = currentBoard(context);
    const [title, pieces] = change(board, context.seed);
    return boardStep(context, title, { board: { ...board, pieces }, rolls: pieces.length > 0 ? rolls : [] });
  };
}

export const clearBoard = byHand(() => ['Clear the board', []]);

/** It goes where there is room, or else in the middle. */
export function addPiece(type: TerrainType): Command<'area'> {
  return byHand((board, seed) => {
    if (board.pieces.length >= MOST_PIECES) throw new Refusal(`A board holds ${MOST_PIECES} pieces at most.`);
    const inTheMiddle = { type, at: { x: board.size / 2, y: board.size / 2 }, across: 2, turn: 0, seed };
    const piece = findRoom(type, board.size, placedOn(board), seededDie(seed, 'places')) ?? inTheMiddle;
    return [`Add ${typeName(type)}`, [...board.pieces, piece]];
  });
}

function changePiece(
  verb: string,
  index: number,
  change: (piece: BoardPiece, size: number) => BoardPiece[],
): Command<'area'> {
  return byHand(({ pieces, size }) => {
    const piece = pieces[index];
    if (!piece) throw new Refusal(`Piece ${index + 1} is no longer on the board.`);
    const changed = change(piece, size).map((each) => keptOnBoard(each, size));
    return [`${verb} ${typeName(piece.type)} ${index + 1}`, pieces.toSpliced(index, 1, ...changed)];
  });
}

/** As an index of EDGES. */
function edgeTowards({ x, y }: Point): number {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 1 : 3;
  return y > 0 ? 2 : 0;
}

/** A waterway goes to the nearest edge. */
export function movePiece(index: number, to: Point): Command<'area'> {
  return changePiece('Move', index, (piece, size) => [
    piece.type === 'waterway'
      ? { ...piece, turn: edgeTowards(minus(to, { x: size / 2, y: size / 2 })) }
      : { ...piece, at: to },
  ]);
}

export function nudgePiece(index: number, by: Point): Command<'area'> {
  return changePiece('Move', index, (piece) => [
    piece.type === 'waterway' ? { ...piece, turn: edgeTowards(by) } : { ...piece, at: plus(piece.at, by) },
  ]);
}

export function turnPiece(index: number): Command<'area'> {
  return changePiece('Turn', index, (piece) => [{ ...piece, turn: (piece.turn + 1) % TURNS }]);
}

export function resizePiece(index: number, across: number): Command<'area'> {
  return changePiece('Resize', index, (piece) => [{ ...piece, across }]);
}

export function removePiece(index: number): Command<'area'> {
  return changePiece('Remove', index, () => []);
}
