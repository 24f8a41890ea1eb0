// Finds and taps whatever controls the app has, so that a test covers new screens without being told of them.
import type { Page } from '@playwright/test';

export interface Spot {
  x: number;
  y: number;
}

interface Probe {
  /** The time that the next tap will seem to have, whenever it comes. */
  time: number;
  /** The controls that a player could tap now, each under its sheet's title and its own name. */
  controls(): Map<string, Element>;
  /** The route, the open sheets, everything stored and the names of the controls. */
  state(): Promise<{ route: string; sheets: number; stored: string; controls: string[] }>;
  /** Closes every sheet and forgets every selection, much faster than a reload. */
  showAfresh(route: string): Promise<void>;
  /** A copy of the database. */
  records(): Promise<string>;
  /** Puts such a copy back, and forgets the preferences. The page must then be reloaded. */
  restore(copy: string): Promise<void>;
}

declare global {
  var probe: Probe;
}

/** Runs in each page, before the page's own scripts. */
export function installProbe(): void {
  const TAPPABLE = 'button, a[href^="#"], summary, [role=button], [type=checkbox], [type=radio]';
  const LEFT_OUT = ':disabled, .key, [data-repeatable], [data-repeatable] *, .messages *';

  /** The values of one setting share a handler, so the first and the last stand for those between. */
  function isMiddleChoice(control: Element): boolean {
    const CHOICE = '[type=radio], button[aria-current], li > a[href^="#/tables"]';
    const choices = [...(control.closest('fieldset, ul')?.querySelectorAll(CHOICE) ?? [])];
    return choices.slice(1, -1).includes(control);
  }

  function controls(): Map<string, Element> {
    const sheet = [...document.querySelectorAll('dialog[open]')].at(-1);
    const title = sheet?.querySelector('h2')?.textContent;
    const found = [...(sheet ?? document).querySelectorAll(TAPPABLE)].filter(
      (control) => !control.matches(LEFT_OUT) && control.checkVisibility() && !isMiddleChoice(control),
    );
    const nameOf = (control: Element): string =>
      (control.ariaLabel ?? (control.closest('label') ?? control).textContent ?? '').trim().slice(0, 40);
    const holderOf = (control: Element): string =>
      title ? `${title}: ` : control.closest('.tabs') ? 'Tab: ' : '';
    return new Map(found.map((control) => [holderOf(control) + nameOf(control), control]));
  }

  const settled = (request: IDBRequest): Promise<unknown> =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));

  async function withStore<Result>(use: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
    const database = (await settled(indexedDB.open('lay-of-the-land'))) as IDBDatabase;
    const transaction = database.transaction('records', 'readwrite');
    const done = new Promise((resolve) => transaction.addEventListener('complete', resolve));
    const result = await use(transaction.objectStore('records'));
    await done;
    database.close();
    return result;
  }

  const records = (): Promise<string> =>
    withStore(async (store) =>
      JSON.stringify([await settled(store.getAllKeys()), await settled(store.getAll())]),
    );

  async function state(): ReturnType<Probe['state']> {
    await new Promise(requestAnimationFrame);
    return {
      stored: (await records()) + JSON.stringify(Object.entries(localStorage).sort()),
      route: location.hash,
      controls: [...controls().keys()],
      sheets: document.querySelectorAll('dialog[open]').length,
    };
  }

  const restore = (copy: string): Promise<void> =>
    withStore(async (store) => {
      const [keys, values] = JSON.parse(copy) as [string[], unknown[]];
      localStorage.clear();
      sessionStorage.clear();
      store.clear();
      for (const [index, key] of keys.entries()) store.put(values[index], key);
    });

  /** A screen starts afresh after another has been shown. */
  async function showAfresh(route: string): Promise<void> {
    for (const link of ['#/nowhere', route]) {
      location.replace(link);
      await new Promise((resolve) =>
        addEventListener('hashchange', () => setTimeout(resolve), { once: true }),
      );
    }
  }

  globalThis.probe = { time: 0, controls, state, showAfresh, records, restore };
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', { get: () => probe.time });
  globalThis.print = () => {};
}

/** Scrolls to a control, and gives its middle. */
export async function spotOf(page: Page, name: string): Promise<Spot> {
  const spot = await page.waitForFunction((name) => {
    const control = probe.controls().get(name);
    control?.scrollIntoView({ block: 'center' });
    const box = control?.getClientRects()[0];
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, name);
  return (await spot.jsonValue()) as Spot;
}

/** The tap is dated this long after the last, so a slow machine changes nothing. */
export async function tapAfter(page: Page, ms: number, { x, y }: Spot): Promise<void> {
  await page.evaluate((ms) => {
    probe.time += ms;
  }, ms);
  await page.touchscreen.tap(x, y);
}

/** Gives a function that waits until nothing is loading or changing, and returns the state then. */
export function stateWatcher(page: Page): () => ReturnType<Probe['state']> {
  let [begun, ended] = [0, 0];
  page.on('request', () => begun++);
  page.on('requestfinished', () => ended++);
  page.on('requestfailed', () => ended++);
  return async () => {
    for (;;) {
      const endedBefore = ended;
      const [before, after, busy] = await page.evaluate(
        async () =>
          [
            await probe.state(),
            await probe.state(),
            !document.querySelector('main') || !!document.querySelector('.loading'),
          ] as const,
      );
      if (!busy && begun === endedBefore && JSON.stringify(before) === JSON.stringify(after)) return after;
    }
  };
}
