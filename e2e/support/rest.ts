// Tells when the app has finished what a tap began, for the tests that cannot know what to wait for.
import type { Page } from '@playwright/test';

declare global {
  /** Resolves after a whole frame in which nothing was under way and nothing changed. */
  var comeToRest: () => Promise<void>;
}

/** Runs in the page before the app. */
function install(): void {
  let unfinished = 0;
  let changed = false;
  function begin(): () => void {
    unfinished++;
    changed = true;
    return () => unfinished--;
  }

  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...details) {
    const begun = transaction.apply(this, details);
    const end = begin();
    for (const type of ['complete', 'abort']) begun.addEventListener(type, end);
    return begun;
  };

  const PROMISES = [
    [Blob.prototype, 'text'],
    [Blob.prototype, 'arrayBuffer'],
    [ReadableStreamDefaultReader.prototype, 'read'],
    [HTMLImageElement.prototype, 'decode'],
    [navigator.clipboard, 'writeText'],
  ] as const;
  for (const [owner, name] of PROMISES) {
    const original = owner && Reflect.get(owner, name);
    if (original)
      Reflect.set(owner, name, function (this: unknown, ...details: unknown[]) {
        return original.apply(this, details).finally(begin());
      });
  }

  new MutationObserver(() => (changed = true)).observe(document, { subtree: true, childList: true });

  // A search of the journal waits to be scrolled, and so need never end.
  const UNDER_WAY = '.loading, .landscape:empty, [aria-busy=true], .job:not(.journal .job)';

  function isBusy(): boolean {
    const sheetsAgree = (history.state?.sheets ?? 0) === document.querySelectorAll('dialog[open]').length;
    const shown = document.querySelector('main') && !document.querySelector(UNDER_WAY);
    return unfinished > 0 || !sheetsAgree || !shown;
  }

  globalThis.comeToRest = async () => {
    const giveUp = performance.now() + 60_000;
    do {
      do {
        if (performance.now() > giveUp) throw new Error('The page did not come to rest.');
        await new Promise((resolve) => setTimeout(resolve));
      } while (isBusy());
      changed = false;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    } while (changed || isBusy());
  };
}

/** The scripts and styles that each page has asked for since it was last at rest. */
const requested = new WeakMap<Page, string[]>();

/** Call it before the page is opened. */
export async function watchForRest(page: Page): Promise<void> {
  const files: string[] = [];
  requested.set(page, files);
  page.on('request', (request) => /\.(js|css)$/.test(request.url()) && files.push(request.url()));
  await page.addInitScript(install);
}

/** A page cannot see which scripts it is waiting for, so it is told. Importing one again waits until it has run. */
export async function settle(page: Page): Promise<void> {
  const files = requested.get(page) ?? [];
  do {
    await page.evaluate(async (files) => {
      const isLoading = (link: HTMLLinkElement): boolean => files.includes(link.href) && !link.sheet;
      await Promise.all(files.filter((file) => file.endsWith('.js')).map((file) => import(file)));
      do await comeToRest();
      while ([...document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')].some(isLoading));
    }, files.splice(0));
  } while (files.length > 0);
}
