import preact from '@preact/preset-vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { CHUNKS } from './scripts/chunks.ts';
import { contentSecurityPolicy } from './scripts/content-security-policy.ts';
import { quickStart } from './scripts/quick-start.ts';
import { startupBudget } from './scripts/startup-budget.ts';

const STARTUP_GZIP_BYTES = 35_000;
const PURE_TESTS = 'test/{engine,drawing,formats}/**/*.test.ts';
const PAPER = '#f4ecda';

// It has no `id`, which resolves against the origin: two copies under one host would count as one app.
const manifest: Partial<ManifestOptions> = {
  name: 'Lay of the Land',
  short_name: 'Lay of the Land',
  lang: 'en-GB',
  categories: ['games', 'utilities'],
  theme_color: PAPER,
  background_color: PAPER,
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

export default defineConfig({
  base: './',
  plugins: [
    preact(),
    startupBudget(STARTUP_GZIP_BYTES),
    VitePWA({
      manifest,
      // src/platform/offline.ts registers the worker, and an update waits for the player's tap.
      injectRegister: false,
      includeManifestIcons: false,
      strategies: 'injectManifest',
      srcDir: 'src/worker',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg,png}'],
        rollupFormat: 'iife',
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      },
    }),
    quickStart(),
    contentSecurityPolicy(),
  ],
  build: {
    // The oldest browsers that docs/phone.md names.
    target: ['safari16.4', 'ios16.4', 'chrome111', 'firefox121'],
    // The list of what to preload would cost start-up a kilobyte, and every script is in the cache anyway.
    modulePreload: false,
    reportCompressedSize: false,
    // In kB. The detector of encodings is one file of 1,140, and the list of files to store takes none over 2 MiB.
    chunkSizeWarningLimit: 1200,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  test: {
    setupFiles: ['test/support/setup.ts'],
    // No test asserts a time. This is long so that a busy machine fails nothing.
    testTimeout: 300_000,
    maxWorkers: '100%',
    projects: [
      // Pure code keeps nothing between calls, so its test files can share one import of it.
      { extends: true, test: { name: 'pure', include: [PURE_TESTS], isolate: false } },
      { extends: true, test: { name: 'stateful', include: ['test/**/*.test.ts'], exclude: [PURE_TESTS] } },
    ],
  },
});
