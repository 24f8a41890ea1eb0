// What is typed in a sheet outlasts a stray tap and a reload.
import { draw, expect, openApp, test } from './support/app';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const box = (page, name) => page.getByRole('dialog').last().getByRole('textbox', { name, exact: true });
const startingWith = (page, words) => page.getByRole('button', { name: new RegExp(`^${words}`) });

async function tap(page, ...targets) {
  for (const target of targets) await (typeof target === 'string' ? button(page, target) : target).click();
}

/** Types, taps the backdrop, reloads, discards, reloads, brings the text back and saves it. */
async function expectToKeep(page, opening, label, save) {
  async function reopen() {
    await page.reload();
    await tap(page, ...opening);
  }
  await tap(page, ...opening);
  const saved = await box(page, label).inputValue();
  await box(page, label).fill('Crow’s Rest');
  await page.mouse.click(5, 5);
  await expect(page.getByText('What you typed is kept').first()).toBeVisible();
  await reopen();
  await expect(box(page, label)).toHaveValue('Crow’s Rest');
  await tap(page, 'Discard');
  await expect(box(page, label)).toHaveValue(saved);
  await reopen();
  await tap(page, 'Bring it back');
  await expect(box(page, label)).toHaveValue('Crow’s Rest');
  await tap(page, save);
  await expect(button(page, save)).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('/draft/');
}

test('a stat line, an area and a new campaign’s name are kept until they are saved', async ({ page }) => {
  await openApp(page, '#/encounter');
  await tap(page, 'Roll anyway', 'Stat line');
  const creature = await page.getByRole('dialog').locator('label').first().textContent();
  await tap(page, 'Close');
  await expectToKeep(page, ['Stat line'], creature, 'Save');
  await expect(page.getByRole('article')).toContainText('Crow’s Rest');
  await openApp(page, '#/area');
  await expectToKeep(page, ['Area options', 'New area'], 'Name', 'Save area');
  await openApp(page, '#/settings');
  await expectToKeep(page, ['New campaign'], 'Name', 'Start campaign');
});

test('a settlement’s words and name, and a hex’s note, are kept until they are saved', async ({ page }) => {
  await openApp(page, '#/journey');
  await tap(page, 'Start a journey');
  await expectToKeep(page, [startingWith(page, 'Its trouble')], 'In your own words', 'Save');
  await expectToKeep(page, [startingWith(page, '5050'), 'Rename'], 'Name of the place', 'Save place');
  await tap(page, 'Close');
  await expectToKeep(page, ['Hex 5049'], 'Note', 'Save note');
});

test('a hex’s unsaved note waits for the party, clashes with another tab’s, and leaves a new note alone', async ({
  page,
  context,
}) => {
  await openApp(page, '#/journey');
  await tap(page, 'Start a journey', 'Hex 5049');
  const other = await context.newPage();
  await openApp(other, '#/journey');
  await tap(other, 'Hex 5049');
  await expect(box(other, 'Note')).toHaveValue('');
  await box(page, 'Note').fill('The lich is out');
  await tap(page, 'Close');
  await box(other, 'Note').fill('Bring rope');
  await tap(other, 'Close', 'North', startingWith(other, '5049'));
  await expect(box(other, 'Note')).toHaveValue('Bring rope');

  await tap(page, startingWith(page, '5049'));
  await box(page, 'Note').fill('The lich is in');
  await tap(page, 'Save note', 'Add a note');
  await box(page, 'Note').fill('The mill burns');
  await tap(page, button(page.getByRole('dialog', { name: 'Add a note' }), 'Save note'));
  await expect(other.getByRole('list', { name: 'Kept here' })).toContainText('The mill burns');
  await tap(other, 'Keep both', 'Save note');
  await expect(box(page, 'Note')).toHaveValue('The lich is in\nBring rope');

  await box(page, 'Note').fill('');
  await tap(page, 'Save note', 'Bring it back');
  await expect(box(page, 'Note')).toHaveValue('The lich is in\nBring rope');
});

/** Both tabs open one editor. The second saves first, and the first is then refused. */
async function clash(page, other, { route, opening, label, save }) {
  for (const tab of [page, other]) {
    await openApp(tab, route);
    await tap(tab, ...opening(tab));
    await expect(box(tab, label)).toBeVisible();
  }
  await box(page, label).fill('Mine');
  await box(other, label).fill('Theirs');
  await tap(other, save);
  await expect(button(page, 'Keep mine')).toBeVisible();
  await tap(page, save);
  await expect(page.getByText('nothing was overwritten').first()).toBeVisible();
}

const NAMES = {
  campaign: {
    route: '#/settings',
    opening: (tab) => [startingWith(tab, 'Options for')],
    label: 'Name',
    save: 'Rename',
  },
  place: {
    route: '#/journey',
    opening: (tab) => [startingWith(tab, '5050'), 'Rename'],
    label: 'Name of the place',
    save: 'Save place',
  },
};

for (const [kind, editor] of Object.entries(NAMES))
  test(`the name of a ${kind} clashes with another tab’s`, async ({ page, context }) => {
    await openApp(page, '#/journey');
    await tap(page, 'Start a journey');
    await expect(button(page, 'North')).toBeVisible();
    const other = await context.newPage();
    await clash(page, other, editor);
    await tap(page, 'Keep both', editor.save);
    await expect(other.getByText('Theirs / Mine').first()).toBeVisible();
  });

test('an area clashes with another tab’s, and both can be kept', async ({ page, context }) => {
  await openApp(page, '#/area');
  await tap(page, 'Area options', 'New area');
  await box(page, 'Name').fill('Fens');
  await tap(page, 'Save area');
  await expect(button(page, 'Change Fens')).toBeVisible();
  await page.reload();
  const other = await context.newPage();
  const opening = () => ['Area options', 'Change Fens'];
  await clash(page, other, { route: '#/area', opening, label: 'Name', save: 'Save area' });
  await tap(page, 'Keep both');
  for (const name of ['Mine', 'Theirs']) await expect(button(other, `Change ${name}`)).toBeVisible();
});

test('an emptied note is removed only by Save, and can then be brought back', async ({ page }) => {
  await openApp(page);
  await draw(page);
  await openApp(page, '#/journal');
  await tap(page, 'Add note');
  await box(page, 'Note').fill('The ferryman lied');
  await tap(page, 'Save note');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await tap(page, 'Add note');
  await box(page, 'Note').fill('');
  await tap(page, 'Close', 'Add note');
  await expect(box(page, 'Note')).toHaveValue('The ferryman lied');
  await box(page, 'Note').fill('');
  await tap(page, 'Save note');
  await expect(page.getByRole('main')).not.toContainText('The ferryman lied');
  await page.reload();
  await tap(page, 'Add note', 'Bring it back', 'Close');
  await expect(page.getByRole('main')).toContainText('The ferryman lied');
});
