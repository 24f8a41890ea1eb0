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
  if (laid && !map.known(next)) throw new Refusal('A road needs an explored hex at each end.');
  if (laid && (map.at(position).sea || map.at(next).sea)) throw new Refusal('A road cannot cross the sea.');
  setRoadEnd(map, position, edge, laid);
  if (map.known(next)) setRoadEnd(map, next, oppositeOf(edge), laid);
}

/** A prepared road may lead to an unexplored hex. Once both hexes are known, it has both ends, or none at sea. */
export function joinRoads(map: MapDraft, position: HexPosition): void {
  for (const edge of HEX_DIRECTIONS) {
    const [hex, next] = [map.at(position), map.known(neighbourOf(position, edge))];
    if (next && (hex.roads?.includes(edge) || next.roads?.includes(oppositeOf(edge))))
      setRoad(map, position, edge, !hex.sea && !next.sea);
  }
}

/** Lays a road along the quickest way, and says whether there was one. */
export function layRoad(map: MapDraft, from: HexPosition, to: HexPosition, hours: TravelHours): boolean {
  const wayWithin = (reach: number): Way | undefined =>
    quickestWay(
      (each) => (hexesApart(from, each) <= reach && !map.known(each)?.sea ? map.known(each) : undefined),
      from,
      to,
      hours,
    );
  const way = wayWithin(USUAL_DETOUR) ?? wayWithin(LONGEST_DETOUR);
  let position = from;
  for (const move of way?.moves ?? []) {
    setRoad(map, position, move, true);
    position = neighbourOf(position, move);
  }
  return way !== undefined;
}
