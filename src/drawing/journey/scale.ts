import { range } from '../../engine/lists';
import { counted } from '../../engine/words';
import { textShape, textWidth } from '../map/lettering';
import { fill, pathShape, stroke } from '../map/pen';
import type { Drawn } from '../shape';
import type { JourneyPalette } from './inks';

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
