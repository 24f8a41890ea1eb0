// One tab of one browser with a profile on disk. Each subject has its own origin, and so its own database.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, type CDPSession, type Locator, type Page } from '@playwright/test';
import { offlineReady, openApp } from '../support/app';
import { launchOptions } from '../support/chromium';
import { DIST, startHost } from '../support/host';
import { launchProfile } from '../support/profile';
import { installStopwatch } from './stopwatch';

export interface Lab {
  tab: Page;
  devtools: CDPSession;
  /** A folder for files, removed at the end. */
  scratch: string;
}

export const test = base.extend<object, { lab: Lab }>({
  lab: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const scratch = mkdtempSync(join(tmpdir(), 'lay-of-the-land-'));
      const { context, page: tab } = await launchProfile(join(scratch, 'profile'), launchOptions());
      await context.addInitScript(installStopwatch);
      console.log(`Chromium ${context.browser()?.version()} on ${cpus().length} x ${cpus()[0]?.model}`);
      await use({ tab, devtools: await context.newCDPSession(tab), scratch });
      await context.close();
      rmSync(scratch, { recursive: true });
    },
    { scope: 'worker' },
  ],
});

const usedAddresses = new Set<string>();

/** Visits a site once at a new address, then stops its server: whatever follows is offline. */
export async function install(lab: Lab, folder = DIST): Promise<string> {
  const host = await startHost(folder);
  const isNew = !usedAddresses.has(host.url);
  if (isNew) {
    usedAddresses.add(host.url);
    await openApp(lab.tab, host.url);
    await offlineReady(lab.tab);
  }
  await host.stop();
  return isNew ? host.url : install(lab, folder);
}

/** From a real click on the target until the frame that shows the result. */
export async function timeTap(tab: Page, target: Locator, result: string, text?: string): Promise<number> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen.`);
  await tab.evaluate(
    ({ result, text }) => {
      globalThis.pending = stopwatch.shown(result, text).then(stopwatch.painted);
    },
    { result, text },
  );
  await tab.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  return tab.evaluate(async () => (await pending) - stopwatch.inputAt);
}
