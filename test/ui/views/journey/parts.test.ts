import { expect, test } from 'vitest';
import { FIRST_HEX, isInBounds, positionsWithin } from '../../../../src/engine/geometry/hex-grid';
import { range } from '../../../../src/engine/lists';
import { MAP_LIMITS, overLimit, partsOf } from '../../../../src/ui/views/journey/parts';

const { PNG, SVG, Print } = MAP_LIMITS;
const rowOf = (length) => range(1, length).map((step) => ({ column: 49 + step, row: 50 }));
const namesOf = (hexes, limit) => partsOf(hexes, FIRST_HEX, limit).map(({ name }) => name);

test('a map at the limit fits, and one past it is told the limit and its own size', () => {
  expect(overLimit(rowOf(50), PNG)).toBeUndefined();
  expect(overLimit(rowOf(51), PNG)).toBe('A picture holds 50 columns by 50 rows, and this map is 51 by 1.');
  expect(overLimit(rowOf(2500), SVG)).toBeUndefined();
  expect(overLimit(rowOf(2501), SVG)).toBe('An SVG holds 2,500 hexes, and this map has 2,501.');
});

test('a small map is offered whole, and one that is too large only in parts', () => {
  expect(namesOf(rowOf(5), PNG)).toEqual(['The whole map']);
  expect(namesOf(rowOf(52), PNG)).toEqual([
    'Around the party',
    'Part 1 of 2: 5050 to 7550, 26 hexes',
    'Part 2 of 2: 7650 to 101.50, 26 hexes',
  ]);
});

test('a map that fits one page can be printed over several too', () => {
  expect(namesOf(rowOf(20), Print)).toEqual([
    'The whole map',
    'Around the party',
    'Part 1 of 2: 5050 to 5950, 10 hexes',
    'Part 2 of 2: 6050 to 6950, 10 hexes',
  ]);
});

test.each(Object.values(MAP_LIMITS))('the parts for $name each fit, and hold every hex once', (limit) => {
  const hexes = positionsWithin(FIRST_HEX, 58);
  const held = partsOf(hexes, FIRST_HEX, limit)
    .filter(({ name }) => name.startsWith('Part'))
    .map(({ bounds }) => hexes.filter((hex) => isInBounds(hex, bounds)));
  expect(held.map((part) => overLimit(part, limit)).filter(Boolean)).toEqual([]);
  expect(held.flat()).toHaveLength(hexes.length);
  expect(new Set(held.flat()).size).toBe(hexes.length);
});
