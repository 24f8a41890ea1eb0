import { cardLabel, deal, type Hand, type Rank, reshuffled } from '../chance/deck';
import { narrate } from '../environment/narration';
import { sceneAfterDraw } from '../environment/scene';
import { listed } from '../words';
import type { Command, Context, Step } from './command';
import { placeName } from './places';
import { isStaying } from './referee-commands';
import { moveTo, newSite } from './site';

function drawStep(context: Context, hand: Hand, deck = context.state.deck): Step<'draw'> {
  const { state, seed, tables, entryId } = context;
  const stays = isStaying(state.rules) && state.scene.ground !== undefined;
  const place = stays ? placeName(state.site.id, context) : undefined;
  const scene = sceneAfterDraw(state.scene, hand, seed, state.rules, tables);
  const { changes, writes } = moveTo(stays ? state.site : newSite(context), scene, context);
  return {
    kind: 'draw',
    title: `Draw ${listed(hand.map(cardLabel))}`,
    summary: narrate({ ...state, scene, place }),
    input: hand,
    changes: { ...changes, deck, draws: state.draws + 1, current: { ...state.current, draw: entryId } },
    writes,
  };
}

export const drawCards: Command<'draw'> = (context) => {
  const { hand, deck } = deal(context.state.deck);
  return drawStep(context, hand, deck);
};

export function enterCards(tens: Rank, ones: Rank): Command<'draw'> {
  return (context) => drawStep(context, [{ rank: tens }, { rank: ones }]);
}

export const reshuffle: Command<'shuffle'> = ({ state }) => ({
  kind: 'shuffle',
  title: 'Reshuffle',
  summary: 'All 40 cards are back in the deck.',
  changes: { deck: reshuffled(state.deck) },
});
