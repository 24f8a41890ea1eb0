// The main job of each screen, with no pointer. accessibility.spec.ts opens every sheet, and tabs to every other control.
import { expect, expectDraws, openApp, test } from './support/app';
import { listedCampaigns } from './support/backups';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name });

async function tabTo(target) {
  const isFocused = () => target.evaluate((each) => each === document.activeElement);
  for (let tabs = 0; tabs < 80 && !(await isFocused()); tabs++) await target.page().keyboard.press('Tab');
  await expect(target).toBeFocused();
}

async function press(target, key = 'Enter') {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

async function type(target, text) {
  await press(target, 'ControlOrMeta+a');
  await target.page().keyboard.type(text);
}

test.use({ serviceWorkers: 'block' });

test.beforeEach(({ page }) => openApp(page));

test('drawing, asking why, and entering cards', async ({ page }) => {
  await press(button(page, 'Draw'));
  await expectDraws(page, 1);
  await press(button(page, 'Why?'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Why?')).toBeFocused();

  for (const name of ['Enter cards', '7', '3']) await press(button(page, name));
  await expectDraws(page, 2);
  await expect(page.getByTestId('tens-card')).toHaveText('7');
});

test('a section of the field, real dice for an encounter, and a note', async ({ page }) => {
  await press(button(page, 'Draw'));
  for (const [tab, name] of [
    ['Map', 'Why?'],
    ['Map', /^Southwest/],
    ['Encounter', 'Real dice'],
  ]) {
    await press(link(page, tab));
    await press(button(page, name));
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
  }
  await press(link(page, 'Journal'));
  await press(button(page, 'Add note'));
  await type(page.getByRole('textbox', { name: 'Note' }), 'The ferry is out');
  await press(button(page, 'Save note'));
  await expect(page.locator('.journal-row')).toContainText('The ferry is out');
});

test('a journey by deck and by keypad, and a return to a named place', async ({ page }) => {
  await press(link(page, 'Map'));
  await press(link(page, 'Journey'));
  for (const name of ['Start a journey', 'North']) await press(button(page, name));
  await expect(page.getByTestId('hex')).toHaveText('5049');

  await press(link(page, 'Journal'));
  for (const name of ['Places', 'Name this scene']) await press(button(page, name));
  await type(page.getByLabel('Name of the place'), 'Hommlet');
  await page.keyboard.press('Enter');
  await expect(button(page, 'About Hommlet')).toBeVisible();
  await page.keyboard.press('Escape');

  await press(link(page, 'Map'));
  for (const name of ['Enter cards', 'North', '7', '3']) await press(button(page, name));
  await expect(page.getByTestId('hex')).toHaveText('5048');
  await expect(button(page, 'North')).toBeFocused();

  await press(link(page, 'Journal'));
  for (const name of ['Places', /^Return to Hommlet/]) await press(button(page, name));
  await press(link(page, 'Map'));
  await expect(page.getByTestId('hex')).toHaveText('5049');
});

test('dicing forces onto a battle table', async ({ page }) => {
  await press(link(page, 'Map'));
  await press(link(page, 'Wargame'));
  await press(button(page, 'Forces'));
  await press(button(page, 'Dice the forces'));
  await press(button(page, 'Next move'));
  await expect(page.getByRole('heading', { name: 'Move 1' })).toBeVisible();
});

test('adding and removing a piece of a campaign area', async ({ page }) => {
  await press(link(page, 'Map'));
  await press(link(page, 'Wargame'));
  await press(link(page, 'Board'));
  for (const name of ['Add a piece', 'Start from an empty board', 'Add a piece', 'Marsh'])
    await press(button(page, name));
  await expect(page.getByTestId('piece-type')).toHaveText(['marsh']);
  await press(button(page, 'Remove'));
  await expect(page.getByTestId('piece-type')).toHaveCount(0);
});

test('typing, saving and rolling a table', async ({ page }) => {
  await press(link(page, 'More'));
  await press(link(page, /tables/i).first());
  await type(page.getByRole('textbox', { name: 'Table text' }), 'Omens\n1-3 Crows\n4-6 Thunder');
  await expect(page.getByTestId('row-text')).toHaveText(['Crows', 'Thunder']);
  await press(button(page, 'Save table'));
  await press(link(page, /Omens/));
  await press(button(page, 'Roll'));
  await expect(page.getByTestId('table-result')).toHaveText(/^(Crows|Thunder)$/);
});

test('exporting a backup and importing it', async ({ page }) => {
  await press(link(page, 'More'));
  await press(link(page, /settings/i));
  const [download] = await Promise.all([page.waitForEvent('download'), press(button(page, 'Export backup'))]);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page.getByLabel('Import backup'), 'Space'),
  ]);
  await chooser.setFiles(await download.path());
  await expect(listedCampaigns(page)).toHaveCount(2);
});
