// A hill is a stack of tinted layers, one a level, each with a contour, a hachured flank and a lit top.
import type { Hill } from '../../engine/geometry/layout';
import { noise } from '../../engine/geometry/noise';
import { pointsAlong } from '../../engine/geometry/path';
import {
  type Box,
  between,
  boxAround,
  boxesMeet,
  centreOf,
  moveAlong,
  type Point,
  plus,
  toOwnAxes,
} from '../../engine/geometry/point';
import { closed, inOutline, narrowestOf } from '../../engine/geometry/polygon';
import { range } from '../../engine/lists';
import { curve, fill, loop, pathShape, SHADED_SIDE, stroke, translateTo } from '../pen';
import { freehand } from './offsets';
import { type MapPlan, piecesOfKind } from './plan';
import { edgesOf } from './region';
import { type FallLine, hachures, type Relief, tintOf } from './relief';

interface Contour {
  hill: Hill;
  level: number;
  outline: Point[];
  box: Box;
  /** How far inside the outline the ground levels off. */
  depth: number;
  /** Moves a point of the outline this many dots towards the summit. */
  uphill: (point: Point, dots: number) => Point;
}

/** Each contour is the foot shrunk by the same distance along and across, so that a ridge keeps a long crest. */
function contoursOf(hill: Hill): Contour[] {
  const along = narrowestOf(hill.outline).heading;
  const extent = boxAround(hill.outline.map((point) => toOwnAxes(point, along)));
  const drift = (axis: number): number => (noise(hill.seed, axis) - 0.5) * 0.22 * extent.height;
  const summit = plus(centreOf(extent), { x: drift(0), y: drift(1) });
  const climb = (point: Point, from: number, dots: number): Point => {
    const { x, y } = toOwnAxes(point, along);
    const forward = ((summit.x - x) * dots) / (extent.width / 2 - from);
    const sideways = ((summit.y - y) * dots) / (extent.height / 2 - from);
    return moveAlong(point, along, forward, sideways);
  };
  const step = extent.height / 2 / (hill.levels + 0.4);
  return range(0, hill.levels - 1).map((index) => {
    const shrunk = hill.outline.map((point) => climb(point, 0, step * index));
    const outline = freehand(shrunk, hill.seed + index, Math.min(0.075, step / extent.height / 2.4));
    return {
      hill,
      level: (hill.base ?? 0) + index + 1,
      outline,
      box: boxAround(outline),
      depth: Math.min(step * (hill.steep ? 0.85 : 0.66), hill.steep ? 26 : 19),
      uphill: (point, dots) => climb(point, step * index, dots),
    };
  });
}

/** A line inside the contour. `flanks` is how far in, as a multiple of the hillside's depth. */
function ringOf({ outline, uphill, depth }: Contour, flanks: number): Point[] {
  return outline.map((point) => uphill(point, depth * flanks));
}

/** Where its height may be written: in the middle, or else off-centre. Under a higher hill it may be left out. */
function heightOf({ outline, level, box }: Contour, all: Contour[]): Relief['heights'][number] {
  const middle = centreOf(box);
  const ring = outline.filter((_, index) => index % 4 === 0);
  const higher = all.filter((other) => other.level > level && boxesMeet(other.box, box));
  const isOpen = (place: Point): boolean => !higher.some((other) => inOutline(place, other.outline));
  const shoulders = [0.4, 0.75].flatMap((share) => ring.map((point) => between(middle, point, share)));
  return { level, places: [middle, ...shoulders].filter(isOpen), needed: isOpen(middle) };
}

/** Those that fall on a neighbour of the same level are left out, so that the two read as one hill. */
function hachuresOf(contour: Contour, level: Contour[]): string {
  const { outline, uphill, depth, hill, box } = contour;
  const neighbours = level.filter((other) => other !== contour && boxesMeet(other.box, box));
  const lines = pointsAlong(closed(outline), hill.steep ? 2.5 : 3.4)
    .filter((at) => !neighbours.some((other) => inOutline(at, other.outline)))
    .map((at): FallLine => [uphill(at, depth), at]);
  return hachures(lines, hill.seed + contour.level, hill.steep ? 1.25 : 0.85, hill.steep ? 0.08 : 0.4);
}

function drawLayer(level: number, all: Contour[], { palette }: MapPlan): Pick<Relief, 'tints' | 'lines'> {
  const own = all.filter((contour) => contour.level === level);
  const rings = (flanks: number, lean = 0): string =>
    own
      .map((contour) => {
        const towardsLight = (point: Point): Point => moveAlong(point, SHADED_SIDE, -lean * contour.depth);
        const ring = ringOf(contour, flanks);
        // The inner fills need less detail than the contour.
        return loop(flanks ? ring.filter((_, index) => index % 2).map(towardsLight) : ring);
      })
      .join('');
  const [layer, tint] = [rings(0), tintOf(level, palette)];
  return {
    tints: [
      pathShape(layer, { ...fill(palette.shadow, 0.13), transform: translateTo({ x: 1.4, y: 2 }) }),
      pathShape(layer, fill(tint)),
      pathShape(layer, fill(palette.shade, 0.2)),
      // Each inner fill is shifted towards the light, which leaves a crescent of shade.
      pathShape(rings(0.3, 0.26), fill(tint, 0.6)),
      pathShape(rings(0.62, 0.4), fill(tint)),
      pathShape(rings(1.05, 0.3), fill(palette.gleam, 0.2)),
    ],
    lines: [
      pathShape(layer + rings(0.6), { ...fill(tint, 0.4), 'fill-rule': 'evenodd' }),
      pathShape(
        own.map((contour) => hachuresOf(contour, own)),
        fill(palette.contour, 0.7),
      ),
      pathShape(edgesOf(own.map(({ outline }) => outline)).map(curve), stroke(palette.contour, 0.85)),
    ],
  };
}

export function hills(plan: MapPlan): Relief {
  const contours = piecesOfKind(plan, 'hill').flatMap(contoursOf);
  for (const contour of contours) {
    const width = Math.min(contour.depth, 12);
    plan.flanks.addBand(closed(ringOf(contour, (0.3 * width) / contour.depth)), width);
  }
  const layers = range(1, Math.max(0, ...contours.map(({ level }) => level))).map((level) =>
    drawLayer(level, contours, plan),
  );
  return {
    tints: layers.map(({ tints }) => tints),
    lines: layers.map(({ lines }) => lines),
    heights: contours
      .filter(({ hill, level }) => level === (hill.base ?? 0) + hill.levels)
      .map((top) => heightOf(top, contours)),
  };
}
