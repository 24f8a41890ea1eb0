// A player's text, or a stranger's, stays text. Every test also fails on any breach of the policy.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { draw, expect, openApp, test } from './support/app';
import { exportBackup, importBackup, listedCampaigns } from './support/backups';
import { campaignFile } from './support/campaign-file';

/** Short enough for any name. If it ever became markup, it would leave an element with this id. */
const HOSTILE = `"'></p><img id=hostile src=x onerror=alert(1)>`;

async function expectAsText(page: Page) {
  await expect(page.getByText(HOSTILE).filter({ visible: true }).first()).toBeVisible();
  await expect(page.locator('#hostile')).toHaveCount(0);
}

test('the policy stops inline scripts, handlers and styles, and other origins', async ({
  page,
  pageErrors,
  baseURL,
}) => {
  await openApp(page);
  await page.evaluate(
    (otherOrigin) => {
      globalThis.refused = new Set();
      addEventListener('securitypolicyviolation', ({ effectiveDirective }) =>
        refused.add(effectiveDirective),
      );
      document.body.append(
        document.createRange().createContextualFragment(`
        <script>globalThis.ran = true</script>
        <img src="${otherOrigin}icon.svg" onerror="globalThis.ran = true">
        <style>main { display: none }</style>`),
      );
      fetch(otherOrigin).catch(() => undefined);
    },
    baseURL.replace('localhost', '127.0.0.1'),
  );

  await expect
    .poll(() => page.evaluate(() => [...refused].sort()))
    .toEqual(['connect-src', 'img-src', 'script-src-attr', 'script-src-elem', 'style-src-elem']);
  expect(await page.evaluate('globalThis.ran')).toBeUndefined();
  await expect(page.getByRole('main')).toBeVisible();
  await page.close();
  pageErrors.length = 0;
});

test('a host’s own policy may refuse the check for an old browser, and the app still works', async ({
  page,
  pageErrors,
  baseURL,
}) => {
  await page.route(baseURL, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'content-security-policy': "default-src 'self'" },
    });
  });
  await openApp(page);
  await expect(page.getByRole('navigation')).toHaveCSS('display', 'flex');
  await draw(page);
  expect(pageErrors.splice(0)).toEqual([expect.stringContaining('inline script')]);
});

test('in a link', async ({ page }) => {
  const text = encodeURIComponent(HOSTILE);
  const markers = 'population=4&elevation=4&weather=4&temperature=4&wind=4';
  await openApp(page, `#/scene?${markers}&tens=3&ones=7&row=${text}`);
  await expect(page.getByTestId('terrain-feature')).toHaveText(HOSTILE);
  await expectAsText(page);

  for (const link of [
    `#/${text}`,
    `#/scene?${markers}&tens=${text}`,
    `#/field?terrain=${text}&seed=7`,
    `#/encounter?region=${text}&seed=7`,
    `#/battle?seed=${text}`,
    `#/area?compulsory=${text}&optional=river,rough&seed=7`,
  ]) {
    await page.goto('about:blank');
    await openApp(page, link);
    await expect(page.getByRole('alert'), link).toContainText(/<\/p>|%3C%2Fp/);
    await expect(page.locator('#hostile')).toHaveCount(0);
  }
});

test('in a note, a place and a campaign’s name, and in their backup', async ({ page }) => {
  await openApp(page, '#/settings');
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill(HOSTILE);
  await page.getByRole('button', { name: 'Start campaign' }).click();
  await expect(listedCampaigns(page)).toHaveCount(2);
  await expectAsText(page);

  await openApp(page);
  await draw(page);
  await openApp(page, '#/journal');
  await page.getByRole('button', { name: 'Add note' }).click();
  await page.getByRole('textbox', { name: 'Note' }).fill(HOSTILE);
  await page.getByRole('button', { name: 'Save note' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('textbox', { name: 'Search the journal' }).fill('<img');
  await expect(page.locator('.journal-row mark')).toHaveText('<img');
  await expectAsText(page);

  await page.getByRole('button', { name: 'Places' }).click();
  await page.getByRole('button', { name: 'Name this scene' }).click();
  await page.getByRole('textbox', { name: 'Name of the place' }).fill(HOSTILE);
  await page.getByRole('button', { name: 'Save place' }).click();
  await page.getByRole('button', { name: /^Return to/ }).click();
  await expect(page.locator('.narration')).toContainText(HOSTILE);
  await expectAsText(page);
  await page.reload();
  await expectAsText(page);

  await openApp(page, '#/settings');
  await importBackup(page, await exportBackup(page));
  await expect(listedCampaigns(page)).toHaveCount(3);
  await openApp(page, '#/journal');
  await expect(page.locator('.journal-row')).toContainText([HOSTILE, HOSTILE]);
  await expectAsText(page);
});

test('in a stranger’s backup', async ({ page }) => {
  await openApp(page, '#/settings');
  const backup = await campaignFile(test.info().outputPath('backup.txt'), 3, HOSTILE);
  await importBackup(page, backup);
  await expect(listedCampaigns(page).filter({ hasText: HOSTILE })).toHaveCount(1);
  await expectAsText(page);

  const buffer = Buffer.from(`${HOSTILE}${readFileSync(backup)}`);
  await page.getByLabel('Import backup').setInputFiles({ name: HOSTILE, mimeType: 'text/html', buffer });
  await expect(page.getByRole('alert')).toContainText('not a Lay of the Land backup');
  await expect(listedCampaigns(page)).toHaveCount(2);
});

test('in a table, from its preview to its roll in the journal', async ({ page }) => {
  await openApp(page, '#/tables');
  await page.getByRole('textbox', { name: 'Table text' }).fill(`Traps\n1-3 ${HOSTILE}\n4-6 ${HOSTILE}`);
  await expect(page.getByTestId('row-text')).toHaveText([HOSTILE, HOSTILE]);
  await page.getByRole('textbox', { name: 'Name' }).fill(HOSTILE);
  await page.getByRole('button', { name: 'Save table' }).click();
  await page.getByRole('link', { name: HOSTILE }).click();
  await page.getByRole('button', { name: 'Roll', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Why?' })).toBeVisible();
  await expectAsText(page);

  await openApp(page, '#/journal');
  await expect(page.locator('.journal-row')).toContainText(HOSTILE);
  await page.locator('.journal-row').click();
  await expect(page.getByRole('dialog')).toContainText(HOSTILE);
  await expectAsText(page);
});
