import { choose, expect, expectToFit, openApp, test } from './support/app';
import { fixChance } from './support/chance';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

async function tap(page, ...names) {
  for (const name of names) await button(page, name).click();
}

test('another hex keeps the edit to its field, and Draw shows a meeting that Camp brings', async ({
  page,
}) => {
  await fixChance(page, 1);
  await openApp(page, '#/journey');
  await tap(page, 'Start a journey', 'Journey options');
  await choose(page.getByRole('checkbox', { name: 'Real dice for checks' }));
  await page.keyboard.press('Escape');
  await tap(page, 'North');
  await expect(page.getByTestId('hex')).toHaveText('5049');
  const features = page.getByTestId('section-feature');
  await page.getByRole('link', { name: 'Field', exact: true }).click();
  await expect(features).toHaveCount(4);
  const partys = await features.allTextContents();

  await page.goBack();
  await tap(page, 'Hex 5050');
  await page.getByRole('link', { name: 'See its field' }).click();
  await expect(page.getByText(/The field of .*hex 5050/)).toBeVisible();
  await tap(page, /^Northwest/);
  await page.getByRole('combobox', { name: 'Feature' }).selectOption('Pond');
  await expect(features.first()).toHaveText('Pond');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Undo')).toHaveAttribute('title', /Pond \(.*hex 5050\)/);
  await page.getByRole('link', { name: 'Field', exact: true }).click();
  await expect(page.getByText('The field of')).toBeHidden();
  await expect(features).toHaveText(partys);

  await page.getByRole('link', { name: 'Draw' }).click();
  await tap(page, 'Steer', 'Camp');
  await page.getByLabel(/^Total/).fill('11');
  await tap(page, 'Use these dice');
  await expect(button(page, /^Encounter: /)).toBeInViewport();
  await expectToFit(page);
  await tap(page, /^Encounter: /);
  await expect(page.getByRole('dialog').getByTestId('reaction')).toBeVisible();
});
