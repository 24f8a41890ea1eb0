// What a campaign remembers: its sites, the maps in its journal, and what began from a link.
import { readFileSync } from 'node:fs';
import { draw, expect, expectDraws, offlineReady, openApp, test, watchForErrors } from './support/app';
import { listedCampaigns } from './support/backups';
import { storedRecords } from './support/database';
import { startHost } from './support/host';
import { switchOn } from './support/profile';

const LAND = ['population', 'elevation', 'water', 'terrain-table', 'terrain-feature'];
const SKY = ['weather', 'temperature', 'wind-strength', 'wind-direction'];

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const textsOf = (page, ids) => Promise.all(ids.map((id) => page.getByTestId(id).textContent()));
const goTo = (page, route) => page.goto(new URL(route, page.url()).href);
const pieces = (page) => page.locator('.piece-list ul');

async function tap(page, ...targets) {
  for (const target of targets) {
    await (typeof target === 'string' ? button(page, target) : target).click();
  }
}

async function namePlace(page, name) {
  await goTo(page, '#/journal');
  await tap(page, 'Places', 'Name this scene');
  await page.getByLabel('Name of the place').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: `Return to ${name}` })).toBeVisible();
  await tap(page, 'Close');
}

/** Gives a section of the scene's field another feature, and returns the field as it then is. */
async function editField(page, index, section) {
  await goTo(page, '#/field');
  const features = page.getByTestId('section-feature');
  await expect(features).toHaveCount(4);
  const before = await features.allTextContents();
  const sections = before.with(index, before[index] === 'Pond' ? 'Marsh' : 'Pond');
  await tap(page, page.getByRole('button', { name: new RegExp(`^${section}`) }));
  await page.getByRole('dialog').getByLabel('Feature', { exact: true }).selectOption(sections[index]);
  await expect(features).toHaveText(sections);
  await tap(page, 'Close');
  return { sections, layout: await pieces(page).textContent() };
}

test('with the server gone, two places are each found as they were left after a restart', async () => {
  const profile = test.info().outputPath('profile');
  const host = await startHost();
  let { context, page } = await switchOn(profile);
  const errors = [watchForErrors(context)];
  await openApp(page, host.url);
  await offlineReady(page);
  await host.stop();

  await draw(page);
  const mill = { land: await textsOf(page, LAND), ...(await editField(page, 1, 'Northeast')) };
  await namePlace(page, 'The mill');

  await goTo(page, '#/');
  await tap(page, 'Enter cards', '6', '9');
  await expectDraws(page, 2);
  const ford = { land: await textsOf(page, LAND) };
  await namePlace(page, 'The ford');
  Object.assign(ford, await editField(page, 2, 'Southwest'));

  await goTo(page, '#/');
  await tap(page, '3', '8', 'App’s deck');
  await expectDraws(page, 3);
  await draw(page, 2);
  const sky = await textsOf(page, SKY);
  await context.close();

  ({ context, page } = await switchOn(profile));
  errors.push(watchForErrors(context));
  await openApp(page, host.url);
  for (const [name, { land, sections, layout }] of Object.entries({ 'The mill': mill, 'The ford': ford })) {
    await goTo(page, '#/journal');
    await tap(page, 'Places', page.getByRole('button', { name: `Return to ${name}` }));
    await expectDraws(page, 5);
    expect(await textsOf(page, [...LAND, ...SKY])).toEqual([...land, ...sky]);
    await goTo(page, '#/field');
    await expect(page.getByTestId('section-feature')).toHaveText(sections);
    await expect(pieces(page)).toHaveText(layout);
  }
  expect(errors.flat()).toEqual([]);
  await context.close();
});

for (const [route, noun] of [
  ['field', 'field'],
  ['battle', 'table'],
  ['area', 'board'],
]) {
  test(`a ${noun} in the journal opens full size, is shared and exported, and is used again`, async ({
    page,
  }) => {
    const words = () =>
      page
        .getByRole('main')
        .locator('[data-testid]:not([data-testid=seed]), .piece-list ul')
        .allTextContents();
    await openApp(page, `#/${route}`);
    await tap(page, `New ${noun}`);
    await expect(button(page, 'Undo')).toBeEnabled();
    await page.reload();
    await expect(button(page, 'Share')).toBeVisible();
    const first = await words();
    await tap(page, `New ${noun}`);
    await expect.poll(words).not.toEqual(first);

    await goTo(page, '#/journal');
    await tap(page, page.locator('.journal-row').last(), page.getByRole('link', { name: 'Open full size' }));
    await expect(page.getByText('From the journal')).toBeVisible();
    await expect.poll(words).toEqual(first);

    await tap(page, 'Share');
    const link = await page.getByText(`#/${route}?`).textContent();
    await tap(page, page.getByRole('radio', { name: 'SVG' }));
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      tap(page, page.getByRole('button', { name: /^Download/ })),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(/<svg.*<path/s);

    await tap(page, 'Close', `Use this ${noun}`);
    await expect(page).toHaveURL(new RegExp(`#/${route}$`));
    await page.reload();
    await expect.poll(words).toEqual(first);
    await page.goto(link);
    await expect(page.getByTestId('seed')).toBeAttached();
    await expect.poll(words).toEqual(first);
  });
}

test('a battle from a link keeps its orders and moves through new options and a reload', async ({ page }) => {
  const move = page.getByRole('region', { name: 'Move counter' }).getByRole('heading');
  const reserve = page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'First reserve' });
  await openApp(page, '#/battle?seed=7&west=infantry:20,cavalry:12,guns:3&east=infantry:20');

  // Until it is the campaign's table, nothing is offered that could be lost.
  await tap(page, 'West’s plan');
  const [due, point] = (await reserve.textContent())
    .match(/Move (\d+), at entry point (\d)/)
    .slice(1)
    .map(Number);
  await expect(reserve.getByRole('radio')).toHaveCount(0);
  await expect(button(page, 'Next move')).toHaveCount(0);
  await tap(page, 'Hide the plan', 'Use this table');
  await expect(page).toHaveURL(/#\/battle$/);

  const shifted = point > 3 ? point - 2 : point + 2;
  const ordered = `Move ${due + 2}, at entry point ${shifted}`;
  await tap(page, 'West’s plan', reserve.getByRole('radio').nth(shifted - 1));
  await expect(reserve).toContainText(ordered);
  await tap(page, 'Hide the plan', 'Next move');
  await expect(move).toHaveText('Move 1');
  await tap(page, 'Table options', page.getByRole('radio', { name: '4 × 6 ft' }), 'Apply');
  await expect(page.getByRole('heading', { name: '4 × 6 ft' })).toBeVisible();

  await page.reload();
  await expect(move).toHaveText('Move 1');
  await tap(page, 'West’s plan');
  await expect(reserve).toContainText(ordered);
});

test('a way back offered in one campaign is withdrawn when another opens', async ({ page, context }) => {
  await openApp(page);
  await draw(page);
  await namePlace(page, 'Hommlet');
  await tap(page, 'Places', 'Name this scene');
  await expect(page.getByLabel('Name of the place')).toHaveValue('Hommlet');
  await tap(page, 'Close');
  const otherTab = await context.newPage();
  await openApp(otherTab, '#/settings');
  await tap(otherTab, 'New campaign');
  await otherTab.getByRole('textbox', { name: 'Name' }).fill('Abbey');

  // Long timers are stopped, so that the offer cannot simply run out.
  await tap(page, 'Places');
  await expect(button(page, 'Forget Hommlet')).toBeVisible();
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, delay) => (delay > 1000 ? 0 : setTimeout(run, delay));
  });
  await tap(page, 'Forget Hommlet');
  const offer = button(page, 'Bring back');
  await expect(offer).toBeVisible();

  await tap(otherTab, 'Start campaign');
  await expect(listedCampaigns(otherTab)).toHaveCount(2);
  await expect(page.getByText('A blank page')).toBeAttached();
  await expect(offer).toHaveCount(0);
  expect(Object.keys(await storedRecords(page)).filter((key) => /^campaign.[^/]+.place/.test(key))).toEqual(
    [],
  );
});
