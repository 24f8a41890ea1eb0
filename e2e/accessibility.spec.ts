import { expect, expectToFit, test } from './support/app';
import { expectAccessible, takeTour } from './support/audit';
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
  const countMissed = () => tour.evaluate(({ size }) => size);
  // Boxes that scroll are stops too, so it can take a few presses more than there are controls.
  for (let spare = 12, left = await countMissed(); left > 0 && spare > 0; spare--, left = await countMissed())
    await Promise.all(Array.from({ length: left }, () => page.keyboard.press('Tab')));
  expect(await tour.evaluate((missed) => [...missed].map((each) => each.outerHTML.slice(0, 120)))).toEqual(
    [],
  );
}

/** A phone with a notch and a home bar, on its side and upright. */
const NOTCHED = [
  { width: 740, height: 360, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  { width: 360, height: 740, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
];

/** Controls and headings must keep out of the insets. A box that scrolls answers for what is in it. */
function listOutsideSafeArea({ top, right, bottom, left }) {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const SCROLLERS = '.screen-body, .sheet-body';
  return [...within.querySelectorAll(`a[href], button, input, select, textarea, h1, h2, ${SCROLLERS}`)]
    .filter((each) => each.checkVisibility() && !each.parentElement.closest(SCROLLERS))
    .filter((each) => {
      const box = each.getBoundingClientRect();
      const spare = [
        box.top - top,
        innerWidth - right - box.right,
        innerHeight - bottom - box.bottom,
        box.left - left,
      ];
      return box.width > 1 && Math.min(...spare) < -0.5;
    })
    .map((each) => each.outerHTML.slice(0, 120));
}

async function expectSafeAreasKept(page, browser) {
  const usual = page.viewportSize();
  for (const { insets, ...size } of NOTCHED) {
    await Promise.all([
      page.setViewportSize(size),
      browser.send('Emulation.setSafeAreaInsetsOverride', { insets }),
    ]);
    expect(await page.evaluate(listOutsideSafeArea, insets), `${size.width} px wide`).toEqual([]);
  }
  await Promise.all([
    page.setViewportSize(usual),
    browser.send('Emulation.setSafeAreaInsetsOverride', { insets: {} }),
  ]);
}

async function audit(page, browser) {
  await expectAccessible(page);
  await expectLargeTargets(page);
  await expectTabToReachAll(page);
  for (const size of ['200%', '100%']) {
    await page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }), size);
    await expectToFit(page);
  }
  await expectSafeAreasKept(page, browser);
}

test.describe.configure({ mode: 'parallel' });

for (const [name, stops] of Object.entries(TOURS)) {
  test(`${name}: passes axe, works by keyboard, fits 320 px with 200% text, and keeps clear of a notch`, async ({
    page,
    context,
  }) => {
    const browser = await context.newCDPSession(page);
    await takeTour(page, stops, () => audit(page, browser));
  });
}
