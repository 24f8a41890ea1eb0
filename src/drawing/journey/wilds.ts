// Puts peaks, hills, trees and reeds on a hex.

import { noise, noiseAt, pickByFraction } from '../../engine/geometry/noise';
import { boxAt, boxesMeet, type Point, plus } from '../../engine/geometry/point';
import { isInHex } from './grid';
import type { Inking } from './inks';
import type { Plot } from './plot';
import { depthAt, surfaceAt } from './surface';
import { isClear, type RankedSpot, type Surroundings, spotsIn } from './surroundings';
import { LANDFORMS, type Landform, type MapSymbol, SYMBOLS, stand } from './symbols';

/** The largest first: a smaller one stands in where there is no room. Height falls towards lower neighbours. */
export function landformsFor(
  { hex, terrain, feature, woods }: Plot,
  height: number,
  luck: number,
): Landform[] {
  const { highPeak, snowyCrag, peak, crag, hill, knoll, swell } = LANDFORMS;
  if (hex.elevation === 7) return height > 6.3 && luck < 0.55 ? [highPeak, snowyCrag] : [snowyCrag, crag];
  if (hex.elevation === 6 || terrain === 'mountainous')
    return height > 5.55 && luck < 0.6 ? [peak, crag] : [crag];
  // Trees would hide anything lower.
  if (woods > 0.7) return hex.elevation === 5 && luck < 0.7 ? [hill] : [];
  if (hex.elevation === 5) return height > 4.6 && luck < 0.6 ? [hill, knoll] : [knoll];
  if (luck < 0.25 && (feature === 'Hill' || feature === 'Gentle Hill' || feature === 'Slope')) return [knoll];
  return hex.elevation === 4 && luck < 0.55 ? [swell] : [];
}

export function fits(around: Surroundings, spot: Point, { width, height }: Landform): boolean {
  const parts = [
    { x: 0, y: -height * 0.85 },
    { x: 0, y: -height * 0.5 },
    { x: -width * 0.26, y: -height * 0.15 },
    { x: width * 0.26, y: -height * 0.15 },
  ];
  // Only its top may stand out over unexplored paper.
  const shoulder = { x: spot.x, y: spot.y - Math.max(0, height - 17) };
  return (
    around.plots.some(({ centre }) => isInHex(shoulder, centre)) &&
    parts.every((part) => isClear(around, plus(spot, part), width * 0.14))
  );
}

/** High ground has at least this many hills or peaks, if there is any room for them. */
const LEAST_LANDFORMS = 2;

export function raiseLandforms(inking: Inking, around: Surroundings): void {
  const { plot, plots, taken } = around;
  const raise = (spot: RankedSpot, forms: Landform[]): void => {
    const form = forms.find((each) => fits(around, spot, each));
    if (!form) return;
    const symbol = pickByFraction(form.symbols, noise(plot.hex.seed, spot.rank, Math.round(spot.x)));
    stand(inking, symbol, spot, spot.rank);
    taken.push(boxAt({ x: spot.x, y: spot.y - form.height * 0.35 }, form.width * 0.72, form.height * 0.7));
  };
  for (const spot of spotsIn(plot.centre, 33, 2))
    raise(spot, landformsFor(plot, surfaceAt(spot, plots).height, spot.luck));

  if (plot.hex.elevation < 5 || taken.length >= LEAST_LANDFORMS) return;
  const smallest = plot.hex.elevation === 5 ? LANDFORMS.knoll : LANDFORMS.crag;
  for (const spot of spotsIn(plot.centre, 8.8, 1))
    if (taken.length < LEAST_LANDFORMS && !taken.some((box) => boxesMeet(box, boxAt(spot, 12))))
      raise(spot, [smallest]);
}

function plantsFor({ plot, plots }: Surroundings, spot: RankedSpot): MapSymbol[] | undefined {
  const { x, y, luck, rank } = spot;
  const { height, woods, marsh } = surfaceAt(spot, plots);
  const firsOr = (others: MapSymbol[]): MapSymbol[] =>
    height + 1.6 * noiseAt(300, x / 40, y / 40) + luck > 5.3 ? SYMBOLS.fir : others;
  if (woods > 0.52) {
    // Drifts of lighter and darker trees, with a glade where they are lightest.
    const light = noiseAt(700, x / 34, y / 26) + (1 - woods) * 0.8;
    if (luck < (marsh > 0.5 ? 0.45 : light > 0.62 ? 0.3 : 0.97))
      return firsOr(light + luck > 0.72 ? SYMBOLS.sunlitTree : SYMBOLS.broadleaf);
    if (marsh <= 0.5) return undefined;
  }
  if (luck < (woods - 0.12) * 0.7) return firsOr(SYMBOLS.loneTree);
  if (marsh > 0.5) return luck > (rank % 2 ? 0.8 : 0.3) ? SYMBOLS.reeds : undefined;
  if (plot.feature === 'Dense Brush' && luck > 0.8) return SYMBOLS.bush;
  if (plot.feature === 'Rough Ground' && luck > 0.87) return SYMBOLS.rock;
  return height < 5.5 && luck > 0.87 ? SYMBOLS.grass : undefined;
}

export function sowPlants(inking: Inking, around: Surroundings): void {
  const { plot, plots, pools, taken } = around;
  for (const spot of spotsIn(plot.centre, 8.8, 1)) {
    const crown = boxAt(spot, 4, 6);
    let symbols = plantsFor(around, spot);
    if (spot.luck < (plot.hex.sea ? 0.05 : 0.14) && depthAt(spot, pools, plots) > (plot.hex.sea ? 13 : 8))
      symbols = SYMBOLS.wave;
    else if (!symbols || taken.some((box) => boxesMeet(box, crown)) || !isClear(around, spot, 3.4)) continue;
    // The later digits of the luck, since the first chose the kind.
    stand(inking, pickByFraction(symbols, (spot.luck * 97) % 1), spot, spot.rank);
  }
}
