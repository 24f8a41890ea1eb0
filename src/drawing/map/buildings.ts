// Houses, as hipped roofs seen from above. They stand in blocks with lanes between, square to any road that passes.
import type { Buildings } from '../../engine/geometry/layout';
import { noise, pickByFraction } from '../../engine/geometry/noise';
import { nearestOnPath } from '../../engine/geometry/path';
import {
  boxAround,
  boxAt,
  centreOf,
  cornersOf,
  distance,
  dot,
  inBox,
  moveAlong,
  type Point,
  rightOf,
  times,
  veer,
} from '../../engine/geometry/point';
import { inOutline, narrowestOf } from '../../engine/geometry/polygon';
import { range } from '../../engine/lists';
import { fill, line, loop, outlined, pathShape, polygon, SHADED_SIDE, stroke, translateTo } from '../pen';
import type { Drawn } from '../shape';
import { blot } from './ground';
import { freehand } from './offsets';
import type { MapPalette } from './palette';
import { type MapPlan, piecesOfKind } from './plan';

const ROOF_LENGTH = 10;

interface House {
  at: Point;
  heading: Point;
  size: number;
  /** Chooses its roofing, and whether it has a wing. */
  variant: number;
}

/** A rectangular part of a house. */
interface Block extends House {
  halfLength: number;
  halfDepth: number;
}

type Roof = Record<'eaves' | 'shade' | 'ridges', string>;

function traceRoof({ at, heading, size, halfLength, halfDepth }: Block): Roof {
  // Turned so that its right side is the one away from the light.
  const along = dot(rightOf(heading), SHADED_SIDE) > 0 ? heading : times(heading, -1);
  const corner = (x: number, y: number): Point =>
    moveAlong(at, along, x * halfLength * size, y * halfDepth * size);
  const [a, b, c, d] = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
  const [start, end] = [corner(-0.62, 0), corner(0.62, 0)];
  return {
    eaves: polygon([a, b, c, d]),
    shade: polygon(dot(along, SHADED_SIDE) > 0 ? [start, end, b, c, d] : [end, start, a, d, c]),
    ridges: line([a, start, d]) + line([b, end, c]) + line([start, end]),
  };
}

function hasWing({ variant }: House): boolean {
  return (variant * 10) % 1 < 0.4;
}

function hallOf(house: House): Block {
  const at = hasWing(house) ? moveAlong(house.at, house.heading, 0, -1.2 * house.size) : house.at;
  return { ...house, at, halfLength: ROOF_LENGTH / 2, halfDepth: hasWing(house) ? 2.6 : 3.2 };
}

function wingOf(house: House): Block {
  const { at, heading, size } = house;
  const place = moveAlong(at, heading, 2.4 * size, size);
  return { ...house, at: place, heading: rightOf(heading), halfLength: 3.4, halfDepth: 2.1 };
}

function drawRoofs(blocks: Block[], palette: MapPalette): Drawn {
  return [...new Set(palette.roofing)].map((roofing) => {
    const parts = blocks
      .filter(({ variant }) => pickByFraction(palette.roofing, variant) === roofing)
      .map(traceRoof);
    const paths = (part: keyof Roof): string[] => parts.map((roof) => roof[part]);
    return [
      pathShape(paths('eaves'), {
        ...fill(palette.shadow, 0.28),
        transform: translateTo({ x: 1.3, y: 1.6 }),
      }),
      pathShape(paths('eaves'), outlined(roofing, palette.outline, 0.6)),
      pathShape(paths('shade'), fill(palette.roofShadow, 0.42)),
      pathShape(paths('ridges'), stroke(palette.outline, 0.35, 0.8)),
    ];
  });
}

const PLOT = { length: 13, depth: 10, lane: 4.5 };
const ROOF_ROOM = 5;
/** A house that the rules place is drawn the size of its model. */
const MODEL_HOUSE_INCHES = 3;

function bearing(variant: number): Point {
  return { x: Math.cos(variant * Math.PI), y: Math.sin(variant * Math.PI) };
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
  const ownHeading = count === undefined ? narrowestOf(outline).heading : bearing(noise(seed, 0));
  const mainHeading = headingNear(middle, plan, radius * 0.7) ?? ownHeading;
  const reach = Math.ceil(radius / PLOT.depth / spread);
  const plots = range(-reach, reach).flatMap((row) =>
    range(-reach, reach).map((column): House => {
      const variant = (index: number): number => noise(seed + index, row, column) - 0.5;
      const slack = 1 + (spread - 1) * 12;
      const along = (column * PLOT.length + Math.floor(column / 3) * PLOT.lane) * spread + variant(1) * slack;
      const across = (row * PLOT.depth + Math.floor(row / 2) * PLOT.lane) * spread + variant(2) * slack;
      const heading = veer(mainHeading, variant(3) * 0.2 * slack ** 0.7);
      const turned = variant(4) > 0.27;
      return {
        at: moveAlong(middle, mainHeading, along, across),
        heading: turned ? rightOf(heading) : heading,
        size: turned ? 0.8 : 0.97 + variant(5) * 0.3,
        variant: variant(6) + 0.5,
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
      variant: noise(seed, index, 2),
    }));
  if (count === undefined) return plotsOf(piece, plan, 1);
  const spreadOut = plotsOf(piece, plan, 1.4);
  return (spreadOut.length >= count ? spreadOut : plotsOf(piece, plan, 1)).slice(0, count);
}

/** The yards go under the roads, and the roofs over them. */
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
  const plots = houses.map(({ at, size, variant }) =>
    loop(blot({ ...at, variant: 0.7 + 0.3 * variant }, 10 * size)),
  );
  return {
    yards: [
      pathShape(towns, { ...fill(palette.yard, 0.7), ...stroke(palette.softInk, 0.8, 0.8, '0.1 2.4') }),
      pathShape(plots, fill(palette.yard, 0.6)),
    ],
    roofs: [drawRoofs(houses.filter(hasWing).map(wingOf), palette), drawRoofs(houses.map(hallOf), palette)],
  };
}
