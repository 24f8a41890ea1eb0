import type { Locator, Page } from '@playwright/test';
import { choose, draw, expect, openApp, test } from './support/app';

const features = (page: Page): Locator => page.getByTestId('section-feature');
const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
const sheet = (page: Page): Locator => page.getByRole('dialog');
const map = (page: Page): Locator => page.getByRole('img', { name: /field.*The party starts/ });

async function featuresShown(page: Page, count = 4): Promise<string[]> {
  await expect(features(page)).toHaveCount(count);
  return features(page).allTextContents();
}

test('Field shows the scene’s field, the same each time, and writes nothing', async ({ page }) => {
  await openApp(page);
  await draw(page);
  const spelled = await page.getByTestId('terrain-feature').textContent();
  await page.getByRole('link', { name: 'Map' }).click();
  await expect(page).toHaveURL(/#\/journey$/);
  await page.getByRole('link', { name: 'Field' }).click();
  await expect(page.getByRole('button', { name: /· Party/ }).getByTestId('section-feature')).toHaveText(
    String(spelled),
  );
  await expect(page.getByText('Line of sight', { exact: true })).toBeInViewport();
  const described = await map(page).getAttribute('aria-label');
  await page.reload();
  await expect(map(page)).toHaveAttribute('aria-label', String(described));
  await expect(button(page, 'Undo')).toHaveAttribute('title', /^Undo: Draw/);
});

test('a tapped section is set by hand or rolled again, which survives a reload and can be undone', async ({
  page,
}) => {
  await openApp(page, '#/field');
  const before = await featuresShown(page);
  const chosen = before[1] === 'Pond' ? 'Marsh' : 'Pond';
  await map(page).tap({ position: { x: 250, y: 80 } });
  await expect(sheet(page)).toContainText('Northeast: Rough');
  await sheet(page).getByLabel('Feature').selectOption(chosen);
  await expect(features(page)).toHaveText(before.with(1, chosen));
  await button(page, 'Roll again').click();
  await expect(button(sheet(page), 'Undo')).toHaveAttribute('title', /^Undo: Reroll Northeast/);
  await page.reload();
  expect((await featuresShown(page)).toSpliced(1, 1)).toEqual(before.toSpliced(1, 1));
  await button(page, 'Undo').click();
  await expect(features(page)).toHaveText(before.with(1, chosen));
  await expect(
    page.getByText('Pond, northeast').or(page.getByText('Marsh, northeast')).first(),
  ).toBeVisible();
  await button(page, 'Undo').click();
  await expect(features(page)).toHaveText(before);
});

test('a field of its own replaces the scene’s until the player goes back', async ({ page }) => {
  await openApp(page, '#/field');
  const before = await featuresShown(page);
  await button(page, 'Field options').click();
  await choose(page.getByRole('radio', { name: 'Marshy' }));
  await choose(page.getByRole('radio', { name: 'On the field' }));
  await page.getByLabel('Sections').selectOption('3 × 3 (6 ft)');
  await page.getByLabel('Around').selectOption('A castle');
  await choose(page.getByLabel('The party is on a road'));
  await button(page, 'Roll field').click();
  await expect(page.getByRole('heading', { name: 'Marshy field, 3 × 3, around a castle' })).toBeVisible();
  await expect(features(page)).toHaveCount(9);
  await expect(page.getByTestId('crossing')).toHaveText(/^(Bridge|Ford)$/);
  await button(page, 'Back to the scene’s field').click();
  await expect(features(page)).toHaveText(before);
  await expect(page.getByTestId('river')).toHaveCount(0);
});

test('a southern section stays in sight above its sheet', async ({ page }) => {
  await openApp(page, '#/field');
  await page.getByRole('button', { name: /^Southwest/ }).click();
  const highlight = page.locator('.map-highlight');
  await expect(highlight).toBeInViewport({ ratio: 0.95 });
  const { y, height } = await highlight.boundingBox();
  expect(y + height).toBeLessThan((await sheet(page).boundingBox()).y);
});

test('a seeded link matches the engine under Node, and leaves the campaign alone until it is used', async ({
  page,
}) => {
  await openApp(page, '#/field?terrain=mountainous&river=field&road=1&high=ne&seed=15');
  await expect(page.getByTestId('seed')).toHaveText('15');
  const pinned = ['Featureless', 'Rough Ground', 'Slope', 'Dense Woods'];
  await expect(features(page)).toHaveText(pinned);
  await expect(page.getByTestId('river')).toHaveText('River');
  await expect(page.getByTestId('crossing')).toHaveText('Bridge');
  await page.getByRole('link', { name: 'Map' }).click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.goBack();
  await button(page, 'Use this field').click();
  await expect(button(page, 'Undo')).toBeEnabled();
  await expect(features(page)).toHaveText(pinned);
});

test('a map that takes the place of another is the same as one opened afresh', async ({ page }) => {
  const elements = () =>
    page
      .locator('.map-view svg, .map-view svg *')
      .evaluateAll((all) =>
        all.map(({ tagName, textContent, attributes }) => [
          tagName,
          textContent,
          Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
        ]),
      );
  for (const seed of ['1', '2', '3']) {
    await openApp(page, `#/field?terrain=rough&river=field&seed=${seed}`);
    await expect(page.getByTestId('seed')).toHaveText(seed);
  }
  const replaced = await elements();
  await page.reload();
  await expect(page.getByTestId('seed')).toHaveText('3');
  expect(replaced.length).toBeGreaterThan(100);
  expect(await elements()).toEqual(replaced);
});

test('a link without a seed is given one, and a bad link names its bad part', async ({ page }) => {
  await openApp(page, '#/field?terrain=clear');
  await expect(page).toHaveURL(/terrain=clear&seed=\d+$/);
  for (const [query, named] of [
    ['terrain=lunar&seed=1', 'terrain is “lunar”'],
    ['terrain=clear&size=13&seed=1', 'size is “13”'],
    ['terrain=clear&seed=abc', 'seed is “abc”'],
  ] as const) {
    await page.goto(`#/field?${query}`);
    await expect(page.getByRole('alert')).toContainText(named);
  }
});

test('the sighting dice can be changed, and bad ones are refused', async ({ page }) => {
  await openApp(page, '#/field');
  await button(page, 'Surprise and sighting dice').click();
  await page.getByLabel('Usual sighting').fill('far');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('“far”');
  for (const box of await sheet(page).getByRole('textbox').all()) await box.fill('27');
  await button(page, 'Save').click();
  await expect(page.getByRole('definition').nth(1)).toHaveText(/^27 (yards|feet)$/);
});

test('a saved field is in the journal as it was', async ({ page }) => {
  await openApp(page, '#/field');
  const saved = await featuresShown(page);
  await button(page, 'Save to journal').click();
  await page.getByRole('link', { name: 'Draw' }).click();
  await draw(page);
  await page.getByRole('link', { name: 'Journal' }).click();
  await page.getByRole('button', { name: /Rough field/ }).click();
  await expect(features(page)).toHaveText(saved);
});
