import { expect, test } from 'vitest';
import { setForests, setLock, steer } from '../../../src/engine/campaign/referee-commands';
import { FULL_DECK } from '../../../src/engine/chance/deck';
import { putPartyAt, startJourney } from '../../../src/engine/journey/commands';
import { oddsOfNextDraw } from '../../../src/engine/journey/odds';
import { setLandforms } from '../../../src/engine/journey/switches';
import { draw } from '../../../src/engine/play/draw';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { testCampaign } from '../../support/campaign';
import { enterCards } from '../../support/cards';

function after(...commands) {
  const game = testCampaign();
  for (const command of commands) game.play(command);
  return game;
}

const oddsIn = (game) => game.ask(oddsOfNextDraw(FULL_DECK));

test.each([
  ['clear', 1 / 6],
  ['wooded', 4 / 6],
])('an unknown plain beyond %s land is Wooded as the Forests die has it', (terrain, wooded) => {
  const odds = oddsIn(
    after(
      setByHand({ elevation: 3, terrain }),
      setLock('elevation', true),
      startJourney,
      setLandforms(false),
    ),
  );
  expect([odds.terrain.wooded, odds.terrain.clear]).toEqual([
    expect.closeTo(wooded, 12),
    expect.closeTo(1 - wooded, 12),
  ]);
  expect(odds.grounds.reduce((total, [, chance]) => total + chance, 0)).toBeCloseTo(1, 12);
});

test('following the water copies none into an unknown hex', () => {
  const commands = [enterCards(9, 1), steer('water')];
  expect(oddsIn(after(...commands)).water.none).toBe(0);
  expect(oddsIn(after(...commands, startJourney, setForests(false))).water.none).toBe(0.7);
});

test('the land of a known hex is certain, and its sky is not', () => {
  const game = after(enterCards(2, 7), startJourney);
  const start = game.state.journey.hex;
  const { scene } = game.play(draw({ entered: [6, 9] })).state;
  game.play(putPartyAt(start));
  const odds = oddsIn(game);
  expect(odds.ahead.known).toBe(true);
  expect([odds.elevation[scene.markers.elevation - 1], odds.water['river-lake'], odds.grounds]).toEqual([
    1,
    1,
    [[scene.ground.row.text, 1]],
  ]);
  expect(Math.max(...odds.weather)).toBeLessThan(1);
});
