import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXAMPLE_AREAS, faultOf, suggestedArea, warningOf } from '../../../src/engine/area/area';
import { boardFromSeed } from '../../../src/engine/area/campaign-boards';
import { generateBoard } from '../../../src/engine/area/generate';
import { checkBoard, placedOn, verdictOf } from '../../../src/engine/area/legality';
import { BOARD_SIZES, tableOfBoard } from '../../../src/engine/area/size';
import { EFFECT_NAMES, TERRAIN_TYPES, traitsOf } from '../../../src/engine/area/types';
import { START } from '../../../src/engine/environment/trackers';
import { WATERS } from '../../../src/engine/environment/water';
import { inBox } from '../../../src/engine/geometry/point';
import { narrowestOf } from '../../../src/engine/geometry/polygon';
import { range } from '../../../src/engine/lists';
import { scriptedDice } from '../../support/dice';

function expectLegal(board) {
  const pieces = placedOn(board);
  expect(verdictOf(checkBoard(board, pieces))).toBe('Legal');
  for (const { ground, across } of pieces.filter(({ type }) =>
    ['patch', 'block'].includes(traitsOf(type).form),
  )) {
    expect(narrowestOf(ground).width).toBeCloseTo(across, 6);
    expect(ground.every((point) => inBox(point, { x: 0, y: 0, ...tableOfBoard(board.size) }))).toBe(true);
  }
}

test.each(EFFECT_NAMES)('every area with compulsory %s gets a legal board', (compulsory) => {
  const others = EFFECT_NAMES.filter((type) => type !== compulsory);
  const pairs = others.flatMap((first, index) => others.slice(index + 1).map((second) => [first, second]));
  expect(pairs).toHaveLength(45);
  for (const [seed, optional] of pairs.entries()) {
    expectLegal(boardFromSeed({ name: '', compulsory, optional, excluded: [] }, 24, seed).board);
  }
});

test('any area, with any exclusions, gets a legal board or the reason why there is none', () => {
  const types = fc.shuffledSubarray(TERRAIN_TYPES, { minLength: 3 });
  fc.assert(
    fc.property(
      types,
      fc.constantFrom(...BOARD_SIZES),
      fc.nat(),
      ([compulsory, first, second, ...excluded], size, seed) => {
        const area = { name: '', compulsory, optional: [first, second], excluded };
        const fault = faultOf(area);
        if (fault) expect(() => boardFromSeed(area, size, seed)).toThrow(fault);
        else expectLegal(boardFromSeed(area, size, seed).board);
      },
    ),
    { numRuns: 200 },
  );
});

test('the dice choose the pieces, and rule 4 adds what they leave out', () => {
  const typesFor = (area, pieces) =>
    generateBoard({ area, size: 24 }, scriptedDice({ pieces }))
      .result.pieces.map(({ type }) => type)
      .sort();
  expect(typesFor(EXAMPLE_AREAS[0], [6, 2, 5, 1])).toEqual([
    'river',
    'rough',
    'rough',
    'woods',
    'woods',
    'woods',
    'woods',
  ]);
  expect(typesFor(EXAMPLE_AREAS[1], [1, 2])).toEqual(['gentle-hill', 'marsh', 'marsh', 'river']);
  const open = { name: '', compulsory: 'gentle-hill', optional: ['road', 'river'], excluded: [] };
  expect(typesFor(open, [1, 1, 1, 1, 1])).toEqual([
    'gentle-hill',
    'gentle-hill',
    'river',
    'road',
    'woods',
    'woods',
  ]);
});

test('every scene suggests an area that needs no warning, with its town or water compulsory', () => {
  const suggest = (population, elevation, water) =>
    suggestedArea({ scene: { markers: { ...START, population, elevation }, water }, rules: {} });
  const areas = range(1, 7).flatMap((people) =>
    range(1, 7).flatMap((height) => WATERS.map((water) => suggest(people, height, water))),
  );
  expect(areas.filter((area) => faultOf(area) ?? warningOf(area))).toEqual([]);
  expect(
    [suggest(1, 3, 'river'), suggest(7, 3, 'river'), suggest(7, 7, 'none')].map(
      ({ compulsory }) => compulsory,
    ),
  ).toEqual(['built-up-area', 'river', 'steep-hill']);
});
