import { signal } from '@preact/signals';

/** Chromium's `beforeinstallprompt` event. iOS has none. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const installOffer = signal<InstallOffer | undefined>(undefined);

// The event comes once, soon after loading. Left alone, it would put the browser's own bar over the tabs.
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  installOffer.value = event as InstallOffer;
});

/** iOS tells a home-screen app by a property of its own. */
export const isInstalled =
  Reflect.get(navigator, 'standalone') === true || matchMedia('(display-mode: standalone)').matches;

/** An iPad calls itself a Macintosh, but has a touch screen. */
export const isIos =
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
