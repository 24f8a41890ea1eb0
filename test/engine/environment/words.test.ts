import { expect, test } from 'vitest';
import { setClimate, setLock, setTime } from '../../../src/engine/campaign/referee-commands';
import { enterCards } from '../../../src/engine/campaign/scene-commands';
import { setByHand } from '../../../src/engine/campaign/set-by-hand';
import { explainScene } from '../../../src/engine/environment/explanation';
import { localWind, narrate } from '../../../src/engine/environment/narration';
import { testCampaign } from '../../support/campaign';

function after(...commands) {
  const campaign = testCampaign();
  for (const command of commands) campaign.play(command);
  return campaign.state;
}

function reasons({ scene, rules }) {
  return Object.fromEntries(explainScene(scene, rules).map((reason) => [reason.label, reason]));
}

test('the words to read aloud tell of every tracker, the water and the ground', () => {
  expect(narrate(after(enterCards(6, 9)))).toMatch(
    /settlement.*low mountains.*river meets a lake.*rough ground.*cold.*pouring with rain.*light breeze from the southwest/,
  );
});

test('only a wrap over the top is a high valley', () => {
  expect(narrate(after(enterCards(6, 9), enterCards(8, 10)))).toContain('high valley');
  expect(narrate(after(setByHand({ elevation: 3 }), enterCards(1, 2)))).toContain('in a deep valley');
});

test('a climate gives degrees, and snow when it freezes', () => {
  const rainIn = (season, scale) =>
    narrate(after(enterCards(6, 9), setClimate({ zone: 'temperate', season, scale })));
  expect(rainIn('summer', 'C')).toContain('12 °C and pouring with rain');
  expect(rainIn('winter', 'C')).toContain('−5 °C and snowing');
  expect(rainIn('winter', 'F')).toContain('23 °F and snowing');
});

test('the wind runs off the land and down the mountain at morning, and back at evening', () => {
  const windAt = (time, changes) => localWind(after(setByHand(changes), setTime(time)));
  expect(windAt('morning', { water: 'lake' })).toContain('land to water');
  expect(windAt('evening', { water: 'lake' })).toContain('water to land');
  expect(windAt('morning', { elevation: 7 })).toContain('mountain to valley');
  expect(windAt('evening', { elevation: 1 })).toContain('valley to mountain');
  expect(windAt('midday', { elevation: 7 })).toBeUndefined();
  expect(windAt('morning', { elevation: 3 })).toBeUndefined();
});

test('"Why?" gives the cards, the rule, the row and its chance', () => {
  const why = reasons(after(enterCards(6, 9), enterCards(8, 10)));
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
  expect(why['Ground · Wooded']).toMatchObject({ result: 'Hill', total: 80, range: '76-89', chance: 0.14 });
});

test('"Why?" does not credit the cards with what a hand or a lock did', () => {
  const why = reasons(after(setLock('weather', true), enterCards(6, 9), setByHand({ population: 1 })));
  expect(why.Weather).toMatchObject({ result: 'Mist/Fog', rule: expect.stringContaining('Locked') });
  expect(why.Population).toMatchObject({ result: 'City', rule: 'Set by hand.' });
});
