// Presets of the terrain table for each elevation, for a party that stays in one kind of land. The app's own.
import type { Terrain } from '../terrain/terrain';
import type { HouseRules } from './house-rules';

export const COUNTRIES = ['Forest', 'Marshland', 'Open country'] as const;
export type Country = (typeof COUNTRIES)[number];

function mapping(lowland: Terrain, hills: Terrain): Terrain[] {
  return [lowland, lowland, lowland, lowland, hills, 'mountainous', 'mountainous'];
}

export const COUNTRY_TERRAINS: Record<Country, Terrain[]> = {
  Forest: mapping('wooded', 'wooded'),
  Marshland: mapping('marshy', 'rough'),
  'Open country': mapping('clear', 'rough'),
};

export function countryOf({ terrains }: HouseRules): Country | undefined {
  return COUNTRIES.find((country) => COUNTRY_TERRAINS[country].join() === terrains?.join());
}
