// Random numbers that depend on position, not on order, and are far cheaper than dice.
// A tree stays where it is when its neighbour goes. A journey's unexplored land depends on every constant here.
import { itemAt } from '../lists';

/** An even fraction from 0 up to 1, the same for the same whole numbers. */
export function noise(seed: number, first: number, second = 0): number {
  let bits = Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b) ^ Math.imul(first, 0x27d4eb2f);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d) ^ Math.imul(second, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Rises and falls smoothly between -1 and 1, about once for each whole step `along`. */
export function noiseAlong(seed: number, along: number): number {
  const step = Math.floor(along);
  const share = along - step;
  const eased = share * share * (3 - 2 * share);
  return 2 * (noise(seed, step) * (1 - eased) + noise(seed, step + 1) * eased) - 1;
}

/** The same over a surface. */
export function noiseAt(seed: number, east: number, south: number): number {
  const row = Math.floor(south);
  return noiseAlong(seed + row, east) * (1 - south + row) + noiseAlong(seed + row + 1, east) * (south - row);
}

export function pickByFraction<T>(items: readonly T[], variant: number): T {
  return itemAt(items, Math.floor(variant * items.length));
}
