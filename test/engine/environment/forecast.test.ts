import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardsLeft, FULL_DECK } from '../../../src/engine/chance/deck';
import { groundAt, sceneAfterDraw } from '../../../src/engine/environment/draw';
import { forecast, groundForecast } from '../../../src/engine/environment/forecast';
import { openingScene } from '../../../src/engine/environment/scene';
import { START, TRACKERS } from '../../../src/engine/environment/trackers';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { TERRAINS } from '../../../src/engine/terrain/terrain';
import { anyMarkers, anyRules } from '../../support/arbitraries';

const closeTo = (chances) => chances.map((chance) => expect.closeTo(chance, 12));
const sceneAt = (markers) => ({
  seed: 1,
  markers,
  water: 'river',
  ground: groundAt('clear', 84, BUILT_IN_ONLY),
});

/** Deals every ordered pair of the cards, and counts what they bring. */
function expectOddsToBeCounted(scene, rules, cards) {
  const scenes = cards.flatMap((tens) =>
    cards
      .filter((ones) => ones !== tens)
      .map((ones) => sceneAfterDraw(scene, [tens, ones], 1, rules, BUILT_IN_ONLY)),
  );
  const share = (read) => (value) => scenes.filter((next) => read(next) === value).length / scenes.length;
  const shares = (values, read) => Object.fromEntries(values.map((value) => [value, share(read)(value)]));
  const odds = forecast(scene, rules, cards);
  for (const tracker of TRACKERS) {
    expect(odds[tracker]).toEqual([1, 2, 3, 4, 5, 6, 7].map(share((next) => next.markers[tracker])));
  }
  expect(odds.direction).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map(share((next) => next.markers.direction)));
  expect(odds.water).toEqual(shares(Object.keys(odds.water), (next) => next.water));
  expect(odds.terrain).toEqual(shares(TERRAINS, (next) => next.ground.terrain));
  const rowOf = (next) => next.ground.row.text;
  expect(Object.fromEntries(groundForecast(scene, rules, cards, BUILT_IN_ONLY))).toEqual(
    shares([...new Set(scenes.map(rowOf))], rowOf),
  );
}

test('a full deck gives the chances that the rules imply', () => {
  const { population, wind, water, terrain } = forecast(openingScene(1), {}, FULL_DECK);
  const [agree, differ] = [(20 / 40) * (19 / 39), (20 / 40) * (20 / 39)];
  expect(population).toEqual(closeTo([0, agree, differ, 0, differ, agree, 0]));
  expect(wind).toEqual([0.2, 0.6, 0.2, 0, 0, 0, 0]);
  expect(water.none).toBe(0.7);
  expect(water['large-lake']).toBeCloseTo((4 / 40) * (3 / 39), 12);
  expect([terrain.marshy, terrain.clear, terrain.rough, terrain.mountainous, terrain.wooded]).toEqual(
    closeTo([agree, differ, differ, agree, 0]),
  );
});

test('on the Frontier people thin out half the time, and gather in 19 draws of 78', () => {
  expect(forecast(openingScene(1), { frontier: true }, FULL_DECK).population).toEqual(
    closeTo([0, 0, 19 / 78, 20 / 78, 1 / 2, 0, 0]),
  );
});

test('ground by dice gives each row the chance that its table prints', () => {
  const rules = { groundByDice: 'app', locks: ['elevation'] };
  const odds = groundForecast(
    sceneAt({ ...START, elevation: 3 }),
    rules,
    FULL_DECK.slice(0, 6),
    BUILT_IN_ONLY,
  );
  expect(odds.slice(0, 2)).toEqual([
    ['Featureless', 0.7],
    ['Hill', 0.07],
  ]);
});

const PACES = [{}, { gentle: true }, { frontier: true }, { gentle: true, frontier: true }];
const STEERS = [[], ['uphill'], ['downhill'], ['people'], ['wild'], ['water'], ['uphill', 'wild', 'water']];

test.each(PACES.flatMap((pace) => STEERS.map((steers) => ({ ...pace, steers }))))(
  'the odds equal a count over the whole deck under %j',
  (rules) => expectOddsToBeCounted(sceneAt({ ...START, population: 2, elevation: 6 }), rules, FULL_DECK),
);

test('the odds equal a count over the cards left, from anywhere and under any house rules', () => {
  fc.assert(
    fc.property(anyMarkers, anyRules, fc.nat(), fc.nat(19), (markers, rules, seed, draws) => {
      expectOddsToBeCounted(sceneAt(markers), rules, cardsLeft({ seed, shuffles: 0, dealt: 2 * draws }));
    }),
    { numRuns: 40 },
  );
});
