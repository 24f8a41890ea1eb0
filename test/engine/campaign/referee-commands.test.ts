import { expect, test } from 'vitest';
import {
  mapTerrain,
  setGentlePace,
  setLock,
  stayHere,
  switchWater,
  switchWind,
} from '../../../src/engine/campaign/referee-commands';
import { camp } from '../../../src/engine/play/draw';
import { goBack } from '../../../src/engine/play/go-back';
import { testCampaign } from '../../support/campaign';
import { enterCards } from '../../support/cards';

test('the party stays in one place while the weather moves', () => {
  const campaign = testCampaign();
  const { seed, ground, water } = campaign.play(enterCards(6, 9)).state.scene;
  campaign.play(stayHere(true));
  expect(campaign.play(enterCards(1, 3)).state.scene).toMatchObject({
    seed,
    ground,
    water,
    markers: { population: 5, elevation: 6, weather: 4, temperature: 4, wind: 1 },
  });
});

test('wind and water that are switched off do not follow the cards', () => {
  const campaign = testCampaign();
  campaign.play(switchWind(false));
  campaign.play(switchWater(false));
  expect(campaign.play(enterCards(9, 6)).state.scene).toMatchObject({
    water: 'none',
    markers: { wind: 2, direction: 0 },
  });
});

test('an elevation selects the table that the campaign gives it', () => {
  const campaign = testCampaign();
  campaign.play(mapTerrain(6, 'wooded'));
  expect(campaign.play(enterCards(6, 9)).state.scene.ground).toMatchObject({
    terrain: 'wooded',
    row: { text: 'Slope' },
  });
});

test('a house rule that is taken back leaves the rules as written', () => {
  const campaign = testCampaign();
  for (const on of [true, false]) {
    campaign.play(setGentlePace(on));
    campaign.play(setLock('wind', on));
    campaign.play(mapTerrain(1, on ? 'clear' : 'wooded'));
  }
  expect(campaign.state.rules).toStrictEqual({});
});

test('water that is switched off and on is as it was, and so is locked water after a draw', () => {
  const campaign = testCampaign();
  const { scene } = campaign.play(enterCards(6, 9)).state;
  expect(campaign.play(switchWater(false)).state.scene.water).toBe('none');
  expect(campaign.play(switchWater(true)).state.scene).toStrictEqual(scene);

  for (const command of [setLock('water', true), switchWater(false), enterCards(3, 3)])
    campaign.play(command);
  expect(campaign.play(switchWater(true)).state.scene.water).toBe('river-lake');
});

test('a site that is left and found again while water is off has its water afterwards', () => {
  const campaign = testCampaign();
  for (const command of [enterCards(6, 9), switchWater(false), enterCards(3, 3), goBack()])
    campaign.play(command);
  expect(campaign.state.scene.water).toBe('none');
  expect(campaign.play(switchWater(true)).state.scene.water).toBe('river-lake');
});

test('Stay here leaves earlier locks as they were', () => {
  const campaign = testCampaign();
  for (const command of [setLock('water', true), stayHere(true), stayHere(false)]) campaign.play(command);
  expect(campaign.state.rules).toStrictEqual({ locks: ['water'] });
});

test('Camp draws for the sky alone, and keeps the site and the house rules', () => {
  const campaign = testCampaign();
  const { site, scene } = campaign.play(enterCards(6, 9)).state;
  const { state } = campaign.play(camp({ entered: [1, 3] }));
  expect([state.site.id, state.rules, state.scene.ground]).toEqual([site.id, {}, scene.ground]);
  expect(state.scene.markers).toMatchObject({
    population: 5,
    elevation: 6,
    weather: 4,
    temperature: 4,
    wind: 1,
  });
});

test('Go back retraces the way, site by site, under today’s sky', () => {
  const campaign = testCampaign();
  const [first, second] = [
    [6, 9],
    [8, 10],
    [1, 3],
  ].map((cards) => campaign.play(enterCards(...cards)).state);
  for (const { site, scene } of [second, first]) {
    const { state } = campaign.play(goBack());
    const { population, elevation } = scene.markers;
    expect([state.site, state.scene.ground, state.scene.water, state.draws]).toEqual([
      site,
      scene.ground,
      scene.water,
      3,
    ]);
    expect(state.scene.markers).toEqual({
      population,
      elevation,
      weather: 5,
      temperature: 5,
      wind: 2,
      direction: 1,
    });
  }
  expect(() => campaign.play(goBack())).toThrow('no earlier site');
});

test('a real d100 must be one that the die can make', () => {
  expect(() => testCampaign().play(enterCards(6, 9, 101))).toThrow('d100 cannot make 101');
});

test('the four locks on the land are not Stay here, and outlast it', () => {
  const campaign = testCampaign();
  const locks = ['population', 'elevation', 'ground', 'water'];
  for (const part of locks) campaign.play(setLock(part, true));
  expect(campaign.state.rules).toStrictEqual({ locks });
  for (const staying of [true, false]) campaign.play(stayHere(staying));
  expect(campaign.state.rules).toStrictEqual({ locks });
});

test.each([
  ['A lock on the ground', setLock('ground', true)],
  ['Stay here', stayHere(true)],
])('%s holds the ground from before the first draw', (_, command) => {
  const campaign = testCampaign();
  const { ground } = campaign.play(command).state.scene;
  // Rolling Terrain is Rough. These cards would give Mountainous 69.
  expect(ground.terrain).toBe('rough');
  expect(campaign.play(enterCards(6, 9)).state.scene.ground).toEqual(ground);
});
