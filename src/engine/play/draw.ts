// Draw and Camp: the commands that turn two cards.

import {
  type Command,
  type Context,
  contextWith,
  type Needs,
  readStandIns,
  type Step,
  withNeeds,
} from '../campaign/command';
import { type Cards, takeCards } from '../campaign/draws';
import { headingOf, journeyUnderWay } from '../campaign/journey-state';
import { clearOverdue } from '../campaign/overdue';
import { readSpokenName } from '../campaign/places';
import type { State } from '../campaign/records';
import { moveTo, newSite } from '../campaign/site';
import { tellScene } from '../campaign/telling';
import { cardLabel, reshuffled } from '../chance/deck';
import { checkNeeds, makeChecks, type RealDice } from '../encounter/days';
import { meetingNeeds } from '../encounter/site-meetings';
import { clockAfterCamp, dayOfMarch } from '../environment/clock';
import { sceneAfterDraw } from '../environment/draw';
import type { DrawRules } from '../environment/house-rules';
import { sceneWithGround } from '../environment/scene-changes';
import { type HexPosition, neighbourOf } from '../geometry/hex-grid';
import { lookFromHere } from '../journey/hex-commands';
import { moveNeeds, moveToHex, readSite } from '../journey/move';
import { mapNeeds } from '../journey/stored-map';
import { listed } from '../words';

/** A draw that enters no hex, before it is put into words. */
function drawScene(
  cards: Cards,
  context: Context,
  rules: DrawRules = context.state.rules,
): Omit<Step<'draw'>, 'summary'> {
  const { state, seed, tables, entryId } = context;
  const { hand, deck } = takeCards(cards, state);
  const stays = rules.staying && state.scene.ground !== undefined;
  const scene = sceneAfterDraw(state.scene, hand, seed, rules, tables, cards.d100);
  const { changes, writes } = moveTo(stays ? state.site : newSite(context), scene, context);
  return {
    kind: 'draw',
    title: `Draw ${listed(hand.map(cardLabel))}`,
    input: hand,
    changes: { ...changes, deck, draws: state.draws + 1, current: { ...state.current, draw: entryId } },
    writes,
  };
}

/** The hex that Draw leads to, unless the party is staying or is on no journey. */
function hexAhead(state: State): HexPosition | undefined {
  const journey = journeyUnderWay(state);
  if (!journey || state.rules.staying) return undefined;
  return neighbourOf(journey.hex, headingOf(journey, state.rules));
}

/** Draw and the keypad. On a journey it is a move along the heading. */
export function draw(cards: Cards = {}): Command<'move' | 'draw'> {
  return withNeeds<Step<'move' | 'draw'>>(
    ({ state }) => {
      const ahead = hexAhead(state);
      return ahead ? moveNeeds(ahead) : { always: [readStandIns] };
    },
    (context) => {
      const ahead = hexAhead(context.state);
      if (ahead) return moveToHex(ahead, cards)(context);
      const { changes = {}, ...step } = drawScene(cards, context);
      return { ...step, ...tellScene(changes, context, changes.site ? undefined : 'stay') };
    },
  );
}

export const reshuffle: Command<'shuffle'> = ({ state }) => ({
  kind: 'shuffle',
  title: 'Reshuffle',
  summary: 'All 40 cards are back in the deck.',
  changes: { deck: reshuffled(state.deck) },
});

export interface CampOptions extends Pick<Cards, 'entered'> {
  real?: readonly RealDice[];
}

function campNeeds({ state }: Context): Needs {
  return {
    always: [
      ...(state.site.hex ? mapNeeds(state.site.hex).always : []),
      readStandIns,
      ...checkNeeds(),
      (context) => readSpokenName(state.site, context),
      (context) => state.site.hex && readSite(state.site.hex, context),
    ],
    sometimes: meetingNeeds(({ state }) => state.site),
  };
}

/** With or without a journey: the checks still owed, by night under the old sky, then a new sky at 08:00. */
export function camp({ entered, real }: CampOptions = {}): Command<'camp'> {
  return withNeeds(campNeeds, (context) => {
    const { state } = context;
    const checks = makeChecks(context, { day: dayOfMarch(state), upTo: 'all', night: true, real });
    const scene = sceneWithGround(state.scene, state.rules, context.tables);
    const sky = drawScene({ entered }, contextWith({ ...checks?.changes, scene }, context), {
      ...state.rules,
      staying: true,
      camped: true,
    });
    const woken = { ...checks?.changes, ...sky.changes, ...clearOverdue(state), ...clockAfterCamp(state) };
    const seen = lookFromHere(contextWith(woken, context));
    const changes = { ...woken, ...seen.changes };
    const morning = tellScene(changes, context, 'camp');
    return {
      kind: 'camp',
      title: `Camp until day ${changes.day}, ${listed(sky.input.map(cardLabel))}`,
      summary: checks ? `In the night: ${checks.words} ${morning.summary}` : morning.summary,
      input: sky.input,
      outcome: checks ? { checks: checks.outcome } : {},
      changes: morning.changes,
      writes: seen.writes,
    };
  });
}
