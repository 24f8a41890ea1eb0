import { drawCount, TAP_GUARD_MS } from '../support/app';
import { type Lab, timeTap } from './lab';

const SLOWDOWN = 4;
const ROUNDS = 30;
const TAPS_A_ROUND = 3;
/** Chromium keeps compiled code only after a script's first few runs. */
const WARM_UP_ROUNDS = 3;

/** For each measure, the samples of each subject. */
type Samples = Record<'start' | 'live' | 'tap' | 'afterwards', Record<string, number[]>>;

async function visit(
  { tab }: Lab,
  url: string,
  taps: number,
): Promise<Record<'start' | 'live' | 'tap', number[]>> {
  await tab.goto('about:blank');
  await tab.goto(url);
  const [start, live] = await tab.evaluate(() => Promise.all([stopwatch.started, stopwatch.live]));
  const times = { start: [Number(start)], live: [Number(live)], tap: [] as number[] };
  const draw = tab.getByRole('button', { name: 'Draw', exact: true });
  while (times.tap.length < taps) {
    const next = String((await drawCount(tab)) + 1);
    await tab.waitForTimeout(TAP_GUARD_MS);
    times.tap.push(await timeTap(tab, draw, '[data-testid=draw-count]', next));
  }
  // A player reads the last scene before leaving, and meanwhile the app keeps its copy of the screen.
  await tab.waitForTimeout(TAP_GUARD_MS);
  return times;
}

/**
 * Starts each subject and taps Draw, on a slowed processor. They take turns, and swap places every round, so
 * that whatever else the machine is doing falls on both. `afterwards` times one more thing on each visit.
 */
export async function takeTurns(
  lab: Lab,
  subjects: Record<string, string>,
  afterwards?: () => Promise<number>,
): Promise<Samples> {
  const order = Object.entries(subjects);
  const none = (): Record<string, number[]> => Object.fromEntries(order.map(([name]) => [name, []]));
  const samples = { start: none(), live: none(), tap: none(), afterwards: none() };
  await lab.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [name, url] of order.reverse()) {
      const { start, live, tap } = await visit(lab, url, round < 0 ? 1 : TAPS_A_ROUND);
      const last = afterwards ? [await afterwards()] : [];
      if (round < 0) continue;
      samples.start[name]?.push(...start);
      samples.live[name]?.push(...live);
      samples.tap[name]?.push(...tap);
      samples.afterwards[name]?.push(...last);
    }
  }
  await lab.devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return samples;
}
