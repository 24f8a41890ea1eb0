// The platforms' own rules, with Chromium made to answer as they are documented to.
import { draw, expect, openApp, test } from './support/app';
import { startHost } from './support/host';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
const DAY_MS = 24 * 60 * 60 * 1000;

test.describe('on an iPhone', () => {
  test.use({ userAgent: IPHONE });

  test('a tab is advised to install, and a home-screen app is not, but stays awake only from 18.4', async ({
    page,
  }) => {
    await openApp(page);
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await page.reload();
    await expect(page.getByTestId('draw-count')).toBeAttached();
    await expect(page.getByText('Add to Home Screen')).toHaveCount(0);

    const keepAwake = page.getByRole('checkbox', { name: 'Keep the screen awake' });
    await openApp(page, '#/settings');
    await expect(keepAwake).toBeEnabled();
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, 'userAgent', { value }),
      IPHONE.replace('18_4', '18_3'),
    );
    await page.reload();
    await expect(keepAwake).toBeDisabled();
    await expect(keepAwake).toHaveAccessibleDescription(/needs iOS 18.4/);
  });
});

test('a wake lock that was let go is asked for again at the next tap', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem('lay-of-the-land/keep-awake', 'true');
    globalThis.locks = [];
    navigator.wakeLock.request = async () => {
      if (!globalThis.event?.isTrusted || globalThis.event.type !== 'click')
        throw new Error('Not from a tap');
      locks.push({ released: false });
      return locks.at(-1);
    };
  });
  await openApp(page);
  await draw(page, 2);
  expect(await page.evaluate(() => locks.length)).toBe(1);
  await page.evaluate(() => Object.assign(locks[0], { released: true }));
  await draw(page);
  expect(await page.evaluate(() => locks.length)).toBe(2);
});

for (const [browser, name] of [
  ['Chromium', 'my-campaign-referee-journal.txt'],
  ['any other browser', 'my-campaign-referee-journal.md'],
]) {
  test(`${browser} shares the journal as ${name}`, async ({ page }) => {
    await page.addInitScript((isChromium) => {
      if (!isChromium) delete Navigator.prototype.userAgentData;
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => Object.assign(globalThis, { shared: files[0].name });
    }, browser === 'Chromium');
    await openApp(page);
    await draw(page);
    await openApp(page, '#/journal');
    await page.getByRole('button', { name: 'Export as Markdown' }).click();
    await page.getByRole('button', { name: 'Share', exact: true }).click();
    await expect.poll(() => page.evaluate(() => globalThis.shared)).toBe(name);
  });
}

test('a browser that is too old is told so, and nothing is stored', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto('#/');
  await expect(page.getByRole('alert')).toContainText('too old');
  await expect(page.getByRole('main')).toHaveCount(0);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test('the clock alone never erases a deleted campaign', async ({ page }) => {
  await page.clock.setSystemTime(new Date('2001-01-01'));
  await openApp(page);
  await draw(page);
  await openApp(page, '#/settings');
  await page.getByRole('button', { name: 'Options for My campaign' }).click();
  await page.getByRole('button', { name: 'Delete campaign' }).click();
  await expect(page.getByRole('button', { name: 'Bring back My campaign' })).toBeVisible();

  await page.clock.setSystemTime(Date.now() + 31 * DAY_MS);
  await page.reload();
  await page.getByRole('button', { name: 'Bring back My campaign' }).click();
  await expect(page.getByText('is back').first()).toBeVisible();
  await openApp(page);
  await expect(page.getByTestId('draw-count')).toHaveText('1');
});

test('a connection lost before the app is stored is named as the cause', async ({ page }) => {
  const host = await startHost();
  await openApp(page, host.url);
  await host.stop();
  await page.getByRole('link', { name: 'Journal' }).click();
  await expect(page.getByRole('alert')).toContainText('the connection was lost');
});

test('a sheet rises, unless the phone asks for reduced motion', async ({ page }) => {
  await openApp(page);
  await page.getByRole('button', { name: 'Steer' }).click();
  await expect(page.getByRole('dialog')).toHaveCSS('animation-name', 'none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.getByRole('dialog')).not.toHaveCSS('animation-name', 'none');
});
