// The symbols of wild country. Each is path text in relative moves from the spot where it stands.

import { noise } from '../../engine/geometry/noise';
import { between, minus, type Point } from '../../engine/geometry/point';
import { itemAt, range } from '../../engine/lists';
import {
  BROADLEAVES,
  BUSHES,
  FIR,
  type Glyph,
  GRASS_TUFTS,
  inSizes,
  REED_TUFTS,
  ROCKS,
  WAVES,
} from '../map/glyphs';
import { formatPoint, roundToTenth } from '../pen';
import type { Ink, Inking } from './inks';

export type MapSymbol = [ink: Ink, path: string][];

export function stand(inking: Inking, symbol: MapSymbol, at: Point, rank = 0): void {
  const move = `M${formatPoint(at)}`;
  for (const [ink, path] of symbol) inking.add(ink, move + path, rank);
}

/** The field map's glyphs, smaller and in this map's inks. */
function borrowed(glyphs: Glyph[], inks: Partial<Record<keyof Glyph, Ink>>, ...sizes: number[]): MapSymbol[] {
  return inSizes(glyphs, ...sizes).map((glyph) =>
    Object.entries(inks).flatMap(([part, ink]): MapSymbol => {
      const path = glyph[part as keyof Glyph];
      return path ? [[ink, path]] : [];
    }),
  );
}

const TREE_INKS = { shadow: 'shadow', stem: 'trunk', body: 'crown', light: 'crownLight' } as const;
const SUNLIT = { ...TREE_INKS, light: 'crownSun' } as const;

export const SYMBOLS = {
  broadleaf: borrowed(BROADLEAVES, TREE_INKS, 0.84, 0.98),
  sunlitTree: borrowed(BROADLEAVES, SUNLIT, 0.8, 0.92),
  loneTree: borrowed(BROADLEAVES, SUNLIT, 0.56, 0.66),
  fir: borrowed([FIR], TREE_INKS, 0.76, 0.86, 0.96),
  bush: borrowed(BUSHES, { stem: 'grass', body: 'crown', light: 'crownSun' }, 0.6),
  rock: borrowed(ROCKS.slice(4, 7), { shadow: 'shadow', body: 'boulder' }, 0.6),
  reeds: borrowed(REED_TUFTS, { shadow: 'puddle', stem: 'reed', detail: 'ripple' }, 0.8),
  grass: borrowed(GRASS_TUFTS, { stem: 'grass' }, 1),
  wave: borrowed(WAVES, { stem: 'ripple' }, 0.8),
};

/** Lines through points, as relative moves. */
function traced(...lines: Point[][]): string {
  let pen = { x: 0, y: 0 };
  const step = (point: Point): string => {
    const [from, to] = [pen, { x: roundToTenth(point.x), y: roundToTenth(point.y) }];
    pen = to;
    return formatPoint(minus(to, from));
  };
  return lines.map((line) => `m${line.map(step).join(' ')}`).join('');
}

/** The point of a falling line that is level with `y`. */
function levelWith(line: Point[], y: number): Point {
  const index = Math.max(
    1,
    line.findIndex((point) => point.y >= y),
  );
  const [above, below] = [itemAt(line, index - 1), itemAt(line, index)];
  return between(above, below, (y - above.y) / (below.y - above.y));
}

function peak(seed: number, width: number, height: number, isSnowy: boolean): MapSymbol {
  const luck = (index: number): number => noise(seed, index) - 0.5;
  const top = { x: luck(0) * width * 0.16, y: -height };
  const flank = (side: number): Point[] => {
    const shoulder = 0.42 + 0.3 * luck(side + 2);
    const at = (out: number, down: number): Point => ({
      x: top.x + ((side * width) / 2 - top.x) * out,
      y: -height * (1 - down),
    });
    const notch = luck(side + 5) > 0 ? -0.06 : 0.04;
    return [
      top,
      at(0.13, 0.13),
      at(shoulder * 0.8, shoulder),
      at(shoulder * 0.8 + 0.13, shoulder + notch),
      at(0.76, 0.82),
      at(1, 1),
    ];
  };
  const [west, east] = [flank(-1), flank(1)];
  const ridge = range(0, 5).map((step) => ({
    x: top.x + (step && width * ((step % 2 ? -0.035 : 0.045) + 0.07 * luck(step + 10) + step * 0.008)),
    y: -height + (step * (height + 2.5)) / 5,
  }));
  const hachures = range(1, Math.floor(height / 2.6)).map((step) => {
    const y = -height + step * 2.3;
    const from = levelWith(east, y);
    const reach = (from.x - levelWith(ridge, y).x) * (0.42 + 0.4 * luck(step + 20));
    return [from, { x: from.x - reach * 0.8, y: y + reach * 0.75 }];
  });
  const gully = levelWith(west, -height * 0.5);
  const snowLine = -height * 0.56;
  const [left, right] = [levelWith(west, snowLine), levelWith(east, snowLine)];
  const fringe = range(0, 6).map((step) => {
    const { x, y } = between(right, left, step / 6);
    return { x, y: y + (step % 2 ? 3 + 3 * luck(step + 30) : 0) };
  });
  const above = (line: Point[]): Point[] => line.filter(({ y }) => y < snowLine);
  const foot = itemAt(ridge, 5);
  return [
    ['peak', `${traced([...west.toReversed(), ...east, foot])}z`],
    ['snow', isSnowy ? `${traced([...above(west).reverse(), ...above(east), ...fringe])}z` : ''],
    ['peakShade', `${traced([...east, ...ridge.toReversed()])}z`],
    [
      'hachure',
      traced(ridge, ...hachures, [
        { x: gully.x + 2, y: gully.y + 1 },
        { x: gully.x + 1, y: gully.y * 0.55 },
        { x: gully.x + 2.4, y: gully.y * 0.3 },
      ]),
    ],
    ['skyline', traced([...west.toReversed(), ...east.slice(1)])],
  ].filter(([, path]) => path) as MapSymbol;
}

function hill(seed: number, width: number, height: number): MapSymbol {
  const lean = (noise(seed, 0) - 0.5) * 0.5;
  const at = (share: number): Point => ({
    x: (share - 0.5 + lean * share * (1 - share)) * width,
    y: -height * Math.sin(Math.PI * share) ** 1.35,
  });
  const skyline = range(0, 12).map((step) => at(step / 12));
  const hachures = [0.6, 0.68, 0.76, 0.84].map((share) => {
    const { x, y } = at(share);
    return [
      { x, y: y + 0.6 },
      { x: x + y * 0.22, y: y * 0.3 + 0.6 },
    ];
  });
  const flank = [
    { x: width * 0.06, y: 1.2 },
    { x: width * 0.12, y: -height * 0.45 },
  ];
  return [
    ['hill', `${traced([...skyline, { x: 0, y: 1.4 }])}z`],
    ['hillShade', `${traced([...skyline.slice(6), ...flank])}z`],
    [
      'hillLine',
      traced(
        skyline,
        ...hachures,
        skyline.slice(3, 11).map(({ x, y }) => ({ x: x + 0.2, y: y + 0.3 })),
      ),
    ],
  ];
}

export interface Landform {
  width: number;
  height: number;
  symbols: MapSymbol[];
}

function landform(
  width: number,
  height: number,
  draw: (seed: number, width: number, height: number) => MapSymbol,
): Landform {
  const symbols = range(1, 8).map((seed) =>
    draw(seed + width, width * (0.9 + 0.2 * noise(seed, 50)), height * (0.85 + 0.3 * noise(seed, 51))),
  );
  return { width, height, symbols };
}

export const LANDFORMS = {
  highPeak: landform(52, 38, (...sizes) => peak(...sizes, true)),
  snowyCrag: landform(32, 23, (...sizes) => peak(...sizes, true)),
  peak: landform(42, 26, (...sizes) => peak(...sizes, false)),
  crag: landform(25, 15, (...sizes) => peak(...sizes, false)),
  hill: landform(29, 10.5, hill),
  knoll: landform(19, 6.5, hill),
  swell: landform(22, 3.6, hill),
};
