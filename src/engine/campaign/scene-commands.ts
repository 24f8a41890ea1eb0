import { cardLabel, type Deck, deal, type Hand, type Rank, reshuffled } from '../chance/deck';
import { assertPossible } from '../chance/odds';
import { sceneAfterDraw } from '../environment/draw';
import { isStaying } from '../environment/house-rules';
import { narrate } from '../environment/narration';
import { listed } from '../words';
import type { Command } from './command';
import { moveBackTo, previousSite } from './going-back';
import { placeName } from './places';
import type { State } from './records';
import { moveTo, newSite } from './site';

export interface DrawOptions {
  /** Cards from a real deck. Without them the app deals. */
  entered?: [tens: Rank, ones: Rank];
  /** A real throw for Ground by dice. */
  d100?: number;
  /** Moves only the weather, temperature and wind, whatever the house rules. */
  skyOnly?: boolean;
}

/** The two cards of a draw, and the app's deck afterwards. */
export function cardsFor({ entered, d100 }: DrawOptions, { deck }: State): { hand: Hand; deck: Deck } {
  if (d100 !== undefined) assertPossible('d100', d100);
  return entered ? { hand: [{ rank: entered[0] }, { rank: entered[1] }], deck } : deal(deck);
}

export function draw({ entered, d100, skyOnly }: DrawOptions): Command<'draw'> {
  return (context) => {
    const { state, seed, tables, entryId } = context;
    const { hand, deck } = cardsFor({ entered, d100 }, state);
    const rules = skyOnly ? { ...state.rules, staying: true } : state.rules;
    const stays = isStaying(rules) && state.scene.ground !== undefined;
    const place = stays ? placeName(state.site.id, context) : undefined;
    const scene = sceneAfterDraw(state.scene, hand, seed, rules, tables, d100);
    const { changes, writes } = moveTo(stays ? state.site : newSite(context), scene, context);
    return {
      kind: 'draw',
      title: `Draw ${listed(hand.map(cardLabel))}`,
      summary: narrate({ ...state, scene, place }),
      input: hand,
      changes: { ...changes, deck, draws: state.draws + 1, current: { ...state.current, draw: entryId } },
      writes,
    };
  };
}

export const drawCards = draw({});

export function enterCards(tens: Rank, ones: Rank, d100?: number): Command<'draw'> {
  return draw({ entered: [tens, ones], d100 });
}

/** To the site before this one, and the next time to the one before that. */
export const goBack: Command<'return'> = (context) => {
  const { site, cameFrom } = previousSite(context);
  const place = placeName(site.id, context);
  const { scene, changes, writes } = moveBackTo(site, context);
  return {
    kind: 'return',
    title: place ? `Go back to ${place}` : 'Go back',
    summary: narrate({ ...context.state, scene, place }),
    input: { site: site.id },
    changes: { ...changes, cameFrom },
    writes,
  };
};

export const reshuffle: Command<'shuffle'> = ({ state }) => ({
  kind: 'shuffle',
  title: 'Reshuffle',
  summary: 'All 40 cards are back in the deck.',
  changes: { deck: reshuffled(state.deck) },
});
