import { expect, expectDraws, openApp, SCREENS, test } from './support/app';
import { fixChance } from './support/chance';
import { installProbe, spotOf, stateWatcher, tapAfter } from './support/controls';

test.use({ realTapTimes: true, serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

const APART_MS = 1000;
const DOUBLE_MS = 150;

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

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function tap(page, name, after = APART_MS) {
  const spot = await spotOf(page, name);
  await tapAfter(page, after, spot);
  return spot;
}

/** Presses each main button once, so that every screen has something to show. Gives the records. */
async function playALittle(page, settled) {
  for (const name of ['draw', 'field', 'battle', 'area', 'encounter', 'journey', 'draw']) {
    await page.goto(`#/${name}`);
    await settled();
    for (const main of await page.locator('.screen-actions > button.primary').allTextContents())
      await tap(page, main.trim());
    await settled();
  }
  return page.evaluate(() => probe.records());
}

test.beforeEach(async ({ page }) => {
  await fixChance(page, 1);
  await page.addInitScript(installProbe);
});

/**
 * Taps along a path of controls, and taps the last one twice. The second tap waits until the first has had its
 * whole effect, but is dated just after it. So it meets whatever the first one brought.
 */
async function doubleTap(page, settled, path, patienceMs = 0) {
  for (const name of path.slice(0, -1)) await tap(page, name);
  const spot = await tap(page, path.at(-1));
  await page.waitForTimeout(patienceMs);
  const once = await settled();
  await tapAfter(page, DOUBLE_MS, spot);
  const twice = await settled();
  return {
    once,
    twice,
    differences: ['route', 'sheets', 'stored'].filter((part) => once[part] !== twice[part]),
  };
}

/** Shows a route with the campaign as it was played, and gives a function that gets back to that. */
async function startAt(page, settled, route, played) {
  async function reload() {
    await page.evaluate((copy) => probe.restore(copy), played);
    await page.goto(route);
    await page.reload();
    return settled();
  }
  const start = await reload();
  async function restart(now) {
    if (now.stored === start.stored) {
      await page.evaluate((route) => probe.showAfresh(route), route);
      if (String((await settled()).controls) === String(start.controls)) return;
    }
    await reload();
  }
  return { start, restart };
}

let played: string | undefined;
const tried = new Set<string>();

/** A sheet or a tab is the same on every screen, and so are rows that differ only in a number. */
function isNew(route, name) {
  const kind = `${name.includes(': ') ? '' : route} ${name.replace(/\d+/g, '')}`;
  return !tried.has(kind) && tried.add(kind);
}

for (const [route, traps] of Object.entries(ROUTES)) {
  test(`a double tap does what one tap does, on every control of ${route}`, async ({ page }) => {
    test.slow();
    const settled = stateWatcher(page);
    await openApp(page);
    played ??= await playALittle(page, settled);
    const { start, restart } = await startAt(page, settled, route, played);
    const paths = start.controls.filter((name) => isNew(route, name)).map((name) => [name]);
    for (const path of paths) {
      let result = await doubleTap(page, settled, path);
      if (result.differences.length > 0) {
        // On a busy machine the first tap can still be at work when all seems quiet. A real fault shows again.
        await restart(result.twice);
        result = await doubleTap(page, settled, path, 1000);
      }
      const { once, twice, differences } = result;
      expect.soft(differences, `${route}: ${path.join(' > ')}`).toEqual([]);
      // What a screen's own control reveals, such as a sheet, is tried too.
      if (path.length === 1 && once.route === route && once.stored === start.stored)
        paths.push(...once.controls.filter((name) => isNew(route, name)).map((name) => [...path, name]));
      await restart(twice);
    }
    // A sheet's control may have been tried from an earlier route.
    const names = [...paths.map((path) => path.at(-1)), ...[...tried].filter((kind) => kind.includes(': '))];
    expect(traps.filter((trap) => !names.some((name) => name.endsWith(trap)))).toEqual([]);
  });
}

test('two taps that come before the first has taken effect write once', async ({ page }) => {
  await openApp(page);
  await button(page, 'Draw').dblclick();
  await tap(page, '38 left');
  await page.evaluate(() => (probe.time += 1000));
  await button(page, 'Reshuffle').dblclick();
  await expect(page.getByRole('heading', { name: '40 cards left' })).toBeVisible();
  await tap(page, '40 cards left: Close');
  await tap(page, 'Undo');
  await expect(button(page, '38 left')).toBeVisible();
  await expectDraws(page, 1);
});

test('a rank can be tapped twice, but taking one back does not go on to undo a draw', async ({ page }) => {
  await openApp(page);
  await tap(page, 'Enter cards');
  await button(page, '7').dblclick();
  await expectDraws(page, 1);
  await button(page, '5').click();
  await button(page, 'Undo').dblclick();
  await button(page, '2').dblclick();
  await expectDraws(page, 2);
  await expect(page.getByTestId('tens-card')).toHaveText('2');
});

test('quick taps elsewhere, on a control that was already there, and keys all count', async ({ page }) => {
  await openApp(page);
  await button(page, 'Draw').click();
  await expectDraws(page, 1);
  await button(page, 'Draw').press('Enter');
  await button(page, 'Draw').press('Space');
  await expectDraws(page, 3);

  const [undo, redo] = [await button(page, 'Undo').boundingBox(), await button(page, 'Redo').boundingBox()];
  const y = undo.y + undo.height / 2;
  await tapAfter(page, APART_MS, { x: undo.x + undo.width - 3, y });
  await expectDraws(page, 2);
  await tapAfter(page, DOUBLE_MS, { x: redo.x + 3, y });
  await expectDraws(page, 3);

  await page.getByTestId('weather').click();
  await page.getByRole('dialog').getByText('Lock').first().click();
  await expect(page.getByRole('dialog').getByRole('checkbox')).toBeChecked();
});
