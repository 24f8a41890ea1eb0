import { expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/chance/dice';
import { boundsOf, formulaOf, parseFormula } from '../../../src/engine/chance/formula';
import { assertPossible, chanceBetween, oddsOf } from '../../../src/engine/chance/odds';
import { range } from '../../../src/engine/lists';
import { createRoller } from '../../../src/engine/tables/roller';
import { rowsOf } from '../../../src/engine/tables/table';
import { scriptedDice } from '../../support/dice';

test('a roll on one stream shifts no other', () => {
  const [plain, disturbed] = [seededDice(7), seededDice(7)];
  disturbed('river')(6);
  const tenRolls = (source) => range(1, 10).map(() => source('section')(100));
  expect(tenRolls(disturbed)).toEqual(tenRolls(plain));
});

test('neighbouring seeds reach all 19 totals of d12+d8', () => {
  const totals = range(1, 2400).map((seed) => createRoller(seededDice(seed)).total('', 'd12+d8'));
  expect(new Set(totals).size).toBe(19);
});

test.each([
  ['d6', 1, 6],
  ['2D6 + 1', 3, 13],
  ['d12+d8', 2, 20],
  ['d%', 1, 100],
  ['d66', 11, 66],
  ['4d6x10', 40, 240],
  ['d6-d4', -3, 5],
  ['3', 3, 3],
  ['4dF', -4, 4],
  ['dF+1', 0, 2],
  ['d00', 1, 100],
  ['d6 x 1,000', 1000, 6000],
])('%s runs from %i to %i', (text, min, max) => {
  expect(boundsOf(formulaOf(text))).toEqual({ min, max });
});

test.each(['', 'd', 'd0', '0d6', '101d6', '2d6+', 'six'])('“%s” is no formula', (text) => {
  expect(parseFormula(text)).toBeUndefined();
});

test('odds are counted exactly', () => {
  expect(chanceBetween('2d6', 7, 7)).toBeCloseTo(6 / 36, 12);
  expect(chanceBetween('d66', 11, 26)).toBeCloseTo(12 / 36, 12);
  expect(chanceBetween('4dF', 0, 0)).toBeCloseTo(19 / 81, 12);
  expect(chanceBetween('d1000000', 500_001, Infinity)).toBe(0.5);
  expect(() => assertPossible('d1000000', 0)).toThrow('1 to 1000000');
  expect(() => assertPossible('d66', 17)).toThrow('11 to 66');
  expect(() => oddsOf('100d1000')).toThrow('too many totals');
});

test('a roller records the dice, the row and its chance, also for real dice', () => {
  const table = { name: 'Sky', dice: '2d6', rows: rowsOf([2, 6, 'Rain'], [7, 12, 'Sun']) };
  const roller = createRoller(scriptedDice([1, 4]));
  roller.table(table);
  roller.on('later').table(table, { entered: 9 });
  expect(roller.rolls).toMatchObject([
    { faces: [1, 4], total: 5, result: 'Rain', range: '2-6', chance: expect.closeTo(15 / 36, 12) },
    { faces: [], total: 9, result: 'Sun', stream: 'later' },
  ]);
  expect(() => roller.table(table, { entered: 13 })).toThrow('2d6 cannot make 13');
});
