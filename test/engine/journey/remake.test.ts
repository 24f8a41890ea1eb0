import fc from 'fast-check';
import { expect, test } from 'vitest';
import { namePlace } from '../../../src/engine/campaign/places';
import { landOf, siteIn } from '../../../src/engine/campaign/site';
import { RANKS } from '../../../src/engine/chance/deck';
import { rollAnyway } from '../../../src/engine/encounter/commands';
import { checkToday } from '../../../src/engine/encounter/days';
import { clockLabel } from '../../../src/engine/environment/clock';
import { HEX_DIRECTIONS } from '../../../src/engine/geometry/hex-grid';
import { setJourneyOptions } from '../../../src/engine/journey/commands';
import { makeFind } from '../../../src/engine/journey/find-commands';
import { range } from '../../../src/engine/lists';
import { correctCard as correct, LAND_KEPT } from '../../../src/engine/play/correction';
import { camp } from '../../../src/engine/play/draw';
import { goBack } from '../../../src/engine/play/go-back';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { enterCards } from '../../support/cards';
import { at } from './support';
import { plainsJourney, testJourney } from './travelling';

const rank = fc.constantFrom(...RANKS);
const moves = fc.array(fc.tuple(fc.constantFrom(...HEX_DIRECTIONS), rank, rank), {
  minLength: 2,
  maxLength: 9,
});

function walked(seed, steps) {
  const journey = testJourney(seed);
  // No check is rolled, so nothing is played on any hex.
  journey.play(setJourneyOptions({ milesPerHex: 6, realDice: true }));
  for (const step of steps) journey.move(...step);
  return journey;
}

const skyOf = ({ state }) => ({ ...state.scene.markers, population: 0, elevation: 0 });
const mapOf = (journey) =>
  ['hex', 'settlement'].map((name) => journey.list(name).map(({ site, ...rest }) => rest));

test('correcting the latest move, even twice, gives the map and the clock that the right cards would have', () => {
  fc.assert(
    fc.property(fc.nat(), moves, rank, rank, (seed, steps, tens, ones) => {
      const [direction, wrongTens, wrongOnes] = steps.at(-1);
      fc.pre(tens !== wrongTens && ones !== wrongOnes);
      const journey = walked(seed, steps);
      const before = [journey.state, mapOf(journey)];
      journey.play(correct(steps.length, 'Tens', tens));
      journey.play(correct(steps.length, 'Ones', ones));
      const right = walked(seed, [...steps.slice(0, -1), [direction, tens, ones]]);
      expect(mapOf(journey)).toEqual(mapOf(right));
      expect([skyOf(journey), landOf(journey.state.scene)]).toEqual([
        skyOf(right),
        landOf(right.state.scene),
      ]);
      expect([clockLabel(journey.state), journey.state.journey]).toEqual([
        clockLabel(right.state),
        right.state.journey,
      ]);
      expect(journey.known(journey.state.journey.hex).site).toBe(journey.state.site.id);
      journey.undo();
      journey.undo();
      expect([journey.state, mapOf(journey)]).toEqual(before);
    }),
    { numRuns: 40 },
  );
});

test('correcting an earlier move works out only the sky again, and says so', () => {
  fc.assert(
    fc.property(fc.nat(), moves, rank, (seed, [[direction, wrong, ones], ...later], tens) => {
      fc.pre(tens !== wrong);
      const journey = walked(seed, [[direction, wrong, ones], ...later]);
      const kept = () => [
        journey.list('hex'),
        landOf(journey.state.scene),
        journey.state.site,
        journey.state.minute,
      ];
      const before = kept();
      expect(journey.play(correct(1, 'Tens', tens)).summary).toContain(LAND_KEPT);
      expect(kept()).toEqual(before);
      expect(skyOf(journey)).toEqual(skyOf(walked(seed, [[direction, tens, ones], ...later])));
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['an encounter', (journey) => journey.play(rollAnyway())],
  ['its elevation set to what it was', (journey) => journey.play(setByHand({ elevation: 3 }))],
  ['a name', (journey) => journey.edit(namePlace('Here', siteIn(journey.state)))],
  ['the referee’s find', (journey) => journey.play(makeFind(at('5049'), 'ruin'))],
])('a hex with %s keeps its land', (_, playThere) => {
  const journey = plainsJourney();
  journey.move('N', 2, 7);
  playThere(journey);
  expect(journey.play(correct(1, 'Tens', 9)).summary).toContain(LAND_KEPT);
  expect([journey.hex('5049').water, journey.state.scene.water]).toEqual(['none', 'none']);
});

test('the scene agrees with its hex after the elevation is set to what it was, and the move corrected', () => {
  const journey = testJourney();
  const { elevation } = journey.move('N', 7, 8).state.scene.markers;
  journey.play(setByHand({ elevation }));
  journey.play(correct(1, 'Tens', 2));
  expect([journey.hex('5049').elevation, journey.state.scene.markers.elevation]).toEqual([
    elevation,
    elevation,
  ]);
});

test('through moves, checks, Camps and settings, a correction gives the right sky over the hex’s own land', () => {
  const quiet = range(1, 6).map(() => ({ check: 1 }));
  const cards = fc.tuple(rank, rank);
  const anyTurn = fc.oneof(
    { weight: 4, arbitrary: fc.record({ heading: fc.constantFrom(...HEX_DIRECTIONS), entered: cards }) },
    fc.record({ entered: cards }),
    fc.record({
      command: fc.constantFrom(checkToday(quiet, 'now'), rollAnyway(), setByHand({ weather: 2 })),
    }),
    fc.record({ command: fc.integer({ min: 3, max: 5 }).map((elevation) => setByHand({ elevation })) }),
    { weight: 3, arbitrary: fc.record({ back: fc.nat(1), tens: rank }) },
  );
  const play = (journey, { command, heading, entered }) =>
    heading ? journey.move(heading, ...entered) : journey.play(command ?? camp({ entered, real: quiet }));
  fc.assert(
    fc.property(fc.nat(), fc.array(anyTurn, { minLength: 8, maxLength: 14 }), (seed, turns) => {
      const [journey, right] = [walked(seed, []), walked(seed, [])];
      const played = [];
      for (const { back, tens, ...turn } of turns) {
        const wrong = played.filter(({ entered }) => entered).at(-1 - back);
        if (tens === undefined) {
          play(journey, turn);
          played.push(turn);
        } else if (wrong && wrong.entered[0] !== tens) {
          journey.play(correct(journey.state.draws - back, 'Tens', tens));
          wrong.entered = [tens, wrong.entered[1]];
        }
        const {
          seed: itsSeed,
          population,
          elevation,
          water,
          ground,
          site,
        } = journey.known(journey.state.journey.hex);
        expect(landOf(journey.state.scene)).toMatchObject({
          seed: itsSeed,
          population,
          elevation,
          water,
          ground,
        });
        expect(journey.state.site.id).toBe(site);
      }
      for (const turn of played) play(right, turn);
      expect(skyOf(journey)).toEqual(skyOf(right));
    }),
    { numRuns: 30 },
  );
});

test('a quiet Camp since does not stop the hex being remade, and keeps its clock', () => {
  const journey = plainsJourney();
  journey.move('N', 2, 7);
  journey.play(camp({ entered: [4, 4], real: [{ check: 1 }] }));
  journey.play(correct(1, 'Tens', 9));
  expect([journey.hex('5049').water, journey.state.scene.water]).toEqual(['lake', 'lake']);
  expect(clockLabel(journey.state)).toBe('Day 2, 08:00');
  journey.move('N', 2, 7);
  journey.play(goBack());
  expect([journey.state.site.id, journey.state.scene.water]).toEqual([journey.hex('5049').site, 'lake']);
});

test('a draw from before the journey cannot change the first hex', () => {
  const journey = testJourney(1, [enterCards(2, 7)]);
  const { site, scene } = journey.state;
  journey.play(correct(1, 'Tens', 9));
  expect([journey.state.site, landOf(journey.state.scene)]).toEqual([site, landOf(scene)]);
  expect(journey.state.scene.markers.weather).toBe(5);
});
