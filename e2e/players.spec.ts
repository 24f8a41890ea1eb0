import type { Page } from '@playwright/test';
import { encode } from 'uqr';
import { choose, expect, expectToFit, offlineReady, openApp, test, watchForErrors } from './support/app';
import { storedRecords } from './support/database';
import { startHost } from './support/host';
import { switchOn } from './support/profile';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** A journey whose first hex has a hidden ruin, and a name to go with it. */
async function startWithSecret(page: Page) {
  await openApp(page, '#/journey');
  await button(page, 'Start a journey').click();
  await page.getByTestId('hex').click();
  await button(page, 'Change this hex').click();
  await choose(page.getByRole('radio', { name: 'Ruin' }));
  await button(page, 'Rename').click();
  await page.getByRole('textbox', { name: 'Name of the place' }).fill('Xyzzy Hideout');
  await button(page, 'Save place').click();
  await expect(page.getByRole('dialog')).toContainText('Xyzzy Hideout');
  await page.keyboard.press('Escape');
}

test('a second window follows three moves, and the map’s QR link opens offline on another phone', async ({
  page,
  context,
}) => {
  const host = await startHost();
  const other = await switchOn(test.info().outputPath('profile'));
  const errors = watchForErrors(other.context);
  await openApp(other.page, host.url);

  await startWithSecret(page);
  const second = await context.newPage();
  await openApp(second, '#/players');
  await expect(second.getByRole('link')).toHaveCount(0);
  for (const [heading, hex, count] of [
    ['North', '5049', '2'],
    ['Southeast', '5150', '3'],
    ['Southwest', '5050', '3'],
  ] as const) {
    await button(page, heading).click();
    await expect(second.getByTestId('hex')).toHaveText(hex);
    await expect(second.getByTestId('hex-count')).toHaveText(count);
    await expect(second.locator('.hex-map').getByText(hex, { exact: true })).toBeInViewport();
    for (const id of ['clock', 'read-aloud'])
      await expect(second.getByTestId(id)).toHaveText((await page.getByTestId(id).textContent()) ?? '');
    expect(await second.content()).not.toMatch(/xyzzy/i);
  }

  await button(page, 'Share').click();
  await page.getByRole('radio', { name: 'Link' }).check();
  const link = (await page.locator('.shared-url').textContent()) ?? '';
  const squares = encode(link, { border: 4 }).data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `M${x} ${y}` : [])),
  );
  const drawn = await page.getByRole('img', { name: 'QR code' }).locator('path').getAttribute('d');
  expect(drawn?.match(/M\d+ \d+/g)).toEqual(squares);
  await expectToFit(page);

  await offlineReady(other.page);
  const before = await storedRecords(other.page);
  await host.stop();
  await other.page.goto('about:blank');
  const address = `${host.url}${new URL(link).hash}`;
  await openApp(other.page, address);
  await expect(other.page.getByTestId('hex-count')).toHaveText('3');
  const number = other.page.locator('.hex-map').getByText('5049', { exact: true });
  const width = async () => (await number.boundingBox())?.width ?? 0;
  await expect(number).toBeInViewport();
  const small = await width();
  await button(other.page, 'Zoom in').click();
  await expect.poll(width).toBeGreaterThan(small * 1.4);
  await other.page.locator('.hex-map-window').click();
  await expect(other.page.getByRole('dialog', { name: /hex 5050/ })).toContainText('Where to stay');
  expect(await other.page.getByRole('dialog').innerHTML()).not.toMatch(/xyzzy|>Find</i);
  await other.page.keyboard.press('Escape');
  await expect(other.page.getByRole('dialog')).toHaveCount(0);
  expect(await storedRecords(other.page)).toEqual(before);

  await other.page.goto('about:blank');
  await openApp(other.page, address.slice(0, -100));
  await expect(other.page.getByRole('alert')).toContainText('cut off');
  expect(errors).toEqual([]);
  await other.context.close();
});

test('no one tap on the players’ view changes anything, or shows a secret', async ({ page }) => {
  await startWithSecret(page);
  const before = await storedRecords(page);
  await button(page, 'Show the players').click();
  const shown = page.getByRole('dialog', { name: 'My campaign' });
  await expect(shown.locator('.hex-map').getByText('5050', { exact: true })).toBeVisible();
  await expect(shown).toContainText('Open leads');
  await expectToFit(page);

  const dialogs = page.locator('dialog[open]');
  const taps = (await shown.getByRole('button').all()).map((each) => () => each.click());
  for (const tap of [
    () => page.goBack(),
    ...taps,
    () => shown.getByRole('radio', { name: 'Field' }).check(),
  ]) {
    await tap();
    await expect(page.locator('.loading')).toHaveCount(0);
    expect(await page.locator('body').innerText()).not.toMatch(/xyzzy/i);
    if ((await dialogs.count()) > 1) await page.keyboard.press('Escape');
    await expect(dialogs).toHaveCount(1);
  }
  await expect(shown.getByRole('img', { name: /field/i })).toBeVisible();
  expect(await storedRecords(page)).toEqual(before);

  await shown.getByRole('button', { name: 'Close' }).click();
  await button(page, 'I am the referee').click();
  await button(page, 'Secret: reveal this find').click();
  await expect(page.getByTestId('read-aloud')).toContainText('Xyzzy Hideout');
});
