import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COUNTRY_TERRAINS, countryOf } from '../../../src/engine/environment/country';
import { sceneAfterDraw } from '../../../src/engine/environment/draw';
import { moveMarkers } from '../../../src/engine/environment/moves';
import { openingScene } from '../../../src/engine/environment/scene';
import { steersAfter } from '../../../src/engine/environment/steering';
import { START } from '../../../src/engine/environment/trackers';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { anyMarkers, anyRank } from '../../support/arbitraries';

const within = (position) => Math.min(7, Math.max(1, position));
const drawn = (scene, tens, ones, rules, seed = 1, d100 = undefined) =>
  sceneAfterDraw(scene, [{ rank: tens }, { rank: ones }], seed, rules, BUILT_IN_ONLY, d100);

test.each([
  ['uphill', 'elevation', +1, (rank) => rank > 5],
  ['downhill', 'elevation', -1, (rank) => rank > 5],
  ['people', 'population', -1, (rank) => rank % 2],
  ['wild', 'population', +1, (rank) => rank % 2],
])('steering %s fixes the way that %s moves, and the cards give the size', (steer, tracker, way, kindOf) => {
  fc.assert(
    fc.property(anyMarkers, anyRank, anyRank, fc.boolean(), (from, tens, ones, gentle) => {
      const size = (kindOf(tens) === kindOf(ones) ? 2 : 1) - (gentle ? 1 : 0);
      expect(moveMarkers(from, tens, ones, { gentle, steers: [steer] }).markers).toEqual({
        ...moveMarkers(from, tens, ones, { gentle }).markers,
        [tracker]: within(from[tracker] + way * size),
      });
    }),
  );
});

test('a lock outranks a steer', () => {
  expect(moveMarkers(START, 6, 9, { steers: ['uphill'], locks: ['elevation'] }).markers.elevation).toBe(4);
});

test('height, people and water are separate steers, and a second choice clears one', () => {
  const after = (...chosen) => chosen.reduce((steers, steer) => steersAfter(steer, steers), []);
  expect(after('water', 'wild', 'uphill')).toEqual(['uphill', 'wild', 'water']);
  expect(after('uphill', 'wild', 'downhill')).toEqual(['downhill', 'wild']);
  expect(after('uphill', 'wild', 'uphill')).toEqual(['wild']);
});

test('following the water keeps it, unless the cards bring their own', () => {
  const river = drawn(openingScene(1), 6, 1, {});
  expect(drawn(river, 2, 9, { steers: ['water'] }).water).toBe('river');
  expect(drawn(river, 9, 2, { steers: ['water'] }).water).toBe('lake');
  expect(drawn(river, 2, 9, {}).water).toBe('none');
});

test('the Frontier replaces either pace’s rule for population, and a steer turns its step', () => {
  fc.assert(
    fc.property(anyMarkers, anyRank, anyRank, fc.boolean(), (from, tens, ones, gentle) => {
      const step = tens % 2 === 0 ? 1 : ones % 2 === 1 ? -1 : 0;
      const population = (steers) =>
        moveMarkers(from, tens, ones, { gentle, frontier: true, steers }).markers.population;
      expect(population([])).toBe(within(from.population + step));
      expect(population(['people'])).toBe(within(from.population - Math.abs(step)));
    }),
  );
});

test('each Country leaves the mountains as they are', () => {
  const lettersOf = (country) => COUNTRY_TERRAINS[country].map((terrain) => terrain.slice(0, 2)).join(' ');
  expect(lettersOf('Forest')).toBe('wo wo wo wo wo mo mo');
  expect(lettersOf('Marshland')).toBe('ma ma ma ma ro mo mo');
  expect(lettersOf('Open country')).toBe('cl cl cl cl ro mo mo');
  expect([countryOf({ terrains: COUNTRY_TERRAINS.Marshland }), countryOf({})]).toEqual([
    'Marshland',
    undefined,
  ]);
});

test('ground by dice frees the row from the river, and takes a real d100', () => {
  const numbers = Array.from(
    { length: 1000 },
    (_, seed) => drawn(openingScene(1), 6, 1, { groundByDice: 'app' }, seed).ground.number,
  );
  expect([new Set(numbers).size, Math.min(...numbers), Math.max(...numbers)]).toEqual([100, 1, 100]);
  expect(drawn(openingScene(1), 6, 1, { groundByDice: 'real' }, 1, 97)).toMatchObject({
    water: 'river',
    ground: { terrain: 'rough', number: 97, row: { text: 'Pond' } },
  });
});
