import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RANKS } from '../../../src/engine/chance/deck';
import { numberSpelled } from '../../../src/engine/environment/draw';
import { moveMarkers } from '../../../src/engine/environment/moves';
import {
  compassLabel,
  has,
  positionLabel,
  START,
  TRACKER_RULES,
  TRACKERS,
} from '../../../src/engine/environment/trackers';
import { waterLabel, waterOf } from '../../../src/engine/environment/water';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { anyMarkers, anyRank } from '../../support/arbitraries';
import { testCampaign } from '../../support/campaign';
import { enterCards } from '../../support/cards';

// Population, elevation, weather, temperature and wind, for each Tens card.
const CHART = {
  1: [-1, -1, -1, +1, -1],
  2: [+1, -1, -1, +1, 0],
  3: [-1, -1, -1, +1, 0],
  4: [+1, -1, +1, -1, -1],
  5: [-1, -1, -1, +1, 0],
  6: [+1, +1, +1, -1, 0],
  7: [-1, +1, -1, -1, 0],
  8: [+1, +1, +1, +1, +1],
  9: [-1, +1, +1, -1, +1],
  10: [+1, +1, +1, -1, 0],
};
const WATER_ALONE = { 3: 'Marsh or swamp', 6: 'Stream or river', 9: 'Lake or sea' };
const WATER_PAIRS = {
  '3,3': 'Large swamp',
  '6,6': 'Large river',
  '9,9': 'Large lake or open sea',
  '3,6': 'River with a swampy margin',
  '6,9': 'River leading to a lake',
  '3,9': 'Lake with a marshy shore',
};
const PAIRS = RANKS.flatMap((tens) => RANKS.map((ones) => [tens, ones]));

function inWords({ markers, water, ground }) {
  const labels = TRACKERS.map((tracker) => positionLabel(tracker, markers[tracker]));
  return [
    ...labels,
    compassLabel(markers.direction),
    waterLabel(water),
    `${ground.terrain} ${ground.number}: ${ground.row.text}`,
  ].join(' | ');
}

test.each(PAIRS)('Tens %i with Ones %i follows the change chart', (tens, ones) => {
  const main = (column) => 4 + CHART[tens][column] * (CHART[ones][column] === CHART[tens][column] ? 2 : 1);
  expect(moveMarkers(START, tens, ones, {}).markers).toEqual({
    population: main(0),
    elevation: main(1),
    weather: main(2),
    temperature: main(3),
    wind: 2 + CHART[tens][4],
    direction: (16 + tens - ones) % 8,
  });
  expect(waterLabel(waterOf(tens, ones))).toBe(
    WATER_PAIRS[[tens, ones].sort().join()] ?? WATER_ALONE[tens] ?? 'None',
  );
});

test('the worked example', () => {
  const campaign = testCampaign();
  const scenes = [
    [6, 9],
    [8, 10],
    [1, 3],
  ].map(([tens, ones]) => campaign.play(enterCards(tens, ones)).state.scene);
  expect(scenes.map(inWords)).toEqual([
    'Settlement | Low Mountains | Heavy Rain | Cold | Light Breeze | SW | River leading to a lake | mountainous 69: Rough Ground',
    'No Population | Deep Valley | Storm | Cool | Gusty Breeze | SE | None | wooded 80: Hill',
    'Settlement | Low Mountains | Light Rain/Showers | Warm | Light Breeze | NE | None | mountainous 13: Featureless',
  ]);
  expect(scenes.map((scene) => Boolean(scene.highland))).toEqual([false, true, false]);
});

describe('the source’s rationale', () => {
  const is = (tracker) => (rank) => has(TRACKER_RULES[tracker].quality, rank);
  const not = (quality) => (rank) => !quality(rank);
  const [odd, prime, fibonacci] = ['population', 'weather', 'temperature'].map(is);
  const low = not(is('elevation'));
  const share = (among, quality) =>
    (100 * RANKS.filter(among).filter(quality).length) / RANKS.filter(among).length;

  test.each([
    [60, 'low cards are odd', low, odd],
    [80, 'primes are low', prime, low],
    [80, 'primes are odd', prime, odd],
    [80, 'primes are Fibonacci', prime, fibonacci],
    [80, 'Fibonacci cards are low', fibonacci, low],
    [60, 'Fibonacci cards are odd', fibonacci, odd],
  ])('%i in 100 %s, and likewise their opposites', (expected, _, among, quality) => {
    expect([share(among, quality), share(not(among), not(quality))]).toEqual([expected, expected]);
  });
});

test('the cards spell each number from 1 to 100 once', () => {
  expect([numberSpelled(10, 5), numberSpelled(5, 10), numberSpelled(10, 10)]).toEqual([5, 50, 100]);
  const spelled = PAIRS.map(([tens, ones]) => numberSpelled(tens, ones)).sort((a, b) => a - b);
  expect(spelled).toEqual(PAIRS.map((_, index) => index + 1));
});

test('elevation wraps both ways, and the other markers stop at their ends', () => {
  expect(moveMarkers({ ...START, elevation: 7 }, 6, 9, {}).markers.elevation).toBe(2);
  expect(moveMarkers({ ...START, elevation: 1 }, 2, 9, {}).markers.elevation).toBe(7);
  fc.assert(
    fc.property(anyMarkers, anyRank, anyRank, (from, tens, ones) => {
      const { markers } = moveMarkers(from, tens, ones, {});
      TRACKERS.forEach((tracker, column) => {
        const doubled = tracker !== 'wind' && CHART[ones][column] === CHART[tens][column];
        const free = from[tracker] + CHART[tens][column] * (doubled ? 2 : 1);
        expect(markers[tracker]).toBe(
          tracker === 'elevation' ? ((free + 6) % 7) + 1 : Math.min(7, Math.max(1, free)),
        );
      });
    }),
    { numRuns: 500 },
  );
});

test('the Gentle pace takes one step when the cards agree, and never wraps', () => {
  fc.assert(
    fc.property(anyMarkers, anyRank, anyRank, (from, tens, ones) => {
      const { markers } = moveMarkers(from, tens, ones, { gentle: true });
      TRACKERS.forEach((tracker, column) => {
        const push = CHART[tens][column];
        const moves =
          tracker === 'wind' ? push < 0 || from.wind < 3 || ones >= 6 : CHART[ones][column] === push;
        expect(markers[tracker]).toBe(Math.min(7, Math.max(1, from[tracker] + (moves ? push : 0))));
      });
    }),
    { numRuns: 500 },
  );
});

describe('setting by hand', () => {
  test('before any draw makes a full scene, and is no draw', () => {
    const { state } = testCampaign().play(setByHand({ elevation: 3, water: 'lake' }));
    const { terrain, number, row } = state.scene.ground;
    expect([terrain, state.scene.water, state.draws, state.deck.dealt]).toEqual(['clear', 'lake', 0, 0]);
    expect(number).toBeGreaterThanOrEqual(row.min);
    expect(number).toBeLessThanOrEqual(row.max);
  });

  test('selects the table again and keeps the number', () => {
    const campaign = testCampaign();
    campaign.play(enterCards(6, 9));
    expect(campaign.play(setByHand({ elevation: 2 })).state.scene.ground).toMatchObject({
      terrain: 'marshy',
      number: 69,
      row: { text: 'Dense Brush' },
    });
  });

  test('a chosen table lasts for its scene only', () => {
    const campaign = testCampaign();
    campaign.play(enterCards(6, 9));
    campaign.play(setByHand({ terrain: 'clear' }));
    expect(campaign.play(setByHand({ weather: 1 })).state.scene.ground.terrain).toBe('clear');
    expect(campaign.play(enterCards(8, 10)).state.scene.ground.terrain).toBe('wooded');
  });
});
