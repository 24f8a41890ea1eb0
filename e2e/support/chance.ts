import type { Page } from '@playwright/test';

/** Fixes the seed of each campaign, which comes from its id, and of each link that is given one. */
export async function fixChance(page: Page, seed: number): Promise<void> {
  await page.addInitScript((state) => {
    Math.random = () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return state / 2 ** 32;
    };
    Object.assign(crypto, {
      getRandomValues: (words: Uint32Array) => words.map(() => Math.random() * 2 ** 32),
    });
  }, seed);
}
