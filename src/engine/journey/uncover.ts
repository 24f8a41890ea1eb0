// Putting new land on the map, and looking round from it.
import { isNameSecret } from '../campaign/places';
import type { State } from '../campaign/records';
import type { Ahead } from '../environment/scene';
import { positionsWithin } from '../geometry/hex-grid';
import type { Roller } from '../tables/roller';
import type { Hex } from './hex';
import { findSightAhead, hexesInView, seeHexes, sightFrom } from './horizon';
import type { MapDraft } from './map-draft';
import { keepSuitableNames } from './named-lands';
import { joinRivers } from './rivers';
import { joinRoads } from './roads';
import { type Founding, settle } from './settlements';
import type { StoredMap } from './stored-map';

/** Puts new land on the map in place of what was seen or prepared, and joins it to the rivers, settlements and roads around it. */
export function uncoverHex(map: MapDraft, land: Hex, roller: Roller, founding: Founding): void {
  const prepared = map.prepared.at(land);
  const lands = keepSuitableNames(land, map.seen.at(land)?.lands);
  map.prepared.remove(land);
  map.seen.remove(land);
  map.put({ ...land, lands, river: prepared?.river, roads: prepared?.roads });
  joinRivers(map, land, roller.on('river').die);
  joinRoads(map, land);
  // A settlement's name is public, so one that the cards found takes no name that was meant for a hidden find.
  const keepsName = isNameSecret(prepared) && !prepared?.population;
  settle(
    map,
    land,
    roller.on('name'),
    founding,
    prepared && keepsName ? { ...prepared, name: undefined } : prepared,
  );
  if (keepsName || map.at(land).settlement === undefined) map.change(land, { label: prepared?.name });
}

/** With Landforms on, sees as far as the hex and the sky allow, and names lands. Gives what is worth telling. */
export function lookAround(
  map: StoredMap,
  party: Hex,
  { scene, time }: Pick<State, 'scene' | 'time'>,
  roller: Roller,
): Ahead | undefined {
  if (!map.hasLandforms) return undefined;
  const before = hexesInView(map, party);
  const seen = seeHexes(map, positionsWithin(party, sightFrom(party.elevation, scene.markers.weather, time)));
  map.nameLands([party, ...seen], roller);
  return findSightAhead(
    party,
    seen.flatMap((hex) => map.seen.at(hex) ?? []),
    before,
  );
}
