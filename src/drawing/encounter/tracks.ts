// A field guide's plate: the trail that a creature leaves, coming towards the reader's right.
import type { Track } from '../../engine/encounter/creatures/creature';
import { range } from '../../engine/lists';
import { type Drawn, type Shape, shape } from '../shape';
import type { EncounterPalette } from './pictures';

function oval(x: number, y: number, rx: number, ry: number, turn = 0): Shape {
  return shape('ellipse', { rx, ry, transform: `translate(${x} ${y}) rotate(${turn})` });
}

function solid(d: string): Shape {
  return shape('path', { d });
}

function stroke(d: string, width: number): Shape {
  return shape('path', {
    d,
    fill: 'none',
    stroke: 'currentColor',
    'stroke-width': width,
    'stroke-linecap': 'round',
  });
}

function mirrored(...half: Shape[]): Drawn {
  return [half, shape('g', { transform: 'scale(-1 1)' }, half)];
}

/** Each is about 30 units long, and points up. */
const PRINTS: Record<Track, Drawn> = {
  paw: [
    solid('M0 0c4 0 5 4 8 7s0 8-4 7-4-1-8 0-7-4-4-7 4-7 8-7z'),
    mirrored(oval(4, -7.5, 3, 5, 8), oval(10.5, -1, 2.7, 4.4, 24), solid('M4 -13.5l1.2-4 .8 4.2z')),
  ],
  hoof: mirrored(solid('M2-15c6 4 10 15 8 22-1 5-8 5-8.5 0-.5-6 1.5-12 .5-22z'), oval(7, 16, 1.8, 2.6, -20)),
  boot: [
    solid('M-1-17c6 0 8 7 7 13-.4 3-1.5 5-1.5 8h-9c0-4-2-6-2-11 0-6 2-10 5.5-10z'),
    solid('M-4.5 7h9v6c0 6-9 6-9 0z'),
  ],
  foot: [
    solid('M-6-7c3-3 11-1 13 3 1 5-2 9-2 15 0 8-10 8-10 1 0-4 3-6 2-9s-6-6-3-10z'),
    oval(-4.8, -13, 2.7, 3.5),
    oval(0.3, -13.2, 1.8, 2.5, 8),
    oval(4, -11.8, 1.6, 2.2, 18),
    oval(7.2, -9.3, 1.5, 2, 30),
  ],
  claw: solid(
    'M0-18c3 6 3 12 3 17 3-4 6-7 11-9-1 8-6 12-9 17-1 4-2 7-5 9-3-2-4-5-5-9-3-5-8-9-9-17 5 2 8 5 11 9 0-5 0-11 3-17z',
  ),
  feather: [
    solid(
      'M3-20c4 7 4 13 3 17l-3 2 2.5 1c-1 5-3 9-6.5 11 1-11 2-21 4-31zM1.5-19c-7 6-9 12-8.5 17l3 2-2.6 1c.6 4 2 8 4.2 10 .4-10 1.4-20 3.9-30z',
    ),
    stroke('M-1.7 9q-.5 6 .2 11', 1.3),
  ],
  scuttle: mirrored(stroke('M4-9l6-7M5 0l8-2M4 9l7 5', 2.4), oval(0, -5, 1, 2.5), oval(0, 6, 1, 2.5)),
  slither: stroke('M-2-18c14 4 12 13 2 18s-12 14 2 18', 4.5),
  ripple: [
    oval(0, 0, 3, 1.2),
    stroke('M-9 0a9 4 0 1 0 18 0 9 4 0 1 0-18 0', 2),
    stroke('M-6-7.5c-15 2-15 13 0 15M6-7.5c15 2 15 13 0 15', 1.3),
  ],
  wisp: shape('path', {
    'fill-rule': 'evenodd',
    d: 'M1-17c8 0 10 7 9 14s0 12 3 17q-5 0-7-4-1 5-5 7-3-3-3-7-4 5-11 4c5-5 5-11 5-18s2-13 9-13zM-2-11a1.7 3 0 1 0 .1 0zM4.5-11a1.7 3 0 1 0 .1 0z',
  }),
};

/** Walkers leave prints to left and right. */
const STRADDLE: Partial<Record<Track, number>> = {
  paw: 9,
  hoof: 9,
  boot: 10,
  foot: 10,
  claw: 10,
  feather: 7,
  ripple: 9,
  wisp: 5,
};

/** These are seen from the side, and do not turn with the trail. */
const UPRIGHT: readonly Track[] = ['ripple', 'wisp'];

const WIDTH = 320;
const HEIGHT = 72;
const STEPS = 7;

function trail(track: Track): Shape[] {
  return range(0, STEPS - 1).map((step) => {
    const along = step / (STEPS - 1);
    const side = step % 2 === 0 ? 1 : -1;
    const x = 22 + along * (200 + along * 66);
    const y = 36 - Math.sin(along * 5.5 + 2.6) * 5 + side * (STRADDLE[track] ?? 0);
    const size = 0.62 + along * 0.58;
    const heading = UPRIGHT.includes(track) ? 0 : 90 - Math.cos(along * 5.5 + 2.6) * 9 + side * 5;
    const transform = `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${heading.toFixed(1)}) scale(${(size * side).toFixed(2)} ${size.toFixed(2)})`;
    return shape('g', { transform, opacity: (0.22 + along * 0.78).toFixed(2) }, PRINTS[track]);
  });
}

export function tracksPicture(track: Track, { ink }: EncounterPalette): Shape {
  return shape(
    'svg',
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
    shape('g', { color: ink, fill: 'currentColor' }, trail(track)),
  );
}
