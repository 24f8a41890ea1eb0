import { between, dot, minus, type Point, plus, rightOf, times, unit } from '../../engine/geometry/point';
import { noise } from './noise';
import { formatPoint, SHADED_SIDE } from './pen';

/** A line straight down a hillside. */
export type FallLine = [top: Point, foot: Point];

/**
 * Strokes that taper downhill, long and short by turns, and heavier where the ground faces away from the light.
 * A `ragged` start, as a share of their length, rounds off the brow.
 */
export function hachures(lines: readonly FallLine[], seed: number, weight: number, ragged = 0): string {
  return lines
    .map(([top, foot], index) => {
      const downhill = unit(minus(foot, top));
      const half = times(rightOf(downhill), weight * (0.5 + 0.24 * dot(downhill, SHADED_SIDE)));
      const root = between(top, foot, ragged * ((index % 2) * 0.6 + 0.4 * noise(seed, index, 1)));
      const tip = between(root, foot, (index % 2 ? 0.55 : 0.88) + 0.12 * noise(seed, index));
      return `M${formatPoint(plus(root, half))} ${formatPoint(minus(root, half))} ${formatPoint(tip)}z`;
    })
    .join('');
}
