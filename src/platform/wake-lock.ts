import { effect } from '@preact/signals';
import { preference } from './preferences';

export const keepAwake = preference<boolean>('keep-awake', [false, true]);

export const canKeepAwake = 'wakeLock' in navigator;

/** The browser lets go whenever the page is hidden, and Safari grants the lock only after a tap. */
const OCCASIONS = ['visibilitychange', 'click'];

effect(() => {
  if (!keepAwake.value || !canKeepAwake) return undefined;
  let lock: WakeLockSentinel | undefined;

  async function hold(): Promise<void> {
    if (document.hidden || (lock && !lock.released)) return;
    // It may be refused, as on a low battery.
    const granted = await navigator.wakeLock.request('screen').catch(() => undefined);
    if (keepAwake.peek() && (!lock || lock.released)) lock = granted;
    else granted?.release();
  }

  hold();
  for (const occasion of OCCASIONS) document.addEventListener(occasion, hold);
  return () => {
    for (const occasion of OCCASIONS) document.removeEventListener(occasion, hold);
    lock?.release();
  };
});
