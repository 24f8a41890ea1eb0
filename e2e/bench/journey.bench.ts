import { join } from 'node:path';
import { setLock } from '../../src/engine/campaign/referee-commands';
import { prepareHex } from '../../src/engine/journey/prepare-commands';
import { setByHand } from '../../src/engine/play/set-by-hand';
import { expect, openApp, TAP_GUARD_MS } from '../support/app';
import { journeyFile, squareOf } from '../support/journey-file';
import { appWithEntries, appWithJourney } from './campaigns';
import { type Lab, test, timeTap } from './lab';
import { compare } from './report';

const SLOWDOWN = 4;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 10);
const WARM_UP_ROUNDS = 1;
/** The map has the hexes of its view, for the party's present hex. */
const mapAt = (label: string): string => `.journey-map[aria-busy=false][data-hex="${label}"]`;

/** The map has glided to the party, and has drawn all that it sees. */
const horizonAt = (label: string): string => `${mapAt(label)} [data-drawn-at="${label}"]`;

/** Three moves that uncover a hex, the last of them a summit, and three back over known land. */
const SUMMIT = '5047';
const NEW_LAND = ['5049', '5048', SUMMIT];
const KNOWN_LAND = ['5048', '5049', '5050'];

/** The summit is reached by day under a clear sky, so the party sees as far as it ever can. */
const CLEAR_VIEW = [
  setByHand({ weather: 1, wind: 1 }),
  setLock('weather', true),
  setLock('wind', true),
  prepareHex({ column: 50, row: 47 }, { elevation: 7 }),
];

type Times = Record<'open' | 'uncover' | 'horizon' | 'known', number[]>;

/** Both begin with the same hundred hexes, so the same land is on screen. */
async function appWithHexes(lab: Lab, side: number): Promise<string> {
  const stops = side > 10 ? [...squareOf(10), ...squareOf(side)] : squareOf(side);
  const file = await journeyFile(join(lab.scratch, `journey-${side}.txt`), stops, 1, CLEAR_VIEW);
  return appWithJourney(lab, file, side * side);
}

async function timeButton({ tab }: Lab, name: string, result: string, text?: string): Promise<number> {
  // Long enough for the map to finish its glide, and draw what that brought into view.
  await tab.waitForTimeout(2 * TAP_GUARD_MS);
  return timeTap(tab, tab.getByRole('button', { name, exact: true }), result, text);
}

async function start({ tab }: Lab, url: string): Promise<void> {
  await tab.goto('about:blank');
  await openApp(tab, url);
  await tab.waitForTimeout(2 * TAP_GUARD_MS);
}

async function travel(lab: Lab, url: string): Promise<Times> {
  await start(lab, url);
  const times: Times = { open: [], uncover: [], horizon: [], known: [] };
  times.open.push(await timeTap(lab.tab, lab.tab.getByRole('link', { name: 'Map' }), mapAt('5050')));
  for (const label of NEW_LAND.slice(0, -1)) times.uncover.push(await timeButton(lab, 'North', mapAt(label)));
  const countSeen = async (): Promise<number> =>
    Number(await lab.tab.getByTestId('seen-count').textContent());
  const seenBelow = await countSeen();
  times.horizon.push(await timeButton(lab, 'North', horizonAt(SUMMIT)));
  expect(await countSeen()).toBeGreaterThan(seenBelow + 5);
  for (const label of KNOWN_LAND) times.known.push(await timeButton(lab, 'South', mapAt(label)));
  for (const label of ['5050', ...NEW_LAND, ...KNOWN_LAND].reverse().slice(1))
    await timeButton(lab, 'Undo', mapAt(label));
  return times;
}

async function tapsOnDraw(lab: Lab, url: string): Promise<number[]> {
  await start(lab, url);
  const count = lab.tab.getByTestId('draw-count');
  const times = [];
  while (times.length < NEW_LAND.length) {
    const next = String(Number(await count.textContent()) + 1);
    times.push(await timeButton(lab, 'Draw', '[data-testid=draw-count]', next));
  }
  return times;
}

test('a journey of 10,000 hexes against one of 100', async ({ lab }) => {
  const plain = (await appWithEntries(lab, 100)).url;
  const maps = [
    { name: '100 hexes', url: await appWithHexes(lab, 10), visits: [] as Times[] },
    { name: '10,000 hexes', url: await appWithHexes(lab, 100), visits: [] as Times[] },
  ];
  const draws: number[] = [];
  await lab.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const taps = await tapsOnDraw(lab, plain);
    if (round >= 0) draws.push(...taps);
    for (const { url, visits } of round % 2 === 0 ? maps : maps.toReversed()) {
      const times = await travel(lab, url);
      if (round >= 0) visits.push(times);
    }
  }
  await lab.devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });

  const samples = (measure: keyof Times): Record<string, number[]> =>
    Object.fromEntries(maps.map(({ name, visits }) => [name, visits.flatMap((times) => times[measure])]));
  compare('Opening the map', samples('open'), 1.2);
  compare('Move to a new hex', samples('uncover'), 1.2);
  compare('Move to a summit, with its horizon', samples('horizon'), 1.2);
  compare('Move to a known hex', samples('known'), 1.2);
  compare(
    'Against Draw',
    {
      'a tap on Draw': draws,
      'a move': samples('uncover')['10,000 hexes'] ?? [],
    },
    2,
  );
});
