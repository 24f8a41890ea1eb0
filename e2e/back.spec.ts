// The phone's Back button, and what is shown on the way to a screen.
import { expect, openApp, test } from './support/app';
import { settle, watchForRest } from './support/rest';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const sheets = (page) => page.locator('dialog[open]');

/** Draw, reached from Odds. */
async function openDraw(page) {
  await openApp(page, '#/odds');
  await page.getByRole('link', { name: 'Draw', exact: true }).click();
  await expect(button(page, 'Draw')).toBeVisible();
}

async function expectBackToReach(page, route) {
  await expect(sheets(page)).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
  await page.goBack();
  await expect.poll(() => new URL(page.url()).hash).toBe(route);
}

test('Back closes a sheet, and then leaves the screen', async ({ page }) => {
  await openDraw(page);
  await button(page, 'This scene').click();
  // This sheet takes the place of the menu.
  await sheets(page)
    .getByRole('button', { name: /^Share/ })
    .click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await page.goBack();
  await expect(sheets(page)).toHaveCount(0);
  await expect(button(page, 'This scene')).toBeFocused();
  await expectBackToReach(page, '#/odds');
});

test('a sheet closed in any other way costs no press of Back', async ({ page }) => {
  await openDraw(page);
  const ways = [
    () => button(page, 'Close').click(),
    () => page.keyboard.press('Escape'),
    () => button(page, 'Storm').click(),
    () => page.reload(),
  ];
  for (const close of ways) {
    await page.getByTestId('weather').click();
    await expect(sheets(page)).toHaveCount(1);
    await close();
    await expect(sheets(page)).toHaveCount(0);
  }
  await expectBackToReach(page, '#/odds');
});

test('a link in a sheet leaves nothing between the two screens', async ({ page }) => {
  await openDraw(page);
  await button(page, 'This scene').click();
  await sheets(page)
    .getByRole('link', { name: /^Referee/ })
    .click();
  await expectBackToReach(page, '#/');
  await page.goForward();
  await expect(page).toHaveURL(/#\/referee$/);
  await expectBackToReach(page, '#/');
  await expectBackToReach(page, '#/odds');
});

test('a screen that is loading says so', async ({ page }) => {
  await openApp(page);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.getByRole('link', { name: 'Journal' }).click();
  await expect(page.getByRole('status')).toHaveText('Loading…');
  release();
  await expect(page.getByRole('heading', { name: 'Journal' })).toBeVisible();
  await expect(page.getByText('Loading…')).toBeHidden();
});

test('a sheet that changes the address as it closes leaves one step back to the old one', async ({
  page,
}) => {
  await openApp(page, '#/odds');
  await page.goto('#/battle?seed=7');
  await page
    .getByRole('button', { name: /options/i })
    .first()
    .click();
  await sheets(page).getByRole('radio', { checked: false }).first().click();
  await sheets(page).locator('.primary').click();
  await expect(page).not.toHaveURL(/#\/battle\?seed=7$/);
  await expectBackToReach(page, '#/battle?seed=7');
  await expectBackToReach(page, '#/odds');
});

test('an address opened just as a sheet closes is kept', async ({ page }) => {
  await watchForRest(page);
  await openDraw(page);
  await button(page, 'This scene').click();
  await button(page, 'Close').evaluate(async (close: HTMLElement) => {
    close.click();
    // Long enough for the sheet to ask for its entry back, but not for the browser to answer.
    for (let turns = 0; turns < 20; turns++) await null;
    location.hash = '#/more';
  });
  await settle(page);
  await expect(page.getByRole('heading', { name: 'More' })).toBeVisible();
  await expectBackToReach(page, '#/');
});
