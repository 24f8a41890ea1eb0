import type { Page } from '@playwright/test';
import { fieldFromSeed } from '../../src/engine/field/encounter-field';
import { type FieldOptions, optionsFor } from '../../src/engine/field/options';
import { range } from '../../src/engine/lists';
import { TERRAINS } from '../../src/engine/terrain/terrain';
import { openApp } from '../support/app';
import { install, test } from './lab';
import { median, report } from './report';

const FRAME_MS = 16;
const WARM_UP_SEEDS = 20;
/** Lets the browser finish rasterising the last map, which would share the processor with the next. */
const PAUSE_MS = 100;
const SEEDS = 40;
const RIVERS = ['none', 'field'] as const;
const SMALLEST_FIELD = 2;
const LARGER_FIELDS = [4, 8, 12];

/** From the change of route until its screen is laid out: the link is read, and its map generated and drawn. */
function timeLink(tab: Page, link: string, seed: number): Promise<number> {
  return tab.evaluate(
    async ({ link, seed, pause }) => {
      history.replaceState(null, '', `${link}seed=${seed}`);
      await stopwatch.painted();
      await new Promise((resolve) => setTimeout(resolve, pause));
      const start = performance.now();
      dispatchEvent(new HashChangeEvent('hashchange'));
      await stopwatch.shown('main:has(.map-sheet svg) [data-testid=seed]', String(seed));
      return stopwatch.laidOut() - start;
    },
    { link, seed, pause: PAUSE_MS },
  );
}

async function leaveMaps(tab: Page): Promise<void> {
  await tab.evaluate(() => {
    location.hash = '#/more';
    return stopwatch.shown('h1', 'More');
  });
}

/** Each map takes the place of the last, as after "Another", unless the screen is left between them. */
async function medianMs(tab: Page, links: string[], between?: (tab: Page) => Promise<void>): Promise<number> {
  const times = [];
  let seed = 0;
  for (const link of links) {
    for (let round = -WARM_UP_SEEDS / links.length; round < SEEDS / links.length; round++) {
      await between?.(tab);
      const time = await timeLink(tab, link, ++seed);
      if (round >= 0) times.push(time);
    }
  }
  return median(times);
}

/** Every terrain, with a river and without. */
function fieldsOf(size: number): string[] {
  return RIVERS.flatMap((river) =>
    TERRAINS.map((terrain) => `#/field?terrain=${terrain}&river=${river}&size=${size}&`),
  );
}

const MAPS = {
  'Field, 2 x 2': fieldsOf(SMALLEST_FIELD),
  'Battle table': ['#/battle?'],
  'Campaign area': [
    '#/area?compulsory=woods&optional=river,rough&',
    '#/area?compulsory=river&optional=marsh,gentle-hill&',
  ],
};

test('generating and drawing maps', async ({ lab }) => {
  const { tab } = lab;
  await openApp(tab, await install(lab));
  for (const [name, links] of Object.entries(MAPS)) {
    report(name, await medianMs(tab, links), 'ms', FRAME_MS);
    report(`${name}, with its whole screen`, await medianMs(tab, links, leaveMaps), 'ms');
  }
  const smallest = await medianMs(tab, fieldsOf(SMALLEST_FIELD));
  for (const size of LARGER_FIELDS) {
    const linear = Math.round(smallest * (size / SMALLEST_FIELD) ** 2);
    report(`Field, ${size} x ${size}`, await medianMs(tab, fieldsOf(size)), 'ms', linear);
  }
});

/** How many seeds of each terrain and river are searched, by the size of the field. */
const SEARCHED_SEEDS = { 2: 5000, 4: 500, 8: 50, 12: 20 };
/** In each a slope is hemmed in by a river, and is plotted again and again. */
const HEMMED_IN = [3222, 6873, 13042];
const SUSPECTS = 50;
const RETIMINGS = 30;
const USUAL_SEEDS = 10;
const MOST_TIMES_THE_MEDIAN = 10;

interface Sample {
  options: FieldOptions;
  seed: number;
}

/** Slowest first. Each has its best time, so that a pause of the machine does not make a field slow. */
function timed(samples: Sample[], runs: number): (Sample & { ms: number })[] {
  const times = samples.map((sample) => ({ ...sample, ms: Infinity }));
  for (let run = 0; run < runs; run++)
    for (const each of times) {
      const start = performance.now();
      fieldFromSeed(each.options, each.seed);
      each.ms = Math.min(each.ms, performance.now() - start);
    }
  return times.sort((one, other) => other.ms - one.ms);
}

test('the slowest field of each size', () => {
  for (const [size, seeds] of Object.entries(SEARCHED_SEEDS)) {
    const kinds = RIVERS.flatMap((river) =>
      TERRAINS.map((terrain) => optionsFor(terrain, { river, size: Number(size) })),
    );
    const samplesOf = (seeds: number[]): Sample[] =>
      seeds.flatMap((seed) => kinds.map((options) => ({ options, seed })));
    const suspects = timed(samplesOf([...range(1, seeds), ...HEMMED_IN]), 2).slice(0, SUSPECTS);
    const [slowest] = timed(suspects, RETIMINGS);
    const usual = median(timed(samplesOf(range(1, USUAL_SEEDS)), RETIMINGS).map(({ ms }) => ms));
    if (!slowest) continue;
    const { options, seed, ms } = slowest;
    report(`Generate ${size} x ${size}, ${options.terrain}, seed ${seed}`, ms, 'ms');
    report(`That, against the median of ${size} x ${size}`, ms / usual, 'times', MOST_TIMES_THE_MEDIAN);
  }
});
