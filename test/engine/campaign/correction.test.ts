import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { correctableDraws } from '../../../src/engine/campaign/draws';
import { moveBackTo } from '../../../src/engine/campaign/going-back';
import { namePlace } from '../../../src/engine/campaign/places';
import { sortableId } from '../../../src/engine/campaign/records';
import {
  setCountry,
  setFrontier,
  setGentlePace,
  setGroundByDice,
  setLock,
  stayHere,
  steer,
  switchWater,
  switchWind,
} from '../../../src/engine/campaign/referee-commands';
import { landOf, siteIn } from '../../../src/engine/campaign/site';
import { rollAnyway } from '../../../src/engine/encounter/commands';
import { checkToday } from '../../../src/engine/encounter/days';
import { COUNTRIES } from '../../../src/engine/environment/country';
import { LOCKABLE } from '../../../src/engine/environment/house-rules';
import { STEERS } from '../../../src/engine/environment/steering';
import { saveField } from '../../../src/engine/field/commands';
import { correctCard } from '../../../src/engine/play/correction';
import { camp, draw, reshuffle } from '../../../src/engine/play/draw';
import { goBack, returnTo } from '../../../src/engine/play/go-back';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { anyRank } from '../../support/arbitraries';
import { testCampaign } from '../../support/campaign';
import { drawCards, enterCards } from '../../support/cards';

const oneOf = (values) => fc.constantFrom(...values);
const position = fc.integer({ min: 1, max: 7 });

/** A 1 finds nothing in any region. */
const QUIET = [{ check: 1 }, { check: 1 }];

const anySetting = fc.oneof(
  fc.tuple(oneOf(LOCKABLE), fc.boolean()).map((lock) => setLock(...lock)),
  oneOf(STEERS).map(steer),
  oneOf(COUNTRIES).map(setCountry),
  oneOf([undefined, 'app', 'real']).map(setGroundByDice),
  fc
    .tuple(oneOf([stayHere, setGentlePace, setFrontier, switchWater, switchWind]), fc.boolean())
    .map(([set, on]) => set(on)),
  fc
    .tuple(oneOf(['population', 'elevation', 'weather', 'number']), position)
    .map(([part, to]) => setByHand({ [part]: to })),
  oneOf([
    setByHand({ water: 'lake' }),
    setByHand({ terrain: 'marshy' }),
    drawCards,
    reshuffle,
    checkToday(QUIET),
  ]),
);

const anyDraw = fc.record({
  entered: fc.tuple(anyRank, anyRank),
  d100: fc.option(fc.integer({ min: 1, max: 100 }), { nil: undefined }),
  camping: oneOf([false, false, false, true]),
});

const anyGame = (travel) =>
  fc.array(
    fc.oneof(
      { weight: 4, arbitrary: fc.record({ cards: anyDraw }) },
      { weight: 3, arbitrary: fc.record({ command: anySetting }) },
      { weight: 2, arbitrary: travel },
      { weight: 2, arbitrary: fc.record({ correct: fc.nat(9), card: oneOf([0, 1]), rank: anyRank }) },
    ),
    { minLength: 20, maxLength: 50, size: 'max' },
  );

/** Camp's checks bring nobody, since Go back leads to a site with an encounter as it was played. */
const drawOrCamp = (cards) => (cards.camping ? camp({ ...cards, real: QUIET }) : draw(cards));

/** A new campaign, played with no mistakes. */
function playedRightly(seed, turns) {
  const game = testCampaign(seed);
  for (const { cards, command } of turns) game.play(command ?? drawOrCamp(cards));
  return game;
}

function everything(game) {
  const records = ['site', 'visit', 'replaced', 'reworked'].map((name) => game.ask(({ list }) => list(name)));
  return structuredClone([game.state, records]);
}

/** Plays the moves, and after each correction compares the game with one in which the cards were right all along. */
function expectCorrectionsToHold(seed, moves, travel) {
  const game = testCampaign(seed);
  const turns = [];
  for (const move of moves) {
    if (move.cards || move.command) {
      const { state } = game.play(move.command ?? drawOrCamp(move.cards));
      turns.push({ ...move, number: state.draws });
    } else if (move.correct === undefined) travel(move, game, turns);
    else {
      const turn = turns.find(({ cards, number }) => cards && number === game.state.draws - move.correct);
      if (!turn || turn.cards.entered[move.card] === move.rank) continue;
      const correction = correctCard(turn.number, ['Tens', 'Ones'][move.card], move.rank);
      const before = everything(game);
      game.play(correction);
      game.undo();
      expect(everything(game)).toEqual(before);

      game.play(correction);
      turn.cards = { ...turn.cards, entered: turn.cards.entered.with(move.card, move.rank) };
      // The correction is a turn, and each turn has its own seed.
      turns.push({ command: () => ({ kind: 'rules', title: 'Wait', summary: '' }) });
      const right = playedRightly(seed, turns).state;
      expect([game.state.scene, game.state.rules, game.state.draws]).toEqual([
        right.scene,
        right.rules,
        right.draws,
      ]);
    }
  }
  return [game, playedRightly(seed, turns)];
}

test('a correction gives the scene that the right cards would have, and the same way back', () => {
  fc.assert(
    fc.property(fc.nat(), anyGame(fc.constant({})), (seed, moves) => {
      const [game, right] = expectCorrectionsToHold(seed, moves, (_, game, turns) => {
        if (game.state.cameFrom === undefined) return;
        game.play(goBack());
        turns.push({ command: goBack() });
      });
      while (right.state.cameFrom !== undefined) {
        expect(game.play(goBack()).state.scene).toEqual(right.play(goBack()).state.scene);
      }
      expect(game.state.cameFrom).toBeUndefined();
    }),
    { numRuns: 60 },
  );
});

test('a correction gives that scene through returns to places, which keep their land', () => {
  fc.assert(
    fc.property(fc.nat(), anyGame(fc.record({ place: fc.nat(2) })), (seed, moves) => {
      const places = [];
      expectCorrectionsToHold(seed, moves, ({ place }, game, turns) => {
        if (!places[place]) {
          if (!game.state.scene.ground) return;
          places[place] = game.state.site.id;
          game.edit(namePlace(`Place ${place}`, siteIn(game.state)));
          return;
        }
        const land = landOf(game.play(returnTo(places[place])).state.scene);
        const site = { id: `as played ${turns.length}`, since: 0, land };
        const command = (context) => {
          const { changes } = moveBackTo(site, context);
          return { kind: 'return', title: 'Return', summary: '', input: { site: site.id }, changes };
        };
        turns.push({ command });
      });
    }),
    { numRuns: 60 },
  );
});

function afterDraws(...hands) {
  const game = testCampaign();
  for (const hand of hands) game.play(enterCards(...hand));
  return game;
}

test('the worked example is reached by correcting its first card, in one entry', () => {
  const game = afterDraws([5, 9], [8, 10], [1, 3]);
  const entry = game.play(correctCard(1, 'Tens', 6));
  expect(entry).toMatchObject({
    id: 4,
    title: 'Correct the Tens card of draw 1 from 5 to 6',
    state: { draws: 3 },
  });
  expect(entry.state.scene).toMatchObject({
    markers: { population: 5, elevation: 6, weather: 5, temperature: 5, wind: 2, direction: 1 },
    ground: { terrain: 'mountainous', number: 13 },
  });
  expect(game.ask(({ list }) => list('replaced')).map(({ label }) => label)).toEqual([
    'Corrected',
    'Overtaken',
    'Overtaken',
  ]);
  expect(game.ask(({ entry }) => entry(1).title)).toBe('Draw 5 and 9');
  expect(game.ask(correctableDraws).at(-1)).toMatchObject({ number: 1, hand: [{ rank: 6 }, { rank: 9 }] });
});

test('a check that found nothing does not keep the mistyped land', () => {
  const game = afterDraws([6, 9]);
  game.play(checkToday(QUIET));
  game.play(enterCards(8, 10));
  game.play(correctCard(1, 'Tens', 2));
  expect(game.play(goBack()).state.scene).toMatchObject({
    markers: { elevation: 3 },
    ground: { terrain: 'clear', number: 29 },
  });
});

test('correcting a Camp that was the first action changes only the sky', () => {
  const game = testCampaign();
  const before = game.play(camp({ entered: [2, 4], real: QUIET })).state;
  const { state } = game.play(correctCard(1, 'Ones', 8));
  expect(siteIn(state)).toEqual(siteIn(before));
  // An 8 agrees with the 2 on temperature, and a 4 does not.
  expect([before.scene.markers.temperature, state.scene.markers.temperature]).toEqual([5, 6]);
});

describe.each([
  [
    'an encounter before a check that found nothing',
    (game) => [rollAnyway(), checkToday(QUIET)].map((command) => game.play(command)),
  ],
  ['a name', (game) => game.edit(namePlace('Ford', siteIn(game.state)))],
  ['a stored map', (game) => game.play(saveField())],
  [
    'a note',
    (game) => game.edit(() => [{ collection: 'note', id: sortableId(1), value: { text: 'Tracks' } }]),
  ],
])('a site with %s', (_, playThere) => {
  function played() {
    const game = afterDraws([5, 9]);
    playThere(game);
    return [game, siteIn(game.state)];
  }

  test('keeps its land, and going back after two corrections leads to it', () => {
    const [game, site] = played();
    game.play(enterCards(8, 10));
    game.play(correctCard(1, 'Tens', 6));
    game.play(correctCard(1, 'Ones', 7));
    expect(siteIn(game.play(goBack()).state)).toEqual({ ...site, meetingsOver: site.meetings });
  });

  test('is still where an earlier Go back went, under the corrected sky', () => {
    const [game, site] = played();
    game.play(enterCards(8, 10));
    game.play(goBack());
    const { state } = game.play(correctCard(1, 'Tens', 6));
    expect([siteIn(state), state.scene.markers.weather]).toEqual([
      { ...site, meetingsOver: site.meetings },
      7,
    ]);
  });

  test('is left for a new site, with nothing played on it, when its own draw is corrected', () => {
    const [game, site] = played();
    const { state } = game.play(correctCard(1, 'Tens', 6));
    expect(state.site.id).not.toBe(site.id);
    expect([state.site.field, state.scene.markers.elevation]).toEqual([undefined, 6]);
  });
});

test('only cards entered in the last ten draws can be corrected, however many entries lie between', () => {
  const game = afterDraws([1, 1], [2, 2]);
  for (let move = 0; move < 150; move++) game.play(reshuffle);
  game.play(drawCards);
  for (let drawn = 0; drawn < 8; drawn++) game.play(enterCards(3, 4));
  expect(game.ask(correctableDraws).map(({ number }) => number)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 2]);
  expect(() => game.play(correctCard(1, 'Tens', 5))).toThrow('last 10 draws');
  expect(() => game.play(correctCard(3, 'Tens', 5))).toThrow('a card entered');
  expect(() => game.play(correctCard(2, 'Tens', 2))).toThrow('already 2');
  expect(game.play(correctCard(2, 'Tens', 5)).written.length).toBeLessThan(30);
});
