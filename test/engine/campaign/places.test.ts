import { expect, test } from 'vitest';
import { forgetPlace, namePlace, returnTo } from '../../../src/engine/campaign/places';
import { switchWater } from '../../../src/engine/campaign/referee-commands';
import { enterCards } from '../../../src/engine/campaign/scene-commands';
import { setByHand } from '../../../src/engine/campaign/set-by-hand';
import { testCampaign } from '../../support/campaign';

test('returning brings back the land and people, under today’s weather', () => {
  const game = testCampaign();
  game.play(enterCards(3, 7));
  game.play(setByHand({ population: 2, elevation: 6, water: 'lake', weather: 1, temperature: 1, wind: 1 }));
  const { seed, ground } = game.state.scene;
  game.edit(namePlace(' High  Tarn ', game.state.scene));
  game.play(enterCards(9, 2));
  const sky = { weather: 7, temperature: 5, wind: 4, direction: 3 };
  game.play(setByHand({ population: 7, elevation: 1, water: 'marsh', ...sky }));
  const { deck, draws } = game.state;

  expect(game.play(returnTo('high tarn'))).toMatchObject({ kind: 'return', title: 'Return to High Tarn' });
  expect(game.state.scene).toEqual({
    seed,
    ground,
    water: 'lake',
    markers: { population: 2, elevation: 6, ...sky },
    place: 'High Tarn',
  });
  expect(game.state).toMatchObject({ deck, draws });
});

test('highland belongs to the place, not to today', () => {
  const game = testCampaign();
  game.edit(namePlace('Plateau', { ...game.state.scene, highland: true }));
  game.edit(namePlace('Plain', game.state.scene));
  expect(game.play(returnTo('Plateau')).state.scene.highland).toBe(true);
  expect(game.play(returnTo('Plain')).state.scene).not.toHaveProperty('highland');
});

test('water that is switched off stays off', () => {
  const game = testCampaign();
  game.edit(namePlace('Tarn', { ...game.state.scene, water: 'lake' }));
  game.play(switchWater(false));
  expect(game.play(returnTo('Tarn')).state.scene.water).toBe('none');
});

test('a blank name, a name in use and a forgotten place are refused', () => {
  const game = testCampaign();
  game.edit(namePlace('Hommlet', game.state.scene));
  expect(() => game.edit(namePlace('  ', game.state.scene))).toThrow('Give the place a name.');
  expect(() => game.edit(namePlace('HOMMLET', game.state.scene))).toThrow('already a place called “Hommlet”');
  game.edit(forgetPlace('Hommlet'));
  expect(() => game.play(returnTo('Hommlet'))).toThrow('no place called “Hommlet”');
});
