// What the screens show of the open campaign, read alike from the format 1 build and from today's.
import type { Locator, Page } from '@playwright/test';
import { expect } from './app';

const SCENE_IDS = [
  'draw-count',
  'tens-card',
  'ones-card',
  'population',
  'elevation',
  'weather',
  'temperature',
  'wind-strength',
  'wind-direction',
  'water',
  'terrain-table',
  'terrain-feature',
];

export type Shown = Record<string, Record<string, string[]>>;

/** The texts under each test id, leaving out the ids that are not on the screen. */
async function textsOf(page: Page, ids: string[]): Promise<Record<string, string[]>> {
  const found = await Promise.all(
    ids.map(async (id) => [id, await page.getByTestId(id).allTextContents()] as const),
  );
  return Object.fromEntries(found.filter(([, texts]) => texts.length > 0));
}

async function visit(page: Page, route: string, loaded: Locator): Promise<void> {
  await page.goto(route);
  await expect(loaded.first()).toBeAttached();
}

/** Visits every screen, and ends on Draw. The page must be tall enough for the whole journal. */
export async function readScreens(page: Page): Promise<Shown> {
  await visit(page, '#/field', page.getByTestId('section-feature'));
  const field = await textsOf(page, ['section-feature', 'river', 'crossing']);

  await visit(page, '#/encounter', page.getByLabel('Region', { exact: true }));
  const encounter = await textsOf(page, ['encounter-row', 'encounter-creature']);
  encounter.lair = await page
    .getByRole('article')
    .filter({ hasText: 'Ceiling' })
    .getByRole('heading')
    .allTextContents();

  await visit(page, '#/battle', page.getByTestId('area-feature'));
  const battle = await textsOf(page, ['area-feature', 'river']);
  battle.move = await page
    .getByRole('region', { name: 'Move counter' })
    .getByRole('heading')
    .allTextContents();

  await visit(page, '#/area', page.getByTestId('legality'));
  const area = await textsOf(page, ['piece-type', 'legality']);

  await visit(page, '#/journal', page.getByText(/Here the story begins|A blank page/));
  const journal = {
    titles: await page.locator('.journal-title').allTextContents(),
    notes: await page.locator('.journal-note').allTextContents(),
  };

  await visit(page, '#/', page.getByTestId('draw-count'));
  return { scene: await textsOf(page, SCENE_IDS), field, encounter, battle, area, journal };
}
