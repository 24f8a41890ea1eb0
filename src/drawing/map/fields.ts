// Ploughed land: strips of different crops, in hedged enclosures.
import type { Patch } from '../../engine/geometry/layout';
import { noise } from '../../engine/geometry/noise';
import {
  type Box,
  between,
  boxAround,
  dot,
  moveAlong,
  type Point,
  rightOf,
  times,
  toOwnAxes,
  veer,
} from '../../engine/geometry/point';
import { closed, narrowestOf, sidesOf, spansAt } from '../../engine/geometry/polygon';
import { range } from '../../engine/lists';
import { fill, line, outlined, pathShape, polygon, stroke } from '../pen';
import type { Drawn } from '../shape';
import { HEDGE } from './glyphs';
import { type MapPlan, piecesOfKind } from './plan';
import { spotsAlong, stamped } from './region';

const LONGEST_ENCLOSURE = 100;
const LONGEST_STRIP = 56;
const FURROW = 3;

interface Plot {
  outline: Point[];
  seed: number;
  crop: number;
}

interface Strip extends Plot {
  furrows: string;
}

/** The part of an outline that lies beyond a line square to `heading`. */
function beyond(outline: Point[], heading: Point, mark: number): Point[] {
  return sidesOf(outline).flatMap(([from, to]) => {
    const [before, after] = [dot(from, heading) - mark, dot(to, heading) - mark];
    const cut = before * after < 0 ? [between(from, to, before / (before - after))] : [];
    return before >= 0 ? [from, ...cut] : cut;
  });
}

/** Its box, with x along `heading` and y to the right. */
function measureAlong(outline: Point[], heading: Point): Box {
  return boxAround(outline.map((point) => toOwnAxes(point, heading)));
}

function furrowsOf(outline: Point[], heading: Point): string {
  const local = outline.map((point) => toOwnAxes(point, heading));
  const { y, height } = boxAround(local);
  const place = (along: number, across: number): Point => moveAlong({ x: 0, y: 0 }, heading, along, across);
  return range(1, Math.round(height / FURROW) - 1)
    .map((row) => y + (row * height) / Math.round(height / FURROW))
    .flatMap((across) =>
      spansAt(local, across).map(([from, to]) => line([place(from + 1.5, across), place(to - 1.5, across)])),
    )
    .join('');
}

/** Halves a plot across its longer side, a little askew, until the parts are no longer than `longest`. */
function divided(plot: Plot, mainHeading: Point, longest: number): Plot[] {
  const { outline, seed, crop } = plot;
  const { width, height } = measureAlong(outline, mainHeading);
  if (Math.max(width, height) <= longest) return [plot];
  const square = width > height ? mainHeading : rightOf(mainHeading);
  const heading = veer(square, (noise(seed, 2) - 0.5) * 0.24);
  const extent = measureAlong(outline, heading);
  const mark = extent.x + extent.width * (0.38 + 0.24 * noise(seed, 0));
  return [beyond(outline, heading, mark), beyond(outline, times(heading, -1), -mark)].flatMap((half, index) =>
    divided({ outline: half, seed: seed * 2 + index, crop: crop + 1 + index }, mainHeading, longest),
  );
}

function fieldPatternOf({ outline, seed }: Patch): { enclosures: Plot[]; strips: Strip[] } {
  const mainHeading = narrowestOf(outline).heading;
  const enclosures = divided(
    { outline, seed: (seed % 9973) + 1, crop: seed % 7 },
    mainHeading,
    LONGEST_ENCLOSURE,
  );
  const strips = enclosures
    .flatMap((enclosure) => divided(enclosure, mainHeading, LONGEST_STRIP))
    .map((plot) => ({
      ...plot,
      furrows: furrowsOf(plot.outline, noise(plot.seed, 1) < 0.5 ? mainHeading : rightOf(mainHeading)),
    }));
  return { enclosures, strips };
}

export function fields(plan: MapPlan): { crops: Drawn; hedges: Drawn } {
  const { palette, taken } = plan;
  const farms = piecesOfKind(plan, 'fields').map(fieldPatternOf);
  const strips = farms.flatMap((farm) => farm.strips);
  const bushes = farms
    .flatMap((farm) => farm.enclosures)
    .flatMap(({ outline, seed }) => spotsAlong(closed(outline), 4, seed, 1));
  return {
    crops: [
      palette.crops.map((colour, crop, all) =>
        pathShape(
          strips.filter((strip) => strip.crop % all.length === crop).map(({ outline }) => polygon(outline)),
          { ...fill(colour, 0.75), ...stroke(palette.furrow, 0.5, 0.6) },
        ),
      ),
      pathShape(
        strips.map(({ furrows }) => furrows),
        stroke(palette.furrow, 0.5, 0.6, '14 1.5 6 1.2'),
      ),
    ],
    hedges: stamped(
      bushes.filter((bush) => taken.allows(bush, 1.5)),
      {
        glyphs: HEDGE,
        inks: { body: outlined(palette.darkLeaf, palette.leafInk, 0.4), light: fill(palette.leaf) },
      },
    ),
  };
}
