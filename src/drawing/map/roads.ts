import type { Crossing } from '../../engine/geometry/layout';
import { nearestOnPath, pointsAlong } from '../../engine/geometry/path';
import { cross, distance, moveAlong, type Point, unit } from '../../engine/geometry/point';
import { range } from '../../engine/lists';
import { curve, disc, fill, outlined, pathShape, roundToTenth, stroke, translateTo } from '../pen';
import { type Drawn, shape } from '../shape';
import { alongside } from './offsets';
import { type MapPlan, piecesOfKind } from './plan';

const NARROWEST = 3.5;

/** Verges first and surfaces over them, so that junctions are open. */
export function roads(plan: MapPlan): Drawn {
  const { palette, taken } = plan;
  const drawn = piecesOfKind(plan, 'road').map(({ path, width }) => {
    taken.addBand(path, Math.max(NARROWEST, width) + 1);
    const spine = pointsAlong(path, 5);
    const ruts =
      width > 5 ? [-1, 1].map((side) => curve(alongside(spine.slice(1 + side), side * width * 0.18))) : [];
    return { d: curve(path), width: Math.max(NARROWEST, width), ruts };
  });
  return [
    drawn.map(({ d, width }) => pathShape(d, stroke(palette.roadInk, width + 1.3))),
    drawn.map(({ d, width }) => pathShape(d, stroke(palette.road, width))),
    pathShape(
      drawn.flatMap(({ ruts }) => ruts),
      stroke(palette.roadInk, 0.45, 0.4, '17 5 2 3 8 9'),
    ),
  ];
}

/** Drawn heading east, from the middle of the water. */
function bridge(reach: number, half: number, { palette }: MapPlan): Drawn {
  const parapet = (side: number): string =>
    `M${-reach - 2.5} ${side * (half + 2.5)}l2.5 ${-side * 2.5}H${reach}l2.5 ${side * 2.5}`;
  const planks = range(1, Math.floor(reach / 1.2) - 1).map(
    (plank) => `M${roundToTenth(plank * 2.4 - reach)} ${-half}V${half}`,
  );
  return [
    pathShape(`M${-reach} ${-half - 2}H${reach}V${half + 2}H${-reach}z`, fill(palette.shadow, 0.2)),
    pathShape(`M${-reach} ${-half}H${reach}V${half}H${-reach}z`, fill(palette.rock)),
    pathShape(planks, stroke(palette.rockShade, 0.5)),
    pathShape([parapet(-1), parapet(1)], stroke(palette.ink, 1.4)),
  ];
}

/** Shallows, with stepping stones down each side. */
function ford(reach: number, half: number, { palette }: MapPlan): Drawn {
  const steps = Math.max(2, Math.round(reach / 1.8));
  const stones = [-half, half].flatMap((y) =>
    range(0, steps).map((step) =>
      disc({ x: reach * ((2 * step) / steps - 1), y: y + (step % 2) * 0.7 }, 1.1),
    ),
  );
  return [
    pathShape(`M${2 - reach} ${-half}H${reach - 2}V${half}H${2 - reach}z`, fill(palette.water)),
    pathShape(`M${-reach} 0H${reach}`, stroke(palette.roadInk, 0.9, 1, '2 2.2')),
    pathShape(stones, outlined(palette.rock, palette.outline, 0.45)),
  ];
}

/** Longer than the water is wide when it is crossed at a slant. */
function lengthOver({ at, heading, span }: Crossing, plan: MapPlan): number {
  const slanted = piecesOfKind(plan, 'brook', 'stream', 'river').map(({ path, width }) => {
    const nearest = nearestOnPath(at, path);
    const squareness = Math.max(0.4, Math.abs(cross(nearest.heading, unit(heading))));
    return distance(nearest.at, at) < width / 2 ? width / squareness : 0;
  });
  return Math.max(span, ...slanted);
}

function placed({ at, heading }: Crossing): string {
  return `${translateTo(at)} rotate(${roundToTenth((Math.atan2(heading.y, heading.x) * 180) / Math.PI)})`;
}

export function crossings(plan: MapPlan): Drawn {
  const half = roundToTenth(Math.max(7, ...piecesOfKind(plan, 'road').map(({ width }) => width + 1)) / 2);
  return piecesOfKind(plan, 'bridge', 'ford').map((crossing) => {
    const reach = Math.round(lengthOver(crossing, plan) / 2 + 3);
    const end = (side: number): Point => moveAlong(crossing.at, unit(crossing.heading), side * reach);
    plan.taken.addBand([end(-1), end(1)], 2 * half + 6);
    return shape(
      'g',
      { transform: placed(crossing) },
      (crossing.kind === 'bridge' ? bridge : ford)(reach, half, plan),
    );
  });
}
