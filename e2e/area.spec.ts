import { expect, expectDraws, openApp, test } from './support/app';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a link gives the same legal board each time, and leaves the campaign alone', async ({ page }) => {
  await openApp(page, '#/area?compulsory=woods&optional=river,rough&seed=7');
  await expect(page.getByTestId('legality')).toHaveText('Legal');
  await expect(page.getByTestId('seed')).toHaveText('7');
  const types = await page.getByTestId('piece-type').allTextContents();
  expect(types.filter((type) => type === 'woods').length).toBeGreaterThanOrEqual(2);
  await page.reload();
  await expect(page.getByTestId('piece-type')).toHaveText(types);
  await openApp(page);
  await expectDraws(page, 0);
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a board is built by taps, with the rules checked as it grows', async ({ page }) => {
  await openApp(page, '#/area');
  await button(page, 'Area options').click();
  await page.getByRole('button', { name: 'Forest' }).click();
  await button(page, 'Add a piece').click();
  await button(page, 'Start from an empty board').click();
  await expect(page.getByTestId('legality')).toHaveText('Breaks rule 1 and rule 4');

  for (const type of ['Woods', 'Woods', 'Rough', 'Rough']) {
    await button(page, 'Add a piece').click();
    await button(page, type).click();
    await button(page, 'Done').click();
  }
  await expect(page.getByTestId('legality')).toHaveText('Legal');

  const map = page.getByRole('img', { name: 'Forest:' });
  await page.getByRole('button', { name: /^1 Woods/ }).click();
  await expect(map).toBeInViewport({ ratio: 0.95 });
  await page.getByLabel('Size').selectOption('200 paces');
  await button(page, 'Remove').click();
  await expect(page.getByTestId('legality')).toContainText('rule 1');
  await page.reload();
  await button(page, 'Undo').click();
  await expect(map).toHaveAccessibleName(/woods × 2/);
});

test('a tap on open ground moves the chosen piece there', async ({ page }) => {
  await openApp(page, '#/area');
  await button(page, 'Add a piece').click();
  await button(page, 'Start from an empty board').click();
  await button(page, 'Add a piece').click();
  await button(page, 'Marsh').click();
  await expect(button(page, 'Done')).toBeVisible();
  await page.getByRole('img', { name: 'Rough country:' }).click({ position: { x: 40, y: 40 } });
  await expect(page.getByRole('button', { name: /^1 Marsh/ })).toContainText(
    / [2-5]½?\sin east and [2-5]½?\sin south of the NW corner/,
  );
});

test('an area of one’s own is saved, unless two of its types play alike', async ({ page }) => {
  await openApp(page, '#/area');
  await button(page, 'Area options').click();
  await button(page, 'New area').click();
  await page.getByLabel('Name').fill('The <Fens>');
  await page.getByLabel('Compulsory').selectOption('Bog');
  await page.getByLabel('First optional').selectOption('Rocks');
  await expect(page.getByRole('alert')).toContainText('Bog and rocks have the same game effect');
  await page.getByLabel('First optional').selectOption('River');
  await button(page, 'Save area').click();
  await page.getByRole('button', { name: /^The <Fens>/ }).click();
  await expect(page.getByRole('heading', { name: 'The <Fens>' })).toBeVisible();
  await button(page, 'New board').click();
  await expect(page.getByText('Diced for this area · in the journal')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(button(page, 'Redo')).toHaveAttribute('title', 'Redo: New board for The <Fens>');
  await expect(page.getByTestId('piece-type').filter({ hasText: 'bog' }).nth(1)).toBeAttached();
});

test('the size is kept, an error goes once it is mended, and a renamed area keeps its boards', async ({
  page,
}) => {
  await openApp(page, '#/area');
  await button(page, 'Area options').click();
  await page.getByRole('radio', { name: /^6 × 4/ }).check();
  await expect(button(page, /^Dice .* at this size/)).toBeVisible();
  await button(page, 'New area').click();
  await button(page, 'Save area').click();
  await expect(page.getByRole('alert')).toContainText('Give the area a name');
  await page.getByLabel('Name').fill('Downs');
  await expect(page.getByText('Give the area a name')).toBeHidden();
  await button(page, 'Save area').click();
  await page.getByRole('button', { name: /^Downs/ }).click();
  await button(page, 'New board').click();
  await expect(page.getByText('7,200 × 4,800 paces')).toBeVisible();

  await button(page, 'Area options').click();
  // The size was for Downs, so the area that was in use got no board.
  await expect(button(page, /From the scene.*No board yet/)).toBeVisible();
  await button(page, 'Change Downs').click();
  await page.getByLabel('Name').fill('Wolds');
  await button(page, 'Save area').click();
  await page.getByRole('button', { name: /^Wolds.*2 boards/ }).click();
  await page.getByRole('button', { name: /^Board 1/ }).click();
  await expect(page.getByRole('button', { name: /^Board 1/ })).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('heading', { name: 'Wolds' })).toBeAttached();
});

test('a link’s box limits its board, and the whole key is in view', async ({ page }) => {
  await openApp(page, '#/area?compulsory=woods&optional=river,rough&name=Weald&seed=7');
  await expect(page.getByRole('list', { name: 'Key' })).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Terrain box' }).click();
  await page.getByRole('textbox', { name: 'Woods' }).fill('1');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Bring 1 more wood');
  await page.getByRole('textbox', { name: 'Woods' }).fill('2');
  await button(page, 'Save').click();
  await expect(page).toHaveURL(/box=woods:2&name=Weald/);
  await expect(page.getByTestId('piece-type').filter({ hasText: 'woods' })).toHaveCount(2);
});
