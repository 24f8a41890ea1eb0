import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardLabel, cardsLeft, newDeck } from '../../../src/engine/chance/deck';
import { range } from '../../../src/engine/lists';
import { reshuffle } from '../../../src/engine/play/draw';
import { testCampaign } from '../../support/campaign';
import { drawCards, enterCards } from '../../support/cards';

test('twenty draws deal each of the 40 cards once, and then the deck is reshuffled', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const campaign = testCampaign(seed);
      const wholeDeck = () =>
        range(1, 20).flatMap(() => campaign.play(drawCards).state.scene.hand.map(cardLabel));
      const [first, second] = [wholeDeck(), wholeDeck()];
      expect([new Set(first).size, new Set(second).size]).toEqual([40, 40]);
      expect(second).not.toEqual(first);
    }),
    { numRuns: 30 },
  );
});

test('entered cards leave the deck alone, and a reshuffle fills it', () => {
  const campaign = testCampaign();
  const left = cardsLeft(campaign.play(drawCards).state.deck);
  expect(cardsLeft(campaign.play(enterCards(3, 4)).state.deck)).toEqual(left);
  expect(cardsLeft(campaign.play(reshuffle).state.deck)).toHaveLength(40);
});

test('over neighbouring seeds every card comes to the top about as often', () => {
  const tops = range(1, 8000).map((seed) => cardLabel(cardsLeft(newDeck(seed))[0]));
  const counts = [...new Set(tops)].map((card) => tops.filter((top) => top === card).length);
  const chiSquared = counts.reduce((total, count) => total + (count - 200) ** 2 / 200, 0);
  expect(counts).toHaveLength(40);
  // The 99.9% point for 39 degrees of freedom.
  expect(chiSquared).toBeLessThan(72);
});

test('a stored deck keeps its order in every release', () => {
  expect(cardsLeft(newDeck(7)).slice(0, 6).map(cardLabel).join(' ')).toMatchInlineSnapshot(
    `"7♥ 7♠ 7♦ A♦ 4♦ 7♣"`,
  );
});
