import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectToFit, openApp, test } from './support/app';

const FIELD = '#/field?terrain=wooded&river=field&seed=7';

async function shareAs(page: Page, way: string) {
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await page.getByRole('radio', { name: way }).check();
}

async function downloaded(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /^Download/ }).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

const sizeOfPng = (bytes: Buffer) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];

const sheetBox = async (page: Page) =>
  (await page.locator('.map-sheet').boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
const zoomOf = async (page: Page) =>
  (await sheetBox(page)).width / ((await page.locator('.map-window').boundingBox())?.width ?? 1);

for (const [route, columns, rows, square] of [
  [FIELD, 48, 48, 85],
  ['#/battle?seed=7', 60, 96, 53],
  ['#/area?compulsory=woods&optional=river,rough&seed=7', 24, 24, 100],
] as const)
  test(`a tabletop PNG of ${route} has whole squares, named in the file`, async ({ page }) => {
    await openApp(page, route);
    await shareAs(page, 'Tabletop');
    const { name, bytes } = await downloaded(page);
    expect(name).toMatch(new RegExp(`-${columns}x${rows}-${square}px\\.png$`));
    expect(sizeOfPng(bytes)).toEqual([columns * square, rows * square]);
    // A blank picture would pack into a few kilobytes.
    expect(bytes.length).toBeGreaterThan(300_000);
  });

test('the SVG is well formed, and has the key', async ({ page }) => {
  await openApp(page, FIELD);
  await shareAs(page, 'SVG');
  await expectToFit(page);
  const { name, bytes } = await downloaded(page);
  const words = await page.evaluate(
    (text) =>
      [...new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('text, parsererror')].map(
        (each) => each.textContent,
      ),
    bytes.toString(),
  );
  expect(name).toMatch(/\.svg$/);
  expect(words).toEqual(expect.arrayContaining(['River', 'Party', 'Monsters']));
});

test('the print is one page, with the list in the player’s unit, and is put away after', async ({ page }) => {
  await openApp(page, '#/battle?seed=7');
  await page.getByRole('radio', { name: 'cm', exact: true }).check();
  await page.reload();
  await shareAs(page, 'Print');
  await expect(page.locator('.map-print')).toContainText(/\d\scm/);
  // The paper, its margins and its way up are the browser's to choose.
  const margin = { top: '0.75in', bottom: '0.75in', left: '0.5in', right: '0.5in' };
  for (const paper of [{ format: 'A4' }, { format: 'Letter', margin }, { format: 'A4', landscape: true }])
    expect((await page.pdf(paper)).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.locator('.map-print')).toHaveCount(0);
});

test('the browser’s own Print shows the whole screen, down to the end of the list', async ({ page }) => {
  await openApp(page, '#/battle?seed=7');
  await expect(page.locator('.piece-list li').first()).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  const hidden = await page.locator('.screen-body').evaluate((body) => body.scrollHeight - body.clientHeight);
  expect(hidden).toBe(0);
  await expect(page.getByRole('button', { name: 'Use this table' })).toBeHidden();
});

test('the keyboard zooms and pans, and zooming out shows the whole map again', async ({ page }) => {
  await openApp(page, FIELD);
  await page.getByRole('button', { name: 'Zoom in' }).waitFor();
  const atRest = await sheetBox(page);
  await page.getByRole('button', { name: 'Zoom in' }).press('Enter');
  await expect.poll(() => zoomOf(page)).toBeCloseTo(2);
  const { x } = await sheetBox(page);
  await page.keyboard.press('ArrowRight');
  await expect.poll(async () => (await sheetBox(page)).x).toBeLessThan(x - 50);
  await page.getByRole('button', { name: 'Zoom out' }).press('Enter');
  await expect.poll(() => sheetBox(page)).toEqual(atRest);
});

test('one finger scrolls past a map at rest, and two zoom it', async ({ page, context }) => {
  await openApp(page, FIELD);
  await page.getByRole('button', { name: 'Zoom in' }).waitFor();
  const screen = await context.newCDPSession(page);
  const gesture = async (fingersAt: (step: number) => { x: number; y: number }[]) => {
    for (let step = 0; step <= 8; step++)
      await screen.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints: fingersAt(step),
      });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const scrolled = () => page.locator('.screen-body').evaluate((body) => body.scrollTop);

  await gesture((step) => [-1, 1].map((side) => ({ x: 180, y: 240 + side * (20 + step * 12) })));
  await expect.poll(() => zoomOf(page)).toBeGreaterThan(1.5);
  await gesture((step) => [{ x: 180, y: 300 - step * 10 }]);
  expect(await scrolled()).toBe(0);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.reload();
  await page.getByRole('button', { name: 'Zoom in' }).waitFor();
  await gesture((step) => [{ x: 180, y: 300 - step * 15 }]);
  await expect.poll(scrolled).toBeGreaterThan(50);
});
