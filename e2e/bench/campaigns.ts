import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, openApp } from '../support/app';
import { importBackup, listedCampaigns } from '../support/backups';
import { campaignFile } from '../support/campaign-file';
import { install, type Lab } from './lab';

export interface JobTimes {
  seconds: number;
  /** The longest that the page went without running a timer. */
  stallMs: number;
  /** How many different values the progress bar showed. */
  steps: number;
}

/** Times a long job, from its tap or choice of file until its progress bar has gone. */
export async function timeJob(tab: Page, begin: () => Promise<unknown>): Promise<JobTimes> {
  const watch = await tab.evaluateHandle(() => {
    async function untilDone(): Promise<JobTimes> {
      await stopwatch.shown('progress');
      const values = new Set<number>();
      let stallMs = 0;
      for (let bar = document.querySelector('progress'); bar; bar = document.querySelector('progress')) {
        values.add(bar.value);
        const before = performance.now();
        await new Promise((resolve) => setTimeout(resolve, 10));
        stallMs = Math.max(stallMs, performance.now() - before - 10);
      }
      return { seconds: (performance.now() - stopwatch.inputAt) / 1000, stallMs, steps: values.size };
    }
    return { times: untilDone() };
  });
  await begin();
  return watch.evaluate(({ times }) => times);
}

const installed = new Map<number, { url: string; restore: JobTimes }>();

/** A copy of the app with a campaign of so many draws, restored from a backup once for all sections. */
export async function appWithEntries(lab: Lab, entries: number): Promise<{ url: string; restore: JobTimes }> {
  const known = installed.get(entries);
  if (known) return known;
  const file = await campaignFile(join(lab.scratch, `${entries}.txt`), entries);
  const url = await install(lab);
  await openApp(lab.tab, `${url}#/settings`);
  const restore = await timeJob(lab.tab, () => importBackup(lab.tab, file));
  await expect(listedCampaigns(lab.tab)).toHaveCount(2);
  installed.set(entries, { url, restore });
  return { url, restore };
}

/** A copy of the app with a journey restored from a backup, left open on its map. */
export async function appWithJourney(lab: Lab, file: string, hexes: number): Promise<string> {
  const url = await install(lab);
  await openApp(lab.tab, `${url}#/settings`);
  await importBackup(lab.tab, file);
  await expect(listedCampaigns(lab.tab)).toHaveCount(2, { timeout: 600_000 });
  await openApp(lab.tab, `${url}#/journey`);
  await expect(lab.tab.getByTestId('hex-count')).toHaveText(hexes.toString());
  return url;
}
