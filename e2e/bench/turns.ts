import type { Page } from '@playwright/test';
import { drawCount, TAP_GUARD_MS } from '../support/app';
import { type Lab, timeTap } from './lab';

const SLOWDOWN = 4;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 20);
const TAPS_A_ROUND = 3;
/** Chromium keeps compiled code only after a script's first few runs. */
const WARM_UP_ROUNDS = 3;

const COUNT = '[data-testid=draw-count]';

/** Notes one time under the name of its measure. */
export type Note = (measure: string, ms: number) => void;

/** For each measure, the samples of each subject. */
type Samples = (measure: string) => Record<string, number[]>;

/** Times the tap that makes a draw and, where the page has a landscape, how much later that is painted. */
export async function timeDraw(tab: Page, button: string, measure: string, note: Note): Promise<void> {
  const next = String((await drawCount(tab)) + 1);
  await tab.waitForTimeout(TAP_GUARD_MS);
  const watch = await tab.evaluateHandle(() => ({
    landscape: stopwatch.changed('.landscape')?.then(stopwatch.painted),
  }));
  note(measure, await timeTap(tab, tab.getByRole('button', { name: button, exact: true }), COUNT, next));
  const later = await watch.evaluate(
    async ({ landscape }) => landscape && (await landscape) - (await pending),
  );
  if (later !== undefined) note('landscape', later);
}

/**
 * Starts each subject in a new tab and taps Draw, on a slowed processor. They take turns, and swap places every round,
 * so that whatever else the machine is doing falls on both. `afterwards` times more on each visit.
 */
export async function takeTurns(
  lab: Lab,
  subjects: Record<string, string>,
  afterwards?: (tab: Page, note: Note, subject: string) => Promise<void>,
): Promise<Samples> {
  const context = lab.tab.context();
  const order = Object.entries(subjects);
  const noted: { measure: string; subject: string; ms: number }[] = [];
  await lab.tab.goto('about:blank');
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [subject, url] of order.reverse()) {
      const note: Note = (measure, ms) => void (round >= 0 && noted.push({ measure, subject, ms }));
      const tab = await context.newPage();
      await (await context.newCDPSession(tab)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      await tab.goto(url);
      note('start', Number(await tab.evaluate(() => stopwatch.started)));
      // A player looks at the scene before drawing the next.
      await tab.waitForTimeout(TAP_GUARD_MS);
      for (let tap = 0; tap < TAPS_A_ROUND; tap++) await timeDraw(tab, 'Draw', 'tap', note);
      await afterwards?.(tab, note, subject);
      await tab.close();
    }
  }
  const samplesOf = (measure: string, subject: string): number[] =>
    noted.filter((each) => each.measure === measure && each.subject === subject).map(({ ms }) => ms);
  return (measure) =>
    Object.fromEntries(Object.keys(subjects).map((subject) => [subject, samplesOf(measure, subject)]));
}
