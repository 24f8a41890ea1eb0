// The guard, with real touches. test/ui/kit/double-tap.test.ts has its rules, and the soak tries it on every control.
import { expect, expectDraws, openApp, test } from './support/app';

const APART_MS = 1000;
const DOUBLE_MS = 150;
const SLOW_DOUBLE_MS = 350;

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The tap is dated this long after the last, so a slow machine changes nothing. */
async function tapAfter(page, ms, { x, y }) {
  await page.evaluate((ms) => {
    globalThis.tapTime = (globalThis.tapTime ?? 0) + ms;
    Object.defineProperty(MouseEvent.prototype, 'timeStamp', { get: () => tapTime });
  }, ms);
  await page.touchscreen.tap(x, y);
}

async function tap(page, target, after = APART_MS) {
  const control = typeof target === 'string' ? button(page, target) : target;
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2 };
  await tapAfter(page, after, spot);
  return spot;
}

test('a double tap does what one tap does, while keys, ranks and labels all count', async ({ page }) => {
  await openApp(page);
  // Space comes first: on any page, Chromium drops one that is down about 150 ms after a touch.
  await button(page, 'Draw').press('Space');
  await tapAfter(page, DOUBLE_MS, await tap(page, 'Draw'));
  await button(page, 'Draw').press('Enter');
  await tap(page, 'Enter cards');
  await tapAfter(page, DOUBLE_MS, await tap(page, '7'));
  await expect(page.getByTestId('tens-card')).toHaveText('7');
  await expectDraws(page, 4);

  for (const name of ['Correct a card', 'Tens card of draw 4']) await tap(page, name);
  await tapAfter(
    page,
    DOUBLE_MS,
    await tap(page, page.getByRole('dialog').getByRole('button', { name: '8' })),
  );
  await expect(page.getByTestId('tens-card')).toHaveText('8');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.locator('.keypad-entered')).toContainText('first card');

  await tap(page, page.getByTestId('weather'));
  await tap(page, page.getByRole('dialog').getByText('Lock').first());
  await expect(page.getByRole('dialog').getByRole('checkbox')).toBeChecked();
});

test('a slow double tap on a type of piece does not go on to move the piece', async ({ page }) => {
  await openApp(page, '#/area');
  for (const name of ['Add a piece', 'Start from an empty board']) await button(page, name).click();
  await expect(page.getByTestId('piece-type')).toHaveCount(0);
  await button(page, 'Add a piece').click();
  await page.keyboard.press('Shift');
  const spot = await tap(page, 'Woods');
  await expect(button(page, 'Done')).toBeVisible();
  expect(
    await page.evaluate(({ x, y }) => !!document.elementFromPoint(x, y).closest('.map-view'), spot),
  ).toBe(true);
  await tapAfter(page, SLOW_DOUBLE_MS, spot);
  // Had the piece been moved, this would take back the move and leave it there.
  await tap(page, 'Undo');
  await expect(page.getByTestId('piece-type')).toHaveCount(0);
});
