import { draw, expect, expectDraws, offlineReady, openApp } from './support/app';
import { acceptUpdate, comeBack, runningBuild, test } from './support/builds';

const NOTICE = 'A new version is ready.';

test.use({ serviceWorkers: 'allow' });

test.beforeEach(async ({ page, site }) => {
  await openApp(page, site.url);
  await offlineReady(page);
  await draw(page, 2);
});

test('an update waits for a tap, and keeps the campaign', async ({ page, site }) => {
  await expect(page.getByText(NOTICE)).toBeHidden();
  site.release();
  await comeBack(page);
  await expect(page.getByText(NOTICE)).toBeVisible();
  await draw(page);
  expect(await runningBuild(page)).toBe('first');

  await acceptUpdate(page);
  expect(await runningBuild(page)).toBe('next');
  await expectDraws(page, 3);
  await expect(page.getByText(NOTICE)).toBeHidden();
  await draw(page);
});

test('an update that is put off is offered again, and the old build stays whole', async ({ page, site }) => {
  site.release();
  await page.reload();
  await page.getByRole('button', { name: 'Later' }).click();
  await expect(page.getByText(NOTICE)).toBeHidden();
  await openApp(page, `${site.url}#/rules`);
  await expect(page).toHaveTitle(/^Rules/);

  await page.reload();
  await expect(page.getByText(NOTICE)).toBeVisible();
  expect(await runningBuild(page)).toBe('first');
});

test('an update in one tab leaves another playing until its own tap', async ({ page, context, site }) => {
  const other = await context.newPage();
  await openApp(other, site.url);
  site.release();
  await comeBack(page);
  await acceptUpdate(page);

  await draw(other);
  expect(await runningBuild(other)).toBe('first');
  await expectDraws(page, 3);
  await acceptUpdate(other);
  expect(await runningBuild(other)).toBe('next');
  await expectDraws(other, 3);
});

test('an update in a second tab loses no half-typed note', async ({ page, context, site }) => {
  await openApp(page, `${site.url}#/journal`);
  await page.getByRole('button', { name: 'Add note' }).click();
  const note = page.getByRole('textbox', { name: 'Note' });
  await note.fill('The ferryman wants');

  const other = await context.newPage();
  await openApp(other, site.url);
  site.release();
  await comeBack(other);
  await acceptUpdate(other);
  await expect(note).toHaveValue('The ferryman wants');
  expect(await runningBuild(page)).toBe('first');

  await page.reload();
  expect(await runningBuild(page)).toBe('next');
  await expect(note).toHaveValue('The ferryman wants');
  await page.getByRole('button', { name: 'Save note' }).click();
  await openApp(other, `${site.url}#/journal`);
  await expect(other.locator('.journal-row').first()).toContainText('The ferryman wants');
});

for (const [what, role, name] of [
  ['screen', 'link', 'Journal'],
  ['sheet', 'button', 'Why?'],
]) {
  test(`an old page that asks for a ${what} whose script is gone reloads as the new build`, async ({
    page,
    context,
    site,
  }) => {
    const other = await context.newPage();
    await openApp(other, site.url);
    site.release();
    await comeBack(other);
    await acceptUpdate(other);

    await expect(page.getByText(NOTICE)).toBeVisible();
    await Promise.all([page.waitForEvent('load'), page.getByRole(role, { name }).click()]);
    expect(await runningBuild(page)).toBe('next');
    await page.getByRole('link', { name: 'Draw' }).click();
    await expectDraws(page, 2);
    await page.getByRole(role, { name }).click();
    await expect(page.getByRole('heading', { name: name.replace('?', '') }).first()).toBeAttached();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
