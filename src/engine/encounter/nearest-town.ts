// Where a patrol comes from.
import type { Query } from '../campaign/command';
import { journeyUnderWay } from '../campaign/journey-state';
import { allPlaces, type Place } from '../campaign/places';
import { hexesApart } from '../geometry/hex-grid';
import { leastBy } from '../lists';

const SMALL_TOWN = 3;
const STRONGHOLD = /\b(?:castle|citadel|fort|fortress|hold|keep|stronghold|tower)\b/i;

function sendsPatrols({ name, site }: Place): boolean {
  return site.land.population <= SMALL_TOWN || STRONGHOLD.test(name);
}

/** By the journey's map. Without one it is the town that the party is at, or else the last that it found. */
export const nearestNamedTown: Query<string | undefined> = (context) => {
  const { state } = context;
  const places = allPlaces(context);
  const named = places.filter(sendsPatrols).sort((one, other) => other.site.since - one.site.since);
  const party = journeyUnderWay(state)?.hex;
  if (!party) return (named.find(({ site }) => site.id === state.site.id) ?? named[0])?.name;

  const renamed = new Set(places.map(({ site }) => site.id));
  const towns = [
    ...named.flatMap(({ name, site: { hex } }) => (hex ? { ...hex, name } : [])),
    ...context
      .list('settlement')
      .filter(({ site, population }) => population <= SMALL_TOWN && !renamed.has(site)),
  ];
  return towns.length > 0 ? leastBy(towns, (town) => hexesApart(party, town)).name : undefined;
};
