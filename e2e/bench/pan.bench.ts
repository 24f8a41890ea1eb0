import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '../support/app';
import { journeyFile, squareOf } from '../support/journey-file';
import { appWithJourney } from './campaigns';
import { type Lab, test } from './lab';
import { report } from './report';

const SLOWDOWN = 4;
const HEXES = 132;
const FRAME_MS = 16;
const STEPS_A_DRAG = 30;
const BETWEEN_DRAGS_MS = 300;

/** In pixels. From the party at the north edge they go round the map, and end where they began. */
const [SOUTH, NORTH, EAST, WEST] = [
  { x: 0, y: -120 },
  { x: 0, y: 120 },
  { x: -200, y: 0 },
  { x: 200, y: 0 },
];
const TOUR = [SOUTH, EAST, SOUTH, SOUTH, SOUTH, SOUTH, WEST, WEST, NORTH, NORTH, NORTH, NORTH, EAST, NORTH];

async function drag({ devtools }: Lab, middle: { x: number; y: number }, by: typeof middle): Promise<void> {
  const touch = (type: 'touchStart' | 'touchMove', share: number): Promise<unknown> =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: middle.x + by.x * (share - 0.5), y: middle.y + by.y * (share - 0.5) }],
    });
  await touch('touchStart', 0);
  // A finger does not wait for the page.
  const moves = [];
  for (let step = 1; step <= STEPS_A_DRAG; step++) {
    moves.push(touch('touchMove', step / STEPS_A_DRAG));
    await sleep(FRAME_MS);
  }
  await Promise.all([
    ...moves,
    devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  ]);
}

/** The length of every frame of a tour, those between its drags too, over land that the page has not yet drawn. */
async function timeTour(lab: Lab, zoomsOut: number): Promise<number[]> {
  const { tab, devtools } = lab;
  await tab.reload();
  await expect(tab.locator('.journey-map')).toHaveAttribute('aria-busy', 'false');
  for (let zoom = 0; zoom < zoomsOut; zoom++) await tab.getByRole('button', { name: 'Zoom out' }).click();
  await sleep(1000);
  const box = await tab.locator('.hex-map-window').boundingBox();
  if (!box) throw new Error('The map is not on the screen.');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const frames = await tab.evaluateHandle(() => {
    const times: number[] = [];
    requestAnimationFrame(function note(time) {
      times.push(time);
      requestAnimationFrame(note);
    });
    return times;
  });
  // Clear of the map's buttons, and of a meeting's banner.
  const middle = { x: box.x + 150, y: box.y + 70 };
  const shrink = 1.5 ** zoomsOut;
  for (const { x, y } of TOUR) {
    await drag(lab, middle, { x: x / shrink, y: y / shrink });
    await sleep(BETWEEN_DRAGS_MS);
  }
  const times = await frames.jsonValue();
  // A drag that missed the map would have scrolled the page instead.
  expect(await tab.locator('.hex-map-window').boundingBox()).toEqual(box);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return times.slice(1).map((time, index) => time - (times[index] ?? time));
}

test('panning a map of 132 hexes', async ({ lab }) => {
  const file = await journeyFile(join(lab.scratch, 'pan.txt'), squareOf(12).slice(0, HEXES));
  await appWithJourney(lab, file, HEXES);
  for (const [view, zoomsOut] of Object.entries({ 'As opened': 0, 'Zoomed out': 2 })) {
    const frames = await timeTour(lab, zoomsOut);
    const late = frames.filter((ms) => ms > 34);
    report(`${view}, frames over 34 ms, of ${frames.length}`, (100 * late.length) / frames.length, '%', 1);
    report(`${view}, longest frame`, Math.max(...frames), 'ms', 100);
  }
});
