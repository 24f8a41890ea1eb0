// The service worker's life as the player sees it. The plain API does this in a fraction of workbox-window's size.
import { signal } from '@preact/signals';

const NEWS_MS = 6000;

/** Missing at a plain-http address and in some private windows. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
const cameFromCache = Boolean(workers?.controller);

/** Only the worker's count of its files makes it `ready`. `stored` is the first few seconds of that. */
export const offline = signal<'checking' | 'storing' | 'stored' | 'ready' | 'failed'>('checking');

/** From 0 to 1, while `storing`. */
export const storedShare = signal(0);

/** The worker of a newer build than this page's. */
export const update = signal<ServiceWorker | undefined>(undefined);

/** Another tab has taken an update, so the scripts that this page has not loaded yet are gone. */
export const isSuperseded = signal(false);

/** The worker that would serve the next start. An update stores itself without a word. */
let keeper: ServiceWorker | null = null;

function ask(worker: ServiceWorker, type: 'STORE' | 'SKIP_WAITING'): void {
  worker.postMessage({ type });
}

function hear({ source, data }: MessageEvent<number | 'complete' | 'failed'>): void {
  // A worker's last word of progress can arrive after the news that it has failed.
  if (source !== keeper || keeper?.state === 'redundant') return;
  if (typeof data === 'number') {
    storedShare.value = data;
    offline.value = 'storing';
  } else if (data === 'failed') offline.value = 'failed';
  else if (offline.value === 'checking' && cameFromCache) offline.value = 'ready';
  else if (offline.value !== 'ready') {
    offline.value = 'stored';
    setTimeout(() => {
      if (offline.value === 'stored') offline.value = 'ready';
    }, NEWS_MS);
  }
}

function follow({ active, installing, waiting }: ServiceWorkerRegistration): void {
  const newest = installing ?? waiting;
  keeper = active ?? newest;
  if (active) ask(active, 'STORE');
  // It failed before this page could follow it.
  if (!keeper) offline.value = 'failed';
  if (!newest) return;
  const report = (): void => {
    if (active) {
      if (newest.state === 'installed') update.value = newest;
    } else if (newest.state === 'activated') ask(newest, 'STORE');
    else if (newest.state === 'redundant' && keeper === newest) offline.value = 'failed';
  };
  newest.onstatechange = report;
  report();
}

/** Stores whatever is missing, and looks for an update. With no network, that look fails and changes nothing. */
export async function keepOffline(): Promise<void> {
  if (!import.meta.env.PROD) return;
  try {
    const registration = await navigator.serviceWorker.register('sw.js');
    registration.onupdatefound = () => follow(registration);
    follow(registration);
    if (registration.active) registration.update().catch(() => undefined);
  } catch {
    offline.value = 'failed';
  }
}

/** Reloads this tab alone. Any other asks to, and does so by itself when it needs a script that has gone. */
export function applyUpdate(worker: ServiceWorker): void {
  const reloadOnceActive = (): void => {
    if (worker.state === 'activated' || worker.state === 'redundant') location.reload();
  };
  worker.onstatechange = reloadOnceActive;
  ask(worker, 'SKIP_WAITING');
  reloadOnceActive();
}

if (import.meta.env.PROD) {
  if (workers) workers.onmessage = hear;
  // The first worker to take control is this page's own build. Any later one is an update.
  let isControlled = cameFromCache;
  workers?.addEventListener('controllerchange', () => {
    if (isControlled) {
      keeper = workers.controller;
      update.value = keeper ?? undefined;
      isSuperseded.value = true;
    }
    isControlled = true;
  });
  addEventListener('online', keepOffline);
  // An installed app can stay open for weeks without a load.
  addEventListener('visibilitychange', () => document.hidden || keepOffline());
}
