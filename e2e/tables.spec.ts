import { readFileSync, writeFileSync } from 'node:fs';
import { choose, draw, expect, expectToFit, openApp, test } from './support/app';

const FIXTURES = 'test/formats/tables/fixtures';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const paste = (page, text) => page.getByRole('textbox', { name: 'Table text' }).fill(text);
const open = (page, file) => page.getByLabel('Import tables').setInputFiles(file);
const link = (page, name) => page.getByRole('link').filter({ has: page.getByText(name, { exact: true }) });

async function save(page, text) {
  await paste(page, text);
  await button(page, 'Save table').click();
  await expect(button(page, 'Save table')).toBeHidden();
}

async function enterDice(page, total) {
  await button(page, 'Enter dice').click();
  await page.getByLabel('Your total').fill(total);
  await page.keyboard.press('Enter');
}

test.beforeEach(({ page }) => openApp(page, '#/tables'));

test('a pasted table is previewed, mended, saved and rolled into the journal', async ({ page }) => {
  await paste(page, 'Woods\nDie\tFeature\n1-60\tNone\n16-60\tDense Woods\n61-00\t<b>1d1</b> elms');
  await expect(page.getByTestId('table-problem')).toHaveText([/Rows 1 \(1-60\) and 2 \(16-60\) overlap/]);
  await button(page, 'Change row 1 to 1-15').click();
  await expect(page.getByTestId('row-range')).toHaveText(['1-15', '16-60', '61-100']);
  await expect(page.getByTestId('row-text')).toHaveText(['None', 'Dense Woods', '<b>1d1</b> elms']);
  await button(page, 'Save table').click();

  await link(page, 'Woods').click();
  await expect(page.getByRole('row', { name: /Dense Woods/ })).toContainText('45%');
  await enterDice(page, '101');
  await expect(page.getByRole('alert')).toContainText('d100 cannot make 101');
  await page.getByLabel('Your total').fill('00');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('table-result')).toHaveText('<b>1</b> elms');
  await page.getByRole('link', { name: 'Journal' }).click();
  await expect(page.getByRole('main')).toContainText('d100 gave 100: <b>1</b> elms');
});

test('a table saved with the wrong formula is not rolled until it is mended', async ({ page }) => {
  await open(page, `${FIXTURES}/foundry-11.json`);
  await expect(page.getByTestId('table-problem')).toHaveText([/d7 makes 1 to 7/]);
  await button(page, 'Save table').click();
  await link(page, 'Fen meetings').click();
  await button(page, 'Roll').click();
  await expect(page.getByText('needs mending before it can be rolled')).toBeVisible();
  await button(page, 'Use d6').click();
  await enterDice(page, '3');
  await expect(page.getByRole('alert')).toContainText('“Fen omens”, but you have no table');
});

test('a page of tables is saved, searched and exported', async ({ page }) => {
  await open(page, `${FIXTURES}/fenland.md`);
  await button(page, 'Leave out Events').click();
  await button(page, 'Save table').click();
  await page.getByLabel('Search tables').fill('marsh GAS');
  await expect(page.getByRole('main').getByRole('link')).toHaveText([/Lights/]);
  await button(page, 'Export all your tables').click();
  await page.getByRole('button', { name: /^CSV/ }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const csv = readFileSync(await download.path(), 'utf8');
  expect(csv).toContain('Lights,d4,4,4,A café');
  expect(csv).not.toContain('Events');
});

test('the preview names an encoding and a guess about columns, and offers the others', async ({ page }) => {
  const csv = (text) => ({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') });
  await open(page, csv('d2;Bête;Prix\r\n1;Le \x93cerf\x94 de la forêt;5 \x80\r\n2;Un renard rusé;2 \x80'));
  await expect(page.getByText('read as CSV in Western European (Windows-1252)')).toBeVisible();
  await expect(page.getByText('Check the letters in “Bête”, “forêt” and “€”.')).toBeVisible();
  await expect(page.getByText('Each column is read as a table of its own.')).toBeVisible();
  await button(page, 'Join the columns').click();
  await expect(page.getByTestId('row-text')).toHaveText([
    'Le “cerf” de la forêt; Prix: 5 €',
    'Un renard rusé; Prix: 2 €',
  ]);
  await expect(button(page, 'Make a table of each')).toBeVisible();

  await button(page, 'Read as…').click();
  await page.getByLabel('The file’s encoding is').selectOption('Central European (Windows-1250)');
  await expect(page.getByTestId('row-text').first()).toHaveText('Le “cerf” de la foręt');
});

test('a file that is too large or is no text is refused', async ({ page }, testInfo) => {
  writeFileSync(testInfo.outputPath('big.txt'), Buffer.alloc(27e6, 'a'));
  await open(page, testInfo.outputPath('big.txt'));
  await expect(page.getByRole('alert')).toContainText('25 MB');
  await open(page, { name: 'book.xlsx', mimeType: 'application/zip', buffer: Buffer.from('PK\x03\x04') });
  await expect(page.getByRole('alert')).toContainText('workbook');
  await expect(button(page, 'Save table')).toBeHidden();
});

test('an import overwrites a table of the same name only when asked', async ({ page }) => {
  await save(page, 'Omens:\nCrow\nOwl');
  await save(page, 'Omens:\nBat\nToad');
  await expect(link(page, 'Omens')).toContainText('Crow');
  await expect(link(page, 'Omens 2')).toContainText('Bat');
  await paste(page, 'Omens:\nCat\nHare');
  await page.getByLabel('Replace your “Omens”').check();
  await button(page, 'Save table').click();
  await expect(link(page, 'Omens')).toContainText('Cat');
  await button(page, 'Take back').click();
  await expect(page.getByRole('textbox', { name: 'Table text' })).toHaveValue('Omens:\nCat\nHare');
  await button(page, 'Clear').click();
  await expect(link(page, 'Omens')).toContainText('Crow');
});

test('a table stands in through a change of name, and gives way when it is deleted', async ({ page }) => {
  await save(page, 'Barrows\n1-100 Standing stones');
  await link(page, 'Barrows').click();
  await button(page, 'Use in place of…').click();
  await choose(page.getByRole('checkbox', { name: 'Clear', exact: true }));
  await button(page, 'Close').click();

  await button(page, 'Edit').click();
  await page.getByLabel('Name', { exact: true }).fill('Downs');
  await page.getByLabel('Dice', { exact: true }).fill('d20');
  await button(page, 'Save').click();
  await expect(page.getByText('stands in for a built-in table')).toBeVisible();
  await page.getByLabel('Dice', { exact: true }).fill('d100');
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Downs' })).toBeAttached();
  await expect(button(page, 'Stands in for Clear')).toBeVisible();

  await button(page, 'Delete').click();
  await expect(page.getByText('Deleted “Downs”').first()).toBeVisible();
  await page.goto('#/tables?table=terrain/clear');
  await expect(button(page, 'Use my own instead')).toBeVisible();
  await page.goto('#/tables');
  await page.reload();
  await button(page, 'Bring back Downs').click();
  await expect(link(page, 'Downs')).toContainText('Stands in');
  await page.goto('#/tables?table=terrain/clear');
  await expect(page.getByText('Downs stands in for this table')).toBeVisible();
});

test('a copy of a built-in table is edited, and its unsaved changes outlast a reload', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#/tables?table=terrain/clear');
  await button(page, 'Copy to edit').click();
  await page.getByLabel('Result of row 2').fill('Barrow');
  await expectToFit(page);
  await page.reload();
  await expect(page.getByText('You have an unsaved copy')).toBeVisible();
  await button(page, 'Continue').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: /Barrow/ })).toContainText('Drawn as Hill');
});

test('a stale draft and a second tab overwrite nothing until the player chooses', async ({
  page,
  context,
}) => {
  await save(page, 'Omens:\nCrow\nOwl');
  const other = await context.newPage();
  for (const [tab, text] of [
    [page, 'Raven'],
    [other, 'Rook'],
  ]) {
    await openApp(tab, '#/tables?own=omens');
    await button(tab, 'Edit').click();
    await tab.getByLabel('Result of row 1').fill(text);
  }
  await button(other, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('has changed since');
  await other.close();
  await page.reload();
  await button(page, 'Edit').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert').filter({ hasText: 'nothing was overwritten' })).toBeVisible();
  await button(page, 'Keep both').click();
  await page.getByRole('link', { name: 'All tables' }).click();
  await expect(link(page, 'Omens')).toContainText('Rook');
  await expect(link(page, 'Omens 2')).toContainText('Raven');
});

test('a preview’s split and mends outlast a reload, and damaged drafts are ignored', async ({ page }) => {
  await paste(page, 'Hats\nCap\nHood\n\nShoes\nClog\nBoot');
  await button(page, 'Split into 2 tables').click();
  await expect(button(page, 'Edit Shoes')).toBeVisible();
  await page.getByLabel('Name', { exact: true }).first().fill('Headgear');
  await page.reload();
  await expect(page.getByTestId('row-text')).toHaveText(['Cap', 'Hood', 'Clog', 'Boot']);
  await expect(button(page, 'Edit Headgear')).toBeVisible();
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.includes('/draft/')) localStorage[key] = '{"text":7}';
  });
  await page.reload();
  await expect(button(page, 'New table')).toBeVisible();
});

test('some tables of a large import are picked, and kept as a group', async ({ page }) => {
  const text = [...'ABCDEFGHIJ'].map((name) => `;${name}\n1,${name === 'A' ? '[J]' : 'Dust'}\n`).join('');
  await open(page, { name: 'ruins.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await button(page, 'Choose tables').click();
  await button(page, 'None').click();
  await page.getByRole('checkbox', { name: 'A', exact: true }).check();
  await button(page, 'Take 2 tables').click();
  await button(page, 'Save table').click();
  await expect(page.getByRole('group').filter({ hasText: 'Ruins' }).getByRole('link')).toHaveCount(2);
  await link(page, 'J').click();
  await button(page, 'Delete').click();
  await expect(page.getByText('“A” used it').first()).toBeVisible();
});

test('with no room for drafts, a note is saved as it is typed', async ({ page }) => {
  await openApp(page);
  await draw(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    location.hash = '#/journal?entry=1';
  });
  await page.getByRole('textbox', { name: 'Note' }).fill('The ferryman lied');
  await expect(page.getByText('saved as you type').first()).toBeVisible();
  const other = await page.context().newPage();
  await openApp(other, '#/journal');
  await expect(other.getByRole('main')).toContainText('The ferryman lied');
});
