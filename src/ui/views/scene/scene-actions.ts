// Every action that moves or sets the scene. The first frame only shows one, so their rules load after it, and a
// plain draw loads nothing of the journey.

import type { Command } from '../../../engine/campaign/command';
import type { CardPlace } from '../../../engine/campaign/correction';
import type { Entry } from '../../../engine/campaign/records';
import type { Rank } from '../../../engine/chance/deck';
import type { SceneChanges } from '../../../engine/environment/scene';
import type { Cards } from '../../../engine/journey/move';
import { loadScript } from '../../../platform/scripts';
import { attempt } from '../../kit/messages';
import { play } from '../../session/actions';
import { openHead } from '../../session/campaign';

type PlainCommands = typeof import('../../../engine/campaign/scene-commands');
type JourneyCommands = typeof import('../../../engine/journey/scene-commands');

let plain: Promise<PlainCommands> | undefined;
let withJourney: Promise<JourneyCommands> | undefined;

function loadJourneyCommands(): Promise<JourneyCommands> {
  withJourney ??= loadScript(() => import('../../../engine/journey/scene-commands'));
  return withJourney;
}

/** The command behind Draw and its keypad, in the open campaign. */
export async function loadDraw(): Promise<(cards: Cards) => Command> {
  if (openHead().state.journey) return (await loadJourneyCommands()).drawOnJourney;
  plain ??= loadScript(() => import('../../../engine/campaign/scene-commands'));
  return (await plain).draw;
}

export async function playDraw(cards: Cards): Promise<Entry | undefined> {
  const draw = await attempt(loadDraw);
  return draw && play(draw(cards));
}

async function playWith(pick: (commands: JourneyCommands) => Command): Promise<Entry | undefined> {
  const commands = await attempt(loadJourneyCommands);
  return commands && play(pick(commands));
}

/** On a journey it is a move, which may take real cards. */
export function playGoBack(cards?: Cards): Promise<Entry | undefined> {
  return playWith(({ goBackOnJourney }) => goBackOnJourney(cards));
}

export function playReturnTo(siteId: string): Promise<Entry | undefined> {
  return playWith(({ returnOnJourney }) => returnOnJourney(siteId));
}

export function playSetByHand(changes: SceneChanges): Promise<Entry | undefined> {
  return playWith(({ setByHandOnJourney }) => setByHandOnJourney(changes));
}

export function playCorrection(draw: number, card: CardPlace, rank: Rank): Promise<Entry | undefined> {
  return playWith(({ correctOnJourney }) => correctOnJourney(draw, card, rank));
}
