// One Animal table serves every kind of country, and each country passes over what could not live there.
import type { Habitat } from './standard-tables';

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
