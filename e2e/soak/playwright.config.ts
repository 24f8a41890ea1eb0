import { randomInt } from 'node:crypto';
import { defineConfig } from '@playwright/test';
import everyday from '../playwright.config';

// Each worker reads this file again, and must come to the same seed.
process.env.SOAK_SEED ||= String(randomInt(1_000_000));
if (!process.env.TEST_WORKER_INDEX)
  console.log(`To repeat this run: SOAK_SEED=${process.env.SOAK_SEED} npm run soak`);

export default defineConfig({
  ...everyday,
  testMatch: '*.soak.ts',
  outputDir: '../../test-results',
  fullyParallel: true,
  timeout: 900_000,
  // The name is printed beside every result.
  projects: [{ name: `seed ${process.env.SOAK_SEED}` }],
});
