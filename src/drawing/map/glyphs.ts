// The small symbols. A glyph is one piece of path text for each ink, in relative moves from the spot where
// it stands, so that placing it is no more than joining strings. Light falls from the northwest.

import { noise } from '../../engine/geometry/noise';
import type { Point } from '../../engine/geometry/point';
import { itemAt, range } from '../../engine/lists';
import { roundToTenth } from '../pen';

export interface Glyph {
  shadow?: string;
  /** Trunks, stalks and specks. */
  stem?: string;
  body?: string;
  light?: string;
  /** Fruit, a paler crown, or a glint of water. */
  detail?: string;
}

/** A tree's crown, as a ring of lobes. */
function foliage(centre: Point, radius: number, lobes: number, seed: number, squash = 0.92): string {
  const at = (step: number, reach: number): Point => {
    const angle = (2 * Math.PI * (step + noise(seed, 0))) / lobes;
    return {
      x: roundToTenth(centre.x + Math.cos(angle) * reach),
      y: roundToTenth(centre.y + Math.sin(angle) * reach * squash),
    };
  };
  const notches = range(0, lobes - 1).map((step) => at(step, radius * (0.72 + 0.16 * noise(seed, step, 1))));
  const arcs = notches.map((from, step) => {
    const [tip, to] = [at(step + 0.5, radius * 1.28), itemAt(notches, (step + 1) % lobes)];
    return [tip.x - from.x, tip.y - from.y, to.x - from.x, to.y - from.y].map(roundToTenth).join(' ');
  });
  return `m${itemAt(notches, 0).x} ${itemAt(notches, 0).y}q${arcs.join(' ')}z`;
}

function resized(glyph: Glyph, factor: number): Glyph {
  // Spaces and leading zeros are removed, since a wood repeats this text many hundreds of times.
  const resize = (path: string): string =>
    path
      .replace(/ ?(-?\d*\.?\d+)/g, (_, size) => ` ${roundToTenth(Number(size) * factor)}`)
      .replace(/\b0\./g, '.')
      .replace(/ (?=-)|([a-z]) /g, '$1');
  const parts = Object.entries(glyph).map(([ink, path]) => [ink, resize(path)]);
  return Object.fromEntries(parts);
}

export function inSizes(glyphs: Glyph[], ...factors: number[]): Glyph[] {
  return factors.flatMap((factor) => glyphs.map((glyph) => resized(glyph, factor)));
}

function broadleaf(seed: number): Glyph {
  return {
    shadow: 'm-2 6c0-3 9-3 9-.6s-9 2.6-9 .6z',
    stem: 'm0 2v4',
    body: foliage({ x: 0, y: -0.8 }, 5, 7, seed),
    light: foliage({ x: -0.9, y: -1.8 }, 3.4, 5, seed + 50),
  };
}

function withHighlight({ light, ...tree }: Glyph): Glyph {
  return { ...tree, detail: light };
}

export const FIR: Glyph = {
  shadow: 'm-2 6c0-3 8-3 8-.6s-8 2.6-8 .6z',
  stem: 'm0 2v4',
  body: 'm0-8l2.3 4-1 0 2.2 3.6-1.1 0 2.1 3.6q-4.5 1.4-9 0l2.1-3.6-1.1 0 2.2-3.6-1 0z',
  light: 'm0-7.4l-.2 10.6-3.6-.4 2.1-3.6-1.1 0 2.2-3.6-1 0z',
};

export const BROADLEAVES = range(1, 4).map(broadleaf);

export const FOREST_TREES = inSizes(
  [...BROADLEAVES, ...BROADLEAVES.slice(2).map(withHighlight), FIR],
  0.95,
  1.1,
  1.25,
);
export const TREES = inSizes(BROADLEAVES, 0.76, 0.86, 0.96);
export const FRUIT_TREES = inSizes(
  BROADLEAVES.map((tree) => ({ ...tree, detail: 'm-2.2-1h.1m3-2h.1m1 3.4h.1' })),
  0.72,
);

export const HEDGE = inSizes(
  range(1, 5).map((seed) => ({
    body: foliage({ x: 0, y: 0 }, 1.5 + 0.25 * seed, 5, seed),
    light: foliage({ x: -0.4, y: -0.5 }, 1.2, 3, seed),
  })),
  1.1,
);

export const BUSHES = inSizes(
  [
    {
      body: 'm-4 1.6q-1.4-2.8 1.4-3 .6-2.8 3.2-1.4 2.4-.6 2.4 1.8 2.2.6 1 2.6z',
      light: 'm-3.4.6q-.6-1.6 1.3-1.6.6-2.4 2.7-1.2.6 2.4-4 2.8z',
      stem: 'm-5.4 2h10.8',
    },
    {
      body: 'm-3.2 1.6q-1.6-3 1.2-3.4 1.8-2.4 3.4.2 3 .2 1.8 3.2z',
      light: 'm-2.8.6q-.6-1.8 1.1-1.9 1.3-1.7 2.4-.2-.4 2-3.5 2.1z',
      stem: 'm-4.2 2h9.6m-1 0l1-2.6',
    },
    { stem: 'm0 2v-4.4m0 4.4l-2.6-3.4m2.6 3.4l2.6-3.4m-1.3 1.7l1.9-.1m-4.5.1l-1.9-.1' },
  ],
  0.8,
  0.95,
  1.1,
);

export const ROCKS = inSizes(
  [
    {
      shadow: 'm-3 2.6l8.6 0 .6-1.4-4-1.2z',
      body: 'm-4 2l.8-3.2 2.6-1.8 2.8 1 1.8 4z',
      light: 'm-4 2l.8-3.2 2.6-1.8 1.4 2.2-.8 2.8z',
      stem: 'm-6.4 2.6h.1m12 1.6h.1',
    },
    {
      shadow: 'm-4 2.6l10 0 .6-1.4-4-1.2z',
      body: 'm-4.6 2l1-3.6 3-.8 1.6 2.6 2.2-.8 1.6 2.6z',
      light: 'm-4.6 2l1-3.6 3-.8-.6 4.4zm5.2 0l.6-1.8 2-.7-.4 2.5z',
    },
    {
      body: 'm-2 1l.8-2 2-.4 1.2 2.4z',
      light: 'm-2 1l.8-2 2-.4-.6 2.4z',
      stem: 'm-4 3h.1m7.6-.6h.1m.8-4h.1',
    },
    { stem: 'm-3 1h.1m2.4-3h.1m1 4h.1m2.6-2.4h.1' },
  ],
  0.75,
  1,
  1.2,
);

export const CRAGS = inSizes(
  [
    {
      body: 'm-7 4l3-6 1.4.8 2.6-6.8 2.6 5.4 1.2-.6 3.2 7.2z',
      light: 'm-7 4l3-6 1.4.8 2.6-6.8.4 5-1.6 3 .8 4z',
    },
    { body: 'm-7 4l4-10 2.8 4.2 2-2.6 5.2 8.4z', light: 'm-7 4l4-10 .6 5-1.2 5zm7-5.6l1.8-2.6.4 4.6z' },
  ],
  0.85,
  1.05,
);

export const REED_TUFTS = inSizes(
  [
    {
      stem: 'm0 1.4v-5.4m-1.2 5.4q0-2.4-1.2-4m3.6 4q0-2.4 1.2-4m-4.8 4l-1.6-2.2m6.4 2.2l1.6-2.2',
      detail: 'm-5.4 1.8h10.8m-8 1.7h5.4',
    },
    { stem: 'm0 1.4v-4.6m-1.1 4.6l-1.3-3m3.5 3l1.3-3', detail: 'm-4 1.8h8' },
    { detail: 'm-5-.6h6.4m-3.4 1.9h7' },
    {
      shadow: 'm-7 1q0-2.4 5-2.4 3-1.4 7-.4t2 3q-2 2-7 1.8t-7-2z',
      stem: 'm3 0v-4m-1 4l-1-2.6m3 2.6l1-2.6',
      detail: 'm-4.4 1h4.6',
    },
  ],
  0.85,
  1.05,
);

export const WAVES: Glyph[] = [
  { stem: 'm-5 0q2 0 2.5-1.4.5 1.4 2.5 1.4t2.5-1.4q.5 1.4 2.5 1.4' },
  { stem: 'm-3 0q2.4 0 3-1.4.6 1.4 3 1.4' },
];

export const GRASS_TUFTS: Glyph[] = [
  { stem: 'm0 0v-2.4m-1 2.4l-.8-1.6m2.8 1.6l.8-1.6' },
  { stem: 'm0 0l-.5-2m1.5 2l.6-1.6' },
  { stem: 'm0 0h.1m2.4.8h.1' },
];

export const LONG_GRASS = inSizes(
  [
    { stem: 'm0 0v-4.2m-1.1 4.2q-.1-2-1.4-3.2m3.6 3.2q.1-2 1.5-3.3m-4.8 3.3l-1.3-1.5m5.7 1.5l1.3-1.5' },
    { stem: 'm0 0q0-2.4.9-3.8m-2 3.8q0-1.6-1-2.7m3.2 2.7q.2-1.4 1.4-2.2' },
    { stem: 'm0 0l-.6-2.6m1.7 2.6l.7-2.2' },
  ],
  0.85,
  1.1,
);

export const FLOWERS: Glyph[] = [
  { detail: 'm0 0h.1m2.6 1.2h.1m-4.4 1.4h.1' },
  { detail: 'm0 0h.1m3 -1h.1m-1 3h.1m-5-1h.1' },
  { detail: 'm0 0h.1m2.4-1.4h.1' },
];
