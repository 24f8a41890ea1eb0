// Whole jobs with no pointer, for where the focus goes. accessibility.spec.ts works every screen and sheet by keyboard.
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
