// Random numbers for the drawing alone. They depend on position, not on order, so that a tree
// stays where it is when its neighbour goes, and it is far cheaper than dice.
import { itemAt } from '../../engine/lists';

export { noise, noiseAlong, noiseAt } from '../../engine/geometry/noise';

export function pickByFraction<T>(items: readonly T[], variant: number): T {
  return itemAt(items, Math.floor(variant * items.length));
}
