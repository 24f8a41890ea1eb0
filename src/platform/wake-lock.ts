import { effect, signal } from '@preact/signals';
import { preference } from './preferences';

export const keepAwake = preference<boolean>('keep-awake', [false, true]);

/** An iPad that calls itself a Macintosh gives only Safari's version, which is the same. */
function isBeforeIos18Point4(): boolean {
  const [, major, minor] = /(?:iPhone OS |CPU OS |Version\/)(\d+)[_.](\d+)/.exec(navigator.userAgent) ?? [];
  return Number(major) * 100 + Number(minor) < 1804;
}

function findObstacle(): string | undefined {
  if (!('wakeLock' in navigator)) return 'This browser cannot, at this address.';
  // Such an app is granted the lock, and its screen sleeps all the same.
  if (Reflect.get(navigator, 'standalone') === true && isBeforeIos18Point4())
    return 'A home-screen app needs iOS 18.4 for this.';
  return undefined;
}

/** Why the screen can never be kept awake here, if it cannot. */
export const wakeObstacle = findObstacle();

/** The last request was turned down, as on a low battery. */
export const isWakeRefused = signal(false);

/** The browser lets go whenever the page is hidden, and Safari grants the lock only after a tap. */
const OCCASIONS = ['visibilitychange', 'click'];

effect(() => {
  if (!keepAwake.value || wakeObstacle) return undefined;
  let lock: WakeLockSentinel | undefined;

  async function hold(): Promise<void> {
    if (document.hidden || (lock && !lock.released)) return;
    const granted = await navigator.wakeLock.request('screen').catch(() => undefined);
    isWakeRefused.value = !granted;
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
