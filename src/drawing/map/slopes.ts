// A slope has one band of hachures for each level, and the high ground behind it is tinted.
import type { Slope } from '../../engine/geometry/layout';
import { noise } from '../../engine/geometry/noise';
import { pointsAlong, stationsAlong } from '../../engine/geometry/path';
import { grown, headingTo, inBox, moveAlong, type Point } from '../../engine/geometry/point';
import { itemAt, range } from '../../engine/lists';
import { clamp } from '../../engine/numbers';
import { curve, fill, line, pathShape, polygon, stroke } from '../pen';
import type { Drawn } from '../shape';
import { alongside, wobbled } from './offsets';
import { type MapPlan, piecesOfKind } from './plan';
import { type FallLine, hachures, type Relief, tintOf } from './relief';

const UPLAND_DEPTHS = [5, 11, 18, 26];
/** A long slope has its height written about this often, in points along its brow. */
const HEIGHT_EVERY = 70;
const ARROW_EVERY = 34;

/** In even steps, and turned if need be so that downhill is to the left. */
function spineOf({ path, facing }: Slope): Point[] {
  return pointsAlong(facing === 'left' ? path : path.toReversed(), 5);
}

function strip(lower: Point[], upper: Point[]): string {
  return polygon([...lower, ...upper.toReversed()]);
}

/** At right angles to the brow's overall direction. If they followed each bend they would cross. */
function fallLines(brow: Point[], length: number): FallLine[] {
  const tops = pointsAlong(brow, 3.1);
  const near = (index: number): Point => itemAt(tops, clamp(index, 0, tops.length - 1));
  return tops.map((top, index) => [
    top,
    moveAlong(top, headingTo(near(index - 6), near(index + 6)), 0, -length),
  ]);
}

function heightsAlong(inView: Point[], { levels, seed }: Slope): Relief['heights'] {
  const count = Math.max(1, Math.round(inView.length / HEIGHT_EVERY));
  return range(0, count - 1).map((index) => {
    const first = Math.floor((inView.length * (index + 0.3 + 0.3 * noise(seed, index))) / count);
    return {
      level: levels,
      needed: index === 0,
      places: [...inView.slice(first), ...inView.slice(0, first)],
    };
  });
}

/** Hachures are too fine to show the way down from across a table, so an arrow or two does. */
function arrowsDown(spine: Point[], { width }: Slope, { table, taken, palette, type }: MapPlan): Drawn {
  const inView = stationsAlong(spine, 6).filter(({ at }) => inBox(at, grown(table, -10)));
  const count = Math.ceil(inView.length / ARROW_EVERY);
  const half = clamp(width * 0.3, 4.5 * type, 9 * type);
  const arrows = range(0, count - 1).flatMap((index) => {
    const rest = inView.slice(Math.floor((inView.length * (index + 0.5)) / count));
    const station = rest.find(({ at }) => taken.allows(at, half));
    if (!station) return [];
    const { at, heading } = station;
    const corner = (down: number, across: number): Point => moveAlong(at, heading, across * type, -down);
    taken.addBand([corner(-half, 0), corner(half, 0)], 5);
    const barb = half - 3.5 * type;
    return (
      line([corner(-half, 0), corner(half, 0)]) +
      line([corner(barb, -2.4), corner(half, 0), corner(barb, 2.4)])
    );
  });
  return [
    pathShape(arrows, stroke(palette.paper, 3 * type, 0.75)),
    pathShape(arrows, stroke(palette.ink, type)),
  ];
}

function reliefOf(slope: Slope, plan: MapPlan): Relief {
  const { palette, table, flanks } = plan;
  const { width, levels, seed } = slope;
  const spine = spineOf(slope);
  const step = width / levels;
  const contours = range(0, levels).map((level) =>
    wobbled(alongside(spine, level * step - width / 2), seed + level, Math.min(2.4, step / 5)),
  );
  const brows = contours.slice(1);
  const top = itemAt(contours, levels);
  const terraces = brows.map((brow, below) =>
    pathShape(strip(itemAt(contours, below), brow), fill(tintOf(below + 1, palette), 0.62)),
  );
  const inView = (path: Point[]): Point[] => path.filter((point) => inBox(point, grown(table, -14)));
  const besideBrow = inView(alongside(spine, width / 2 + 4));
  for (const brow of brows) flanks.addBand(alongside(brow, -step * 0.25), step * 0.55);
  return {
    tints: UPLAND_DEPTHS.map((depth) =>
      pathShape(strip(top, alongside(spine, width / 2 + depth)), fill(tintOf(levels + 1, palette), 0.14)),
    ),
    lines: [
      terraces,
      pathShape(
        brows.map((brow, index) => hachures(fallLines(brow, Math.min(step, 28)), seed + index, 1.1)),
        fill(palette.contour, 0.75),
      ),
      pathShape(brows.map(curve), stroke(palette.contour, 0.75)),
      arrowsDown(spine, slope, plan),
    ],
    heights: heightsAlong(besideBrow.length > 0 ? besideBrow : inView(spine), slope),
  };
}

export function slopes(plan: MapPlan): Relief[] {
  return piecesOfKind(plan, 'slope').map((slope) => reliefOf(slope, plan));
}
