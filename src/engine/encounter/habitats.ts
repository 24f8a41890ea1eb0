import type { Visibility } from '../field/sighting';
import type { Habitat } from './standard-tables';

/** The sky that a meeting took place under. */
export interface Conditions extends Visibility {
  /** Positions on those trackers. */
  wind: number;
  temperature?: number;
  /** The time of a meeting that a check brought on a move or in the night, in minutes since midnight. */
  minute?: number;
}

const TROPICAL = ['crocodile', 'elephant', 'giant piranha'];

/** Seeded links depend on these. */
export const OUT_OF_PLACE: Partial<Record<Habitat, readonly string[]>> = {
  clear: ['crocodile', 'giant piranha', 'tiger', 'lynx', 'cave bear', 'ibex', 'elk', 'giant toad'],
  rough: [...TROPICAL, 'elk', 'giant toad'],
  mountainous: [...TROPICAL, 'wild boar', 'aurochs', 'wild horse', 'elk', 'giant toad'],
  wooded: [...TROPICAL, 'wild horse', 'ibex', 'wild goat'],
  marshy: ['elephant', 'lynx', 'cave bear', 'ibex', 'wild goat'],
  inhabited: [...TROPICAL, 'tiger', 'cave bear', 'aurochs', 'ibex', 'giant toad'],
};

const [COLD, HEAVY_RAIN, HIGH_WIND] = [2, 6, 5];

export function isRoughWeather({ weather, wind }: Conditions): boolean {
  return weather >= HEAVY_RAIN || wind >= HIGH_WIND;
}

/** The creatures that are not about under this sky. A link has no sky, so it lacks none. */
export function notAbout(conditions?: Conditions): string[] {
  if (!conditions) return [];
  const { temperature = Infinity, time } = conditions;
  const isCold = temperature <= COLD;
  return [
    ...(isCold || isRoughWeather(conditions)
      ? ['swarm of midges', 'giant bee', 'giant hornet', 'giant dragonfly']
      : []),
    ...(isCold ? ['adder'] : []),
    ...(time === 'morning' || time === 'midday' ? ['vampire'] : []),
  ];
}
