// The pictures in docs/screenshots. Every one comes from a seed, so it changes only when the app does.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import {
  DIRECTION_NAMES,
  FIRST_HEX,
  HEX_DIRECTIONS,
  hexesApart,
  hexLabel,
  hexOfLabel,
  neighbourOf,
} from '../../src/engine/geometry/hex-grid';
import { leastBy } from '../../src/engine/lists';
import { drawCount, expect, expectDraws, openApp, test } from '../support/app';
import { importBackup, listedCampaigns } from '../support/backups';
import { campaignFile } from '../support/campaign-file';
import { fixChance } from '../support/chance';
import { journeyFile } from '../support/journey-file';

/** How far into the seeded campaign each picture is. */
const DRAWS = { light: 27, dark: 9, journal: 3 };

const FIRST_EVENING_SEED = 3;

const JOURNEY_SEED = 22;
/** A wandering walk, in the order that its hexes are uncovered. */
const JOURNEY_STOPS = `
  5050 5151 5152 5153 5253 5354 5355 5254 5154 5054 4955 4854 4754 4753 4752 4751 4750 4850 4951 4952 5051
  4950 4949 4848 4847 4846 4746 4845 4945 5044 5145 5245 5346 5446 5447 5547 5647 5648 5649 5650 5551 5651
  5552 5452 5353 5352 5351 5251 5252 5453 5454 5554 5653 5652 5553 5451 5450 5449 5549 5548 5347 5247 5147
  5046 5146 5246 5248 5249 5250 5150 5149 5049 4948 4947 4946 5045 4747 4646 4647 4748 4749 4849 4650 4551
  4451 4450 4449 4448 4447 4548 4549 4648 4649 4550 4547 5048 5148 5348 5448 5349 5350 5550 5255 5156 5056
  4956 4855 4853 4852 4851`;
/** A round trip at the end, to leave a trail. */
const LAST_MOVES = ['South', 'Southwest', 'Northwest', 'North', 'Northeast', 'Southeast'];

const LINKS = {
  field: '#/field?terrain=mountainous&river=field&road=1&seed=15',
  encounter: '#/encounter?region=borderlands&ns=north&ew=east&seed=7',
  battle: '#/battle?seed=7',
  area: '#/area?compulsory=woods&optional=river,rough&seed=7',
};

async function shoot(page: Page, name: string): Promise<void> {
  await expect(page.getByRole('alert')).toHaveCount(0);
  // The landscape follows the first frame.
  await expect(page.locator('.landscape:empty')).toHaveCount(0);
  await page.screenshot({
    path: fileURLToPath(new URL(`../../docs/screenshots/${name}.png`, import.meta.url)),
  });
}

async function openBackup(page: Page, file: string, route: string): Promise<void> {
  await openApp(page, '#/settings');
  await importBackup(page, file);
  await expect(listedCampaigns(page)).toHaveCount(2);
  await page.goto('about:blank');
  await openApp(page, route);
}

async function openCampaign(page: Page, draws: number, route: string): Promise<void> {
  await openBackup(page, await campaignFile(test.info().outputPath('campaign.txt'), draws), route);
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`draw-${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await openCampaign(page, DRAWS[colorScheme], '#/');
    await page.getByRole('button', { name: 'Not now' }).click();
    await page.reload();
    await expectDraws(page, DRAWS[colorScheme]);
    await shoot(page, `draw-${colorScheme}`);
  });
}

for (const [name, link] of Object.entries(LINKS)) {
  test(name, async ({ page }) => {
    await openApp(page, link);
    await expect(page.getByTestId('seed')).toBeAttached();
    await shoot(page, name);
  });
}

test('journal', async ({ page }) => {
  await openCampaign(page, DRAWS.journal, '#/journal');
  await page.getByRole('button', { name: 'Add note' }).click();
  await page.getByRole('textbox', { name: 'Note' }).fill('The ferryman wants a song, not silver.');
  await page.getByRole('button', { name: 'Save note' }).click();
  await expect(page.locator('.journal-row').first()).toContainText('ferryman');
  await page.reload();
  await expect(page.locator('.journal-row')).toHaveCount(DRAWS.journal);
  await shoot(page, 'journal');
});

test('first evening', async ({ page }) => {
  const tap = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const scrollToCard = (text: string, block: ScrollLogicalPosition) =>
    page
      .locator('.find-card', { hasText: text })
      .evaluate((card, block) => card.scrollIntoView({ block }), block);
  await fixChance(page, FIRST_EVENING_SEED);
  await openApp(page, '#/journey');
  await tap('Start a journey');
  // A journey's first lead is always to a find.
  const goal = hexOfLabel((await page.getByTestId('lead-hex').textContent()) ?? '') ?? FIRST_HEX;
  await tap('Ask for rumours');
  await expect(page.getByTestId('lead-hex')).toHaveCount(2);
  await scrollToCard('Ask for rumours', 'end');
  await shoot(page, 'rumours');

  let party = FIRST_HEX;
  while (hexesApart(party, goal) > 0) {
    const way = leastBy(HEX_DIRECTIONS, (each) => hexesApart(neighbourOf(party, each), goal)) ?? 0;
    await tap(DIRECTION_NAMES[way]);
    party = neighbourOf(party, way);
    await expect(page.getByTestId('hex')).toHaveText(hexLabel(party));
  }
  await scrollToCard('What can be won', 'start');
  await shoot(page, 'find');
});

test('journey', async ({ page }) => {
  const stops = JOURNEY_STOPS.split(/\s+/).flatMap((label) => hexOfLabel(label) ?? []);
  await openBackup(
    page,
    await journeyFile(test.info().outputPath('journey.txt'), stops, JOURNEY_SEED),
    '#/journey',
  );
  for (const name of [...LAST_MOVES, 'Camp']) {
    const draws = await drawCount(page);
    await page.getByRole('button', { name, exact: true }).click();
    await expectDraws(page, draws + 1);
  }
  await page.reload();
  await expect(page.locator('.journey-map')).toHaveAttribute('aria-busy', 'false');
  await shoot(page, 'journey');

  await openApp(page, '#/players');
  await expect(page.locator('.stage-map .hex-map').getByText('5050', { exact: true })).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await shoot(page, 'players');

  await openApp(page, '#/journey');

  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await page.getByRole('radio', { name: 'SVG' }).check();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download SVG' }).click(),
  ]);
  // The app's own PNG is several times too large to keep with the code.
  await page.goto('about:blank');
  await page.setContent(
    `<meta name="viewport" content="width=device-width"><body style="margin: 0">${await readFile(await download.path(), 'utf8')}`,
  );
  const height = Number(await page.locator('body > svg').getAttribute('height'));
  await page.setViewportSize({ width: 720, height });
  await shoot(page, 'journey-map');
});
