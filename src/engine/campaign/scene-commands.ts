import { cardLabel, deal, type Hand, type Rank, reshuffled } from '../chance/deck';
import { narrate } from '../environment/narration';
import { sceneAfterDraw } from '../environment/scene';
import { listed } from '../words';
import { type Command, type Context, contextOf, type Step } from './command';
import type { State } from './records';

/** The scene is in the entry's state, so these entries need no outcome of their own. */
function drawStep({ state, seed, tables }: Context, hand: Hand, deck = state.deck): Step<null> {
  const scene = sceneAfterDraw(state.scene, hand, seed, state.rules, tables);
  return {
    kind: 'draw',
    title: `Draw ${listed(hand.map(cardLabel))}`,
    summary: narrate({ ...state, scene }),
    input: hand,
    outcome: null,
    changes: { scene, deck, draws: state.draws + 1 },
  };
}

export const drawCards: Command<null> = (context) => {
  const { hand, deck } = deal(context.state.deck);
  return drawStep(context, hand, deck);
};

/** What the app's deck will bring, unless a player's own table changes the row. */
export function afterNextDraw(state: State): State {
  const nothing = (): undefined => undefined;
  return { ...state, ...drawCards(contextOf(state, { entry: nothing, record: nothing })).changes };
}

export function enterCards(tens: Rank, ones: Rank): Command<null> {
  return (context) => drawStep(context, [{ rank: tens }, { rank: ones }]);
}

export const reshuffle: Command<null> = ({ state }) => ({
  kind: 'shuffle',
  title: 'Reshuffle',
  summary: 'All 40 cards are back in the deck.',
  input: null,
  outcome: null,
  changes: { deck: reshuffled(state.deck) },
});
