// A lower population is a larger settlement, since position 1 is City.

import type { TravelHours } from '../campaign/journey-state';
import { type HexPosition, hexesApart, isSameHex, positionOf, positionsWithin } from '../geometry/hex-grid';
import type { Roller } from '../tables/roller';
import type { TableLookup } from '../tables/table';
import type { Hex, KnownHexes } from './hex';
import type { MapDraft } from './map-draft';
import { newSettlementName } from './names';
import type { PreparedHex } from './prepared';
import { layRoad } from './roads';

export const CITY = 1;
export const VILLAGE = 4;

/** All land this near to a City is of its region. */
export const CITY_REACH = 3;

/** How far a City, a Large Town, a Small Town and a Village must be from one at least as large. */
const SPACING = [3, 2, 2, 1];
const WIDEST_SPACING = Math.max(...SPACING);
const ROAD_REACH = 6;

/** What founding a settlement needs to know of the campaign. */
export interface Founding {
  tables: TableLookup;
  hours: TravelHours;
  isNameTaken(name: string): boolean;
}

function hexesWithin(known: KnownHexes, centre: HexPosition, reach: number): Hex[] {
  return positionsWithin(centre, reach).flatMap((position) => known(position) ?? []);
}

/** Nearest first, and of two as near, the larger. */
export function settlementsAround(known: KnownHexes, centre: HexPosition, reach: number): Hex[] {
  return hexesWithin(known, centre, reach)
    .filter((hex) => hex.settlement !== undefined && !isSameHex(hex, centre))
    .sort(
      (one, other) =>
        hexesApart(centre, one) - hexesApart(centre, other) || one.population - other.population,
    );
}

function outskirtsAround(known: KnownHexes, settlement: HexPosition): Hex[] {
  // Format 2 let a settlement take over a smaller one's outskirts, which lie further off.
  return hexesWithin(known, settlement, 2 * WIDEST_SPACING).filter(
    ({ outskirtsOf }) => outskirtsOf && isSameHex(outskirtsOf, settlement),
  );
}

/** The settlement whose outskirts a hex with so many people would be. */
function findRival(known: KnownHexes, position: HexPosition, people: number): Hex | undefined {
  return settlementsAround(known, position, SPACING[people - 1] ?? 0).find(
    ({ population }) => population <= people,
  );
}

/** Whether an unexplored hex would found a settlement, if it came to have so many people. */
export function wouldFound(map: MapDraft, position: HexPosition, people: number): boolean {
  return (
    people <= VILLAGE &&
    Boolean(map.prepared.at(position)?.population || !findRival(map.known, position, people))
  );
}

/** Makes a hex of Village or more a settlement with its road, or the outskirts of one, unless it was prepared as a settlement. */
export function settle(
  map: MapDraft,
  position: HexPosition,
  roller: Roller,
  founding: Founding,
  prepared?: PreparedHex,
): void {
  const hex = map.at(position);
  if (hex.population > VILLAGE) return;

  const rival = findRival(map.known, hex, hex.population);
  if (rival && !prepared?.population) {
    map.change(hex, { outskirtsOf: positionOf(rival) });
    layRoad(map, hex, rival, founding.hours);
    return;
  }

  map.change(hex, {
    settlement: newSettlementName(hex, roller, founding.tables, founding.isNameTaken, prepared?.name),
  });
  // An imported map has its own roads.
  if (!prepared?.imported)
    settlementsAround(map.known, hex, ROAD_REACH).some((older) => layRoad(map, hex, older, founding.hours));
}

/** After the referee has set a hex's population. A settlement keeps its name for as long as it is Village or more. */
export function resettle(map: MapDraft, position: HexPosition, roller: Roller, founding: Founding): void {
  const hex = map.at(position);
  if (hex.settlement !== undefined && hex.population <= VILLAGE) return;
  const orphans = outskirtsAround(map.known, hex);
  for (const each of [hex, ...orphans]) map.change(each, { settlement: undefined, outskirtsOf: undefined });
  const largestFirst = [hex, ...orphans].sort((one, other) => one.population - other.population);
  for (const each of largestFirst) settle(map, each, roller, founding);
}
