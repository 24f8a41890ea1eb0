import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { devices } from '@playwright/test';
import {
  draw,
  expect,
  expectDraws,
  offlineReady,
  openApp,
  SCREENS,
  spaceOutTaps,
  test,
  watchForErrors,
} from './support/app';
import { comeBack } from './support/builds';
import { launchOptions, quickLaunchOptions } from './support/chromium';
import { DIST, PHONE, startHost } from './support/host';
import { switchOn } from './support/profile';

const READY = 'Ready to work offline';

test.use({ serviceWorkers: 'allow' });

test('after one visit, a restart with the server gone has the campaign and every screen', async () => {
  const profile = test.info().outputPath('profile');
  const host = await startHost();
  const first = await switchOn(profile);
  await openApp(first.page, host.url);
  await expect(first.page.getByText(READY)).toBeVisible();
  await draw(first.page, 3);
  const scene = await first.page.locator('[data-testid]').allTextContents();
  await first.context.close();
  await host.stop();

  const { context, page } = await switchOn(profile);
  const errors = watchForErrors(context);
  await openApp(page, `${host.url}?from=a-chat`);
  await expect(page.locator('[data-testid]')).toHaveText(scene);
  await draw(page);
  for (const screen of SCREENS) {
    await page.goto('about:blank');
    await openApp(page, `${host.url}#/${screen}`);
    await expect(page.getByRole('alert'), screen).toHaveCount(0);
  }
  for (const file of readdirSync(join(DIST, 'assets'))) {
    expect(await page.evaluate(async (path) => (await fetch(path)).status, `assets/${file}`)).toBe(200);
  }
  expect(errors).toEqual([]);
  await context.close();
});

test('it works from a sub-path, and asks for nothing outside it', async ({ page, context }) => {
  const site = test.info().outputPath('site');
  cpSync(DIST, join(site, 'games/land'), { recursive: true });
  const host = await startHost(site);
  const home = `${host.url}games/land/`;
  const asked: string[] = [];
  context.on('request', (request) => asked.push(request.url()));

  await openApp(page, home);
  await offlineReady(page);
  await draw(page);
  for (const screen of SCREENS) await openApp(page, `${home}#/${screen}`);
  await host.stop();
  await page.goto('about:blank');
  await openApp(page, home);
  await expectDraws(page, 1);
  expect(asked.filter((url) => !url.startsWith(home) && !url.startsWith('blob:'))).toEqual([]);
});

test('the news that it is ready passes, and moves nothing', async ({ page }) => {
  await openApp(page);
  await expect(page.getByText(READY)).toBeVisible();
  const during = await page.getByRole('main').boundingBox();
  await expect(page.getByText(READY)).toBeHidden();
  expect(await page.getByRole('main').boundingBox()).toEqual(during);
  await openApp(page, '#/more');
  await expect(page.getByText(READY)).toBeVisible();
});

test('it does not claim to be ready when a file could not be stored', async ({ page }) => {
  const site = test.info().outputPath('site');
  cpSync(DIST, site, { recursive: true });
  rmSync(join(site, 'icon-512.png'));
  const host = await startHost(site);
  await openApp(page, `${host.url}#/more`);
  await expect(page.getByText('could not be stored for offline use')).toBeVisible();

  cpSync(DIST, site, { recursive: true });
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByRole('main').getByText(READY)).toBeVisible();
  await host.stop();
});

test('a cache that another app has deleted is noticed, and filled again', async ({ page }) => {
  const deleteCaches = () =>
    page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  const more = page.getByRole('main');
  let host = await startHost();
  await openApp(page, host.url);
  await offlineReady(page);
  await draw(page);

  // With no connection it can only say so.
  await page.getByRole('link', { name: 'More' }).click();
  await expect(more.getByText(READY)).toBeVisible();
  await host.stop();
  await deleteCaches();
  await comeBack(page);
  await expect(more.getByText('could not be stored for offline use')).toBeVisible();
  await expect(page.getByText(READY)).toHaveCount(0);

  // The largest file is held back, to see the progress.
  host = await startHost(DIST, host.port);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.context().route('**/jschardet*', (route) => released.then(() => route.continue()));
  await page.reload();
  await expect(page.getByText(/Storing for offline use: 9\d%/)).toBeVisible();
  await expect(more.getByRole('progressbar')).toBeVisible();
  await expect(page.getByText(READY)).toHaveCount(0);
  release();
  await expect(more.getByText(READY)).toBeVisible();

  await host.stop();
  await page.goto('about:blank');
  await openApp(page, host.url);
  await draw(page);
  await expectDraws(page, 2);
});

test('the first frame of a first visit needs one script, within the budget', async ({ page }) => {
  const scripts: string[] = [];
  // Any later script is left waiting.
  await page.route('**/assets/*.js', (route) => {
    if (scripts.push(new URL(route.request().url()).pathname) === 1) route.continue();
  });
  await page.goto('#/', { waitUntil: 'commit' });
  await expectDraws(page, 0);
  await expect(page.getByTestId('read-aloud')).not.toBeEmpty();
  expect(gzipSync(readFileSync(join(DIST, scripts[0]))).length).toBeLessThanOrEqual(35_000);
});

test('Chromium finds it installable, and its icons are the sizes that it claims', async ({ baseURL }) => {
  const { context, page } = await switchOn(test.info().outputPath('profile'), launchOptions());
  await openApp(page, baseURL);
  await offlineReady(page);
  const session = await context.newCDPSession(page);
  const problems = async () => (await session.send('Page.getInstallabilityErrors')).installabilityErrors;
  expect(await problems()).toEqual([]);
  // A stored app links its manifest after the first screen.
  await page.reload();
  await expect.poll(problems).toEqual([]);
  await context.close();

  const { icons } = JSON.parse(readFileSync(join(DIST, 'manifest.webmanifest'), 'utf8'));
  for (const { src, sizes } of [...icons, { src: 'apple-touch-icon.png', sizes: '180x180' }]) {
    const png = readFileSync(join(DIST, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('the browser’s offer to install waits on the More screen', async ({ page }) => {
  await openApp(page);
  await page.evaluate(() => {
    const prompt = async () => document.body.setAttribute('data-prompted', '');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.getByRole('link', { name: 'More' }).click();
  await page.getByRole('button', { name: 'Install app' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-prompted');
});

test('at a plain-http address it plays, and says once that offline use needs https', async ({
  playwright,
}) => {
  const host = await startHost();
  const browser = await playwright.chromium.launch({
    ...quickLaunchOptions(),
    args: ['--host-resolver-rules=MAP laptop.test 127.0.0.1', '--no-proxy-server'],
  });
  const page = await browser.newPage(PHONE);
  await spaceOutTaps(page.context());
  const errors = watchForErrors(page.context());
  const home = `http://laptop.test:${host.port}/`;
  await openApp(page, home);
  await expect(page.getByText('Offline use needs https')).toBeVisible();
  await draw(page, 2);
  await page.getByRole('button', { name: 'Got it' }).click();
  await page.reload();
  await expectDraws(page, 2);
  await expect(page.getByText('Offline use needs https')).toBeHidden();
  for (const screen of SCREENS) await openApp(page, `${home}#/${screen}`);
  await openApp(page, `${home}#/more`);
  await expect(page.getByText('Offline use needs https')).toBeVisible();
  expect(errors).toEqual([]);
  await browser.close();
  await host.stop();
});

test.describe('in a Safari tab on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('it says once how to install, with Draw still in reach', async ({ page }) => {
    await openApp(page);
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Draw', exact: true })).toBeInViewport({ ratio: 1 });
    await page.getByRole('button', { name: 'Got it' }).click();
    await page.reload();
    await expectDraws(page, 0);
    await expect(page.getByText('Add to Home Screen')).toBeHidden();
  });
});
