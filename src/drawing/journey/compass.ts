// Direction and distance: the scale bar, and the compass rose of a map that stands alone.

import { type Point, plus } from '../../engine/geometry/point';
import { range } from '../../engine/lists';
import { counted } from '../../engine/words';
import { disc, fill, line, pathShape, polygon, stroke, textShape, textWidth } from '../pen';
import { type Drawn, shape } from '../shape';
import type { JourneyPalette } from './inks';

const ORIGIN = { x: 0, y: 0 };
/** The rose and its letter fit in a circle of this radius. */
export const ROSE_RADIUS = 56;

/** So far along one of the 32 points of the compass. */
function bearing(point: number, length: number): Point {
  return { x: Math.sin((point * Math.PI) / 16) * length, y: -Math.cos((point * Math.PI) / 16) * length };
}

/** The faint lines that run out from the rose across the unexplored paper, as on a sea chart. */
export function drawRhumbLines(from: Point, length: number, palette: JourneyPalette): Drawn {
  const rays = (step: number): string[] =>
    range(0, 15).map((index) => line([from, plus(from, bearing(index * 2 + step, length))]));
  return [
    pathShape(rays(0), stroke(palette.softInk, 0.4, 0.3)),
    pathShape(rays(1), stroke(palette.accent, 0.3, 0.16)),
  ];
}

/** About the origin. */
export function drawRose(palette: JourneyPalette): Drawn {
  const half = (point: number, length: number, side: number): string =>
    polygon([ORIGIN, bearing(point, length), bearing(point + 4 * side, length * 0.22)]);
  const star = (points: number[], length: number, colour: string): Drawn => [
    pathShape(
      points.map((point) => half(point, length, -1)),
      { ...fill(palette.paper), ...stroke(palette.ink, 0.5) },
    ),
    pathShape(
      points.map((point) => half(point, length, 1)),
      { ...fill(colour), ...stroke(palette.ink, 0.5) },
    ),
  ];
  const ticks = range(0, 63).map((tick) =>
    line([bearing(tick / 2, tick % 2 ? 31.5 : 30), bearing(tick / 2, 33)]),
  );
  return shape(
    'g',
    {},
    pathShape(disc(ORIGIN, 35), { ...fill(palette.paper), ...stroke(palette.ink, 0.8) }),
    pathShape([disc(ORIGIN, 33), disc(ORIGIN, 20), ...ticks], stroke(palette.softInk, 0.4)),
    star(
      range(0, 7).map((index) => index * 4 + 2),
      24,
      palette.road,
    ),
    star([4, 12, 20, 28], 31, palette.waterInk),
    star([8, 16, 24], 43, palette.ink),
    star([0], 43, palette.accent),
    pathShape(disc(ORIGIN, 2), { ...fill(palette.paper), ...stroke(palette.ink, 0.6) }),
    textShape('N', bearing(0, 50), 13, { fill: palette.ink, 'font-weight': 700 }),
  );
}

/** A chequered bar of whole hexes, no longer than `longest` unless one hex is, with its west end at the origin. */
export function drawScale(
  hexLength: number,
  longest: number,
  milesPerHex: number,
  palette: JourneyPalette,
): { bar: Drawn; width: number } {
  const hexes = [20, 10, 5, 4, 3, 2].find((count) => count * hexLength <= longest) ?? 1;
  const parts = Math.min(hexes, 5);
  const part = (hexes * hexLength) / parts;
  const bars = range(0, parts - 1).map((index) =>
    pathShape(`M${(index * part).toFixed(1)} 0h${part.toFixed(1)}v3.5h${(-part).toFixed(1)}z`, {
      ...fill(index % 2 ? palette.paper : palette.ink),
      ...stroke(palette.ink, 0.6),
    }),
  );
  const miles = counted(Number((hexes * milesPerHex).toFixed(2)), 'mile');
  const words = { fill: palette.ink, 'font-style': 'italic', 'text-anchor': 'start' };
  const x = parts * part + 6;
  return { bar: [bars, textShape(miles, { x, y: 1.5 }, 11, words)], width: x + textWidth(miles, 11) };
}
