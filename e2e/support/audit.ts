// Takes a tour by keyboard on a small phone, and checks each of its stops.
import { inspect } from 'node:util';
import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { expect, openApp, test } from './app';
import { fixChance } from './chance';
import { settle, watchForRest } from './rest';
import type { Step } from './tours';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Runs axe on the page as it stands: the rules of WCAG 2.2 AA, or only those that are named. */
export async function expectAccessible(page: Page, rules = WCAG_22_AA): Promise<void> {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async (runOnly) => {
    const { run }: typeof axe = Reflect.get(window, 'axe');
    const { violations } = await run({ runOnly, resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  }, rules);
  expect(found).toEqual([]);
}

const sheets = (page: Page) => page.locator('dialog[open]');

async function takeStep(page: Page, step: Step): Promise<void> {
  const within = (await sheets(page).count()) ? sheets(page).last() : page;
  if (typeof step === 'string' || step instanceof RegExp)
    await within.getByRole('button', { name: step, exact: true, disabled: false }).first().press('Enter');
  else if ('type' in step) await within.getByRole('textbox', { name: step.into }).fill(step.type);
  else if ('choose' in step)
    await within.getByRole('radio', { name: step.choose, exact: true }).press('Space');
  else if ('unfold' in step)
    for (const fold of await within.locator('summary').all()) await fold.press('Enter');
  else if ('sheet' in step) await expect(page.getByRole('dialog', { name: step.sheet }).last()).toBeVisible();
  else await openApp(page, step.route);
  await settle(page);
}

async function closeSheets(page: Page): Promise<void> {
  for (let open = await sheets(page).count(); open > 0; open--) {
    await page.keyboard.press('Escape');
    await settle(page);
    await expect(sheets(page)).toHaveCount(open - 1);
  }
}

/** The campaign is always the same, since the stops name what is in it. */
export async function takeTour(
  page: Page,
  stops: Step[][],
  check: (page: Page) => Promise<void>,
): Promise<void> {
  await page.setViewportSize({ width: 320, height: 568 });
  await fixChance(page, 1);
  await watchForRest(page);
  for (const steps of stops) {
    await test.step(inspect(steps, { breakLength: Infinity }), async () => {
      for (const step of steps) await takeStep(page, step);
      await expect(page.getByRole('alert')).toHaveCount(0);
      await check(page);
      await closeSheets(page);
    });
  }
}
