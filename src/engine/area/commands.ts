import type { Command, Context, Step } from '../campaign/command';
import { savedBox } from '../campaign/terrain-box';
import { seededDie } from '../chance/dice';
import type { TableSize } from '../geometry/placement';
import { type Point, plus } from '../geometry/point';
import { Refusal } from '../refusal';
import type { Area } from './area';
import { type Board, type BoardPiece, keptOnBoard, TURNS } from './board';
import {
  areaNow,
  boardFromSeed,
  type CampaignBoard,
  currentBoard,
  fileBoard,
  storedBoard,
  underItsArea,
} from './campaign-boards';
import { beyondBox, isLeftInBox } from './fit-box';
import { findRoom } from './generate';
import { checkBoard, placedOn, verdictOf } from './legality';
import { type BoardSize, middleOf, tableOfBoard } from './size';
import { type TerrainType, typeName, typesInWords } from './types';

const MOST_PIECES = 40;

export function boardInWords(board: Board): string {
  const pieces = typesInWords(board.pieces.map(({ type }) => type)) || 'an empty board';
  return `${board.area.name}: ${pieces}. ${verdictOf(checkBoard(board, placedOn(board)))}.`;
}

/** Puts a board in use, and files it under its area. */
function boardStep(context: Context, title: string, campaignBoard: CampaignBoard): Step<'area'> {
  const { state, entryId } = context;
  const { id = entryId, board } = campaignBoard;
  return {
    kind: 'area',
    title,
    summary: boardInWords(board),
    outcome: { ...campaignBoard, id },
    changes: { current: { ...state.current, board: entryId } },
    writes: [fileBoard(id, areaNow(board.area, context), entryId)],
  };
}

/** For the area as it is defined now, and from the campaign's terrain box. */
export function rollBoard(area: Area, size: BoardSize): Command<'area'> {
  return (context) => {
    const now = areaNow(area, context);
    const rolled = boardFromSeed(now, size, context.seed, savedBox(context));
    return boardStep(context, `New board for ${now.name}`, rolled);
  };
}

/** For the area in use when its turn comes, which a tap just before may have changed. */
export function rollAnotherBoard(): Command<'area'> {
  return (context) => {
    const { board } = currentBoard(context);
    return rollBoard(board.area, board.size)(context);
  };
}

/** The same dice again, with the campaign's terrain box. A board that was changed by hand has lost its dice. */
export const fitBoardToBox: Command<'area'> = (context) => {
  const { board, seed = context.seed } = currentBoard(context);
  const fitted = boardFromSeed(board.area, board.size, seed, savedBox(context));
  return boardStep(context, 'Fit the board to the terrain box', fitted);
};

export function saveBoard(campaignBoard: CampaignBoard): Command<'area'> {
  return (context) => boardStep(context, 'Save the board', underItsArea(campaignBoard, context));
}

export function returnToBoard(entry: number): Command<'area'> {
  return (context) => {
    const kept = storedBoard(entry, context);
    if (!kept) throw new Refusal('That board is no longer in the journal.');
    return boardStep(context, `Back to a board of ${kept.board.area.name}`, kept);
  };
}

function byHand(
  change: (board: Board, context: Context) => [title: string, pieces: BoardPiece[]],
): Command<'area'> {
  return (context) => {
    const { board, rolls, id } = currentBoard(context);
    const [title, pieces] = change(board, context);
    return boardStep(context, title, {
      board: { ...board, pieces },
      rolls: pieces.length > 0 ? rolls : [],
      id,
    });
  };
}

export const clearBoard = byHand(() => ['Clear the board', []]);

/** It goes where there is room, or else in the middle. */
export function addPiece(type: TerrainType): Command<'area'> {
  return byHand((board, context) => {
    const { seed } = context;
    if (board.pieces.length >= MOST_PIECES) throw new Refusal(`A board holds ${MOST_PIECES} pieces at most.`);
    const [table, box] = [tableOfBoard(board.size), savedBox(context)];
    const types = board.pieces.map((piece) => piece.type);
    if (!isLeftInBox(type, types, box))
      throw new Refusal(
        `The board would need ${beyondBox([...types, type], box)} than your terrain box holds.`,
      );
    const inTheMiddle = { type, at: middleOf(table), across: 2, turn: 0, seed };
    const piece = findRoom(type, table, placedOn(board), seededDie(seed, 'places')) ?? inTheMiddle;
    return [`Add ${typeName(type)}`, [...board.pieces, piece]];
  });
}

function changePiece(
  verb: string,
  index: number,
  change: (piece: BoardPiece, table: TableSize) => BoardPiece[],
): Command<'area'> {
  return byHand(({ pieces, size }) => {
    const piece = pieces[index];
    if (!piece) throw new Refusal(`Piece ${index + 1} is no longer on the board.`);
    const changed = change(piece, tableOfBoard(size)).map((each) => keptOnBoard(each, tableOfBoard(size)));
    return [`${verb} ${typeName(piece.type)} ${index + 1}`, pieces.toSpliced(index, 1, ...changed)];
  });
}

/** As an index of EDGES. */
function edgeTowards({ x, y }: Point): number {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 1 : 3;
  return y > 0 ? 2 : 0;
}

function nearestEdge({ x, y }: Point, { width, height }: TableSize): number {
  const gaps = [y, width - x, height - y, x];
  return gaps.indexOf(Math.min(...gaps));
}

/** A waterway goes to the nearest edge. */
export function movePiece(index: number, to: Point): Command<'area'> {
  return changePiece('Move', index, (piece, table) => [
    piece.type === 'waterway' ? { ...piece, turn: nearestEdge(to, table) } : { ...piece, at: to },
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
