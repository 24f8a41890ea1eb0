import {
  DIRECTION_NAMES,
  HEX_DIRECTIONS,
  hexesApart,
  hexLabel,
  hexOfLabel,
  neighbourOf,
} from '../src/engine/geometry/hex-grid';
import { choose, expect, expectToFit, offlineReady, openApp, test, watchForErrors } from './support/app';
import { startHost } from './support/host';
import { switchOn } from './support/profile';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function tap(page, ...names) {
  for (const name of names) await button(page, name).click();
}

test('offline: hear a rumour, travel to it by deck and keypad, run the find, clear it, and restart', async () => {
  const profile = test.info().outputPath('profile');
  const host = await startHost();
  let { context, page } = await switchOn(profile);
  let errors = watchForErrors(context);
  await openApp(page, `${host.url}#/journey`);
  await offlineReady(page);
  await host.stop();

  await tap(page, 'Start a journey');
  await expect(page.getByTestId('lead-hex')).toHaveCount(1);
  for (const heard of [2, 3, 4]) {
    await tap(page, 'Ask for rumours');
    await expect(page.getByTestId('lead-hex')).toHaveCount(heard);
  }
  await expect(button(page, 'Ask for rumours')).toBeDisabled();
  await expectToFit(page);

  // The nearest lead to a find. The first lead of a journey is always one.
  const lead = page
    .getByRole('listitem')
    .filter({ has: page.getByTestId('lead-hex'), hasNotText: /(Village|Small town), hex/ })
    .first();
  const name = await lead.locator('b').textContent();
  const label = await lead.getByTestId('lead-hex').textContent();
  await expect(page.getByRole('region', { name: 'Journey' })).toContainText(`${name}, a`);
  const goal = hexOfLabel(label);
  let party = hexOfLabel('5050');
  while (hexesApart(party, goal) > 0) {
    const isLast = hexesApart(party, goal) === 1;
    const way = HEX_DIRECTIONS.find(
      (each) => hexesApart(neighbourOf(party, each), goal) < hexesApart(party, goal),
    );
    await tap(page, ...(isLast ? ['Enter cards', DIRECTION_NAMES[way], '8', '4'] : [DIRECTION_NAMES[way]]));
    party = neighbourOf(party, way);
    await expect(page.getByTestId('hex')).toHaveText(hexLabel(party));
  }
  await expect(page.getByTestId('find')).toHaveText(name);
  await expect(page.getByTestId('read-aloud')).toContainText(name);
  await expect(page.getByTestId('lead-hex').filter({ hasText: label })).toHaveCount(0);

  const part = (words) => page.getByRole('button', { name: new RegExp(`^${words}`) });
  const before = await part('What is going on').textContent();
  await part('What is going on').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Roll again' }).click();
  await expect(part('What is going on')).not.toHaveText(before);
  await part('What can be won').click();
  await page.getByLabel('In your own words').fill('<b>A tin whistle</b>');
  await tap(page, 'Save');
  await choose(page.getByRole('radio', { name: 'Cleared' }));
  await expect(page.getByRole('button', { name: /^Undo/ })).toHaveAccessibleDescription(/cleared/);
  expect(errors).toEqual([]);
  await context.close();

  ({ context, page } = await switchOn(profile));
  errors = watchForErrors(context);
  await openApp(page, `${host.url}#/journey`);
  await expect(page.getByTestId('find')).toHaveText(name);
  await expect(page.getByRole('radio', { name: 'Cleared' })).toBeChecked();
  await expect(part('What can be won')).toContainText('<b>A tin whistle</b>');
  await tap(page, 'Find a place');
  await page.getByLabel('Name or hex number').fill('cleared');
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([name]);
  expect(errors).toEqual([]);
  await context.close();
});
