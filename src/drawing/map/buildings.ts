// Houses stand in blocks with lanes between, squared up to any road that passes.
import type { Buildings } from '../../engine/geometry/layout';
import { nearestOnPath } from '../../engine/geometry/path';
import {
  boxAround,
  boxAt,
  centreOf,
  cornersOf,
  distance,
  inBox,
  type Point,
  plus,
  rightOf,
  times,
  unit,
} from '../../engine/geometry/point';
import { inOutline, narrowestOf } from '../../engine/geometry/polygon';
import { range } from '../../engine/lists';
import type { Drawn } from '../shape';
import { blot } from './ground';
import { noise } from './noise';
import { freehand } from './offsets';
import { fill, loop, pathShape, stroke } from './pen';
import { type MapPlan, piecesOfKind } from './plan';
import { type House, ROOF_LENGTH, roofs } from './roofs';

const PLOT = { length: 13, depth: 10, lane: 4.5 };
const ROOF_ROOM = 5;
/** A house that the rules place is drawn the size of its model. */
const MODEL_HOUSE_INCHES = 3;

function bearing(luck: number): Point {
  return { x: Math.cos(luck * Math.PI), y: Math.sin(luck * Math.PI) };
}

function headingNear(at: Point, plan: MapPlan, reach: number): Point | undefined {
  return piecesOfKind(plan, 'road')
    .map(({ path }) => nearestOnPath(at, path))
    .find((station) => distance(station.at, at) < reach)?.heading;
}

/** Every plot with room for a roof, from the middle outwards. */
function plotsOf({ outline, seed, count }: Buildings, plan: MapPlan, spread: number): House[] {
  const box = boxAround(outline);
  const middle = centreOf(box);
  const radius = Math.max(box.width, box.height) * 0.72;
  const ownGrain = count === undefined ? narrowestOf(outline).heading : bearing(noise(seed, 0));
  const grain = headingNear(middle, plan, radius * 0.7) ?? ownGrain;
  const reach = Math.ceil(radius / PLOT.depth / spread);
  const plots = range(-reach, reach).flatMap((row) =>
    range(-reach, reach).map((column): House => {
      const luck = (index: number): number => noise(seed + index, row, column) - 0.5;
      const slack = 1 + (spread - 1) * 12;
      const along = (column * PLOT.length + Math.floor(column / 3) * PLOT.lane) * spread + luck(1) * slack;
      const across = (row * PLOT.depth + Math.floor(row / 2) * PLOT.lane) * spread + luck(2) * slack;
      const heading = unit(plus(grain, times(rightOf(grain), luck(3) * 0.2 * slack ** 0.7)));
      const turned = luck(4) > 0.27;
      return {
        at: plus(middle, plus(times(grain, along), times(rightOf(grain), across))),
        heading: turned ? rightOf(heading) : heading,
        size: turned ? 0.8 : 0.97 + luck(5) * 0.3,
        luck: luck(6) + 0.5,
      };
    }),
  );
  const fits = ({ at }: House): boolean =>
    cornersOf(boxAt(at, 6)).every((corner) => inOutline(corner, outline) && inBox(corner, plan.table)) &&
    plan.taken.allows(at, ROOF_ROOM);
  return plots
    .filter((plot) => inBox(plot.at, box) && fits(plot))
    .sort((a, b) => distance(a.at, middle) - distance(b.at, middle));
}

function housesOf(piece: Buildings, plan: MapPlan): House[] {
  const { houses, count, seed } = piece;
  if (houses)
    return houses.map((at, index) => ({
      at,
      heading: headingNear(at, plan, 30) ?? bearing(noise(seed, index)),
      size:
        Math.max(1.2, (MODEL_HOUSE_INCHES * plan.dotsPerInch) / ROOF_LENGTH) *
        (1 - 0.12 * noise(seed, index, 1)),
      luck: noise(seed, index, 2),
    }));
  if (count === undefined) return plotsOf(piece, plan, 1);
  const roomy = plotsOf(piece, plan, 1.4);
  return (roomy.length >= count ? roomy : plotsOf(piece, plan, 1)).slice(0, count);
}

/** The trodden ground goes under the roads, and the roofs over them. */
export function buildings(plan: MapPlan): { yards: Drawn; roofs: Drawn } {
  const { palette, taken } = plan;
  const pieces = piecesOfKind(plan, 'buildings');
  const houses = pieces.flatMap((piece) => {
    const own = housesOf(piece, plan);
    for (const { at, size } of own) taken.addDisc(at, 6.5 * size);
    return own;
  });
  const towns = pieces
    .filter(({ count, houses: placed }) => count === undefined && !placed)
    .map(({ outline, seed }) => loop(freehand(outline, seed, 0.02)));
  const plots = houses.map(({ at, size, luck }) => loop(blot({ ...at, luck: 0.7 + 0.3 * luck }, 10 * size)));
  return {
    yards: [
      pathShape(towns, { ...fill(palette.yard, 0.7), ...stroke(palette.softInk, 0.8, 0.8, '0.1 2.4') }),
      pathShape(plots, fill(palette.yard, 0.6)),
    ],
    roofs: roofs(houses, palette),
  };
}
