import { expect, test } from 'vitest';
import { setClimate, setTime, stayHere } from '../../../src/engine/campaign/referee-commands';
import { DETAIL_TABLES } from '../../../src/engine/details/stores';
import { narrate } from '../../../src/engine/environment/narration';
import { neighbourOf } from '../../../src/engine/geometry/hex-grid';
import { setHexRoad } from '../../../src/engine/journey/hex-commands';
import { range } from '../../../src/engine/lists';
import { correctCard } from '../../../src/engine/play/correction';
import { camp } from '../../../src/engine/play/draw';
import { goBack } from '../../../src/engine/play/go-back';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { testCampaign } from '../../support/campaign';
import { drawCards, enterCards } from '../../support/cards';
import { plainsJourney, testJourney } from '../journey/travelling';

const BEEN_HERE = /have (been|crossed|sailed) before|know the place again|back (at|to) /;
const isFrom = (store, { state }) =>
  DETAIL_TABLES[store].rows.some(({ text }) => text === state.telling.detail);

test('on a journey the wind is told in under 40% of scenes, and each has a detail or a find, and says if it is known', () => {
  const scenes = range(1, 4).flatMap((seed) => {
    const journey = testJourney(seed);
    return range(1, 60).map(() => {
      const isNew = journey.state.journey.count;
      const { kind, state, summary } = journey.walkOn(3);
      const words = narrate(state);
      expect(summary).toContain(words);
      expect(words).toContain(state.telling.detail ?? state.scene.find.sight);
      expect(BEEN_HERE.test(words), words).toBe(kind === 'move' && state.journey.count === isNew);
      return words;
    });
  });
  expect(
    scenes.filter((words) => /wind|breeze|gale|hurricane/i.test(words)).length / scenes.length,
  ).toBeLessThan(0.4);
});

test('a campaign deals its details without a repeat, and Undo puts one back', () => {
  const campaign = testCampaign();
  campaign.play(setByHand({ population: 7, elevation: 1 }));
  campaign.play(stayHere(true));
  // Two such pairs leave the sky as it was.
  const details = range(1, 12).map(
    (turn) => campaign.play(turn % 2 ? enterCards(2, 6) : enterCards(6, 2)).state.telling.detail,
  );
  expect(new Set(details).size).toBe(12);
  campaign.undo();
  expect(campaign.play(enterCards(6, 2)).state.telling.detail).toBe(details.at(-1));
});

test('after Camp the words tell the morning, and not the ground again', () => {
  for (const seed of range(1, 20)) {
    const campaign = testCampaign(seed);
    campaign.play(enterCards(6, 9));
    campaign.play(camp());
    const words = narrate(campaign.state).replace(campaign.state.telling.detail, '');
    expect(words).toMatch(/morning|wake/i);
    expect(words).not.toMatch(/mountain|settlement|river|lake|ston/);
    expect(isFrom('morning', campaign)).toBe(true);
  }
});

test('going back off a journey says that the party has been here', () => {
  const campaign = testCampaign();
  campaign.play(drawCards);
  campaign.play(drawCards);
  expect(campaign.play(goBack()).summary).toMatch(BEEN_HERE);
});

test('the party follows the road only across an edge that it crosses', () => {
  const journey = plainsJourney();
  const start = journey.state.journey.hex;
  for (const heading of ['N', 'SE', 'S', 'NW']) journey.move(heading, 2, 7);
  journey.play(setHexRoad(start, 'SE', true));
  journey.play(setHexRoad(neighbourOf(start, 'N'), 'SE', true));
  const words = (heading) => narrate(journey.move(heading, 2, 7).state);
  expect(words('N')).not.toMatch(/the road/i);
  expect(words('SE')).toMatch(/the road/i);
});

test('a new time or climate deals a detail that suits it', () => {
  const campaign = testCampaign();
  campaign.play(setByHand({ population: 7, elevation: 1 }));
  campaign.play(setTime('night'));
  expect(isFrom('wooded-night', campaign)).toBe(true);
  expect(narrate(campaign.state)).toMatch(/night/);
  const { detail } = campaign.state.telling;
  campaign.play(setClimate({ zone: 'arctic', season: 'winter', scale: 'C' }));
  expect(campaign.state.telling.detail).not.toBe(detail);
});

test('a correction tells what the right cards changed, and nothing of the wrong ones', () => {
  const campaign = testCampaign();
  campaign.play(setByHand({ population: 6, elevation: 3 }));
  // Down into a wooded valley, where 7 and 2 would have climbed.
  campaign.play(enterCards(2, 2));
  const { summary, state } = campaign.play(correctCard(1, 'Tens', 7));
  expect(state.telling.news).not.toContain('cover');
  expect(summary).toMatch(/rolling/);
});
