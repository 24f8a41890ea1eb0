// Every ink of the journey's map, in the order that they go on the paper. All that is drawn in one ink is one
// path, so a view has few elements however much it shows.
import { MAP_PALETTES } from '../map/palette';
import { fill, layers, outlined, pathShape, stroke } from '../pen';
import type { Attributes, Drawn } from '../shape';

const LIGHT = {
  ...MAP_PALETTES.light,
  /** From Deep Valley to High Mountains. */
  elevations: ['#bfcf98', '#cfd9a2', '#dfe3ae', '#ebe3b2', '#e8d6a4', '#d8c4a0', '#c6b8a4'],
  unexplored: '#f6edd5',
  halo: '#f8f1d8',
  hill: '#f0e2b4',
  peak: '#f1e8d2',
  peakShade: '#4d4038',
  peakInk: '#4a3520',
  snow: '#ffffff',
  thatch: '#b98f52',
  crown: '#628352',
  crownLight: '#8ca964',
  crownSun: '#b0c276',
  hillInk: '#54391c',
  wall: '#fbf3dc',
  highway: '#713614',
  shallows: '#83bbcd',
  sand: '#f5e7b8',
  pencil: '#8b7a5c',
  sketch: '#f1ebcb',
  sketchWater: '#d6e5da',
  forestInk: '#23401f',
};

export type JourneyPalette = typeof LIGHT;

const DARK: JourneyPalette = {
  ...MAP_PALETTES.dark,
  elevations: ['#27331f', '#2f3a26', '#39402a', '#43442c', '#4e472f', '#584a34', '#5e5142'],
  unexplored: '#1b1915',
  halo: '#1b1915',
  hill: '#5f5436',
  peak: '#958a76',
  peakShade: '#0d0a08',
  peakInk: '#17120c',
  snow: '#dfdcd4',
  thatch: '#a8854e',
  crown: '#385433',
  crownLight: '#587a49',
  crownSun: '#749052',
  hillInk: '#cfb47e',
  wall: '#d8ccb0',
  highway: '#e0bd80',
  shallows: '#3b6a7e',
  sand: '#6b6040',
  pencil: '#a3977a',
  sketch: '#28281d',
  sketchWater: '#253c43',
  forestInk: '#cfe2ac',
};

export const JOURNEY_PALETTES = { light: LIGHT, dark: DARK };

function flatInks(palette: JourneyPalette, boldness = 1) {
  const tint = (elevation: number): Attributes => fill(palette.elevations[elevation - 1] ?? palette.ground);
  return {
    wideFringe: stroke(palette.furrow, 26, 0.05),
    fringe: stroke(palette.furrow, 12, 0.07),
    sketch: fill(palette.sketch),
    sketchLow: fill(palette.elevations[0] ?? '', 0.3),
    sketchHigh: fill(palette.elevations[5] ?? '', 0.3),
    sketchPeaks: fill(palette.elevations[6] ?? '', 0.25),
    sketchMarsh: fill(palette.marsh, 0.16),
    sketchWoods: fill(palette.woodland, 0.26),
    pencilMark: stroke(palette.pencil, 0.5, 0.75),
    elevation1: tint(1),
    elevation2: tint(2),
    elevation3: tint(3),
    elevation4: tint(4),
    elevation5: tint(5),
    elevation6: tint(6),
    elevation7: tint(7),
    sunnySide: fill(palette.gleam, 0.16),
    shadySide: fill(palette.shade, 0.07),
    steepSide: fill(palette.shade, 0.07),
    contour: stroke(palette.contour, 0.4, 0.3),
    marsh: fill(palette.marsh, 0.34),
    woodland: fill(palette.woodland, 0.62),
    sand: fill(palette.sand, 0.9),
    paleCrop: { ...fill(palette.crops[0] ?? ''), ...stroke(palette.furrow, 0.4, 0.8) },
    greenCrop: { ...fill(palette.crops[1] ?? ''), ...stroke(palette.furrow, 0.4, 0.8) },
    darkCrop: { ...fill(palette.crops[2] ?? ''), ...stroke(palette.furrow, 0.4, 0.8) },
    furrow: stroke(palette.furrow, 0.3, 0.45),
    grass: stroke(palette.grass, 0.55),
    puddle: fill(palette.water, 0.9),
    reed: stroke(palette.reed, 0.5),
    shore: stroke(palette.waterInk, 1.3 * boldness),
    sketchWater: fill(palette.sketchWater),
    water: fill(palette.shallows),
    river: fill(palette.shallows),
    deep: fill(palette.water),
    ripple: stroke(palette.waterInk, 0.4, 0.7),
    swell: stroke(palette.waterInk, 0.4, 0.35),
    unmappedRiver: stroke(palette.waterInk, 1.1, 0.8, '2 2.6'),
    frontier: stroke(palette.softInk, 0.8, 0.75),
    hatching: stroke(palette.softInk, 0.45, 0.5),
    verge: stroke(palette.highway, 1.5 + 1.5 * boldness),
    road: stroke(palette.road, 1.7),
    bridge: stroke(palette.ink, 0.8),
    shadow: fill(palette.shadow, 0.18),
    boulder: outlined(palette.rockShade, palette.outline, 0.3),
    trunk: stroke(palette.trunk, 0.8),
  };
}

/** These are drawn in ranks from the north, so that nearer things hide those behind. */
function standingInks(palette: JourneyPalette) {
  return {
    sketchBody: fill(palette.sketch, 0.85),
    sketchShade: fill(palette.pencil, 0.2),
    sketchCrown: { ...fill(palette.sketch), ...stroke(palette.forestInk, 0.5, 0.45) },
    pencil: stroke(palette.pencil, 0.6, 0.85),
    hill: fill(palette.hill),
    peak: fill(palette.peak),
    snow: fill(palette.snow),
    hillShade: fill(palette.shade, 0.26),
    hillLine: stroke(palette.hillInk, 0.55, 0.9),
    peakShade: fill(palette.peakShade, 0.46),
    hachure: stroke(palette.peakInk, 0.5, 0.85),
    skyline: stroke(palette.peakInk, 1),
    crown: outlined(palette.crown, palette.leafInk, 0.4),
    crownLight: fill(palette.crownLight),
    crownSun: fill(palette.crownSun),
  };
}

/** These stand over the rest, in ranks counted from the back of each settlement. */
function builtInks(palette: JourneyPalette, boldness = 1) {
  const spacing = Math.sqrt(boldness);
  const dots = `0 ${(6.4 * spacing).toFixed(1)}`;
  return {
    sketchGrid: stroke(palette.softInk, 0.5, 0.4, '1 3'),
    gridHalo: stroke(palette.halo, 1.5, 0.28),
    grid: stroke(palette.softInk, 0.55, 0.55),
    trailHalo: stroke(palette.halo, 4.3 * spacing, 0.9, dots),
    trail: stroke(palette.accent, 2.6 * spacing, 1, dots),
    wall: outlined(palette.wall, palette.outline, 0.5),
    roof: outlined(palette.turret, palette.outline, 0.45),
    thatch: outlined(palette.thatch, palette.outline, 0.35),
    wallShade: fill(palette.shadow, 0.24),
    opening: fill(palette.outline),
    pole: stroke(palette.ink, 0.6),
  };
}

export type Ink =
  | keyof ReturnType<typeof flatInks>
  | keyof ReturnType<typeof standingInks>
  | keyof ReturnType<typeof builtInks>;

function inksOf(palette: JourneyPalette, boldness: number): Record<Ink, Attributes> {
  return { ...flatInks(palette, boldness), ...standingInks(palette), ...builtInks(palette, boldness) };
}

const RANK_STEP = 100;
const TIER_STEP = 1e10;

const ORDERS = new Map(
  [flatInks, standingInks, builtInks].flatMap((tier, level) =>
    Object.keys(tier(LIGHT)).map((ink, index) => [ink, level * TIER_STEP + index]),
  ),
);

/** Path text by ink and rank, under numbers that sort into the order of drawing. */
export class Inking {
  readonly paths = new Map<number, { ink: Ink; path: string }>();

  add(ink: Ink, path: string, rank = 0): void {
    const order = ORDERS.get(ink) ?? 0;
    if (path) this.append(order < TIER_STEP ? order : order + rank * RANK_STEP, ink, path);
  }

  addAll(other: Inking): void {
    for (const [order, { ink, path }] of other.paths) this.append(order, ink, path);
  }

  /** A group for each rank, so that a change in one leaves the elements of the others alone. */
  shapes(palette: JourneyPalette, boldness = 1): Drawn {
    const inks = inksOf(palette, boldness);
    const ranks = new Map<number, Drawn[]>();
    for (const [order, { ink, path }] of [...this.paths].sort(([a], [b]) => a - b)) {
      const [rank, drawn] = [Math.floor(order / RANK_STEP), pathShape(path, inks[ink])];
      if (!ranks.get(rank)?.push(drawn)) ranks.set(rank, [drawn]);
    }
    return layers(...ranks.values());
  }

  private append(order: number, ink: Ink, path: string): void {
    const drawn = this.paths.get(order);
    if (drawn) drawn.path += path;
    else this.paths.set(order, { ink, path });
  }
}
