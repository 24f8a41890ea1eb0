// The service worker's life as the player sees it. The plain API does this in a fraction of workbox-window's size.
import { signal } from '@preact/signals';

const NEWS_MS = 6000;
/** The first scene is read and painted after the page's `load` event, and should have the processor to itself. */
const AFTER_START_MS = 500;

/** Missing at a plain-http address and in some private windows. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
const cameFromCache = Boolean(workers?.controller);

/** `stored` is the first few seconds of being `ready`. */
export const offline = signal<'storing' | 'stored' | 'ready' | 'failed'>(cameFromCache ? 'ready' : 'storing');

/** The worker of a newer build than this page's. */
export const update = signal<ServiceWorker | undefined>(undefined);

/** Another tab has taken an update, so the scripts that this page has not loaded yet are gone. */
export const isSuperseded = signal(false);

function becomeReady(): void {
  offline.value = 'stored';
  setTimeout(() => {
    offline.value = 'ready';
  }, NEWS_MS);
}

function follow(worker: ServiceWorker | null, isUpdate: boolean): void {
  if (!worker) return;
  const report = (): void => {
    if (isUpdate) {
      if (worker.state === 'installed') update.value = worker;
    } else if (worker.state === 'activated') becomeReady();
    else if (worker.state === 'redundant' && offline.value === 'storing') offline.value = 'failed';
  };
  worker.onstatechange = report;
  report();
}

/** Also looks for an update. With no network, that fails and changes nothing. */
async function keepOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('sw.js');
    const followNewest = (): void =>
      follow(registration.installing ?? registration.waiting, !!registration.active);
    registration.onupdatefound = followNewest;
    followNewest();
    if (registration.active) {
      offline.value = 'ready';
      await registration.update();
    }
  } catch {
    if (offline.value === 'storing') offline.value = 'failed';
  }
}

/** Reloads this tab alone. Any other asks to, and does so by itself when it needs a script that has gone. */
export function applyUpdate(worker: ServiceWorker): void {
  const reloadOnceActive = (): void => {
    if (worker.state === 'activated' || worker.state === 'redundant') location.reload();
  };
  worker.onstatechange = reloadOnceActive;
  worker.postMessage({ type: 'SKIP_WAITING' });
  reloadOnceActive();
}

if (import.meta.env.PROD) {
  setTimeout(keepOffline, AFTER_START_MS);
  // The first worker to take control is this page's own build. Any later one is an update.
  let isControlled = cameFromCache;
  workers?.addEventListener('controllerchange', () => {
    if (isControlled) {
      update.value = workers.controller ?? undefined;
      isSuperseded.value = true;
    }
    isControlled = true;
  });
  addEventListener('online', keepOffline);
  // An installed app can stay open for weeks without a load.
  addEventListener('visibilitychange', () => document.hidden || keepOffline());
}
