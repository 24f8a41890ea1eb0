import { expect, expectToFit, openApp, test } from './support/app';

const MAP = [
  '0101 mountain',
  '0102 forest-hill totem',
  '0103 village "Nether Ash"',
  '0104 soil town "Château Neuf"',
  '0105 ocean',
  '0101-0105 river',
].join('\r\n');

test('a map is refused or previewed, started on, revealed and undone', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const open = (buffer) =>
    page.getByLabel('Import a map').setInputFiles({ name: 'vale.txt', mimeType: 'text/plain', buffer });
  await openApp(page, '#/journey');
  await open(Buffer.from('1-3 Wolves'));
  await expect(page.getByRole('alert')).toContainText('not a Text Mapper map');

  await open(Buffer.from('0101 soil town "For\xeat"', 'latin1'));
  await page.getByLabel('The file’s encoding is').selectOption('Cyrillic (Windows-1251)');
  await expect(page.getByText('Check the letters in “Forкt”.')).toBeVisible();
  await page.getByLabel('The file’s encoding is').selectOption('Western European (Windows-1252)');
  await expect(page.getByRole('img', { name: /party at 0101 Forêt/ })).toBeVisible();
  await button('Cancel').click();

  await open(Buffer.from(`\ufeff${MAP}`, 'utf16le'));
  await expect(page.getByText('Not understood: totem.')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
  await expectToFit(page);
  await button('Start a journey').click();
  await expect(page.getByRole('button', { name: /^0104 Château Neuf/ })).toBeVisible();
  await button('North').click();
  await expect(page.getByRole('button', { name: /^0103 Nether Ash/ })).toBeVisible();
  await button('Undo').click();
  await expect(page.getByTestId('hex')).toHaveText('0104');
  await button('Undo').click();

  await button('Paste a map').click();
  await page.getByLabel('Map text').fill(MAP);
  await button('Preview').click();
  await page.locator('.hex-map').getByText('Nether Ash').last().click({ force: true });
  await expect(page.getByRole('img', { name: /party at 0103 Nether Ash/ })).toBeVisible();
  await button('Start a journey').click();
  await expect(page.getByTestId('hex')).toHaveText('0103');
  await button('Journey options').click();
  await page.getByRole('button', { name: /^Reveal the whole map/ }).click();
  // The six hexes beside the party, and 0101 and 0105.
  await expect(page.getByTestId('seen-count')).toHaveText('8');
});
