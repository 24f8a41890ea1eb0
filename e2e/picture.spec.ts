import { readFile } from 'node:fs/promises';
import { LONGEST_NARRATION } from '../src/engine/environment/narration';
import { draw, expect, expectDraws, expectToFit, openApp, test } from './support/app';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const sheets = (page) => page.locator('dialog[open]');

async function downloaded(page, type) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, `Download ${type}`).click(),
  ]);
  expect(download.suggestedFilename()).toBe(`the-view.${type.toLowerCase()}`);
  return readFile(await download.path());
}

test('the picture opens full screen and is saved, and Back closes one sheet at a time', async ({ page }) => {
  await openApp(page);
  await draw(page);
  await button(page, 'Show the picture full screen').click();
  expect((await sheets(page).getByRole('img').boundingBox()).width).toBe(360);
  await expectToFit(page);

  await button(page, 'Share or save').click();
  const png = await downloaded(page, 'PNG');
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1800, 1200]);
  await page.getByRole('radio', { name: 'SVG' }).check();
  expect(String(await downloaded(page, 'SVG'))).toMatch(/<svg xmlns=.* width="1800" height="1200">.*<path /);

  await page.goBack();
  await expect(sheets(page)).toHaveCount(1);
  await page.setViewportSize({ width: 667, height: 375 });
  await expect
    .poll(() => sheets(page).getByRole('img').boundingBox())
    .toEqual({ x: 0, y: 0, width: 667, height: 375 });
  await page.goBack();
  await expect(sheets(page)).toHaveCount(0);
  await expect(button(page, 'Show the picture full screen')).toBeFocused();
});

test('the longest words fit under the picture, with the keypad open', async ({ page }) => {
  await openApp(page);
  for (const name of ['Enter cards', '6', '9']) await button(page, name).click();
  await expectDraws(page, 1);
  const overflow = await page.getByTestId('read-aloud').evaluate((words, length) => {
    words.textContent = `${words.textContent} `.repeat(3).slice(0, length);
    const body = words.closest('.screen-body');
    return body.scrollHeight - body.clientHeight;
  }, LONGEST_NARRATION);
  expect(overflow).toBe(0);
});
