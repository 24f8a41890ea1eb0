import { heldBy } from '../../../engine/environment/house-rules';
import type { Outlook } from '../../../engine/environment/scene';
import { preference } from '../../../platform/preferences';

/** Whether the player deals real cards and enters them on the keypad. */
export const realDeck = preference<boolean>('real-deck', [false, true]);

/** Whether the next draw takes its ground from a d100 that the player throws. */
export function needsRealD100({ scene, rules }: Outlook): boolean {
  return rules.groundByDice === 'real' && !(scene.ground && heldBy('ground', rules));
}
