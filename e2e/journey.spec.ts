import {
  choose,
  draw,
  expect,
  expectDraws,
  expectToFit,
  offlineReady,
  openApp,
  test,
  watchForErrors,
} from './support/app';
import { exportBackup, importBackup, listedCampaigns } from './support/backups';
import { fixChance } from './support/chance';
import { storedRecords } from './support/database';
import { startHost } from './support/host';
import { switchOn } from './support/profile';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const sheet = (page) => page.getByRole('dialog');
const expectHex = (page, label) => expect(page.getByTestId('hex')).toHaveText(label);

async function startJourney(page, base = '') {
  await openApp(page, `${base}#/journey`);
  await button(page, 'Start a journey').click();
  await expectHex(page, '5050');
}

async function tap(page, ...names) {
  for (const name of names) await button(page, name).click();
}

test('three days offline, by deck and by keypad, a restart, and back to an edited field', async () => {
  const profile = test.info().outputPath('profile');
  const host = await startHost();
  let { context, page } = await switchOn(profile);
  let errors = watchForErrors(context);
  await openApp(page, host.url);
  await offlineReady(page);
  await host.stop();

  async function walk(direction, label, ...ranks) {
    await tap(page, direction, ...ranks);
    await expectHex(page, label);
  }
  async function camp(day, ...ranks) {
    await tap(page, 'Camp', ...ranks);
    await expect(page.getByTestId('clock')).toHaveText(`Day ${day}, 08:00`);
  }
  const land = () =>
    Promise.all(
      ['population', 'elevation', 'water', 'terrain-feature'].map((id) => page.getByTestId(id).textContent()),
    );
  const features = () => page.getByTestId('section-feature');

  await startJourney(page, host.url);
  await walk('North', '5049');
  const landOfField = await land();
  await page.getByRole('link', { name: 'Field', exact: true }).click();
  await expect(features()).toHaveCount(4);
  const rolled = await features().allTextContents();
  const chosen = rolled[1] === 'Stream' ? 'Rough Ground' : 'Stream';
  await page.getByRole('button', { name: /^Northeast/ }).click();
  await sheet(page).getByLabel('Feature').selectOption(chosen);
  await expect(features()).toHaveText(rolled.with(1, chosen));

  await openApp(page, `${host.url}#/journey`);
  await walk('Northeast', '5149');
  await camp(2);
  await tap(page, 'Enter cards');
  await walk('Southeast', '5249', '9', '2');
  await expect(page.getByTestId('tens-card')).toHaveText('9');
  await expect(page.getByTestId('water')).toHaveText('Lake or sea');
  await walk('South', '5250', 'Ace', '10');
  await camp(3, '4', '4');
  await tap(page, 'App’s deck');
  await walk('South', '5251');
  await camp(4);
  expect(errors).toEqual([]);
  await context.close();

  ({ context, page } = await switchOn(profile));
  errors = watchForErrors(context);
  await openApp(page, host.url);
  await expectHex(page, '5251');
  await expect(page.getByTestId('heading')).toHaveText('South');
  await page.getByRole('link', { name: 'Map' }).click();
  await expect(page.getByTestId('hex-count')).toHaveText('6');
  await expectDraws(page, 8);
  await walk('North', '5250');
  await walk('Northwest', '5150');
  await walk('Northwest', '5049');
  expect(await land()).toEqual(landOfField);
  await page.getByRole('link', { name: 'Field', exact: true }).click();
  await expect(features()).toHaveText(rolled.with(1, chosen));
  expect(errors).toEqual([]);
  await context.close();
});

test('two tabs moving at once lose nothing, and leave one map', async ({ page, context }) => {
  await startJourney(page);
  const other = await context.newPage();
  await openApp(other, '#/journey');
  const walk = async (tab, direction) => {
    for (let moves = 0; moves < 8; moves++) await button(tab, direction).click();
  };
  await Promise.all([walk(page, 'North'), walk(other, 'Northeast')]);
  for (const tab of [page, other]) {
    await expectDraws(tab, 16);
    await expectHex(tab, '5838');
    await expect(tab.getByTestId('hex-count')).toHaveText('17');
  }
  expect(Object.keys(await storedRecords(page)).filter((key) => key.includes('/hex/'))).toHaveLength(17);
});

test('a hex is tapped, named, marked, found, backed up and returned to', async ({ page }) => {
  await startJourney(page);
  const map = page.getByRole('img', { name: /^The journey’s map/ });
  await expect(page.locator('.journey-map')).toHaveAttribute('aria-busy', 'false');
  const { width, height } = await map.boundingBox();
  await map.click({ position: { x: width / 2, y: height / 2 - 60 } });
  await expectHex(page, '5049');
  await expect(button(page, 'South')).toHaveAccessibleDescription(/Village, Rolling Terrain/);
  await expect(button(page, 'North')).toHaveAccessibleDescription(/^Seen: /);

  await button(page, 'Hex 5050').click();
  await expect(page.getByTestId('quickest-way')).toHaveText(/1 hex, [23] h: south\./);
  const notes = sheet(page).getByRole('list', { name: 'Kept here' }).getByRole('link');
  for (const text of ['The mill burns', 'The miller fled']) {
    await button(page, 'Add a note').click();
    await expect(page.getByRole('textbox', { name: 'Note' })).toHaveValue('');
    await page.getByRole('textbox', { name: 'Note' }).fill(text);
    await button(page, 'Save note').click();
    await expect(page.getByRole('dialog', { name: 'Add a note' })).toHaveCount(0);
  }
  await expect(notes).toHaveText([/^The miller fled/, /^The mill burns/]);
  await button(page, 'Change this hex').click();
  await choose(sheet(page).getByRole('radio', { name: 'Ruin' }));
  await sheet(page).getByLabel('Road on the north edge').selectOption('Road');
  await expect(page.getByTestId('quickest-way')).toHaveText(/1 hex, 2 h: south\./);
  await expectToFit(page);
  await button(page, 'Rename').click();
  await page.getByLabel('Name of the place').fill('Crow’s Rest');
  await button(page, 'Save place').click();
  await expect(sheet(page)).toHaveAccessibleName('Crow’s Rest, hex 5050');

  await openApp(page, '#/settings');
  await importBackup(page, await exportBackup(page));
  await expect(listedCampaigns(page)).toHaveCount(2);
  await openApp(page, '#/journey');
  await button(page, 'Find a place').click();
  await page.getByLabel('Name or hex number').fill("crow's");
  await sheet(page)
    .getByRole('button', { name: /Crow’s Rest/ })
    .click();
  await expect(sheet(page)).toContainText('Ruin');
  await button(page, 'Put the party here').click();
  await expectHex(page, '5050');
  await expectDraws(page, 1);
});

test('Draw, Steer, Correct a card and Encounter all play on the journey', async ({ page }) => {
  await startJourney(page);
  await openApp(page);
  await draw(page, 2);
  await expectHex(page, '5048');

  await button(page, 'Enter cards').click();
  await button(page, 'Steer').click();
  await button(page, 'Go back').click();
  await tap(page, '2', '7');
  await expectHex(page, '5049');
  await button(page, 'Correct a card').click();
  await button(page, 'Tens card of draw 3').click();
  await tap(page, '9');
  await expect(page.getByText(/only the sky was worked out again/).first()).toBeVisible();

  await button(page, 'App’s deck').click();
  await button(page, 'Steer').click();
  await button(page, 'Camp').click();
  await expectDraws(page, 4);
  await page.getByRole('button', { name: /^elevation/i }).click();
  await button(page, 'High Mountains').click();
  await openApp(page, '#/encounter');
  await expect(button(page, 'Next day')).toHaveCount(0);
  await button(page, 'Camp').click();
  await expect(page.getByText('Day 3', { exact: true })).toBeVisible();

  await openApp(page, '#/journey');
  await expect(page.getByTestId('clock')).toHaveText('Day 3, 08:00');
  await button(page, 'South').click();
  await expect(button(page, 'North')).toHaveAccessibleDescription(/High Mountains/);
});

test('with real dice, a check that falls due is asked for, and its encounter shows on the map', async ({
  page,
}) => {
  await fixChance(page, 1);
  await startJourney(page);
  await button(page, 'Journey options').click();
  await choose(page.getByRole('checkbox', { name: 'Real dice for checks' }));
  await page.keyboard.press('Escape');
  await button(page, 'Enter cards').click();
  const due = page.getByRole('button', { name: /A check is due/ });
  // Wherever its d6 has placed the check, a march to and fro reaches it before morning.
  for (let moves = 1; !(await due.isVisible()); moves++) {
    await tap(page, moves % 2 ? 'North' : 'South', '2', '7');
    await expectDraws(page, moves);
  }
  await due.click();
  await page.getByLabel('Check (d6)').fill('6');
  await button(page, 'Use these dice').click();
  await page.getByRole('button', { name: /^Encounter: / }).click();
  await expect(page.getByTestId('reaction')).toBeAttached();
  await expect(page.locator('#journey-meetings')).toBeInViewport();
});

test('the referee prepares a tower and a sea, which the party finds as they were left', async ({ page }) => {
  // So that the journey's first lead is to none of these hexes.
  await fixChance(page, 1);
  await startJourney(page);
  const map = page.getByRole('img', { name: /^The journey’s map/ });
  await expect(page.locator('.journey-map')).toHaveAttribute('aria-busy', 'false');
  const { height } = await map.boundingBox();
  await map.click({ position: { x: 50, y: height / 2 } });
  await expect(sheet(page)).toContainText('This hex has not been explored.');
  await button(page, 'Reveal it').click();
  await expect(page.getByTestId('seen-count')).toHaveText('7');
  await button(page, 'Close').click();

  await button(page, 'Hex 5049').click();
  await sheet(page).getByLabel('Elevation').selectOption('Hills');
  await sheet(page).getByLabel('Population').selectOption('No Population');
  await sheet(page).getByLabel('Name').fill('Black Tower');
  await button(page, 'Save name').click();
  await sheet(page).getByLabel('Note').fill('The lich is out.');
  await page.keyboard.press('Escape');
  await button(page, 'Hex 5049').click();
  await button(page, 'Save note').click();
  await expect(button(page, 'Save note')).toBeHidden();
  await button(page, 'Close').click();
  await expect(map).toContainText('Black Tower');
  await expect(page.getByTestId('clock')).toHaveText('Day 1, 08:00');
  await expectDraws(page, 0);

  await button(page, 'North').click();
  await expect(page.getByRole('button', { name: /^5049 Black Tower/ })).toBeVisible();
  await expect(page.getByTestId('elevation')).toHaveText('Hills');
  await expect(page.getByText('The lich is out.')).toBeAttached();
  await button(page, 'Hex 5048').click();
  await sheet(page).getByLabel('Elevation').selectOption('Sea');
  await button(page, 'Close').click();
  await button(page, 'North').click();
  await expect(page.getByTestId('elevation')).toHaveText('Sea');
});

test('a move or Camp brings its words back into view, upright and sideways', async ({ page }) => {
  await startJourney(page);
  const words = page.getByTestId('read-aloud');
  for (const [name, width, height] of [
    ['North', 360, 640],
    ['Camp', 640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await page.locator('.hex-neighbours li').last().scrollIntoViewIfNeeded();
    await expect(words).not.toBeInViewport();
    await button(page, name).click();
    await expect(words).toBeInViewport();
  }
});
