import { upgradeEntry } from '../../src/engine/migrations/migrations';
import { expect, expectDraws, openApp, SCREENS, test } from '../support/app';
import { exportBackup, importBackup } from '../support/backups';
import { storedRecords } from '../support/database';
import { FORMAT_1, FORMAT_2, replaceDatabase } from '../support/old-formats';
import { stopPainting } from './controls';
import { addTapper } from './tapper';

const SEED = Number(process.env.SOAK_SEED);
const TAPS = 1000;

/** What each thousand taps starts from. */
const STARTS = ['a new campaign', 'format 1', 'format 2', 'a new campaign', 'a new campaign'];
const OLD = { 'format 1': { records: FORMAT_1, draws: 3 }, 'format 2': { records: FORMAT_2, draws: 5 } };

/** All that is stored of the open campaign, but for what tells it from its copy. */
async function openCampaign(page) {
  const { open, ...records } = await storedRecords(page);
  const { id, name, revision, backedUp, backedUpRevision, ...head } = records[`head/${open}`];
  const own = Object.entries(records)
    .filter(([key]) => key.includes(`${open}/`))
    // An entry of an earlier format stays so on the phone, and is upgraded on its way into a backup.
    .map(([key, value]) => [key.replace(open, ''), key.includes('/entry/') ? upgradeEntry(value) : value]);
  return { id, contents: { head, ...Object.fromEntries(own) } };
}

async function expectBackupToRestore(page) {
  while (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'More', exact: true }).click();
  await page.getByRole('link', { name: /settings/i }).click();
  const original = await openCampaign(page);
  await importBackup(page, await exportBackup(page));
  await expect.poll(async () => (await openCampaign(page)).id).not.toBe(original.id);
  expect((await openCampaign(page)).contents).toEqual(original.contents);
}

for (const [round, start] of STARTS.entries()) {
  test(`1,000 random taps from ${start} throw nothing, and the backup restores equal: round ${round + 1}`, async ({
    page,
  }) => {
    await addTapper(page, SEED + round);
    await stopPainting(page);
    await openApp(page);
    await expectDraws(page, 0);
    if (OLD[start]) {
      await replaceDatabase(page, OLD[start].records);
      await page.reload();
      await expectDraws(page, OLD[start].draws);
    }
    const faults = await page.evaluate((times) => tapper.tap(times).catch((error) => [String(error)]), TAPS);
    const { log, screens } = await page.evaluate(() => ({ log: tapper.log, screens: [...tapper.screens] }));
    expect(faults, `Tap ${log.length}, after:\n${log.slice(-25).join('\n')}`).toEqual([]);
    expect(screens).toEqual(expect.arrayContaining(SCREENS));
    await expectBackupToRestore(page);
  });
}
