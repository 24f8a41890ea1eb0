import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setClimate, setTime } from '../../../src/engine/campaign/referee-commands';
import { narrate } from '../../../src/engine/environment/narration';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { readSceneLink, sceneLink } from '../../../src/formats/links/scene';
import { testCampaign } from '../../support/campaign';
import { drawCards } from '../../support/cards';

const MARKERS = 'population=5&elevation=6&weather=6&temperature=2&wind=2';
const read = (link) => readSceneLink(new URLSearchParams(link.split('?').at(-1)));

test('a link shows the scene that it was made from', () => {
  const commands = [
    drawCards,
    drawCards,
    setByHand({ terrain: 'marshy', water: 'large-lake' }),
    setTime('evening'),
    setClimate({ zone: 'cold', season: 'winter', scale: 'F' }),
  ];
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.constantFrom(...commands)), (seed, played) => {
      const campaign = testCampaign(seed);
      for (const command of played) campaign.play(command);
      const { causes, highland, ...scene } = campaign.state.scene;
      const shared = read(sceneLink(campaign.state));
      expect(shared.scene).toMatchObject(scene);
      expect([narrate(shared), shared.time]).toEqual([narrate(campaign.state), campaign.state.time]);
    }),
  );
});

test('the cards give the water and the ground when the link does not', () => {
  expect(read(`tens=6&ones=9H&${MARKERS}`).scene).toMatchObject({
    hand: [{ rank: 6 }, { rank: 9, suit: '♥' }],
    water: 'river-lake',
    ground: { terrain: 'mountainous', number: 69, row: { text: 'Rough Ground' } },
  });
});

test('a move into a known hex can be a step of more than two', () => {
  expect(read(`${MARKERS}&steps=4,-3,1,0,0,2`).scene.steps).toMatchObject({ population: 4, elevation: -3 });
});

test('a row of the player’s own travels as text', () => {
  const outlook = read(`${MARKERS}&number=3`);
  const text = '<b>Ruins</b> & 50% #ash';
  outlook.scene.ground = { terrain: 'clear', number: 3, row: { min: 1, max: 9, text }, ownTable: 'Mine' };
  expect(read(sceneLink(outlook)).scene.ground.row.text).toBe(text);
});

test.each([
  [`${MARKERS}&tens=K&ones=2`, 'tens is “K”'],
  [`${MARKERS}&tens=2`, 'no ones'],
  [MARKERS.replace('weather=6', 'weather=8'), 'weather is “8”'],
  [`${MARKERS}&water=tea`, 'water is “tea”'],
  [`${MARKERS}&steps=1,2`, 'steps is “1,2”'],
  [`${MARKERS}&seed=-1`, 'seed is “-1”'],
  [`${MARKERS}&v=2`, 'newer release'],
  ['seed=7', 'no population'],
])('a bad link names its bad part: %s', (link, message) => {
  expect(() => read(link)).toThrow(message);
});
