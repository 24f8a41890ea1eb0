import { preference } from '../../../platform/preferences';

/** Whether the player deals real cards and enters them on the keypad. */
export const realDeck = preference<boolean>('real-deck', [false, true]);
