import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { draw, expect, expectDraws, openApp, test } from './support/app';
import { importBackup } from './support/backups';
import { campaignFile } from './support/campaign-file';
import { tamper } from './support/database';

const FIXTURE = fileURLToPath(new URL('../test/formats/backup/fixtures/format-1.txt', import.meta.url));
const HOSTILE = '<img src=x onerror=alert(1)> **bold** [[link]]';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const rows = (page: Page) => page.locator('.journal-row');
const noteBox = (page: Page) => page.getByRole('textbox', { name: 'Note' });
const searchBox = (page: Page) => page.getByLabel('Search the journal');

async function openBackup(page: Page, path: string) {
  await openApp(page, '#/settings');
  await importBackup(page, path);
  await expect(page.getByText('Imported and opened').first()).toBeVisible();
}

async function drawThenStartNote(page: Page, text: string) {
  await openApp(page);
  await draw(page, 2);
  await openApp(page, '#/journal');
  await button(page, 'Add note').click();
  await noteBox(page).fill(text);
}

async function undoAndOvertake(page: Page) {
  await openApp(page);
  await button(page, 'Undo').click();
  await expectDraws(page, 1);
  await draw(page);
}

test('a note with HTML and Markdown in it stays text, on screen and in the export', async ({ page }) => {
  await drawThenStartNote(page, 'The box grows\nwith\nits\ntext');
  expect(await noteBox(page).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await noteBox(page).fill(HOSTILE);
  await button(page, 'Save note').click();
  await expect(rows(page).first()).toContainText(HOSTILE);
  await searchBox(page).fill('<IMG **bold');
  await expect(rows(page)).toHaveCount(1);
  await expect(page.locator('main img')).toHaveCount(0);
  await page.getByRole('link', { name: 'More' }).click();
  await expect(page.getByRole('heading', { name: 'More' })).toBeVisible();
  await page.goBack();
  await expect(searchBox(page)).toHaveValue('<IMG **bold');

  await button(page, 'Export as Markdown').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const markdown = readFileSync(await download.path(), 'utf8');
  expect(markdown).toContain(String.raw`> \<img src=x onerror=alert(1)\> \*\*bold\*\* \[\[link\]\]`);
});

test('a half-typed note survives a reload, is saved by leaving, and outlives Undo', async ({ page }) => {
  await drawThenStartNote(page, 'The ferryman wa');
  await noteBox(page).fill(`The ferryman wa${'x'.repeat(240_000)}`);
  await expect(page.getByRole('alert')).toContainText('up to 20,000 characters');
  await page.reload();
  await expect(noteBox(page)).toHaveValue('The ferryman wa');
  await page.keyboard.press('Escape');
  await expect(rows(page).first()).toContainText('The ferryman wa');
  await undoAndOvertake(page);
  await openApp(page, '#/journal');
  await expect(rows(page)).toContainText([/^(?!.*Undone)/, /Undone.*The ferryman wa/, /^(?!.*Undone)/]);
});

test('a note is kept when another tab undoes and overtakes its entry meanwhile', async ({
  page,
  context,
}) => {
  await drawThenStartNote(page, 'Still typing');
  await undoAndOvertake(await context.newPage());
  await expect(page.getByRole('dialog').getByText('Undone')).toBeVisible();
  await button(page, 'Save note').click();
  await expect(rows(page)).toHaveCount(3);
  await expect(rows(page).nth(1)).toContainText(/Draw.*Undone.*Still typing/);
});

test('a long journal keeps few rows in the page, and is read to its start and back', async ({
  page,
}, info) => {
  await openBackup(page, await campaignFile(info.outputPath('long.txt'), 400));
  await tamper(page, /entry\/0+1$/, () => 'garbled');
  await openApp(page, '#/journal');
  const newest = await rows(page).first().textContent();
  const scrollTo = (top: number) =>
    page.locator('.screen-body').evaluate((body, y) => body.scrollTo(0, y), top);
  await expect(async () => {
    await scrollTo(1e6);
    expect(await page.getByText('Here the story begins').isVisible()).toBe(true);
  }).toPass({ intervals: [50] });
  await expect(rows(page).last()).toContainText('A damaged entry');
  await expect.poll(() => rows(page).count()).toBeLessThanOrEqual(60);
  await scrollTo(0);
  await expect(rows(page).first()).toHaveText(newest);
});

test('the journal turns to a day, and refuses one that has not come', async ({ page }) => {
  await openBackup(page, FIXTURE);
  await openApp(page, '#/journal');
  const day = page.getByRole('heading', { level: 2 }).first();
  await button(page, 'Go to a day').click();
  await page.getByLabel('Day number').fill('99');
  await button(page, 'Go').click();
  await expect(page.getByRole('alert')).toContainText('“99” is not a day from 1 to 3');
  await page.getByLabel('Day number').fill('1');
  await button(page, 'Go').click();
  await expect(day).toHaveText('Day 1');
  await button(page, 'Day 2').click();
  await expect(day).toHaveText('Day 2');
  await button(page, 'Back to today').click();
  await expect(day).toHaveText('Day 3');
});

test('after two days one line offers the last evening, which goes out as the players’ copy', async ({
  page,
}) => {
  await drawThenStartNote(page, 'The miller did it');
  await button(page, 'Save note').click();
  await expect(rows(page).first()).toContainText('The miller did it');
  await page.clock.setSystemTime(Date.now() + 49 * 3_600_000);
  await openApp(page);
  await page.reload();
  await button(page, 'Last time').click();
  const recap = page.getByRole('article');
  await expect(recap).toContainText('The way led through');
  await expect(recap).not.toContainText('miller');
  await button(page, 'Share recap').click();
  const [picture] = await Promise.all([page.waitForEvent('download'), button(page, 'Download PNG').click()]);
  expect(picture.suggestedFilename()).toBe('my-campaign-recap-day-1.png');
  await page.keyboard.press('Escape');
  await page.getByLabel('Referee’s copy').check();
  await expect(recap).toContainText(/^Referee’s copy.*The miller did it/);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Last time')).toBeHidden();
});

test('every entry of the format 1 backup opens', async ({ page }) => {
  await openBackup(page, FIXTURE);
  await openApp(page, '#/journal');
  await expect(rows(page).first()).toBeVisible();
  await page.setViewportSize({ width: 360, height: 4000 });
  await expect(page.getByText('Here the story begins')).toBeVisible();
  for (const row of await rows(page).all()) {
    await row.click();
    await expect(page.locator('.journal-entry > .row + *').first()).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await button(page, 'Close').click();
  }
});
