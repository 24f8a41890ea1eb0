import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  directionTo,
  FIRST_HEX,
  HEX_DIRECTIONS,
  hexesApart,
  hexLabel,
  hexOfLabel,
  neighbourOf,
  oppositeOf,
  positionsWithin,
} from '../../../src/engine/geometry/hex-grid';
import { hexId, hexIdRanges } from '../../../src/engine/geometry/hex-id';

const coordinate = fc.integer({ min: -300, max: 300 });
const position = fc.record({ column: coordinate, row: coordinate }, { noNullPrototype: true });
const around = (centre) => HEX_DIRECTIONS.map((direction) => hexLabel(neighbourOf(centre, direction)));

test('even columns sit lower, as in Text Mapper', () => {
  expect(around(FIRST_HEX)).toEqual(['5049', '5150', '5151', '5051', '4951', '4950']);
  expect(around({ column: 51, row: 50 })).toEqual(['5149', '5249', '5250', '5151', '5050', '5049']);
});

test.each([
  [50, 50, '5050'],
  [1, 9, '0109'],
  [100, 50, '100.50'],
  [50, 0, '50.0'],
  [-3, 7, '-3.7'],
])('column %i, row %i is %s', (column, row, label) => {
  expect(hexLabel({ column, row })).toBe(label);
  expect(hexOfLabel(label)).toEqual({ column, row });
});

test('a step and its opposite come back, on either side of zero', () => {
  fc.assert(
    fc.property(position, fc.constantFrom(...HEX_DIRECTIONS), (from, direction) => {
      const next = neighbourOf(from, direction);
      expect(hexesApart(from, next)).toBe(1);
      expect(directionTo(from, next)).toBe(direction);
      expect(hexId(neighbourOf(next, oppositeOf(direction)))).toBe(hexId(from));
    }),
  );
});

test('each ring has six more hexes than the last', () => {
  expect([0, 1, 2, 3].map((reach) => positionsWithin(FIRST_HEX, reach).length)).toEqual([1, 7, 19, 37]);
});

test('the id ranges of a block hold all of it, and nothing from other rows', () => {
  fc.assert(
    fc.property(position, (from) => {
      const to = { column: from.column + 5, row: from.row + 4 };
      const ranges = hexIdRanges({ from, to });
      for (const hex of positionsWithin(from, 10)) {
        const listed = ranges.some(([first, last]) => first <= hexId(hex) && hexId(hex) <= last);
        const inRows = hex.row >= from.row && hex.row <= to.row;
        if (!inRows) expect(listed).toBe(false);
        else if (hex.column >= from.column && hex.column <= to.column) expect(listed).toBe(true);
      }
    }),
    { numRuns: 20 },
  );
});
