// Steering is the app's own rule: the party says where it is heading, and the cards say how far it gets.
import type { Tracker } from './trackers';

export const STEERS = ['uphill', 'downhill', 'people', 'wild', 'water'] as const;
export type Steer = (typeof STEERS)[number];

interface SteerRule {
  label: string;
  part: 'elevation' | 'population' | 'water';
  /** Which way the marker moves. */
  push: number;
}

export const STEER_RULES: Record<Steer, SteerRule> = {
  uphill: { label: 'Uphill', part: 'elevation', push: 1 },
  downhill: { label: 'Downhill', part: 'elevation', push: -1 },
  people: { label: 'Towards people', part: 'population', push: -1 },
  wild: { label: 'Into the wild', part: 'population', push: 1 },
  water: { label: 'Follow the water', part: 'water', push: 0 },
};

export function steerOf(part: Tracker | 'water', steers: readonly Steer[] = []): Steer | undefined {
  return steers.find((steer) => STEER_RULES[steer].part === part);
}

/** A choice replaces any other steer of the same part, and a second choice of it clears it. */
export function steersAfter(chosen: Steer, steers: readonly Steer[] = []): Steer[] {
  const { part } = STEER_RULES[chosen];
  return STEERS.filter((steer) =>
    STEER_RULES[steer].part === part ? steer === chosen && !steers.includes(chosen) : steers.includes(steer),
  );
}
