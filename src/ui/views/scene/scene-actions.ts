// The Draw screen's first frame only shows a scene, so the rules that move it load afterwards.
import type { Command } from '../../../engine/campaign/command';
import type { Cards } from '../../../engine/campaign/draws';
import type { Entry } from '../../../engine/campaign/records';
import { heldBy } from '../../../engine/environment/house-rules';
import type { Outlook } from '../../../engine/environment/scene';
import { preference } from '../../../platform/preferences';
import { loadScript } from '../../../platform/scripts';
import { attempt } from '../../kit/messages';
import { play } from '../../session/actions';

let loading: Promise<(cards: Cards) => Command> | undefined;

export function loadDraw(): Promise<(cards: Cards) => Command> {
  loading ??= loadScript(async () => (await import('../../../engine/play/draw')).draw);
  return loading;
}

export async function playDraw(cards: Cards): Promise<Entry | undefined> {
  const draw = await attempt(loadDraw);
  return draw && play(draw(cards));
}

/** Whether the player deals real cards and enters them on the keypad. */
export const realDeck = preference<boolean>('real-deck', [false, true]);

/** Whether the next draw takes its ground from a d100 that the player throws. */
export function needsRealD100({ scene, rules }: Outlook): boolean {
  return rules.groundByDice === 'real' && !(scene.ground && heldBy('ground', rules));
}
