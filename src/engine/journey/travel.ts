import type { TravelHours } from '../campaign/journey-state';
import type { State } from '../campaign/records';
import type { Outlook } from '../environment/scene';
import { HEAVY_RAIN, positionLabel } from '../environment/trackers';
import {
  HEX_DIRECTIONS,
  type HexDirection,
  type HexPosition,
  isSameHex,
  neighbourOf,
  oppositeOf,
  positionOf,
} from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { type Hex, type SeenHex, terrainOfHex } from './hex';

export const USUAL_HOURS: TravelHours = { clear: 2, rough: 3, wooded: 3, marshy: 4, mountainous: 4 };

export const ALONG_A_ROAD = 2 / 3;

export const HOURS_AT_SEA = 2;

const GALE = 6;

/** In fair weather. `hex` may be one that has only been seen. */
function minutesToEnter(hex: Hex | SeenHex, heading: HexDirection, hours: TravelHours): number {
  if (hex.sea) return HOURS_AT_SEA * 60;
  const byRoad = 'roads' in hex && hex.roads?.includes(oppositeOf(heading));
  return Math.round(hours[terrainOfHex(hex)] * 60 * (byRoad ? ALONG_A_ROAD : 1));
}

/** Travel weather: how many times as long a move takes for the sky that it sets out under, and what slows it. */
export function delayByWeather({ scene, rules }: Outlook): { times: number; by: string } | undefined {
  const { weather, wind } = scene.markers;
  if (!rules.travelWeather) return undefined;
  if (weather > HEAVY_RAIN) return { times: 2, by: positionLabel('weather', weather) };
  if (wind >= GALE && !rules.windOff) return { times: 2, by: positionLabel('wind', wind) };
  return weather === HEAVY_RAIN ? { times: 1.5, by: positionLabel('weather', weather) } : undefined;
}

/** The time that a move takes if the party sets out now. */
export function minutesToMove(hex: Hex | SeenHex, heading: HexDirection, state: State): number {
  const fair = minutesToEnter(hex, heading, state.journey?.hours ?? USUAL_HOURS);
  return Math.round(fair * (delayByWeather(state)?.times ?? 1));
}

/** No move takes less than this. */
export function leastMinutes(hours: TravelHours): number {
  return Math.round(Math.min(HOURS_AT_SEA, Math.min(...Object.values(hours)) * ALONG_A_ROAD) * 60);
}

export interface Way {
  moves: HexDirection[];
  minutes: number;
}

interface Reached {
  position: HexPosition;
  last?: { move: HexDirection; from: Reached };
}

function movesTo(end: Reached): HexDirection[] {
  const moves: HexDirection[] = [];
  for (let { last } = end; last; last = last.from.last) moves.push(last.move);
  return moves.reverse();
}

/** Dijkstra's search over known hexes. Times are whole minutes, so a list for each minute serves as its queue. */
export function quickestWay(
  known: (position: HexPosition) => Hex | SeenHex | undefined,
  from: HexPosition,
  to: HexPosition,
  hours: TravelHours,
): Way | undefined {
  const arrivals = new Map<number, Reached[]>([[0, [{ position: from }]]]);
  const visited = new Set<string>();
  while (arrivals.size > 0) {
    const minutes = Math.min(...arrivals.keys());
    const arriving = arrivals.get(minutes) ?? [];
    arrivals.delete(minutes);
    for (const reached of arriving) {
      if (isSameHex(reached.position, to)) return { moves: movesTo(reached), minutes };
      if (visited.has(hexId(reached.position))) continue;
      visited.add(hexId(reached.position));
      for (const move of HEX_DIRECTIONS) {
        const next = known(neighbourOf(reached.position, move));
        if (!next || visited.has(hexId(next))) continue;
        const then = minutes + minutesToEnter(next, move, hours);
        const queue = arrivals.get(then) ?? [];
        queue.push({ position: next, last: { move, from: reached } });
        arrivals.set(then, queue);
      }
    }
  }
  return undefined;
}

/** The hexes that the moves pass through, with both ends. */
export function positionsAlong(from: HexPosition, moves: readonly HexDirection[]): HexPosition[] {
  let position = positionOf(from);
  const positions = [position];
  for (const move of moves) {
    position = neighbourOf(position, move);
    positions.push(position);
  }
  return positions;
}
