// What every browser test starts from. Import `test` and `expect` from here.
import { type BrowserContext, test as base, expect, type Locator, type Page } from '@playwright/test';
import { ROUTE_NAMES } from '../../src/ui/session/route-names';

export { expect };

/** A little over the time within which the app ignores a second tap. */
export const TAP_GUARD_MS = 320;

/** Every route's name, but for a shared scene and a shared map, which need parameters. */
export const SCREENS = ROUTE_NAMES.filter((name) => name !== 'scene' && name !== 'map');

/** The list grows with every uncaught error and every breach of the Content-Security-Policy, in any tab. */
export function watchForErrors(context: BrowserContext): string[] {
  const errors: string[] = [];
  context.on('weberror', (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) errors.push(message.text());
  });
  return errors;
}

/** Playwright taps faster than a player. This dates each tap well after the last, which saves waiting between them. */
export async function spaceOutTaps(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    const realTime = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')?.get;
    let added = 0;
    addEventListener('pointerdown', () => (added += 1000), true);
    Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
      configurable: true,
      get() {
        return realTime?.call(this) + added;
      },
    });
  });
}

/** Fails on any uncaught error or breach of the policy. A test that provokes one takes it out of `pageErrors`. */
export const test = base.extend<{ pageErrors: string[] }>({
  context: async ({ context }, use) => {
    await spaceOutTaps(context);
    await use(context);
  },
  pageErrors: [
    async ({ context }, use) => {
      const errors = watchForErrors(context);
      await use(errors);
      expect(errors, 'uncaught errors and policy violations').toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens a route, such as `#/journal`, or a whole address, and waits for a screen. */
export async function openApp(page: Page, route = '#/'): Promise<void> {
  await page.goto(route);
  await expect(page.getByRole('main')).toBeVisible();
}

/** For a choice that is stored. It shows as made once it is committed, which Playwright's `check` does not wait for. */
export async function choose(choice: Locator): Promise<void> {
  await choice.click();
  await expect(choice).toBeChecked();
}

export async function drawCount(page: Page): Promise<number> {
  return Number(await page.getByTestId('draw-count').textContent());
}

export async function expectDraws(page: Page, count: number): Promise<void> {
  await expect(page.getByTestId('draw-count')).toHaveText(String(count));
}

/** Does not wait for a result. */
export function tapDraw(page: Page): Promise<void> {
  return page.getByRole('button', { name: 'Draw', exact: true }).click();
}

/** Draws on the Draw screen, waiting for each result. */
export async function draw(page: Page, times = 1): Promise<void> {
  for (let drawn = 0; drawn < times; drawn++) {
    const before = await drawCount(page);
    await tapDraw(page);
    await expectDraws(page, before + 1);
  }
}

/** Waits until the service worker has stored the whole app and controls this page. */
export async function offlineReady(page: Page): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), {
      intervals: [100],
      timeout: 120_000,
    })
    .toBe('activated');
}

/** Neither the page, its screen nor an open sheet may need scrolling sideways. */
export async function expectToFit(page: Page): Promise<void> {
  const tooWide = await page
    .locator('html, .screen-body, .sheet-body')
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || box.tagName),
    );
  expect(tooWide).toEqual([]);
}

/**
 * Draws as fast as results can be shown, dating each click well after the last so that none is a double tap.
 * Each count is logged to the page's console once it is on show.
 */
export async function drawQuickly(page: Page, draws: number): Promise<void> {
  await page.getByRole('button', { name: 'Draw', exact: true }).evaluate(
    async (button, { draws, gap }) => {
      const shown = (): number => Number(document.querySelector('[data-testid=draw-count]')?.textContent);
      const last = shown() + draws;
      for (let count = shown() + 1; count <= last; count++) {
        button.dispatchEvent(
          Object.defineProperty(new MouseEvent('click'), 'timeStamp', { value: count * gap }),
        );
        while (shown() < count) await new Promise(requestAnimationFrame);
        console.debug(count);
      }
    },
    { draws, gap: TAP_GUARD_MS },
  );
}
