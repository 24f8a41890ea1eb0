// Start-up paints a kept copy of the Draw screen, and the app then takes it over.
import { draw, expect, expectDraws, openApp, test } from './support/app';

const KEY = 'lay-of-the-land/first-frame';

const kept = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function drawAndKeep(page) {
  const before = await kept(page);
  await draw(page);
  await expect.poll(() => kept(page)).not.toBe(before);
}

/** With no animation frames, only a tap makes the app take over. */
async function reloadAndHold(page) {
  await page.addInitScript(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
  await page.reload();
  await expect(page.getByRole('main')).toBeVisible();
}

test.use({ serviceWorkers: 'block' });

test.beforeEach(async ({ page }) => {
  await openApp(page);
  await expect.poll(() => kept(page)).toContain('draw-count');
  await drawAndKeep(page);
});

/** Not pixels: neighbouring text nodes are one in the copy, which moves letters by a fraction of one. */
function elementsOnShow(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll(':is(main, nav) *')]
      .filter((element) => !element.closest('.landscape[aria-hidden=true]'))
      .map(({ tagName, textContent, attributes }) => [
        tagName,
        textContent,
        Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
      ]),
  );
}

test('the copy is just what the app renders, before and after it is taken over', async ({ page }) => {
  await page.evaluate((key) => localStorage.removeItem(key), KEY);
  await page.reload();
  await expectDraws(page, 1);
  await expect.poll(() => kept(page)).not.toBeNull();
  const rendered = await elementsOnShow(page);
  expect(rendered.length).toBeGreaterThan(100);

  await page.reload();
  await expectDraws(page, 1);
  await expect(page.locator('#app')).not.toHaveAttribute('aria-busy');
  expect(await elementsOnShow(page), 'taken over').toEqual(rendered);

  await reloadAndHold(page);
  await expect(page.locator('#app')).toHaveAttribute('aria-busy');
  expect(await elementsOnShow(page), 'the copy').toEqual(rendered);
});

test('a tap on the copy draws, once', async ({ page }) => {
  await reloadAndHold(page);
  await expect(page.locator('#app')).toHaveAttribute('aria-busy');
  await draw(page);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectDraws(page, 1);
});

test('a copy that is behind the stored campaign is not shown', async ({ page }) => {
  const old = await kept(page);
  await drawAndKeep(page);
  await page.evaluate(([key, copy]) => localStorage.setItem(key, copy), [KEY, old]);
  await reloadAndHold(page);
  await expect(page.locator('#app')).not.toHaveAttribute('aria-busy');
  await expectDraws(page, 2);
});

test('a half-entered pair of cards is not kept', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  await button('Enter cards').click();
  await expect.poll(() => kept(page)).toContain('Tens card?');
  await button('7').click();
  await page.emulateMedia({ colorScheme: 'dark' });
  // Long enough for a copy to be kept, were one to be.
  await page.waitForTimeout(500);
  await reloadAndHold(page);
  await expect(page.getByText('Tens card?')).toBeVisible();
  await expectDraws(page, 1);
});

test('a tab that opens unseen does not show it', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
  await reloadAndHold(page);
  await expect(page.locator('#app')).not.toHaveAttribute('aria-busy');
});

test('a copy that was cut short is made whole', async ({ page }) => {
  const copy = await kept(page);
  await page.evaluate(
    ([key, half]) => localStorage.setItem(key, half),
    [KEY, copy.slice(0, copy.length / 2)],
  );
  await page.reload();
  await draw(page);
  await expect(page.getByRole('link', { name: 'Journal' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'The scene, as described below' })).toHaveCount(1);
});

test('a link to another screen does not show it', async ({ page }) => {
  await page.getByRole('link', { name: 'More' }).click();
  await reloadAndHold(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('More');
});
