// TAPS_SEED=7 tries another run, and TAPS_FROM=format-1 starts it from that fixture.
import { upgradeEntry } from '../src/engine/campaign/upgrade';
import { expect, expectDraws, openApp, SCREENS, test } from './support/app';
import { exportBackup, importBackup } from './support/backups';
import { storedRecords } from './support/database';
import { storeFormat1 } from './support/format-1';
import { addTapper } from './support/tapper';

const SEED = Number(process.env.TAPS_SEED ?? 1);
const ROUNDS = 5;
const TAPS_A_ROUND = 1000;

/** All that is stored of the open campaign, but for what tells it from its copy. */
async function openCampaign(page) {
  const { open, ...records } = await storedRecords(page);
  const { id, name, revision, backedUp, backedUpRevision, ...head } = records[`head/${open}`];
  const own = Object.entries(records)
    .filter(([key]) => key.includes(`${open}/`))
    // An entry of format 1 stays so on the phone, and is upgraded on its way into a backup.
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

test.use({ contextOptions: { reducedMotion: 'reduce' }, serviceWorkers: 'block' });

test('5,000 random taps throw nothing, and the backup restores equal', async ({ page }) => {
  test.setTimeout(1_800_000);
  await addTapper(page, SEED);
  await openApp(page);
  await expectDraws(page, 0);
  if (process.env.TAPS_FROM === 'format-1') {
    await storeFormat1(page);
    await page.reload();
    await expectDraws(page, 3);
  }
  for (let round = 0; round < ROUNDS; round++) {
    const faults = await page.evaluate(
      (times) => tapper.tap(times).catch((error) => [String(error)]),
      TAPS_A_ROUND,
    );
    const log = await page.evaluate(() => tapper.log);
    expect(faults, `Seed ${SEED}, tap ${log.length}, after:\n${log.slice(-25).join('\n')}`).toEqual([]);
    await expectBackupToRestore(page);
  }
  const screens = await page.evaluate(() => [...tapper.screens]);
  expect(screens).toEqual(expect.arrayContaining(SCREENS));
});
