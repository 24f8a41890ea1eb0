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
import type { MapDraft } from './map-draft';
import { quickestWay, type Way } from './travel';

/** A road keeps within this many hexes of its start if it can, so that founding a town reads little of the map. */
export const USUAL_DETOUR = 8;
const LONGEST_DETOUR = 20;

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
  const wayWithin = (reach: number): Way | undefined =>
    quickestWay((each) => (hexesApart(from, each) <= reach ? map.known(each) : undefined), from, to, hours);
  const way = wayWithin(USUAL_DETOUR) ?? wayWithin(LONGEST_DETOUR);
  let position = from;
  for (const move of way?.moves ?? []) {
    setRoad(map, position, move, true);
    position = neighbourOf(position, move);
  }
  return way !== undefined;
}
