// The browser's process is killed outright, at moments that come from a seed.
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { draw, drawCount, drawQuickly, expect, expectDraws, openApp, test } from './support/app';
import { importBackup, listedCampaigns } from './support/backups';
import { campaignFile } from './support/campaign-file';
import { storedRecords } from './support/database';
import { switchOn } from './support/profile';

function moments(count: number, min: number, max: number) {
  return fc.sample(fc.noBias(fc.integer({ min, max })), { numRuns: count, seed: 40 });
}

test('killed in a run of draws: every draw that was shown is there, whole', async ({ baseURL }) => {
  const profile = test.info().outputPath('profile');
  let shown = 0;
  for (const milliseconds of moments(3, 0, 500)) {
    const { page, kill } = await switchOn(profile);
    await openApp(page, baseURL);
    expect(await drawCount(page)).toBeGreaterThanOrEqual(shown);
    page.on('console', (message) => {
      if (message.type() === 'debug') shown = Number(message.text());
    });
    const started = page.waitForEvent('console', (message) => message.type() === 'debug');
    const drawing = expect(drawQuickly(page, Infinity)).rejects.toThrow();
    await started;
    await sleep(milliseconds);
    await kill();
    await drawing;
  }

  const { context, page } = await switchOn(profile);
  await openApp(page, baseURL);
  const kept = await drawCount(page);
  expect(kept).toBeGreaterThanOrEqual(shown);
  const entries = Object.entries(await storedRecords(page)).filter(([key]) => key.includes('/entry/'));
  expect(entries.map(([, entry]) => entry.state.draws)).toEqual(
    Array.from({ length: kept }, (_, index) => index + 1),
  );
  await draw(page);
  await context.close();
});

test('killed in an import: there is no half campaign, and the import works next time', async ({
  baseURL,
}) => {
  const DRAWS = 4000;
  const profile = test.info().outputPath('profile');
  const backup = await campaignFile(test.info().outputPath('long.txt'), DRAWS);
  let phone = await switchOn(profile);
  await openApp(phone.page, baseURL);
  await draw(phone.page, 2);

  for (const percent of moments(2, 10, 70)) {
    // The end of the file never arrives, so that no machine is fast enough to finish the import first.
    await phone.page.evaluate((percent) => {
      const { slice } = File.prototype;
      File.prototype.slice = function (start, end) {
        if (end >= (this.size * percent) / 100) console.debug('now');
        return end < this.size
          ? slice.call(this, start, end)
          : { arrayBuffer: () => new Promise(() => undefined) };
      };
    }, percent);
    await openApp(phone.page, `${baseURL}#/settings`);
    const moment = phone.page.waitForEvent('console', (message) => message.text() === 'now');
    await importBackup(phone.page, backup);
    await moment;
    await phone.kill();

    phone = await switchOn(profile);
    await openApp(phone.page, baseURL);
    await expectDraws(phone.page, 2);
    await openApp(phone.page, `${baseURL}#/settings`);
    await expect(listedCampaigns(phone.page)).toHaveText([/My campaign/]);
  }

  await importBackup(phone.page, backup);
  await expect(listedCampaigns(phone.page)).toHaveText([/2 draws/, /4,000 draws/], { timeout: 60_000 });
  await phone.context.close();
});
