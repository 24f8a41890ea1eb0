// Finds and taps whatever controls the app has, so that a test covers new screens without being told of them.
import type { Page } from '@playwright/test';
import { settle } from '../support/rest';

export interface Spot {
  x: number;
  y: number;
}

export interface State {
  route: string;
  sheets: number;
  /** A checksum of the database and the preferences. */
  stored: string;
  controls: string[];
}

interface Probe {
  /** The time that the next tap will seem to have, whenever it comes. */
  time: number;
  /** The controls that a player could tap now, each under its sheet's title and its own name. */
  controls(): Map<string, Element>;
  state(): Promise<State>;
  /** Makes what is stored now the start that `rewind` goes back to. */
  markStart(): Promise<void>;
  /** Closes every sheet, forgets every selection and puts the start back. Says whether that needs no reload. */
  rewind(route: string): Promise<boolean>;
}

declare global {
  var probe: Probe;
}

/** Runs in each page, before the page's own scripts. */
export function installProbe(): void {
  const TAPPABLE = 'button, a[href^="#"], summary, [role=button], [type=checkbox], [type=radio]';
  const LEFT_OUT = ':disabled, .key, [data-repeatable], [data-repeatable] *, .messages *, .toast *';

  /** The values of one setting share a handler, so the first and the last stand for those between. */
  function isMiddleChoice(control: Element): boolean {
    const CHOICE = '[type=radio], button[aria-current], li > a[href^="#/tables"]';
    const choices = [...(control.closest('fieldset, ul')?.querySelectorAll(CHOICE) ?? [])];
    return choices.slice(1, -1).includes(control);
  }

  /** A picture in a control is drawn later, and its lettering is no part of the name. */
  function nameOf(control: Element): string {
    const copy = (control.closest('label') ?? control).cloneNode(true) as Element;
    for (const picture of copy.querySelectorAll('svg')) picture.remove();
    return (control.ariaLabel ?? copy.textContent ?? '').trim().slice(0, 40);
  }

  function controls(): Map<string, Element> {
    const sheet = [...document.querySelectorAll('dialog[open]')].at(-1);
    const title = sheet?.querySelector('h2')?.textContent;
    const found = [...(sheet ?? document).querySelectorAll(TAPPABLE)].filter(
      (control) => !control.matches(LEFT_OUT) && control.checkVisibility() && !isMiddleChoice(control),
    );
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

  const preferences = (): string => JSON.stringify(Object.entries(localStorage).sort());

  async function state(): Promise<State> {
    const bytes = new TextEncoder().encode((await records()) + preferences());
    return {
      stored: String(new Uint32Array(await crypto.subtle.digest('SHA-1', bytes))),
      route: location.hash,
      controls: [...controls().keys()],
      sheets: document.querySelectorAll('dialog[open]').length,
    };
  }

  // The start is kept in sessionStorage, which outlasts a reload.
  async function markStart(): Promise<void> {
    Object.assign(sessionStorage, { records: await records(), preferences: preferences() });
  }

  async function goTo(route: string): Promise<void> {
    const changed = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
    location.replace(route);
    await changed;
  }

  async function rewind(route: string): Promise<boolean> {
    // A screen starts afresh after another has been shown.
    await goTo('#/nowhere');
    await comeToRest();
    if ((await records()) !== sessionStorage.records) {
      const [keys, values] = JSON.parse(sessionStorage.records) as [string[], unknown[]];
      await withStore(async (store) => {
        store.clear();
        for (const [index, key] of keys.entries()) store.put(values[index], key);
      });
      // The app reads its campaign again whenever the player comes back to it.
      document.dispatchEvent(new Event('visibilitychange'));
      await comeToRest();
    }
    const samePreferences = preferences() === sessionStorage.preferences;
    localStorage.clear();
    for (const [key, value] of JSON.parse(sessionStorage.preferences)) localStorage.setItem(key, value);
    await goTo(route);
    return samePreferences;
  }

  globalThis.probe = { time: 0, controls, state, markStart, rewind };
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', { get: () => probe.time });
  globalThis.print = () => {};
}

/** Painting is most of the cost of a tap, and nobody is looking. */
export async function stopPainting(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('body, dialog, ::backdrop { opacity: 0 !important }');
    document.adoptedStyleSheets = [sheet];
  });
}

/** Scrolls to a control and taps its middle, which it gives. The tap is dated long after the last. */
export async function tapControl(page: Page, name: string): Promise<Spot> {
  const spot = await page.evaluate((name) => {
    const control = probe.controls().get(name);
    control?.scrollIntoView({ block: 'center' });
    const box = control?.getClientRects()[0];
    if (!box) throw new Error(`There is no control called “${name}”.`);
    probe.time += 1000;
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, name);
  await page.touchscreen.tap(spot.x, spot.y);
  return spot;
}

/** The tap is dated 150 ms after the last, so a slow machine changes nothing. */
export async function tapAgain(page: Page, { x, y }: Spot): Promise<void> {
  await page.evaluate('probe.time += 150');
  await page.touchscreen.tap(x, y);
}

export async function readState(page: Page): Promise<State> {
  await settle(page);
  return page.evaluate(() => probe.state());
}
