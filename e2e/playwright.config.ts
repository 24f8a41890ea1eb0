import { defineConfig } from '@playwright/test';
import { quickLaunchOptions } from './support/chromium';
import { freePort, PHONE, ROOT } from './support/host';

// Each worker reads this file again, and must come to the same port.
process.env.PORT ||= String(await freePort());
const url = `http://localhost:${process.env.PORT}/`;

export default defineConfig({
  outputDir: '../test-results',
  workers: 2,
  // No test asserts a time. These are long so that a busy machine fails nothing.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  reportSlowTests: null,
  use: {
    ...PHONE,
    baseURL: url,
    actionTimeout: 30_000,
    launchOptions: quickLaunchOptions(),
    contextOptions: { reducedMotion: 'reduce' },
    // Storing the app takes longer than most tests do. One that goes offline allows it.
    serviceWorkers: 'block',
  },
  webServer: { command: `node scripts/lay-of-the-land.js --port ${process.env.PORT}`, cwd: ROOT, url },
});
