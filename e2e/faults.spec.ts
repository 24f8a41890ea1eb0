// Whatever goes wrong, nothing is lost and the player is told why.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { draw, expect, expectDraws, openApp, tapDraw, test } from './support/app';
import { exportBackup, importBackup, listedCampaigns } from './support/backups';
import { campaignFile } from './support/campaign-file';
import { launchOptions } from './support/chromium';
import { storedRecords, tamper } from './support/database';
import { switchOn } from './support/profile';

async function expectAlert(page: Page, text: string | RegExp) {
  await expect(page.getByRole('alert').filter({ hasText: text }).first()).toBeVisible();
}

test('storage is full: play stops with a message, a backup still works, and play goes on once there is room', async ({
  baseURL,
}) => {
  const profile = test.info().outputPath('profile');
  const roomy = await switchOn(profile);
  await openApp(roomy.page, baseURL);
  await draw(roomy.page, 2);
  const before = await storedRecords(roomy.page);
  await roomy.context.close();

  // A running Chromium remembers that there was room, so the quota is cut after a restart.
  const { context, page } = await switchOn(profile);
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openApp(page, baseURL);
  await tapDraw(page);
  await expectAlert(page, 'Storage is full');
  await expectDraws(page, 2);

  await openApp(page, `${baseURL}#/settings`);
  await importBackup(page, await campaignFile(test.info().outputPath('other.txt'), 50));
  await expectAlert(page, 'Storage is full');
  const backup = await exportBackup(page);
  expect(await storedRecords(page)).toEqual(before);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await importBackup(page, backup);
  await expect(listedCampaigns(page)).toHaveCount(2);
  await openApp(page, baseURL);
  await draw(page);
  await expectDraws(page, 3);
  await context.close();
});

test('storage is blocked: play goes on in memory under a warning, and can be backed up', async ({
  baseURL,
  page,
}) => {
  const profile = test.info().outputPath('profile');
  const BLOCK = 2;
  mkdirSync(join(profile, 'Default'), { recursive: true });
  writeFileSync(
    join(profile, 'Default/Preferences'),
    JSON.stringify({ profile: { default_content_setting_values: { cookies: BLOCK } } }),
  );
  const blocked = await switchOn(profile, launchOptions());
  await openApp(blocked.page, baseURL);
  await expectAlert(blocked.page, /Storage is blocked.*not being saved/);
  await draw(blocked.page, 3);
  await blocked.page.getByRole('button', { name: 'Undo' }).click();
  await expectDraws(blocked.page, 2);
  await openApp(blocked.page, `${baseURL}#/settings`);

  await openApp(page, '#/settings');
  await importBackup(page, await exportBackup(blocked.page));
  await expect(listedCampaigns(page)).toHaveCount(2);
  await openApp(page);
  await expectDraws(page, 2);
  await blocked.context.close();
});

test.describe('the database connection is lost, as on iOS', () => {
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
      const open = indexedDB.open.bind(indexedDB);
      const connections = [];
      globalThis.dropConnections = () => {
        for (const { result } of connections.splice(0)) result.close();
      };
      indexedDB.open = (...args) => {
        if (sessionStorage.outage)
          throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
        connections.push(open(...args));
        return connections.at(-1);
      };
    });
    await openApp(page);
    await draw(page, 2);
  });

  test('for a moment: the next draw is made once, with no fuss', async ({ page }) => {
    await page.evaluate('dropConnections()');
    await draw(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await page.reload();
    await expectDraws(page, 3);
  });

  test('for longer: a draw is refused with a message, and works when it is back', async ({ page }) => {
    await page.evaluate('sessionStorage.outage = true; dropConnections()');
    await tapDraw(page);
    await expectAlert(page, /storage did not answer.*campaign is as it was/);
    await expectDraws(page, 2);

    await page.evaluate('sessionStorage.clear()');
    await draw(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await page.reload();
    await expectDraws(page, 3);
  });

  test('at start-up: the player is warned, and the campaign is there on the next start', async ({ page }) => {
    await page.evaluate('sessionStorage.outage = true');
    await page.reload();
    await expectAlert(page, /storage/i);
    await page.evaluate('sessionStorage.clear()');
    await page.reload();
    await expectDraws(page, 2);
  });
});

test.describe('what is stored cannot be read', () => {
  test.beforeEach(async ({ page }) => {
    await openApp(page);
    await draw(page, 3);
  });

  test('a damaged entry: the rest is read, played on and exported', async ({ page }) => {
    await tamper(page, /entry\/0+2$/, () => 'rubbish');
    await page.reload();
    await draw(page);
    await openApp(page, '#/journal');
    await expect(page.locator('.journal-row')).toHaveText([/Draw/, /Draw/, /A damaged entry/, /Draw/]);

    await openApp(page, '#/settings');
    const backup = await exportBackup(page);
    await expectAlert(page, 'everything but journal entry 2');
    await importBackup(page, backup);
    await expect(listedCampaigns(page)).toHaveText([/4 draws/, /4 draws/]);
    expect(Object.values(await storedRecords(page))).toContain('rubbish');
  });

  test('a damaged head: it is left alone, and the campaign is rescued from its journal', async ({ page }) => {
    const scene = await page.locator('[data-testid]').allTextContents();
    const damaged = await tamper(page, /^head/, (head) => ({ ...head, state: null }));
    await page.reload();
    await expectAlert(page, 'damaged');
    expect(await storedRecords(page)).toEqual(damaged);

    await page.getByRole('link', { name: 'Campaigns and backups' }).click();
    await page.getByRole('button', { name: 'Rescue' }).click();
    await expect(listedCampaigns(page)).toHaveCount(2);
    await openApp(page);
    await expect(page.locator('[data-testid]')).toHaveText(scene);
    expect(await storedRecords(page)).toMatchObject({ ...damaged, open: expect.any(String) });
  });

  test('a campaign from a newer release is never written to, even by a page that is already open', async ({
    page,
  }) => {
    const newer = await tamper(page, /^head/, (head) => ({ ...head, format: 99 }));
    await tapDraw(page);
    await expectAlert(page, 'newer release');
    await page.reload();
    await expectAlert(page, 'newer release');
    await openApp(page, '#/settings');
    await expect(listedCampaigns(page)).toHaveText([/newer release/]);
    expect(await storedRecords(page)).toEqual(newer);
  });

  test('a newer release may upgrade the database, and this one then leaves it alone', async ({ page }) => {
    const before = await storedRecords(page);
    await page.evaluate(
      () =>
        new Promise((resolve) =>
          indexedDB.open('lay-of-the-land', 99).addEventListener('success', () => resolve()),
        ),
    );
    await tapDraw(page);
    await expectAlert(page, 'newer release');
    await page.reload();
    await expectAlert(page, 'newer release');
    expect(await storedRecords(page)).toEqual(before);
  });
});
