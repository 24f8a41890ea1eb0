import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { draw, expect, expectDraws, offlineReady, openApp, spaceOutTaps, test } from './support/app';
import { exportBackup, importBackup, listedCampaigns } from './support/backups';
import { campaignFile } from './support/campaign-file';
import { tamper } from './support/database';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const openOne = (page: Page) => listedCampaigns(page).locator('[aria-current]');

async function drawThenOpenSettings(page: Page, draws: number) {
  await openApp(page);
  await draw(page, draws);
  await openApp(page, '#/settings');
}

async function nextHand(page: Page, draws: number) {
  await openApp(page);
  await expectDraws(page, draws);
  await draw(page);
  return Promise.all(['tens-card', 'ones-card'].map((id) => page.getByTestId(id).textContent()));
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a campaign moves to another profile, offline, with its note and its next draw', async ({
    page,
    browser,
  }) => {
    const newPhone = await browser.newPage();
    await spaceOutTaps(newPhone.context());
    for (const phone of [page, newPhone]) {
      await openApp(phone);
      await offlineReady(phone);
      await phone.context().setOffline(true);
      await phone.reload();
    }
    await draw(page, 3);
    await openApp(page, '#/journal');
    await button(page, 'Add note').click();
    await page.getByRole('textbox', { name: 'Note' }).fill('Zoë’s <b>map</b> 🐉');
    await button(page, 'Save note').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await openApp(page, '#/settings');

    await openApp(newPhone, '#/settings');
    await importBackup(newPhone, await exportBackup(page));
    await expect(listedCampaigns(newPhone)).toHaveCount(2);
    await openApp(newPhone, '#/journal');
    await expect(newPhone.getByText('Zoë’s <b>map</b> 🐉')).toBeVisible();
    expect(await nextHand(newPhone, 3)).toEqual(await nextHand(page, 3));
    await newPhone.close();
  });
});

test('a reminder leads to a backup, which is copied and pasted back', async ({ page, context }, info) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openApp(page, '#/settings');
  await importBackup(page, await campaignFile(info.outputPath('long.txt'), 60));
  await expect(openOne(page)).toContainText('60 draws');
  await button(page, 'Options for My campaign').click();
  await button(page, 'Delete campaign').click();
  await expect(listedCampaigns(page)).toHaveCount(1);
  await tamper(page, /^head\//, (head) => ({ ...head, backedUp: 5 }));
  await openApp(page, '#/journal');
  await page.reload();
  await expect(page.getByText('55 entries are in no backup yet')).toBeVisible();
  await page.getByRole('link', { name: 'Back up', exact: true }).click();
  await button(page, 'Share or copy').click();
  await button(page, 'Copy').click();
  await expect(page.getByText('has no new entries since its last backup')).toBeVisible();
  await button(page, 'Close').click();

  await button(page, 'Paste a backup').click();
  await page.getByLabel('Backup text').press('ControlOrMeta+V');
  await button(page, 'Import').click();
  await expect(openOne(page)).toContainText(/The long march \(2\).*60 draws/);
});

test('a cut-off backup is refused with the cause, and adds nothing', async ({ page }) => {
  await drawThenOpenSettings(page, 2);
  const buffer = Buffer.from(readFileSync(await exportBackup(page), 'utf8').replace(/[^\n]+$/, ''));
  await page.getByLabel('Import backup').setInputFiles({ name: 'cut.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.reload();
  await expect(listedCampaigns(page)).toHaveCount(1);
});

test('campaigns are made, renamed, switched, and deleted with a way back after a reload', async ({
  page,
  context,
}) => {
  await drawThenOpenSettings(page, 2);
  const otherTab = await context.newPage();
  await openApp(otherTab);
  await button(page, 'New campaign').click();
  await expect(page.getByLabel('Bring my tables')).toBeChecked();
  await page.getByRole('textbox', { name: 'Name' }).fill('<i>Abbey</i>');
  await button(page, 'Start campaign').click();
  await expect(openOne(page)).toContainText('<i>Abbey</i>');
  await expectDraws(otherTab, 0);

  await button(page, 'Options for My campaign').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Keep');
  await button(page, 'Rename').click();
  await page.getByRole('button', { name: /^Keep Day 1/ }).click();
  await expectDraws(otherTab, 2);

  await button(page, 'Options for Keep').click();
  await button(page, 'Delete campaign').click();
  await expect(listedCampaigns(page)).toHaveCount(1);
  await page.reload();
  await expect(button(page, 'Bring back Keep')).toBeVisible();
  await button(page, 'Bring back Keep').click();
  await expect(openOne(page)).toContainText(/Keep.*2 draws/);
});
