// The service worker. It is not Workbox's, which stores one file at a time, reports no progress, and leaves a cache
// empty once another app on the host has deleted it.
export {};

/** The build lists its files here. One with a hash in its name has no revision. */
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

/** Enough to keep a slow line busy, and few enough to leave room for a screen that the player opens. */
const DOWNLOADS_AT_ONCE = 3;

const { scope } = self.registration;
/** Every release shares it, so that an update fetches only what has changed. */
const CACHE = `lay-of-the-land-${scope}`;

/** The key in the cache for each file's address. */
const KEYS = new Map(
  self.__WB_MANIFEST.map(({ url, revision }) => {
    const { href } = new URL(url, scope);
    return [href, revision ? `${href}?revision=${revision}` : href];
  }),
);

let storing: Promise<void> | undefined;

/** The share of the files stored so far, or how a request to store them ended. `platform/offline.ts` listens. */
async function tellPages(news: number | 'complete' | 'failed'): Promise<void> {
  for (const page of await self.clients.matchAll({ includeUncontrolled: true }))
    if (page.url.startsWith(scope)) page.postMessage(news);
}

async function listMissing(): Promise<[url: string, key: string][]> {
  const stored = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  return [...KEYS].filter(([, key]) => !stored.includes(key));
}

async function storeFile(url: string, key: string): Promise<void> {
  const response = await fetch(url, { cache: url === key ? 'default' : 'reload' });
  if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
  // A copy, since a page cannot be opened from a response that was redirected.
  await (await caches.open(CACHE)).put(key, new Response(response.body, response));
}

/** What it stores is kept if it fails, so the next try carries on from there. */
async function storeMissing(): Promise<void> {
  const waiting = await listMissing();
  let stored = KEYS.size - waiting.length;
  async function download(): Promise<void> {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      await storeFile(...file);
      await tellPages(++stored / KEYS.size);
    }
  }
  await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, download));
  if ((await listMissing()).length > 0) throw new Error('Some files of the app could not be stored.');
}

function store(): Promise<void> {
  storing ??= storeMissing().finally(() => {
    storing = undefined;
  });
  return storing;
}

async function deleteOlderReleases(): Promise<void> {
  for (const name of await caches.keys())
    if (name !== CACHE && name.endsWith(scope)) await caches.delete(name);
  const cache = await caches.open(CACHE);
  const wanted = [...KEYS.values()];
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
}

self.addEventListener('install', (event) => event.waitUntil(store()));

self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([deleteOlderReleases(), self.clients.claim()])),
);

self.addEventListener('message', (event) => {
  const { type }: { type: string } = event.data;
  if (type === 'SKIP_WAITING') self.skipWaiting();
  if (type === 'STORE')
    event.waitUntil(
      store().then(
        () => tellPages('complete'),
        () => tellPages('failed'),
      ),
    );
});

// Routes are in the hash, so any other path belongs to something else on the host.
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const key = KEYS.get(origin + pathname.replace(/\/$/, '/index.html'));
  if (key && event.request.method === 'GET')
    event.respondWith(caches.match(key, { cacheName: CACHE }).then((found) => found ?? fetch(event.request)));
});
