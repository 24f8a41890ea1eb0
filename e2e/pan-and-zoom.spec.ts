import type { Page } from '@playwright/test';
import { expect, openApp, test } from './support/app';

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

const boxOf = (page: Page, selector: string) =>
  page.locator(selector).evaluate((element) => element.getBoundingClientRect().toJSON());

/** Two fingers spread to three times as far apart, about a point. */
async function pinch(page: Page, x: number, y: number) {
  const screen = await page.context().newCDPSession(page);
  for (let step = 0; step <= 4; step++)
    await screen.send('Input.dispatchTouchEvent', {
      type: step ? 'touchMove' : 'touchStart',
      touchPoints: [-1, 1].map((side) => ({ x: x + side * (20 + step * 10), y })),
    });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test.beforeEach(async ({ page }) => {
  await openApp(page, '#/field?terrain=wooded&seed=7');
  await page.getByRole('button', { name: 'Zoom in' }).waitFor();
});

test('a pinch keeps the ground that was between the fingers there', async ({ page }) => {
  const before = await boxOf(page, '.map-sheet');
  const [x, y] = [Math.round(before.x + before.width * 0.75), Math.round(before.y + before.height * 0.2)];
  await pinch(page, x, y);
  await expect.poll(async () => (await boxOf(page, '.map-sheet')).width / before.width).toBeCloseTo(3, 1);
  const after = await boxOf(page, '.map-sheet');
  expect((x - after.x) / after.width).toBeCloseTo(0.75, 1);
  expect((y - after.y) / after.height).toBeCloseTo(0.2, 1);
});

test('turning the phone while zoomed into a corner leaves no blank band', async ({ page }) => {
  await page.getByRole('button', { name: 'Zoom in' }).press('Enter');
  for (const key of ['ArrowRight', 'ArrowDown'])
    for (let press = 0; press < 4; press++) await page.keyboard.press(key);
  for (const size of [
    { width: 640, height: 360 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(size);
    await expect
      .poll(async () => {
        const [sheet, frame] = [await boxOf(page, '.map-sheet'), await boxOf(page, '.map-window')];
        const errors = [
          sheet.right - frame.right,
          sheet.bottom - frame.bottom,
          sheet.width - 2 * frame.width,
        ];
        return Math.max(...errors.map(Math.abs));
      })
      .toBeLessThan(1);
  }
});
