import { expect, openApp, SCREENS, test } from '../support/app';
import { fixChance } from '../support/chance';
import { settle, watchForRest } from '../support/rest';
import { installProbe, readState, stopPainting, tapAgain, tapControl } from './controls';

/** Each route, with the controls on which a double tap once did harm. The search must not miss those. */
const ROUTES: Record<string, string[]> = {
  ...Object.fromEntries(SCREENS.map((name) => [`#/${name}`, []])),
  '#/draw': ['Set the weather: Storm', 'cards left: Reshuffle'],
  '#/referee': ['Back to the scene'],
  '#/area': ['Done'],
  '#/encounter': ['Real dice: Use these dice'],
  '#/scene?tens=6&ones=9&population=5&elevation=6&weather=6&temperature=2&wind=2&seed=7': [
    'Go to my campaign',
  ],
  '#/field?terrain=wooded&seed=7': ['Use this field'],
  '#/battle?seed=7': ['Use this table'],
  '#/area?compulsory=woods&optional=river,rough&seed=7': [],
  '#/encounter?region=borderlands&roll=13&seed=7': [],
};

/** Presses each main button once, so that every screen has something to show. */
async function playALittle(page) {
  for (const name of ['draw', 'field', 'battle', 'area', 'encounter', 'journey', 'draw']) {
    await openApp(page, `#/${name}`);
    await settle(page);
    for (const main of await page.locator('.screen-actions > button.primary').allTextContents()) {
      await tapControl(page, main.trim());
      await settle(page);
    }
  }
}

/**
 * Taps along a path of controls, and taps the last one twice. The second tap waits until the first has had its
 * whole effect, but is dated just after it. So it meets whatever the first one brought.
 */
async function doubleTap(page, path) {
  for (const name of path.slice(0, -1)) {
    await tapControl(page, name);
    await settle(page);
  }
  const spot = await tapControl(page, path.at(-1));
  const once = await readState(page);
  await tapAgain(page, spot);
  return { once, twice: await readState(page) };
}

/** A reload is slow, so it is kept for when the screen remembers something. */
async function returnToStart(page, start) {
  const rewound = await page.evaluate((route) => probe.rewind(route), start.route);
  if (rewound && String((await readState(page)).controls) === String(start.controls)) return;
  await page.reload();
  await settle(page);
}

for (const [route, traps] of Object.entries(ROUTES)) {
  test(`a double tap does what one tap does, on every control of ${route}`, async ({ page }) => {
    await fixChance(page, Number(process.env.SOAK_SEED));
    await watchForRest(page);
    await stopPainting(page);
    await page.addInitScript(installProbe);
    await playALittle(page);
    await openApp(page, route);
    await page.reload();
    const start = await readState(page);
    await page.evaluate(() => probe.markStart());

    // Rows that differ only in a number are of one kind, and the tabs are the same on every screen.
    const kinds = new Set();
    function isNew(name) {
      const kind = name.replace(/\d+/g, '');
      return !kinds.has(kind) && kinds.add(kind) && (route === '#/draw' || !name.startsWith('Tab: '));
    }

    const paths = start.controls.filter(isNew).map((name) => [name]);
    for (const path of paths) {
      await test.step(path.join(' > '), async () => {
        const { once, twice } = await doubleTap(page, path);
        const differences = ['route', 'sheets', 'stored'].filter((part) => once[part] !== twice[part]);
        expect.soft(differences, path.join(' > ')).toEqual([]);
        // What a screen's own control reveals, such as a sheet, is tried too.
        if (path.length === 1 && once.route === start.route && once.stored === start.stored)
          paths.push(...once.controls.filter(isNew).map((name) => [...path, name]));
        await returnToStart(page, start);
      });
    }
    expect(traps.filter((trap) => !paths.some((path) => path.at(-1).endsWith(trap)))).toEqual([]);
  });
}
