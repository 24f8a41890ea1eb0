import { describe, expect, test } from 'vitest';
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
import { explainScene } from '../../../src/engine/environment/explanation';
import { upgradeHead } from '../../../src/engine/migrations/migrations';
import { goBack } from '../../../src/engine/play/go-back';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { readSceneLink, sceneLink } from '../../../src/formats/links/scene';
import { testCampaign } from '../../support/campaign';
import { enterCards } from '../../support/cards';

function after(...commands) {
  const campaign = testCampaign();
  for (const command of commands) campaign.play(command);
  return campaign.state;
}

function reasons({ scene, rules }) {
  return Object.fromEntries(
    explainScene(scene, rules).map((reason) => [reason.label.split(' · ')[0], reason]),
  );
}

const LAKE = enterCards(6, 9);
const NEXT = enterCards(8, 10);

test('following the water counts in its chance, as it does in the odds', () => {
  // A Tens 6 with no 3, 6 or 9 beside it, or else any of the 28 Tens cards that bring no water.
  const [river, none] = [(4 * 28) / (40 * 39), 28 / 40];
  const chance = (...commands) => reasons(after(enterCards(6, 2), ...commands))['Major water'].chance;
  expect(chance(enterCards(6, 4))).toBeCloseTo(river, 10);
  for (const next of [enterCards(6, 4), NEXT])
    expect(chance(steer('water'), next)).toBeCloseTo(river + none, 10);
});

test('it gives the cards, the rule, the row and its chance', () => {
  const why = reasons(after(LAKE, NEXT));
  expect(why.Elevation).toMatchObject({
    result: 'Low Mountains → Deep Valley',
    rule: expect.stringMatching(/both high: 2 steps.*wrapping/),
    chance: expect.closeTo(19 / 78, 12),
  });
  expect(why.Weather.rule).toMatch(/both not prime.*stopping at the end/);
  expect(why['Wind direction']).toMatchObject({
    result: 'SW → SE',
    rule: '8 minus 10: 2 points anticlockwise.',
  });
  expect(why.Ground).toMatchObject({
    label: 'Ground · Wooded',
    result: 'Hill',
    total: 80,
    range: '76-89',
    chance: 0.14,
  });
});

test.each([
  ['a lock since removed', [setLock('weather', true), LAKE, setLock('weather', false)], 'Weather', /^Locked/],
  [
    'the cards, despite a later lock',
    [LAKE, setLock('weather', true)],
    'Weather',
    /^6 and 9 are both not prime/,
  ],
  ['a hand', [LAKE, setByHand({ population: 1 })], 'Population', /^Set by hand/],
  ['the start', [setByHand({ population: 1 })], 'Weather', /starts with/],
  [
    'the first d100',
    [setByHand({ population: 1 })],
    'Ground',
    /^Rolling Terrain selects the Rough table, and a d100/,
  ],
  [
    'the pace then in force',
    [setGentlePace(true), LAKE, setGentlePace(false)],
    'Elevation',
    /Gentle pace: 1 step/,
  ],
  ['the Frontier', [setFrontier(true), NEXT], 'Population', /Frontier rule: 1 step towards No Population/],
  [
    'a steer since cleared',
    [steer('downhill'), LAKE, steer('downhill')],
    'Elevation',
    /2 steps towards Deep Valley, steered Downhill/,
  ],
  ['following the water', [LAKE, steer('water'), NEXT], 'Major water', /Follow the water/],
  [
    'a Country',
    [setCountry('Forest'), enterCards(1, 7)],
    'Ground',
    /Country.*Plain selects the Wooded table/,
  ],
  ['a real d100', [setGroundByDice('real'), enterCards(6, 9, 69)], 'Ground', /your d100 gave 69/],
  [
    'a table chosen on locked ground',
    [LAKE, setLock('ground', true), NEXT, setByHand({ terrain: 'clear' })],
    'Ground',
    /^The Clear table was chosen by hand, and the number 69 was kept/,
  ],
  ['Stay here, after it ends', [LAKE, stayHere(true), NEXT, stayHere(false)], 'Ground', /^The party stayed/],
  ['the cards, before Stay here has acted', [LAKE, stayHere(true)], 'Ground', /cards spell 69/],
  ['a return, for the land', [LAKE, NEXT, goBack()], 'Elevation', /when the party left/],
  [
    'the last draw, for the sky of a return',
    [LAKE, NEXT, goBack()],
    'Temperature',
    /last draw. 8 is Fibonacci and 10 is not/,
  ],
  [
    'a hand, for the sky of a return',
    [LAKE, NEXT, setByHand({ weather: 1 }), goBack()],
    'Weather',
    /^Set by hand/,
  ],
  [
    'a new elevation after a return',
    [LAKE, NEXT, goBack(), setByHand({ elevation: 3 })],
    'Ground',
    /^Plain selects the Clear table, and the number 69 was kept/,
  ],
  ['wind that was off for the draw', [switchWind(false), NEXT, switchWind(true)], 'Wind', /switched off/],
  [
    'the cards, after wind goes off and on',
    [NEXT, switchWind(false), switchWind(true)],
    'Wind',
    /^8 is a high square or cube/,
  ],
  [
    'the cards, after water goes off and on',
    [LAKE, switchWater(false), switchWater(true)],
    'Major water',
    /^A Tens 6 brings a river/,
  ],
])('it names %s', (_, commands, part, rule) => {
  expect(reasons(after(...commands))[part].rule).toMatch(rule);
});

test('the chance of a steered move obeys the steer', () => {
  expect(reasons(after(steer('uphill'), LAKE)).Elevation.chance).toBeCloseTo(19 / 39, 12);
});

describe('a shared scene', () => {
  const shared = (link) => reasons(readSceneLink(new URLSearchParams(link.split('?').at(-1))));

  test('is explained as its campaign explains it, by the rules as written', () => {
    const state = after(LAKE, NEXT);
    expect(shared(sceneLink(state))).toEqual(reasons(state));
  });

  test('does not credit the cards with what a house rule or a hand did', () => {
    const why = shared(
      sceneLink(after(steer('downhill'), LAKE, setByHand({ water: 'marsh', terrain: 'clear' }))),
    );
    expect(why.Elevation).toMatchObject({
      result: 'Valley',
      rule: expect.stringMatching(/^The link gives this/),
    });
    expect(why['Major water'].rule).toBe('The link gives this.');
    expect(why.Ground.rule).toBe('The Clear table is given by the link, and the cards spell 69.');
  });

  test('says what its cards do, if the link has no moves', () => {
    const why = shared('tens=6&ones=9&population=5&elevation=6&weather=6&temperature=2&wind=2');
    expect(why.Elevation.rule).toMatch(/6 and 9 are both high: 2 steps towards High Mountains/);
    expect(why['Major water'].rule).toMatch(/^A Tens 6 brings a river/);
  });
});

describe('a scene stored in format 1', () => {
  const stored = ({ scene: { causes, ...scene } }, byHand = undefined) =>
    reasons(upgradeHead({ format: 2, state: { scene: { ...scene, byHand }, rules: {} } }).state);

  test('shows from its steps which pace it was drawn at', () => {
    for (const state of [after(LAKE, NEXT), after(setGentlePace(true), LAKE)]) {
      expect(stored(state)).toEqual(reasons(state));
    }
  });

  test('does not credit the cards with what a lock or a hand did', () => {
    const why = stored(after(LAKE, stayHere(true), NEXT, setByHand({ weather: 1 })), ['weather']);
    for (const part of ['Population', 'Elevation', 'Major water'])
      expect(why[part].rule).toMatch(/house rule/);
    expect([why.Weather.rule, why.Ground.rule]).toEqual([
      'Set by hand.',
      expect.stringMatching(/69 was kept/),
    ]);
  });
});
