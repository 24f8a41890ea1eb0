import type { Page } from '@playwright/test';
import { draw, expect, offlineReady, openApp, test } from './support/app';

const tap = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const region = (page: Page) => page.getByLabel('Region', { exact: true });

async function pick(page: Page, name: string) {
  await page.locator('summary').click();
  await page.getByRole('radio', { name: 'Hekselannen' }).click();
  const option = region(page).getByRole('option', { name: new RegExp(`${name}\\)?$`) });
  await region(page).selectOption({ label: await option.innerText() });
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveAttribute(
    'title',
    new RegExp(`region to .*${name}`),
  );
}

async function enterDice(page: Page, dice: Record<string, string>) {
  await tap(page, 'Real dice');
  for (const [label, total] of Object.entries(dice)) await page.getByLabel(label).fill(total);
  await tap(page, 'Use these dice');
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('goes from a draw to an encounter to its field, offline', async ({ page, context }) => {
    await openApp(page);
    await offlineReady(page);
    await context.setOffline(true);
    await page.reload();
    await draw(page);
    await page.getByRole('link', { name: 'Encounter' }).click();
    await pick(page, 'Waterborne');
    await enterDice(page, { Total: '11' });
    await expect(page.getByTestId('encounter-row')).toHaveText('Swimmer');
    const who = await page.getByRole('article').getByRole('heading').innerText();
    const distance = await page
      .getByRole('article')
      .getByText(/^\d+ (yards|feet)$/)
      .innerText();

    await tap(page, 'Open field');
    await expect(page.getByTestId('river')).toBeAttached();
    await expect(page.getByRole('main')).toContainText(who);
    await expect(page.getByRole('main')).toContainText(distance);
  });
});

test('a meeting is one card, whose parts take real dice, and is past at the next site', async ({ page }) => {
  await openApp(page, '#/encounter');
  await expect(page.locator('main')).not.toContainText(/Keep|Dungeon/);
  await tap(page, 'Roll anyway');
  const activity = await page.getByTestId('activity').innerText();
  const yards = await page.getByTestId('sighting-yards').innerText();

  await page.getByRole('button', { name: /^Reaction/ }).click();
  await page.getByLabel('Your roll (2d6)').fill('13');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('from 2 to 12');
  await page.getByLabel('Your roll (2d6)').fill('12');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('reaction')).toHaveText('Friendly');
  await expect(page.getByTestId('activity')).toHaveText(activity);

  await page.getByRole('link', { name: 'Draw' }).click();
  await draw(page);
  await page.getByRole('link', { name: 'Encounter' }).click();
  await expect(page.getByText('a site that the party has left')).toBeVisible();
  await expect(page.getByTestId('sighting-yards')).toHaveText(yards);
  await expect(page.getByRole('button', { name: 'Roll again' })).toHaveCount(0);
});

test('a stat line shows whenever its creature is met', async ({ page }) => {
  await openApp(page, '#/encounter');
  await pick(page, 'Borderlands');
  await enterDice(page, { Total: '10' });
  await tap(page, 'Stat line');
  await page.getByRole('textbox', { name: 'Bandit' }).fill('AC 6, <b>HD 1</b>');
  await tap(page, 'Save');
  await enterDice(page, { Total: '13' });
  await expect(page.getByTestId('encounter-creature')).toHaveText('Brigand');
  await expect(page.getByRole('article')).not.toContainText('AC 6');
  await enterDice(page, { Total: '10' });
  await expect(page.getByRole('article')).toContainText('AC 6, <b>HD 1</b>');

  await openApp(page, '#/encounter?stat-lines');
  await expect(page.getByRole('listitem').filter({ hasText: 'Bandit' })).toContainText('AC 6');
});

test('a link’s demon can be chosen, and the choice is in the link', async ({ page }) => {
  await openApp(page, '#/encounter?region=borderlands&roll=2&seed=7');
  await tap(page, 'Choose the demon');
  await tap(page, 'Lamia');
  await expect(page.getByTestId('encounter-creature')).toHaveText('Lamia');
  await page.reload();
  await expect(page.getByTestId('encounter-creature')).toHaveText('Lamia');
});

test('a link’s field opens at the distance last rolled, and another field has its own', async ({ page }) => {
  await openApp(page, '#/encounter?region=keep&terrain=rough&seed=7');
  await page.getByRole('button', { name: /^Distance/ }).click();
  await page.getByLabel('Your roll').fill('40');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('sighting-yards')).toHaveText('40');
  await tap(page, 'Open field');
  await expect(page.getByRole('main')).toContainText('40 yards is 4');
  await tap(page, 'Another');
  await expect(page).not.toHaveURL(/distance/);
});

test('a day with two encounters is one Undo, and survives a reload', async ({ page }) => {
  await openApp(page, '#/encounter');
  await pick(page, 'Keep');
  await enterDice(page, { 'Check 1': '1', 'Check 2': '1' });
  await expect(page.getByText('Nothing comes')).toBeVisible();
  await tap(page, 'Next day');
  await expect(page.getByText('Day 2', { exact: true })).toBeVisible();
  await enterDice(page, { 'Check 1': '4', 'Total 1': '10', 'Check 2': '6', 'Total 2': '3' });
  await expect(page.getByTestId('encounter-creature')).toHaveText(['Orc', 'Goblin']);
  await page.reload();
  await expect(page.getByTestId('encounter-creature')).toHaveText(['Orc', 'Goblin']);
  await expect(page.getByText('Day 3', { exact: true })).toBeVisible();
  await tap(page, 'Undo');
  await expect(page.getByText('Day 2', { exact: true })).toBeVisible();
});

test('refuses a total that the dice cannot make, and lets the player settle a slash', async ({ page }) => {
  await openApp(page, '#/encounter');
  await pick(page, 'Borderlands');
  await enterDice(page, { Total: '21' });
  await expect(page.getByRole('alert')).toContainText('from 2 to 20');
  await page.getByLabel('Total').fill('14');
  await page.keyboard.press('Enter');
  const other = (await page.getByTestId('encounter-row').textContent()) === 'Goblin' ? 'Kobold' : 'Goblin';
  await tap(page, `${other} instead`);
  await expect(page.getByTestId('encounter-creature')).toHaveText(other);
  await tap(page, 'Why?');
  await expect(page.getByRole('dialog')).toContainText(`${other}, by your choice`);
});

test('a link shows its encounter and leaves the campaign alone', async ({ page }) => {
  await openApp(page, '#/encounter?region=borderlands&ns=north&ew=east&roll=5&seed=7');
  await expect(page.getByTestId('encounter-row')).toHaveText('Troll');
  await expect(page.getByTestId('seed')).toHaveText('7');
  await tap(page, 'Roll again');
  await expect(page.getByTestId('seed')).not.toHaveText('7');
  await page.getByRole('link', { name: 'Back to your campaign' }).click();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();

  await openApp(page, '#/encounter?region=moon&seed=7');
  await expect(page.getByRole('alert')).toContainText('“moon”');
});

test('a link without a seed is given one', async ({ page }) => {
  for (const query of ['region=keep', 'lair=1']) {
    await openApp(page, `#/encounter?${query}`);
    await expect(page).toHaveURL(
      new RegExp(`${query}.*&seed=${await page.getByTestId('seed').textContent()}$`),
    );
  }
});

test('shows the players a false patrol as a patrol', async ({ page }) => {
  await openApp(page, '#/encounter?region=borderlands&roll=9&seed=11');
  await expect(page.getByRole('article')).toContainText('more in hiding');
  await tap(page, 'Show the players');
  const shown = page.getByRole('dialog');
  await expect(shown).toContainText('on patrol');
  expect(await shown.innerHTML()).not.toMatch(/brigand|false patrol|hiding|raiding/i);
});

test('rolls a cave lair, and clears it', async ({ page }) => {
  await openApp(page, '#/encounter');
  await pick(page, 'Borderlands');
  await tap(page, 'Roll anyway');
  await tap(page, 'Cave lair');
  await expect(page.getByRole('article').first()).toContainText(/Ceiling[678] feet/);
  await expect(page.getByRole('article')).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'Cleared' }).click();
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveAttribute('title', /Clear the lair/);
});

test('builds, uses, edits and deletes a region of one’s own', async ({ page }) => {
  await openApp(page, '#/encounter?regions');
  await tap(page, 'New region');
  await page.getByLabel('Common creature 1', { exact: true }).fill('2d4 bog imps');
  await page.getByLabel('Common creature 2', { exact: true }).fill('Crocodile');
  await page.getByLabel('Common creature 3', { exact: true }).fill('Bandits w/ crossbows / Orc');
  await expect(page.getByText('Read as a choice')).toHaveText(
    'Read as a choice: Bandits w/ crossbows or Orc',
  );
  await tap(page, 'Make Crocodile rarer');
  await tap(page, 'Add a note');
  await page.getByLabel('Note 1: creature').fill('crocodile');
  await page.getByLabel('Note 1: replacement').fill('kelpie');
  await tap(page, 'Save region');
  await expect(page.getByRole('alert')).toContainText('Give the region a name');
  await page.reload();
  await page.getByLabel('Name').fill('Fens');
  await tap(page, 'Save region');

  await tap(page, 'Use Fens');
  await enterDice(page, { Total: '8' });
  await expect(page.getByTestId('encounter-creature')).toHaveText('Kelpie');

  await openApp(page, '#/encounter?regions');
  await tap(page, 'Edit Fens');
  await page.getByLabel('Checked').selectOption('3 times a day');
  await tap(page, 'Save region');
  await tap(page, 'Delete Fens');
  await expect(page.getByRole('heading', { name: 'Fens' })).toBeHidden();
  await page.reload();
  await tap(page, 'Bring back Fens');
  await expect(page.getByRole('listitem').filter({ hasText: 'Fens' })).toContainText('3 times a day');
});
