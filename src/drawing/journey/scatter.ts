// Puts the symbols on a hex. They stand on lattices that cover the whole map, so a range or a forest shows no
// seam at the edge of a hex, and each keeps clear of water, roads, buildings and names.
import { distanceToPath } from '../../engine/geometry/path';
import {
  type Box,
  boxAt,
  boxesMeet,
  distance,
  grown,
  inBox,
  type Point,
  plus,
} from '../../engine/geometry/point';
import { range } from '../../engine/lists';
import { noise, noiseAt, pickByFraction } from '../map/noise';
import { line, polygon } from '../map/pen';
import { FARMHOUSES, settlementRadius } from './buildings';
import { HEX_RADIUS, isInHex } from './grid';
import type { Inking } from './inks';
import type { Plot, Pool } from './plot';
import { depthAt, surfaceAt } from './surface';
import { LANDFORMS, type Landform, type MapSymbol, SYMBOLS, stand } from './symbols';

/** The depth of a rank of standing symbols, and of a row of trees. */
const RANK_DEPTH = 7.2;

interface Spot extends Point {
  rank: number;
  luck: number;
}

/** The places of a staggered lattice that lie in a hex, from the north. Its rows are `ranks` ranks apart. */
function spotsIn(centre: Point, apart: number, ranks: number, disorder: number): Spot[] {
  const span = (middle: number, step: number): number[] =>
    range(Math.floor((middle - HEX_RADIUS) / step) - 1, Math.ceil((middle + HEX_RADIUS) / step));
  return span(centre.y, ranks * RANK_DEPTH).flatMap((row) =>
    span(centre.x, apart).flatMap((column) => {
      const spot = {
        x: (column + (row % 2) / 2 + (noise(ranks, column, row) - 0.5) * disorder) * apart,
        y: (row * ranks + (noise(ranks + 10, column, row) - 0.5) * disorder * ranks) * RANK_DEPTH,
      };
      if (!isInHex(spot, centre)) return [];
      return { ...spot, rank: row * ranks, luck: noise(ranks + 20, column, row) };
    }),
  );
}

/** One hex as it fills up. */
interface Ground {
  inking: Inking;
  plot: Plot;
  plots: readonly Plot[];
  pools: readonly Pool[];
  courses: Point[][];
  /** What stands on it already. */
  taken: Box[];
}

function isClear({ plots, pools, courses }: Ground, at: Point, room: number): boolean {
  return (
    plots.every(({ hex, hub, markAt, label }) => {
      if (
        hex.settlement &&
        distance(at, { x: hub.x, y: hub.y - 1 }) < settlementRadius(hex.population) + room - 1
      )
        return false;
      if (hex.mark && distance(at, markAt) < 9 + room) return false;
      return !(label && inBox(at, grown(label, room * 0.4)));
    }) &&
    courses.every((course) => distanceToPath(at, course) > room + 1.8) &&
    depthAt(at, pools, plots) < -Math.min(room, 8)
  );
}

function landformsFor({ hex, feature }: Plot, height: number, luck: number): Landform[] {
  const { highPeak, snowyCrag, peak, crag, hill, knoll, swell } = LANDFORMS;
  if (hex.elevation >= 6 || hex.ground.terrain === 'mountainous') {
    if (hex.elevation === 7 && height > 6.3)
      return luck < 0.55 ? [highPeak, snowyCrag, crag] : [snowyCrag, crag];
    return height > 5.55 && luck < 0.6 ? [peak, crag] : [crag];
  }
  if (hex.elevation === 5) return luck > 0.9 ? [] : height > 4.6 && luck < 0.6 ? [hill, knoll] : [knoll];
  const isHilly = feature === 'Hill' || feature === 'Gentle Hill' || feature === 'Slope';
  if (isHilly && luck < 0.25) return [knoll];
  return hex.elevation === 4 && luck < 0.5 ? [swell] : [];
}

function raiseLandforms(ground: Ground): void {
  const { inking, plot, plots, taken } = ground;
  for (const spot of spotsIn(plot.centre, 33, 2, 0.5)) {
    const form = landformsFor(plot, surfaceAt(spot, plots).height, spot.luck).find(({ width, height }) =>
      [
        { x: 0, y: -height * 0.62 },
        { x: -width * 0.26, y: -height * 0.15 },
        { x: width * 0.26, y: -height * 0.15 },
      ].every((part) => isClear(ground, plus(spot, part), width * 0.14)),
    );
    if (!form || (plot.woods > 0.7 && form.height < 7)) continue;
    stand(
      inking,
      pickByFraction(form.symbols, noise(plot.hex.seed, spot.rank, Math.round(spot.x))),
      spot,
      spot.rank,
    );
    taken.push({
      x: spot.x - form.width * 0.36,
      y: spot.y - form.height * 0.7,
      width: form.width * 0.72,
      height: form.height * 0.7,
    });
  }
}

const CROPS = ['paleCrop', 'greenCrop', 'darkCrop'] as const;

/** A patchwork of fields round a settlement or its outskirts, or a few beside a hamlet or a homestead. */
function layOutFarms(ground: Ground): void {
  const { inking, plot, taken } = ground;
  const { seed, population, settlement } = plot.hex;
  if (population === 7) return;
  const places = spotsIn(plot.centre, 11, 1, 0.5)
    .filter((spot) => distance(spot, plot.centre) < 27 && isClear(ground, spot, 4))
    .sort((a, b) => distance(a, plot.hub) + 9 * a.luck - distance(b, plot.hub) - 9 * b.luck);
  let homes = settlement ? 0 : population === 6 ? 1 : population === 5 ? 3 : 2;
  for (const spot of places) {
    const lot = boxAt({ x: spot.x, y: spot.y - 2 }, 8, 7);
    if (homes === 0 || taken.some((box) => boxesMeet(box, lot))) continue;
    stand(inking, pickByFraction(FARMHOUSES, spot.luck), { x: spot.x, y: spot.y + 1 });
    taken.push(lot);
    homes--;
  }

  const tilt = (noise(seed, 5) - 0.5) * 0.9;
  const corner = (across: number, down: number): Point => ({
    x: plot.hub.x + across * 10.5 + down * (2.6 - 6 * tilt) + 1.6 * noiseAt(seed, across + 0.5, down + 0.5),
    y: plot.hub.y + down * 7 + across * 7 * tilt + 1.2 * noiseAt(seed + 50, across + 0.5, down + 0.5),
  });
  const reach = population === 6 ? 10 : population === 5 ? 18 : 33;
  for (const across of range(-3, 2))
    for (const down of range(-4, 3)) {
      const [middle, luck] = [corner(across + 0.5, down + 0.5), noise(seed, across, down + 20)];
      if (distance(middle, plot.hub) > reach * (0.6 + 0.5 * luck) || distance(middle, plot.centre) > 29)
        continue;
      if (taken.some((box) => box.width > 12 && inBox(middle, grown(box, 2))) || !isClear(ground, middle, 2))
        continue;
      const at = (east: number, south: number): Point => corner(across + east, down + south);
      inking.add(
        pickByFraction(CROPS, noise(seed, across, down + 40)),
        polygon([at(0, 0), at(1, 0), at(1, 1), at(0, 1)]),
      );
      for (const share of [0.25, 0.5, 0.75])
        inking.add(
          'furrow',
          line((across + down) % 2 ? [at(share, 0.12), at(share, 0.88)] : [at(0.1, share), at(0.9, share)]),
        );
      taken.push(boxAt(middle, 9, 6));
    }
}

function plantFor({ plot, plots }: Ground, spot: Spot): MapSymbol[] | undefined {
  const { height, woods, marsh } = surfaceAt(spot, plots);
  const isFir = height + 1.6 * noiseAt(300, spot.x / 40, spot.y / 40) + spot.luck > 5.3;
  if (woods > 0.52 && spot.luck < (marsh > 0.5 ? 0.45 : 0.97)) return isFir ? SYMBOLS.fir : SYMBOLS.broadleaf;
  if (spot.luck < (woods - 0.12) * 0.7) return isFir ? SYMBOLS.fir : SYMBOLS.loneTree;
  if (marsh > 0.5) return spot.luck > (spot.rank % 2 ? 0.8 : 0.3) ? SYMBOLS.reeds : undefined;
  if (plot.feature === 'Dense Brush' && spot.luck > 0.8) return SYMBOLS.bush;
  if (plot.feature === 'Rough Ground' && spot.luck > 0.87) return SYMBOLS.rock;
  return height < 5.5 && spot.luck > 0.87 ? SYMBOLS.grass : undefined;
}

export function scatterSymbols(
  inking: Inking,
  plot: Plot,
  plots: readonly Plot[],
  pools: readonly Pool[],
): void {
  const near = (course: Point[]): boolean =>
    course.some((point) => distance(point, plot.centre) < HEX_RADIUS + 22);
  const courses = plots
    .flatMap(({ rivers, roads }) => [...rivers.map(({ path }) => path), ...roads])
    .filter(near);
  const ground: Ground = { inking, plot, plots, pools, courses, taken: [] };
  if (plot.hex.elevation >= 5) raiseLandforms(ground);
  layOutFarms(ground);
  if (plot.hex.elevation < 5) raiseLandforms(ground);
  for (const spot of spotsIn(plot.centre, 8.8, 1, 0.5)) {
    const symbols = plantFor(ground, spot);
    const crown = boxAt(spot, 4, 6);
    const pick = (from: MapSymbol[]): MapSymbol => pickByFraction(from, (spot.luck * 97) % 1);
    if (symbols && !ground.taken.some((box) => boxesMeet(box, crown)) && isClear(ground, spot, 3.6))
      stand(inking, pick(symbols), spot, spot.rank);
    else if (spot.luck < 0.14 && depthAt(spot, pools, plots) > 8) stand(inking, pick(SYMBOLS.wave), spot);
  }
}
