import { choose, draw, expect, expectDraws, openApp, test } from './support/app';

const SCENE_IDS = [
  'population',
  'elevation',
  'weather',
  'temperature',
  'wind-strength',
  'wind-direction',
  'water',
  'terrain-table',
  'terrain-feature',
];

const button = (page, name) => page.getByRole('button', { name, exact: true });
const textsOf = (page, ids) => Promise.all(ids.map((id) => page.getByTestId(id).textContent()));
const shown = (page) => textsOf(page, ['tens-card', 'ones-card', ...SCENE_IDS]);

async function tap(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function expectAllInView(page) {
  await expect(page.getByTestId('water')).toBeInViewport({ ratio: 1 });
  expect(await page.locator('.screen-body').evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(
    0,
  );
}

test('a draw deals two cards, and Undo and Redo are exact across a reload', async ({ page }) => {
  await openApp(page);
  await draw(page, 2);
  const scene = await shown(page);
  expect(scene[0]).toMatch(/^(A|[2-9]|10)[♠♥♦♣]$/);
  await expect(button(page, '36 left')).toBeVisible();
  await expect(button(page, 'Undo')).toHaveAccessibleDescription(`Undo: Draw ${scene[0]} and ${scene[1]}`);
  await expectAllInView(page);

  await tap(page, 'Undo', 'Undo');
  await expectDraws(page, 0);
  await page.reload();
  await tap(page, 'Redo');
  await expectDraws(page, 1);
  await draw(page);
  expect(await shown(page)).toEqual(scene);
  await expect(button(page, 'Redo')).toBeDisabled();
});

test('the keypad plays the worked example, takes back a slip, and is remembered', async ({ page }) => {
  await openApp(page);
  await tap(page, 'Enter cards', '5', 'Undo', '6', '9');
  await expectDraws(page, 1);
  expect((await shown(page)).join('|')).toBe(
    '6|9|Settlement|Low Mountains|Heavy Rain|Cold|Light Breeze|SW|River leading to a lake|Mountainous|Rough Ground',
  );
  await expectAllInView(page);

  await page.reload();
  await tap(page, '8', '10', 'Ace', '3');
  await expectDraws(page, 3);
  expect((await shown(page)).join('|')).toBe(
    'A|3|Settlement|Low Mountains|Light Rain/Showers|Warm|Light Breeze|NE|None|Mountainous|Featureless',
  );
  await expect(button(page, 'Draw')).toBeHidden();
  await tap(page, 'Why?');
  await expect(page.getByRole('dialog')).toContainText('on 1-15 · 15% chance');
  await tap(page, 'Close', 'App’s deck');
  await expect(button(page, '40 left')).toBeVisible();
});

test('a campaign can start in a chosen place, and stay there', async ({ page }) => {
  await openApp(page);
  await page.getByTestId('elevation').click();
  await tap(page, 'Valley');
  await expect(page.getByTestId('terrain-table')).toHaveText('Marshy');
  await expectDraws(page, 0);
  const place = await textsOf(page, ['population', 'elevation', 'water', 'terrain-feature']);

  await tap(page, 'This scene');
  await choose(page.getByRole('checkbox', { name: 'Stay here' }));
  await tap(page, 'Close');
  await draw(page);
  expect(await textsOf(page, ['population', 'elevation', 'water', 'terrain-feature'])).toEqual(place);
  await expect(page.getByTestId('weather')).not.toHaveText('Mist/Fog');
});

test('two tabs that draw at once lose nothing, and each shows the other’s draws', async ({
  page,
  context,
}) => {
  await openApp(page);
  await tap(page, 'Enter cards');
  const other = await context.newPage();
  await openApp(other);
  const enterTwentyPairs = (tab) =>
    button(tab, '7').evaluate((key) => {
      for (let taps = 0; taps < 40; taps++) key.click();
    });
  await Promise.all([page, other].map(enterTwentyPairs));
  await expectDraws(page, 40);
  await expectDraws(other, 40);
  expect(await shown(other)).toEqual(await shown(page));
});

test('a shared scene opens elsewhere and leaves that campaign alone', async ({ page, browser }) => {
  await openApp(page);
  await draw(page);
  const scene = await shown(page);
  await tap(page, 'This scene');
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();

  const friend = await browser.newPage();
  await openApp(friend, await page.getByText('#/scene?').textContent());
  expect(await shown(friend)).toEqual(scene);
  await friend.getByRole('link', { name: 'Go to my campaign' }).click();
  await expectDraws(friend, 0);
  await friend.close();
});

test('a link to no screen says so', async ({ page }) => {
  await openApp(page, '#/tavern');
  await expect(page.getByRole('alert')).toContainText('tavern');
});

test('a card from two draws ago is corrected in one step, which one Undo takes back', async ({ page }) => {
  await openApp(page);
  await tap(page, 'Enter cards', '5', '9', '8', '10', 'Ace', '3');
  await expectDraws(page, 3);
  const mistaken = await shown(page);
  await tap(page, 'Correct a card', 'Tens card of draw 1');
  await tap(page, '6');
  await expect
    .poll(async () => (await shown(page)).join('|'))
    .toBe(
      'A|3|Settlement|Low Mountains|Light Rain/Showers|Warm|Light Breeze|NE|None|Mountainous|Featureless',
    );
  await expectDraws(page, 3);
  await tap(page, 'Undo');
  await expect(page.locator('.toast')).toHaveText('Undone: Correct the Tens card of draw 1 from 5 to 6');
  expect(await shown(page)).toEqual(mistaken);
});

test('the keypad shows what was entered, and Redo drops a half-entered draw', async ({ page }) => {
  await openApp(page);
  await tap(page, 'Enter cards', '6', '9');
  await expect(page.locator('.keypad-entered')).toContainText('Rough Ground');
  await tap(page, 'Undo');
  await expectDraws(page, 0);
  await tap(page, '4');
  await expect(page.locator('.keypad-entered')).toContainText('Now your second card');
  await tap(page, 'Redo');
  await expectDraws(page, 1);
  await tap(page, '8', '10');
  await expectDraws(page, 2);
  expect(await textsOf(page, ['tens-card', 'ones-card'])).toEqual(['8', '10']);
});

test('a steer shows on Draw and sways the cards and the odds, and Go back retraces the way', async ({
  page,
}) => {
  await openApp(page);
  await tap(page, 'Enter cards', '6', '9', 'Steer', 'Uphill');
  await expect(button(page, 'Uphill')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('steer')).toHaveText('Uphill');
  await tap(page, '2', '4');
  await expect(page.getByTestId('elevation')).toHaveText('High Mountains');
  await expectAllInView(page);
  await tap(page, 'Steer', 'Go back');
  await expect(page.getByTestId('water')).toHaveText('River leading to a lake');
  await expect(page.getByTestId('weather')).toHaveText('Light Rain/Showers');

  await openApp(page, '#/odds');
  for (const name of ['High Mountains', 'Mountainous']) {
    await expect(page.getByRole('row', { name }).getByRole('cell').last()).toHaveText('100%');
  }
});

test('a Country and a real d100 give the ground, by keypad or by the app’s deck', async ({ page }) => {
  await openApp(page, '#/referee');
  await choose(page.getByRole('radio', { name: 'Forest' }));
  await page.locator('summary', { hasText: 'Ground by dice' }).click();
  await choose(page.getByRole('radio', { name: 'Real d100' }));
  await page.getByRole('link', { name: 'Back to the scene' }).click();
  await tap(page, 'Enter cards', '2', '7', '0', '0');
  await expectDraws(page, 1);
  expect(await textsOf(page, ['terrain-table', 'terrain-feature'])).toEqual(['Wooded', 'Pond']);
  await tap(page, 'App’s deck', 'Draw', '0', '3');
  await expectDraws(page, 2);
  await expect(page.getByTestId('terrain-feature')).toHaveText('Featureless');
});

test('on a phone on its side, the cards, words and trackers are in view with either deck', async ({
  page,
}) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await openApp(page);
  await draw(page);
  await expectAllInView(page);
  await tap(page, 'Enter cards', '6', '9');
  await expectDraws(page, 2);
  await expectAllInView(page);
  await expect(page.locator('.plate-cards')).toBeInViewport({ ratio: 1 });
});
