// A hex that has been seen and not entered: thin washes, and the outlines of its hills and trees in pencil.
import { directionTo, HEX_DIRECTIONS } from '../../engine/geometry/hex-grid';
import { pickByFraction } from '../../engine/geometry/noise';
import { type Box, boxAt, boxesMeet, type Point } from '../../engine/geometry/point';
import { line } from '../pen';
import { contourWithin } from './contours';
import { hexEdge } from './grid';
import type { Ink, Inking } from './inks';
import { type Surface, surfaceAt } from './surface';
import { isClear, type Surroundings, spotsIn } from './surroundings';
import { type MapSymbol, SYMBOLS, stand } from './symbols';
import { fits, landformsFor } from './wilds';

/** What each ink of a finished symbol becomes. The rest are left out. */
const IN_PENCIL: Partial<Record<Ink, Ink>> = {
  peak: 'sketchBody',
  peakShade: 'sketchShade',
  hillShade: 'sketchShade',
  skyline: 'pencil',
  hillLine: 'pencil',
  crown: 'sketchCrown',
  trunk: 'pencilMark',
  reed: 'pencilMark',
};

export function inPencil(symbol: MapSymbol): MapSymbol {
  return symbol.flatMap(([ink, path]): MapSymbol => (IN_PENCIL[ink] ? [[IN_PENCIL[ink], path]] : []));
}

const WASHES: [Ink, amount: (surface: Surface) => number][] = [
  ['sketch', () => 1],
  ['sketchLow', ({ height }) => 2.5 - height],
  ['sketchHigh', ({ height }) => height - 4.5],
  ['sketchPeaks', ({ height }) => height - 5.5],
  ['sketchMarsh', ({ marsh }) => marsh - 0.5],
  ['sketchWoods', ({ woods }) => woods - 0.48],
];

function sketchSymbols(inking: Inking, around: Surroundings): void {
  const { plot, plots } = around;
  const hills: Box[] = [];
  for (const spot of spotsIn(plot.centre, 33, 2)) {
    const { height, mapped } = surfaceAt(spot, plots);
    const form = landformsFor(plot, height, spot.luck).find((each) => fits(around, spot, each));
    if (!form || mapped < 0 || (spot.luck * 13) % 1 < 0.25) continue;
    stand(inking, inPencil(pickByFraction(form.symbols, (spot.luck * 97) % 1)), spot, spot.rank);
    hills.push(boxAt({ x: spot.x, y: spot.y - form.height / 3 }, form.width * 0.7, form.height));
  }
  if (plots.every(({ woods, marsh }) => woods + marsh === 0)) return;
  for (const spot of spotsIn(plot.centre, 15, 1)) {
    const { height, woods, marsh, mapped } = surfaceAt(spot, plots);
    const trees = height + spot.luck > 5 ? SYMBOLS.fir : SYMBOLS.sunlitTree;
    const symbols = woods > 0.52 ? spot.luck < 0.7 && trees : marsh > 0.5 && spot.luck < 0.3 && SYMBOLS.reeds;
    if (
      !symbols ||
      mapped < 0.08 ||
      hills.some((hill) => boxesMeet(hill, boxAt(spot, 4))) ||
      !isClear(around, spot, 3.4)
    )
      continue;
    stand(inking, inPencil(pickByFraction(symbols, (spot.luck * 97) % 1)), spot, spot.rank);
  }
}

/** The washes stop short of unmapped paper, along a line that does not follow the grid. */
export function drawSketch(
  inking: Inking,
  around: Surroundings,
  lattice: Point[],
  surfaces: readonly Surface[],
): void {
  const { plot, plots } = around;
  const limits = surfaces.map(({ mapped }) => mapped);
  for (const [ink, amount] of WASHES)
    inking.add(ink, contourWithin(0, surfaces.map(amount), lattice, limits).area);
  for (const other of plots) {
    const edge = other.isSketch && directionTo(plot.hex, other.hex);
    if (edge && HEX_DIRECTIONS.indexOf(edge) < 3) inking.add('sketchGrid', line(hexEdge(plot.hex, edge)));
  }
  if (!plot.hex.sea) sketchSymbols(inking, around);
}
