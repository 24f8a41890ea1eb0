import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type { HexPosition } from '../src/engine/geometry/hex-grid';
import { choose, expect, expectToFit, openApp, test } from './support/app';
import { importBackup, listedCampaigns } from './support/backups';
import { storedRecords } from './support/database';
import { journeyFile, squareOf } from './support/journey-file';

/** Due south from 5050, for 60 hexes in all. */
const FAR_SOUTH = [{ column: 50, row: 109 }];

async function openJourney(page: Page, stops: HexPosition[]) {
  await openApp(page, '#/settings');
  await importBackup(page, await journeyFile(test.info().outputPath('journey.txt'), stops));
  await expect(listedCampaigns(page)).toHaveCount(2);
  await openApp(page, '#/journey');
  await expect(numberOf(page, '5050')).toBeInViewport();
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const numberOf = (page: Page, label: string) => page.locator('.hex-map').getByText(label, { exact: true });

async function downloaded(page: Page, way: string) {
  await page.getByRole('radio', { name: way }).check();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, /^Download/).click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

test('a drag, a pinch and the keys move the map and not the party, and only the view is drawn', async ({
  page,
  context,
}) => {
  await openJourney(page, FAR_SOUTH);
  await expect(numberOf(page, '5057')).toHaveCount(0);
  const box = (await page.locator('.hex-map').boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const screen = await context.newCDPSession(page);
  const gesture = async (fingersAt: (step: number) => { x: number; y: number }[]) => {
    for (let step = 0; step <= 4; step++)
      await screen.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints: fingersAt(step),
      });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const rowHeight = async () => {
    const [upper, lower] = await Promise.all(
      ['5050', '5051'].map((label) => numberOf(page, label).boundingBox()),
    );
    return (lower?.y ?? 0) - (upper?.y ?? 0);
  };

  const row = await rowHeight();
  // Two rows each. A drag draws up to six rows more than are in view.
  for (let drag = 0; drag < 8; drag++) await gesture((step) => [{ x, y: y + row - (step * row) / 2 }]);
  await expect(numberOf(page, '5066')).toBeInViewport();
  await expect(numberOf(page, '5050')).toHaveCount(0);
  await button(page, 'Back to the party').click();
  await expect(numberOf(page, '5050')).toBeInViewport();

  for (let press = 0; press < 7; press++) await page.keyboard.press('ArrowDown');
  await expect(numberOf(page, '5058')).toBeInViewport();
  await page.keyboard.press('Home');
  await expect(numberOf(page, '5050')).toBeInViewport();

  await gesture((step) => [-1, 1].map((side) => ({ x: x + side * (40 + step * 5), y })));
  await expect.poll(rowHeight).toBeCloseTo(row * 1.5, 0);
  await expect(page.getByTestId('hex')).toHaveText('5050');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Key').click();
  await expect(page.getByRole('dialog')).toContainText('High Mountains');
});

test('a direction tells what lies ahead, its step shows the new hex, and Undo takes it off', async ({
  page,
}) => {
  await openJourney(page, squareOf(3));
  await expect(button(page, 'North')).toHaveAccessibleDescription(/^Seen: .* About \d h/);
  await expect(button(page, 'North')).toHaveAttribute('data-time', /^\d½? h$/);
  await button(page, 'North').click();
  await expect(numberOf(page, '5049')).toBeInViewport();
  const seen = Object.keys(await storedRecords(page)).filter((key) => key.includes('/seen/'));
  await expect(page.getByTestId('seen-count')).toHaveText(String(seen.length));
  await button(page, 'Undo').click();
  await expect(numberOf(page, '5049')).toHaveCount(0);
  await expect(numberOf(page, '5050')).toBeInViewport();
});

test('the map goes out in five ways, with or without the referee’s marks', async ({ page }) => {
  await openJourney(page, squareOf(3));
  await page.getByTestId('hex').click();
  await button(page, 'Change this hex').click();
  await choose(page.getByRole('radio', { name: 'Ruin' }));
  await button(page, 'Close').click();
  await button(page, 'Share').click();

  const png = await downloaded(page, 'PNG');
  expect(png.name).toBe('the-long-journey-map.png');
  expect(png.bytes.readUInt32BE(16)).toBeGreaterThanOrEqual(1800);
  // A blank picture would pack into a few kilobytes.
  expect(png.bytes.length).toBeGreaterThan(300_000);
  await expectToFit(page);

  const texts = async () => {
    const all = [];
    for (const way of ['SVG', 'Text Mapper', 'Gazetteer'])
      all.push((await downloaded(page, way)).bytes.toString());
    return all;
  };
  for (const text of await texts()) {
    expect(text).not.toMatch(/[>"( ]ruin\b|referee/i);
    expect(text).toContain('4952');
  }
  await page.getByRole('checkbox', { name: 'Referee’s marks' }).check();
  for (const text of await texts()) {
    expect(text).toMatch(/[>"( ]ruin\b/i);
    expect(text).toMatch(/referee’s copy/i);
  }
  expect((await downloaded(page, 'SVG')).name).toBe('the-long-journey-referee-map.svg');
  await button(page, 'Close').click();
  await button(page, 'Share').click();
  await expect(page.getByRole('checkbox', { name: 'Referee’s marks' })).not.toBeChecked();

  await page.getByRole('radio', { name: 'Print' }).check();
  await expect(page.locator('.map-print')).toContainText('9 hexes explored');
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('making a picture can be cancelled, and begun again', async ({ page }) => {
  await openJourney(page, squareOf(3));
  // The picture waits here, as that of a large map would.
  await page.evaluate(() => {
    const { decode } = HTMLImageElement.prototype;
    const released = new Promise((resolve) => addEventListener('release', resolve));
    HTMLImageElement.prototype.decode = function () {
      return released.then(() => decode.call(this));
    };
  });
  await button(page, 'Share').click();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
  await button(page, 'Cancel').click();
  await page.evaluate(() => dispatchEvent(new Event('release')));
  await expect(button(page, 'Download PNG')).toBeHidden();
  await button(page, 'Make the file').click();
  await expect(button(page, 'Download PNG')).toBeEnabled();
});

test('a map too large for a picture is told the limit, and offered in parts', async ({ page }) => {
  await openJourney(page, FAR_SOUTH);
  await button(page, 'Share').click();
  // The 60 hexes of the march, and up to three that were seen on every side.
  await expect(page.getByRole('alert')).toContainText(
    /50 columns by 50 rows, and this map is [3-7] by 6[1-6]/,
  );
  const part = String(await page.getByRole('option', { name: /^Part 2 of 2/ }).textContent());
  await page.getByLabel('Part of the map').selectOption({ label: part });
  const corners = part
    .match(/: (\S+) to (\S+),/)
    ?.slice(1)
    .join('-');
  expect((await downloaded(page, 'PNG')).name).toBe(`the-long-journey-map-${corners}.png`);
  await page.getByRole('radio', { name: 'SVG' }).check();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
