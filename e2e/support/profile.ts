// A browser with a profile on disk, which a test can close or kill and then start again.
import { type BrowserContext, chromium, type LaunchOptions, type Page } from '@playwright/test';
import { spaceOutTaps } from './app';
import { quickLaunchOptions } from './chromium';
import { PHONE } from './host';

export interface Phone {
  context: BrowserContext;
  page: Page;
  /** Ends the process that holds the database, with no chance to tidy up. */
  kill(): Promise<void>;
}

/** Taps keep their real times here, as the benchmark needs. */
export async function launchProfile(profile: string, launch: LaunchOptions): Promise<Phone> {
  const context = await chromium.launchPersistentContext(profile, {
    ...launch,
    ...PHONE,
    serviceWorkers: 'allow',
  });
  const page = context.pages()[0] ?? (await context.newPage());
  const session = await context.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  const browser = processInfo.find(({ type }) => type === 'browser');
  return {
    context,
    page,
    async kill() {
      if (!browser) throw new Error('The browser did not give its process id.');
      const closed = context.waitForEvent('close');
      process.kill(browser.id, 'SIGKILL');
      await closed;
    },
  };
}

export async function switchOn(profile: string, launch = quickLaunchOptions()): Promise<Phone> {
  const phone = await launchProfile(profile, launch);
  await spaceOutTaps(phone.context);
  return phone;
}
