import type { TravelHours } from '../campaign/journey-state';
import {
  HEX_DIRECTIONS,
  type HexDirection,
  type HexPosition,
  hexesApart,
  neighbourOf,
  oppositeOf,
} from '../geometry/hex-grid';
import { Refusal } from '../refusal';
import type { KnownHexes } from './hex';
import type { MapDraft } from './map-draft';
import { quickestWay } from './travel';

/** A road strays no further than this from where it starts, however the known hexes wind. */
export const LONGEST_DETOUR = 8;

function setRoadEnd(map: MapDraft, position: HexPosition, edge: HexDirection, laid: boolean): void {
  const { roads: old = [] } = map.at(position);
  if (old.includes(edge) === laid) return;
  const roads = HEX_DIRECTIONS.filter((each) => (each === edge ? laid : old.includes(each)));
  map.change(position, { roads: roads.length > 0 ? roads : undefined });
}

export function setRoad(map: MapDraft, position: HexPosition, edge: HexDirection, laid: boolean): void {
  const next = neighbourOf(position, edge);
  if (!map.known(next)) throw new Refusal('A road needs an explored hex at each end.');
  setRoadEnd(map, position, edge, laid);
  setRoadEnd(map, next, oppositeOf(edge), laid);
}

/** Lays a road along the quickest way, and says whether there was one. */
export function layRoad(map: MapDraft, from: HexPosition, to: HexPosition, hours: TravelHours): boolean {
  const nearby: KnownHexes = (position) =>
    hexesApart(from, position) <= LONGEST_DETOUR ? map.known(position) : undefined;
  const way = quickestWay(nearby, from, to, hours);
  let position = from;
  for (const move of way?.moves ?? []) {
    setRoad(map, position, move, true);
    position = neighbourOf(position, move);
  }
  return way !== undefined;
}
