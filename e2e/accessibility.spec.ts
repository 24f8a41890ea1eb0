import { inspect } from 'node:util';
import { expect, expectAccessible, expectToFit, openApp, test } from './support/app';
import { fixChance } from './support/chance';
import { TOURS } from './support/tours';

/** Nothing to tap may be smaller than 44 px, but for links within a sentence. */
async function expectLargeTargets(page) {
  const small = await page
    .locator('button, select, summary, nav a, a.button, .menu a')
    .evaluateAll((targets) =>
      targets
        .filter(
          (target) => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44,
        )
        .map((target) => target.ariaLabel ?? target.textContent),
    );
  expect(small).toEqual([]);
}

/** Tab must come to every control, and show where it is. Arrow keys move within a group of radio buttons. */
async function expectTabToReachAll(page) {
  const tour = await page.evaluateHandle(() => {
    const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const stopOf = (control) => (control.type === 'radio' ? control.closest('fieldset') : control);
    const controls = [...within.querySelectorAll('a[href], button, input, select, textarea, summary')];
    const usable = controls.filter((control) => control.checkVisibility() && !control.disabled);
    const missed = new Set(usable.map(stopOf));
    const ringed = (each) => each && getComputedStyle(each).outlineStyle !== 'none';
    addEventListener('focusin', () => {
      const focused = document.activeElement;
      if ([focused, focused.nextElementSibling, focused.closest('label')].some(ringed))
        missed.delete(stopOf(focused));
    });
    return missed;
  });
  // Boxes that scroll are stops too.
  for (let spare = 12 + (await tour.evaluate(({ size }) => size)); spare > 0; spare--)
    await page.keyboard.press('Tab');
  expect(await tour.evaluate((missed) => [...missed].map((each) => each.outerHTML.slice(0, 120)))).toEqual(
    [],
  );
}

async function audit(page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  await expectLargeTargets(page);
  await expectTabToReachAll(page);
  for (const size of ['200%', '100%']) {
    await page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }), size);
    await expectToFit(page);
  }
}

const sheets = (page) => page.locator('dialog[open]');

/** Waits for the scripts and stored records that the last step asked for. */
async function settle(page) {
  await page.evaluate(async () => {
    let changed = true;
    const observer = new MutationObserver(() => (changed = true));
    observer.observe(document, { subtree: true, childList: true });
    while (changed || document.querySelector('.loading, .job, [aria-busy=true]')) {
      changed = false;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    observer.disconnect();
  });
}

/** With the keyboard alone. */
async function take(page, step) {
  const within = (await sheets(page).count()) ? sheets(page).last() : page;
  if (step.type) await within.getByRole('textbox', { name: step.into }).fill(step.type);
  else if (step.choose) await within.getByRole('radio', { name: step.choose, exact: true }).press('Space');
  else if (step.sheet) await expect(page.getByRole('dialog', { name: step.sheet }).last()).toBeVisible();
  else if (step.route) await openApp(page, step.route);
  else await within.getByRole('button', { name: step, exact: true, disabled: false }).first().press('Enter');
  await settle(page);
}

async function closeSheets(page) {
  for (let open = await sheets(page).count(); open > 0; open--) {
    await page.keyboard.press('Escape');
    await expect(sheets(page)).toHaveCount(open - 1);
  }
}

test.use({
  contextOptions: { reducedMotion: 'reduce' },
  serviceWorkers: 'block',
  viewport: { width: 320, height: 568 },
});

for (const [name, stops] of Object.entries(TOURS)) {
  test(`${name}: passes axe in both themes, works by keyboard, and fits 320 px with 200% text`, async ({
    page,
  }) => {
    test.slow();
    await fixChance(page, 1);
    for (const steps of stops) {
      await test.step(inspect(steps, { breakLength: Infinity }), async () => {
        for (const step of steps) await take(page, step);
        await expect(page.getByRole('alert')).toHaveCount(0);
        await audit(page);
        await closeSheets(page);
      });
    }
  });
}
