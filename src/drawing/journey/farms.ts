// Farmhouses and a patchwork of fields, wherever people live.

import { noise, pickByFraction } from '../../engine/geometry/noise';
import { boxAt, boxesMeet, distance, grown, inBox, type Point } from '../../engine/geometry/point';
import { range } from '../../engine/lists';
import { line, polygon } from '../pen';
import { FARMHOUSES } from './buildings';
import type { Inking } from './inks';
import type { Plot } from './plot';
import { isClear, type Surroundings, spotsIn } from './surroundings';
import { stand } from './symbols';

const CROPS = ['paleCrop', 'greenCrop', 'darkCrop'] as const;
/** Fields stay this near the centre, and so inside their hex. */
const FARMLAND_RADIUS = 29;

/** How many farmhouses a hex has, and how far from its hub the fields reach. */
function farmingOf({ hex, woods, marsh }: Plot): { houses: number; reach: number } {
  const isPoorLand = woods > 0.7 || marsh > 0.7 || hex.elevation >= 6;
  if (hex.population === 7) return { houses: 0, reach: 0 };
  if (hex.population === 6) return { houses: 1, reach: isPoorLand ? 0 : 10 };
  if (hex.population === 5) return { houses: 3, reach: isPoorLand ? 9 : 18 };
  return { houses: hex.settlement ? 0 : 2, reach: isPoorLand && !hex.settlement ? 22 : 33 };
}

function buildFarmhouses(inking: Inking, around: Surroundings, count: number): void {
  const { plot, taken } = around;
  const spots = spotsIn(plot.centre, 11, 1)
    .filter((spot) => distance(spot, plot.centre) < FARMLAND_RADIUS)
    .sort((a, b) => distance(a, plot.hub) + 9 * a.luck - distance(b, plot.hub) - 9 * b.luck);
  let left = count;
  for (const spot of spots) {
    const yard = boxAt({ x: spot.x, y: spot.y }, 8, 9);
    if (taken.some((box) => boxesMeet(box, yard)) || !isClear(around, spot, 4)) continue;
    stand(inking, pickByFraction(FARMHOUSES, spot.luck), { x: spot.x, y: spot.y + 1 });
    taken.push(yard);
    if (--left === 0) return;
  }
}

function ploughFields(inking: Inking, around: Surroundings, reach: number): void {
  const { hex, hub, centre } = around.plot;
  const hills = around.taken.filter(({ width }) => width > 12).map((box) => grown(box, 2));
  const tilt = (noise(hex.seed, 5) - 0.5) * 0.9;
  const corner = (across: number, down: number): Point => ({
    x: hub.x + across * 10.5 + down * (2.6 - 6 * tilt) + 1.6 * Math.sin(across * 2 + tilt * 9),
    y: hub.y + down * 7 + across * 7 * tilt + 1.2 * Math.sin(down * 2 + across),
  });
  for (const across of range(-3, 2))
    for (const down of range(-4, 3)) {
      const at = (east: number, south: number): Point => corner(across + east, down + south);
      const middle = at(0.5, 0.5);
      const isNear = distance(middle, hub) < reach * (0.6 + 0.5 * noise(hex.seed, across, down + 20));
      if (!isNear || distance(middle, centre) > FARMLAND_RADIUS) continue;
      if (hills.some((hill) => inBox(middle, hill)) || !isClear(around, middle, 2)) continue;
      const crop = pickByFraction(CROPS, noise(hex.seed, across, down + 40));
      inking.add(crop, polygon([at(0, 0), at(1, 0), at(1, 1), at(0, 1)]));
      for (const share of [0.25, 0.5, 0.75])
        inking.add(
          'furrow',
          line((across + down) % 2 ? [at(share, 0.12), at(share, 0.88)] : [at(0.1, share), at(0.9, share)]),
        );
      around.taken.push(boxAt(middle, 9, 6));
    }
}

export function drawFarms(inking: Inking, around: Surroundings): void {
  const { houses, reach } = farmingOf(around.plot);
  if (houses > 0) buildFarmhouses(inking, around, houses);
  if (reach > 0) ploughFields(inking, around, reach);
}
