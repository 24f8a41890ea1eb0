import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXAMPLE_AREAS, faultOf } from '../../../src/engine/area/area';
import { boardFromSeed } from '../../../src/engine/area/campaign-boards';
import { boxFaultOf } from '../../../src/engine/area/fit-box';
import { BOARD_SIZES, boardSize, sizeOnTable } from '../../../src/engine/area/size';
import { EFFECT_NAMES, TERRAIN_TYPES } from '../../../src/engine/area/types';
import { range } from '../../../src/engine/lists';
import { BOX_KINDS } from '../../../src/engine/terrain/box';
import { faultsOfBoard, faultsOfTypes, kindsOverBox } from './referee';

const [forest, riverCountry] = EXAMPLE_AREAS;

const areas = fc
  .shuffledSubarray(TERRAIN_TYPES, { minLength: 3, maxLength: 8 })
  .map(([compulsory, first, second, ...excluded]) => ({
    name: '',
    compulsory,
    optional: [first, second],
    excluded,
  }))
  .filter((area) => !faultOf(area));
const side = fc.integer({ min: 24, max: 120 });
const sizes = fc.oneof(
  fc.constantFrom(...BOARD_SIZES),
  fc.tuple(side, side).map(([width, height]) => boardSize(width, height)),
);
const counts = Object.fromEntries(BOX_KINDS.map((kind) => [kind, fc.nat(2)]));
const boxes = fc.oneof(fc.record(counts), fc.record(counts, { requiredKeys: [] }));

const check = (numRuns, property) => fc.assert(property, { numRuns, seed: 16 });
const typesOf = ({ board }) => board.pieces.map(({ type }) => type);

/** Tries every set of up to six pieces, which is the most that the rules can force. */
function anyBoardFits(area, box) {
  const grows = (types, from) =>
    kindsOverBox(types, box).length === 0 &&
    !faultsOfTypes(area, types).includes('excluded') &&
    (faultsOfTypes(area, types).length === 0 ||
      (types.length < 6 &&
        EFFECT_NAMES.some((type, index) => index >= from && grows([...types, type], index))));
  return grows([area.compulsory], 0);
}

test('the referee finds the faults of a spoilt board', () => {
  const { board } = boardFromSeed(forest, { width: 72, height: 48 }, 7);
  const movedTo = (at) => ({ ...board, pieces: board.pieces.map((piece) => ({ ...piece, at })) });
  expect(faultsOfBoard(movedTo({ x: 24, y: 24 }))).toEqual([
    'too little bad going near the centre',
    'overlap',
  ]);
  expect(faultsOfBoard(movedTo({ x: 36, y: 47.5 }))).toContain('a piece is out of bounds');
  expect(faultsOfBoard({ ...board, pieces: [] })).toContain('rule 1');
});

test('a board of any size is legal', () => {
  check(
    200,
    fc.property(areas, sizes, fc.nat(), (area, size, seed) => {
      expect(faultsOfBoard(boardFromSeed(area, size, seed).board)).toEqual([]);
    }),
  );
});

test('a board keeps to its box and is legal, and is refused only if none could be', () => {
  check(
    200,
    fc.property(areas, sizes, fc.nat(), boxes, (area, size, seed, box) => {
      if (boxFaultOf(area, box)) {
        expect(anyBoardFits(area, box)).toBe(false);
        expect(() => boardFromSeed(area, size, seed, box)).toThrow(/Bring \d more/);
      } else {
        const boxed = boardFromSeed(area, size, seed, box);
        expect([...kindsOverBox(typesOf(boxed), box), ...faultsOfBoard(boxed.board)]).toEqual([]);
      }
    }),
  );
});

test('a board that already fits is unchanged, even by a box with nothing to spare', () => {
  check(
    100,
    fc.property(areas, sizes, fc.nat(), (area, size, seed) => {
      const free = boardFromSeed(area, size, seed);
      const fewest = (kind) =>
        range(0, 20).find((count) => kindsOverBox(typesOf(free), { [kind]: count }).length === 0);
      const box = Object.fromEntries(BOX_KINDS.map((kind) => [kind, fewest(kind)]));
      expect(boardFromSeed(area, size, seed, box)).toEqual({ ...free, box });
    }),
  );
});

const EMPTY = { woods: 0, hills: 0, fields: 0, marshes: 0, rough: 0, houses: 0 };
const hills = { name: '', compulsory: 'steep-hill', optional: ['gentle-hill', 'woods'], excluded: [] };

test.each([
  [forest, { woods: 1 }, '1 more wood'],
  [forest, EMPTY, '2 more woods'],
  [riverCountry, EMPTY, '2 more marshes'],
  [hills, { ...EMPTY, hills: 2 }, '2 more hills'],
])('the refusal says what to bring: %#', (area, box, more) => {
  expect(boxFaultOf(area, box)).toBe(`No legal board for this area fits the terrain box. Bring ${more}.`);
});

test('a second river is laid if nothing else makes four pieces', () => {
  const boxed = boardFromSeed(riverCountry, 24, 7, { ...EMPTY, marshes: 2 });
  expect(typesOf(boxed)).toEqual(['river', 'river', 'marsh', 'marsh']);
  expect(boxed.rolls.map(({ label }) => label)).toContain('Terrain box');
});

test('Why? gives the chance of one river, which any face but 1 gives', () => {
  const rolls = range(1, 30).map((seed) =>
    boardFromSeed(forest, 24, seed).rolls.find(({ label }) => label.endsWith('optional river')),
  );
  expect(new Set(rolls.map(({ result, chance }) => `${result} ${Math.round(chance * 6)}/6`))).toEqual(
    new Set(['None 1/6', 'One 5/6']),
  );
});

test.each([
  ['inches', { width: 72, height: 48 }, '6 × 4\u00a0ft'],
  ['inches', 30, '2½ × 2½\u00a0ft'],
  ['inches', { width: 60, height: 44 }, '60 × 44\u00a0in'],
  ['centimetres', { width: 72, height: 48 }, '183 × 122\u00a0cm'],
] as const)('in %s, a table of %j is %s', (unit, size, words) => {
  expect(sizeOnTable(unit, size)).toBe(words);
});
