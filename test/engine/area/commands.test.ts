import { expect, test } from 'vitest';
import { EXAMPLE_AREAS } from '../../../src/engine/area/area';
import { currentBoard } from '../../../src/engine/area/campaign-boards';
import {
  addPiece,
  clearBoard,
  movePiece,
  nudgePiece,
  removePiece,
  resizePiece,
  rollBoard,
} from '../../../src/engine/area/commands';
import { boardPlacements } from '../../../src/engine/area/layout';
import { placedOn } from '../../../src/engine/area/legality';
import { wordsIn } from '../../../src/engine/geometry/placement';
import { boxAround } from '../../../src/engine/geometry/point';
import { testCampaign } from '../../support/campaign';

const [forest] = EXAMPLE_AREAS;

function builtByHand(...commands) {
  const campaign = testCampaign();
  return [rollBoard(forest, 24), clearBoard, ...commands].map((command) => campaign.play(command)).at(-1);
}

test('the suggested board is the same each time, and an edit changes only its piece', () => {
  const campaign = testCampaign();
  const { board } = campaign.ask(currentBoard);
  const { outcome } = campaign.play(removePiece(0));
  expect(outcome.board.pieces).toEqual(board.pieces.slice(1));
  expect(outcome.seed).toBeUndefined();
});

test('added pieces find room, and bad going finds the ring', () => {
  expect(builtByHand(...['woods', 'woods', 'rough', 'rough'].map(addPiece)).summary).toBe(
    'Forest: woods × 2 and rough × 2. Legal.',
  );
});

test('a piece moves to the half inch, and the list says where it is', () => {
  const { board } = builtByHand(
    addPiece('fields'),
    resizePiece(0, 2),
    movePiece(0, { x: 5.4, y: 17 }),
    nudgePiece(0, { x: 1, y: 0 }),
  ).outcome;
  expect(wordsIn('inches', boardPlacements(board)[0].where)).toMatch(
    /^2\sin by 2½\sin, .* 6½\sin east and 7\sin north of the SW corner\.$/,
  );
});

test('a piece cannot leave the board, and a waterway takes the nearest edge', () => {
  const { board } = builtByHand(
    addPiece('woods'),
    movePiece(0, { x: 0, y: 0 }),
    resizePiece(0, 6),
    addPiece('waterway'),
    movePiece(1, { x: 22, y: 9 }),
  ).outcome;
  const [woods, waterway] = placedOn(board).map(({ ground }) => boxAround(ground));
  expect(Math.min(woods.x, woods.y)).toBeGreaterThanOrEqual(0);
  expect([waterway.x + waterway.width, waterway.height]).toEqual([24, 24]);
});

test('on a long board, a waterway takes the edge that is nearest in inches', () => {
  const campaign = testCampaign();
  const commands = [
    rollBoard(forest, { width: 72, height: 24 }),
    clearBoard,
    addPiece('waterway'),
    movePiece(0, { x: 60, y: 20 }),
  ];
  const [{ ground }] = placedOn(commands.map(campaign.play).at(-1).outcome.board);
  const { y, width, height } = boxAround(ground);
  expect([width, y + height]).toEqual([72, 24]);
});
