// What every browser test starts from. Import `test` and `expect` from here.
import { AxeBuilder } from '@axe-core/playwright';
import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { ROUTE_NAMES } from '../../src/ui/session/route-names';

export { expect };

/** A little over the time within which the app ignores a second tap. */
export const TAP_GUARD_MS = 320;

/** Every route's name, but for a shared scene, which needs parameters. */
export const SCREENS = ROUTE_NAMES.filter((name) => name !== 'scene');

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** The list grows with every uncaught error and every breach of the Content-Security-Policy, in any tab. */
export function watchForErrors(context: BrowserContext): string[] {
  const errors: string[] = [];
  context.on('weberror', (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) errors.push(message.text());
  });
  return errors;
}

/** Runs in the page. It dates each tap well after the last, which saves waiting between them. */
function spaceOutTaps(gap: number): void {
  const realTime = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')?.get;
  let added = 0;
  addEventListener('pointerdown', () => (added += gap), true);
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
    get() {
      return realTime?.call(this) + added;
    },
  });
}

/**
 * Fails on any such error. A test that provokes one takes it out of `pageErrors`.
 * Playwright taps faster than a player, so no two taps count as a double tap unless a test uses `realTapTimes`.
 */
export const test = base.extend<{ pageErrors: string[]; realTapTimes: boolean }>({
  realTapTimes: [false, { option: true }],
  context: async ({ context, realTapTimes }, use) => {
    if (!realTapTimes) await context.addInitScript(spaceOutTaps, TAP_GUARD_MS);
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

export async function drawCount(page: Page): Promise<number> {
  return Number(await page.getByTestId('draw-count').textContent());
}

export async function expectDraws(page: Page, count: number): Promise<void> {
  await expect(page.getByTestId('draw-count')).toHaveText(String(count));
}

const lastTaps = new WeakMap<Page, number>();

/** Taps Draw no sooner than the app will accept it, and does not wait for a result. */
export async function tapDraw(page: Page): Promise<void> {
  await page.waitForTimeout(Math.max(0, (lastTaps.get(page) ?? 0) + TAP_GUARD_MS - Date.now()));
  await page.getByRole('button', { name: 'Draw', exact: true }).click();
  lastTaps.set(page, Date.now());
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
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 })
    .toBe('activated');
}

/** Runs axe at WCAG 2.2 AA on the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(found).toEqual([]);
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
