import { expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/chance/dice';
import { SETTLEMENT_NAMES } from '../../../src/engine/journey/names';
import { setRoad } from '../../../src/engine/journey/roads';
import { resettle } from '../../../src/engine/journey/settlements';
import { createRoller } from '../../../src/engine/tables/roller';
import { at, testMap } from './support';

const [CITY, LARGE_TOWN, SMALL_TOWN, VILLAGE, SETTLEMENT] = [1, 2, 3, 4, 5];

/** A settlement at 5050, and known land running south from it up to the given row. */
function southOf(population, row, founding) {
  const land = Object.fromEntries(Array.from({ length: row - 51 }, (_, index) => [`50${51 + index}`, {}]));
  return testMap({ ...land, 5050: { population, settlement: 'Oldham' } }, founding);
}

test('less than a Village founds nothing', () => {
  expect(testMap().uncover('5050', { population: SETTLEMENT })).not.toHaveProperty('settlement');
});

test.each([
  [CITY, 3],
  [LARGE_TOWN, 2],
  [SMALL_TOWN, 2],
  [VILLAGE, 1],
])(
  'population %i is outskirts within %i hexes of its equal, and a settlement beyond',
  (population, reach) => {
    const near = southOf(population, 50 + reach).uncover(`50${50 + reach}`, { population });
    expect(near).toMatchObject({ population, outskirtsOf: at('5050'), roads: ['N'] });
    expect(near).not.toHaveProperty('settlement');
    expect(southOf(population, 51 + reach).uncover(`50${51 + reach}`, { population })).toHaveProperty(
      'settlement',
    );
  },
);

test('a settlement keeps its name when a larger one is founded beside it', () => {
  const map = southOf(VILLAGE, 51);
  map.uncover('5051', { population: SMALL_TOWN });
  expect(map.hex('5050').settlement).toBe('Oldham');
  expect(map.hex('5051')).toHaveProperty('settlement');
});

test.each([
  [56, 7],
  [57, 0],
])('a settlement in row %i has a road of %i hexes to one in row 50', (row, length) => {
  const map = southOf(VILLAGE, row);
  map.uncover(`50${row}`, { population: VILLAGE });
  expect(map.withRoads()).toHaveLength(length);
});

test('a road takes the quickest way, round the mountains', () => {
  const map = testMap({
    5050: { population: VILLAGE, settlement: 'Oldham' },
    5051: { terrain: 'mountainous' },
    5052: { terrain: 'mountainous' },
    5151: {},
    5152: {},
    5153: {},
  });
  map.uncover('5053', { population: VILLAGE });
  expect(map.withRoads()).toEqual(['5050', '5053', '5151', '5152', '5153']);
});

test('a road by hand needs two known hexes', () => {
  expect(() => setRoad(testMap({ 5050: {} }), at('5050'), 'N', true)).toThrow('explored hex at each end');
});

test('a name suits its land, and is rolled again if it is taken', () => {
  const village = { population: VILLAGE, water: 'river' };
  const dice = { name: [5, 1, 6, 2] };
  expect(testMap().uncover('5050', village, dice).settlement).toBe('Ashford');
  const isNameTaken = (name) => name === 'Ashford';
  expect(testMap({}, { isNameTaken }).uncover('5050', village, dice).settlement).toBe('Aspenbridge');
});

test('a player’s table gives whole names, and the hex’s number once it has run out', () => {
  const own = { id: 'mine', name: 'Mine', dice: 'd1', rows: [{ min: 1, max: 1, text: 'Ur' }] };
  const tables = {
    named: () => undefined,
    inPlaceOf: (id) => (id === SETTLEMENT_NAMES.id ? own : undefined),
  };
  const nameGiven = (taken) =>
    testMap({}, { tables, isNameTaken: () => taken }).uncover('5050', { population: CITY }).settlement;
  expect([nameGiven(false), nameGiven(true)]).toEqual(['Ur', 'Ur 5050']);
});

test('when a settlement is emptied by hand, its outskirts become one', () => {
  const map = southOf(VILLAGE, 51);
  map.uncover('5051', { population: VILLAGE });
  map.change(at('5050'), { population: 7 });
  resettle(map, at('5050'), createRoller(seededDice(1)), map.founding);
  expect(map.hex('5050')).not.toHaveProperty('settlement');
  expect(map.hex('5051')).toHaveProperty('settlement');
  expect(map.hex('5051')).not.toHaveProperty('outskirtsOf');
});
