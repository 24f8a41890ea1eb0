import { draw, expect, expectAccessible, expectToFit, openApp, test } from './support/app';

const SCENE = '#/scene?tens=6H&ones=9S&population=6&elevation=6&weather=5&temperature=2&wind=3&seed=7';

/** Every screen, with the sheets to open on it. Each system's own tests go deeper into its sheets. */
const SCREENS = {
  '#/': ['Why?', / left$/, /^wind/i, 'This scene'],
  [SCENE]: ['Share'],
  '#/field': ['Field options'],
  '#/battle': ['Table options', 'Forces'],
  '#/area': ['Add a piece', 'Area options'],
  '#/encounter?region=keep&seed=7': [],
  '#/journal': [],
  '#/more': [],
  '#/referee': [],
  '#/odds': [],
  '#/tables': [],
  '#/settings': [],
  '#/rules': [],
  ...Object.fromEntries(
    ['scene', 'field', 'encounter', 'battle', 'area'].map((topic) => [`#/rules?topic=${topic}`, []]),
  ),
};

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
    const within = document.querySelector('dialog[open]') ?? document;
    const stopOf = (control) => (control.type === 'radio' ? control.closest('fieldset') : control);
    const controls = [...within.querySelectorAll('a[href], button, input, select, textarea, summary')];
    const usable = controls.filter((control) => control.checkVisibility() && !control.disabled);
    const missed = new Set(usable.map(stopOf));
    const ringed = (each) => each && getComputedStyle(each).outlineStyle !== 'none';
    addEventListener('keyup', () => {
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

async function visit(page, route, check) {
  await openApp(page, route);
  await page.waitForLoadState('networkidle');
  await expect(page.locator('.screen-body')).toContainText(/\w{3}.*\w{3}/);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await check();
  for (const name of SCREENS[route]) {
    await page.getByRole('button', { name, exact: true }).click();
    await expect(page.locator('.sheet-body')).toContainText(/\w/);
    await check();
    await page.keyboard.press('Escape');
  }
}

test.use({ contextOptions: { reducedMotion: 'reduce' }, serviceWorkers: 'block' });

for (const route of Object.keys(SCREENS)) {
  test(`${route.slice(0, 30)} passes axe in both themes, can be tabbed through, and fits 320 px with 200% text`, async ({
    page,
  }) => {
    await openApp(page);
    await draw(page);
    await page.setViewportSize({ width: 320, height: 568 });
    await visit(page, route, async () => {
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
    });
  });
}
