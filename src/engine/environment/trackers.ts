import type { Rank } from '../chance/deck';
import { itemAt } from '../lists';

export const MAIN_TRACKERS = ['population', 'elevation', 'weather', 'temperature'] as const;
export const TRACKERS = [...MAIN_TRACKERS, 'wind'] as const;

export type MainTracker = (typeof MAIN_TRACKERS)[number];
export type Tracker = (typeof TRACKERS)[number];

/** Every tracker runs from position 1 to this one. */
export const LAST_POSITION = 7;

/** A position on the population tracker. */
export const VILLAGE = 4;

/** Positions on the elevation tracker. */
export const PLAIN = 3;
export const HILLS = 5;
export const LOW_MOUNTAINS = 6;

/** Positions on the weather tracker. */
export const OVERCAST = 3;
export const MIST = 4;
export const HEAVY_RAIN = 6;

/** Positions on the wind tracker. */
export const GUSTY_BREEZE = 3;
export const HIGH_WIND = 5;
export const GALE = 6;

/** Where each marker stands. `direction` counts compass points clockwise from north. */
export type Markers = Record<Tracker | 'direction', number>;

export const START: Markers = {
  population: 4,
  elevation: 4,
  weather: 4,
  temperature: 4,
  wind: 2,
  direction: 0,
};

export const POSITION_LABELS: Record<Tracker, readonly string[]> = {
  population: [
    'City',
    'Large Town',
    'Small Town',
    'Village',
    'Settlement',
    'Isolated Homesteads',
    'No Population',
  ],
  elevation: [
    'Deep Valley',
    'Valley',
    'Plain',
    'Rolling Terrain',
    'Hills',
    'Low Mountains',
    'High Mountains',
  ],
  weather: ['Fine', 'Cloudy', 'Overcast', 'Mist/Fog', 'Light Rain/Showers', 'Heavy Rain', 'Storm'],
  temperature: ['Very Cold', 'Cold', 'Cool', 'Moderate', 'Warm', 'Hot', 'Very Hot'],
  wind: ['No Wind', 'Light Breeze', 'Gusty Breeze', 'Stiff Breeze', 'High Wind', 'Gale', 'Hurricane'],
};

export function positionLabel(tracker: Tracker, position: number): string {
  return itemAt(POSITION_LABELS[tracker], position - 1);
}

/** A quality that a card has or lacks. */
export interface Quality {
  name: string;
  opposite: string;
  ranks: readonly Rank[];
}

const odd: Quality = { name: 'odd', opposite: 'even', ranks: [1, 3, 5, 7, 9] };
export const high: Quality = { name: 'high', opposite: 'low', ranks: [6, 7, 8, 9, 10] };
const prime: Quality = { name: 'prime', opposite: 'not prime', ranks: [1, 2, 3, 5, 7] };
const fibonacci: Quality = { name: 'Fibonacci', opposite: 'not Fibonacci', ranks: [1, 2, 3, 5, 8] };

export function has(quality: Quality, rank: Rank): boolean {
  return quality.ranks.includes(rank);
}

interface TrackerRule {
  quality: Quality;
  whenTrue: 1 | -1;
  atEnds: 'stop' | 'wrap';
}

export const TRACKER_RULES: Record<MainTracker, TrackerRule> = {
  // More people means a lower position, since position 1 is City.
  population: { quality: odd, whenTrue: -1, atEnds: 'stop' },
  elevation: { quality: high, whenTrue: 1, atEnds: 'wrap' },
  weather: { quality: prime, whenTrue: -1, atEnds: 'stop' },
  temperature: { quality: fibonacci, whenTrue: 1, atEnds: 'stop' },
};

const SQUARES_AND_CUBES: readonly Rank[] = [1, 4, 8, 9];

/** One cell of the change chart: which way a card pushes a tracker. */
export function pushOf(tracker: Tracker, rank: Rank): number {
  if (tracker === 'wind') {
    if (!SQUARES_AND_CUBES.includes(rank)) return 0;
    return has(high, rank) ? 1 : -1;
  }
  const { quality, whenTrue } = TRACKER_RULES[tracker];
  return has(quality, rank) ? whenTrue : -whenTrue;
}

/** "towards City", for a move of so many steps. */
export function towards(tracker: Tracker, steps: number): string {
  return `towards ${positionLabel(tracker, steps > 0 ? LAST_POSITION : 1)}`;
}

export const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;

const COMPASS_NAMES = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];

export function compassLabel(direction: number): string {
  return itemAt(COMPASS, direction);
}

export function compassName(direction: number): string {
  return itemAt(COMPASS_NAMES, direction);
}
