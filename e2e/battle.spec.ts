import type { Page } from '@playwright/test';
import { expect, openApp, test } from './support/app';
import { fixChance } from './support/chance';

const WITH_FORCES = '#/battle?seed=7&west=infantry:20,cavalry:12,guns:3&east=infantry:20';

const button = (scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true });
const pieces = (page: Page) => page.locator('.piece-list ul');
const counter = (page: Page) => page.getByRole('region', { name: 'Move counter' });
const planOf = (page: Page, side: string) => page.getByRole('dialog', { name: `${side}’s plan` });

async function playTo(page: Page, first: number, last: number) {
  for (let move = first; move <= last; move++) {
    await button(page, 'Next move').click();
    await expect(counter(page).getByRole('heading')).toHaveText(`Move ${move}`);
  }
}

test('a table shows at once, stays until a new one is rolled, and comes back with Undo', async ({ page }) => {
  await openApp(page, '#/battle');
  await expect(page.getByTestId('area-feature')).toHaveText(
    Array(6).fill(/^(Houses|Wood|Hills|Field|Nothing)$/),
  );
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(button(page, 'Zoom in')).toBeInViewport();
  const first = await pieces(page).textContent();
  await page.reload();
  await expect(pieces(page)).toHaveText(first);

  await button(page, 'New table').click();
  await expect(pieces(page)).not.toHaveText(first);
  await button(page, 'Undo').click();
  await expect(pieces(page)).toHaveText(first);
});

test('a link leaves the campaign alone until it is used', async ({ page }) => {
  await openApp(page, WITH_FORCES);
  await expect(page.getByTestId('seed')).toHaveText('7');
  const linked = await pieces(page).textContent();
  await expect(counter(page)).toContainText('Use this table to give orders and count moves');
  await page.getByRole('link', { name: 'Wargame' }).click();
  await expect(page.getByTestId('seed')).toHaveCount(0);
  await expect(button(page, 'Undo')).toBeDisabled();

  await page.goBack();
  await button(page, 'Use this table').click();
  await expect(page).toHaveURL(/#\/battle$/);
  await playTo(page, 1, 2);
  await page.reload();
  await expect(pieces(page)).toHaveText(linked);
  await expect(counter(page).getByRole('heading')).toHaveText('Move 2');
});

test('the terrain box is entered once, limits every table and travels in its link', async ({ page }) => {
  await openApp(page, '#/battle');
  await button(page, /^Terrain box/).click();
  for (const kind of ['Woods', 'Hills', 'Houses']) await page.getByLabel(kind, { exact: true }).fill('0');
  await page.getByLabel('Fields', { exact: true }).fill('a few');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('“a few” fields');
  await page.getByLabel('Fields', { exact: true }).fill('');
  await page.keyboard.press('Enter');
  await expect(button(page, /^Terrain box/)).toContainText('No woods, no hills and no houses');

  await page.reload();
  await button(page, 'New table').click();
  await expect(button(page, 'Undo')).toBeEnabled();
  await expect(page.getByTestId('area-feature')).toHaveText(Array(6).fill(/^(Field|Nothing)$/));
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('box=woods:0,hills:0,houses:0');
});

test('a table that is not yet stored stays when the box grows, and its link still makes it', async ({
  page,
}) => {
  await fixChance(page, 1);
  await openApp(page, '#/battle');
  await button(page, /^Terrain box/).click();
  for (const kind of ['Woods', 'Hills', 'Houses']) await page.getByLabel(kind, { exact: true }).fill('0');
  await button(page, 'Save').click();
  const features = page.getByTestId('area-feature');
  await expect(features).toHaveText(Array(6).fill(/^(Field|Nothing)$/));
  const before = await features.allTextContents();

  await button(page, /^Terrain box/).click();
  await button(page, 'No limits').click();
  await button(page, 'Save').click();
  await expect(button(page, 'Undo')).toBeEnabled();
  await expect(features).toHaveText(before);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('box=woods:0,hills:0,houses:0');
});

test('real dice make a table, through a slip and a restart', async ({ page }) => {
  const enter = async (faces: string) => {
    for (const face of faces) await button(page, face).click();
  };
  await openApp(page, '#/battle');
  await button(page, /^Real dice/).click();
  await enter('321');
  await button(page, 'Take back a throw').click();
  await page.reload();
  await button(page, /^Real dice/).click();
  await expect(page.getByRole('group', { name: 'Area 3' })).toBeVisible();
  await enter('5266' + '51' + '6' + '6666' + '4');
  await button(page, 'Show the table').click();
  await expect(page.getByTestId('area-feature')).toHaveText([
    'Wood',
    'Nothing',
    'Field',
    'Nothing',
    'Nothing',
    'Nothing',
  ]);
  await expect(button(page, /^Area 1/)).toContainText('Orchard Whole area');
});

test('pieces are ticked off, and stay so through a change elsewhere and a restart', async ({ page }) => {
  const ticked = page.getByRole('checkbox', { checked: true });
  await openApp(page, '#/battle?seed=7');
  await button(page, 'Lay out').click();
  const sheet = page.getByRole('dialog', { name: 'Laying out' });
  await expect(sheet.getByRole('button', { pressed: true })).toContainText('Hill, area 2');
  await button(sheet, 'Placed').click();
  await expect(sheet.getByRole('button', { pressed: true })).toContainText(
    /Hillock, area 3.*of the [NS]W corner/,
  );
  await expect(sheet.locator('.map-highlight')).toBeInViewport();
  await page.keyboard.press('Escape');

  await button(page, /^Area 6/).click();
  await page.getByRole('combobox', { name: 'Feature' }).selectOption('Field');
  await expect(page).toHaveURL(/#\/battle$/);
  await page.reload();
  await expect(page.getByTestId('area-feature')).toHaveText([
    'Wood',
    'Hills',
    'Hills',
    'Field',
    'Houses',
    'Field',
  ]);
  await expect(ticked).toHaveAccessibleName('Placed: A, Hill, area 2');
});

test('the Map tab goes back to the last map', async ({ page }) => {
  await openApp(page, '#/area');
  await page.getByRole('link', { name: 'Journal' }).click();
  await page.reload();
  await page.getByRole('link', { name: 'Map' }).click();
  await expect(page.getByRole('link', { name: 'Board' })).toHaveAttribute('aria-current', 'page');
  await page.getByRole('link', { name: 'Field' }).click();
  await expect(page.getByRole('link', { name: 'Wargame' })).toHaveAttribute('href', '#/area');
});

test('a bad army is named, and what was typed stays', async ({ page }) => {
  await openApp(page, '#/battle');
  await button(page, 'Forces').click();
  const cavalry = page.getByRole('group', { name: 'East’s army' }).getByLabel('Cavalry');
  await cavalry.fill('-2');
  await button(page, 'Dice the forces').click();
  await expect(page.getByRole('alert')).toContainText('East’s army has “-2” cavalry');
  await expect(cavalry).toHaveValue('-2');

  await cavalry.fill('2');
  await cavalry.press('Enter');
  await expect(counter(page).getByRole('heading')).toHaveText('Deployment');
  await expect(page.locator('[aria-live]').filter({ hasText: 'West’s advance guard comes on' })).toHaveCount(
    1,
  );
});

test('one side’s plan is shown without the other’s', async ({ page }) => {
  await openApp(page, WITH_FORCES);
  await expect(counter(page)).toContainText('East’s guard at');
  await expect(page.locator('body')).not.toContainText(/reserve/i);

  // Only West has cavalry.
  await button(page, 'East’s plan').click();
  await expect(planOf(page, 'East')).toContainText('Second reserve');
  await button(planOf(page, 'East'), 'Why?').click();
  await expect(planOf(page, 'East')).toContainText('Second reserve: move');
  await expect(planOf(page, 'East')).not.toContainText(/cavalry/i);
  await page.keyboard.press('Escape');
  await button(page, 'Hide the plan').click();
  await expect(page.locator('body')).not.toContainText(/reserve/i);
});
