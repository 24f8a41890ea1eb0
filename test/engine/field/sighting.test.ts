import { describe, expect, test } from 'vitest';
import { POSITION_LABELS } from '../../../src/engine/environment/trackers';
import {
  DEFAULT_SIGHTING,
  distanceInInches,
  distanceInYards,
  distanceLabel,
  rollSighting,
  saveSightingRules,
  sightingRules,
  surpriseLabel,
} from '../../../src/engine/field/sighting';
import { createRoller } from '../../../src/engine/tables/roller';
import { testCampaign } from '../../support/campaign';
import { scriptedDice } from '../../support/dice';
import { CLEAR, NE_SW, scripted } from './fields';

describe('the case that applies', () => {
  test.each([
    ['both are featureless', {}, 'open'],
    ['a pond lies between', { 'section:1': CLEAR.pond }, 'open'],
    ['a slope lies between', { 'section:1': CLEAR.slope, 'slope:1': [NE_SW] }, 'usual'],
    ['one is on rough ground', { 'section:3': CLEAR.rough }, 'usual'],
    ['one is in light woods', { 'section:3': CLEAR.lightWoods }, 'lightWoods'],
    ['one is on a hill with light woods', { 'section:0': [71, 91] }, 'lightWoods'],
  ])('when %s', (_, script, cover) => {
    expect(scripted(script).cover).toBe(cover);
  });

  test('dense woods outrank light woods', () => {
    expect(scripted({ 'section:0': [41], 'section:3': [6] }, { terrain: 'wooded' }).cover).toBe('denseWoods');
  });

  test.each([
    [26, ['hill']],
    [46, []],
    [71, ['brush']],
    [78, ['light-woods']],
    [86, ['dense-woods']],
    [90, []],
    [96, []],
  ])('Rough %i in every section of the diagonal puts %j on the line of sight', (face, kinds) => {
    const diagonal = Object.fromEntries([0, 5, 10, 15].map((index) => [`section:${index}`, [face, 1]]));
    expect(scripted(diagonal, { terrain: 'rough', size: 4 }).inTheWay).toEqual(kinds);
  });
});

test.each([
  ['usual', 2, [1, 2, 3, 4], '2 in 6', '100 yards', 10],
  ['open', 2, [], '1 in 6', '240 yards', 24],
  ['open', 3, [], '3 in 12', '240 yards', 24],
  ['lightWoods', 2, [1, 1], '2 in 6', '20 yards', 2],
  ['lightWoods', 2, [5, 5], '2 in 6', '100 yards', 10],
  ['denseWoods', 2, [1, 1], '4 in 6', '20 feet', 0.5],
  ['denseWoods', 4, [6, 6], '6 in 6', '120 feet', 4],
])('%s, with surprise on %i and dice %j: %s at %s', (cover, surprise, faces, ...expected) => {
  const sighting = rollSighting(cover, { ...DEFAULT_SIGHTING, surprise }, createRoller(scriptedDice(faces)));
  expect([surpriseLabel(sighting), distanceLabel(sighting), distanceInInches(sighting)]).toEqual(expected);
});

describe('the limit of sight', () => {
  const NONE = Infinity;
  const BY_WEATHER = {
    Fine: NONE,
    Cloudy: NONE,
    Overcast: NONE,
    'Mist/Fog': 40,
    'Light Rain/Showers': NONE,
    'Heavy Rain': 100,
    Storm: 100,
  };
  const BY_TIME = [
    [undefined, NONE],
    ['morning', NONE],
    ['midday', NONE],
    ['evening', NONE],
    ['night', 30],
  ];
  const THROWS = [
    ['open', [], 240],
    ['usual', [6, 6, 6, 6], 240],
    ['usual', [1, 1, 1, 2], 50],
    ['lightWoods', [5, 5], 100],
    ['lightWoods', [1, 1], 20],
    ['denseWoods', [6, 6], 40],
    ['denseWoods', [1, 2], 10],
  ];

  test.each(Object.entries(BY_WEATHER))(
    'in %s is the least of %d yards and the hour’s',
    (label, ofWeather) => {
      const weather = POSITION_LABELS.weather.indexOf(label) + 1;
      for (const [time, ofTime] of BY_TIME) {
        for (const [cover, faces, yards] of THROWS) {
          const roller = createRoller(scriptedDice(faces));
          const sighting = rollSighting(cover, DEFAULT_SIGHTING, roller, { visibility: { weather, time } });
          const expected = Math.min(yards, ofWeather, ofTime);
          expect(distanceInYards(sighting), `${cover} at ${time}`).toBe(expected);
          expect(roller.rolls.at(-1).label === 'Limit of sight').toBe(expected < yards);
        }
      }
    },
  );
});

test.each([
  [{ usual: 'lots' }, /“lots” is not a distance/],
  [{ denseWoods: 'd6-3' }, /“d6-3” is not a distance/],
  [{ surprise: 7 }, /Surprise .* not 7/],
])('the rules %o are refused, and the old ones stay', (bad, message) => {
  const campaign = testCampaign();
  expect(() => campaign.edit(saveSightingRules({ ...DEFAULT_SIGHTING, ...bad }))).toThrow(message);
  expect(campaign.ask(sightingRules)).toEqual(DEFAULT_SIGHTING);
});

test('a damaged setting gives way to the defaults', () => {
  const campaign = testCampaign();
  campaign.edit(() => [{ collection: 'setting', id: 'sighting', value: { usual: null } }]);
  expect(campaign.ask(sightingRules)).toEqual(DEFAULT_SIGHTING);
});
