// The party's road, and the bridges and fords where water can be crossed.
import { type Die, pickFrom } from '../chance/dice';
import type { Crossing, Road, Watercourse } from '../geometry/layout';
import { meandering } from '../geometry/organic';
import {
  crossingsOf,
  type Station,
  segmentsOf,
  smoothed,
  stationsAlong,
  stretchesWhere,
} from '../geometry/path';
import {
  distance,
  dot,
  grown,
  headingTo,
  inBox,
  moveAlong,
  type Point,
  rightOf,
  rounded,
} from '../geometry/point';
import { itemAt, leastBy, range, sum } from '../lists';
import { boxOfField, SECTION } from './grid';
import { anyFrom, type FieldGround, newSeed, OPEN_WATER } from './land';

const ROAD_WIDTH = 1.6;
const ROUTES_TRIED = 10;

/** Inches from the nearest edge or lake. */
function inland(land: FieldGround, point: Point): number {
  const side = land.size * SECTION;
  return Math.min(point.x, point.y, side - point.x, side - point.y, land.room(point, ['lake']));
}

/** The places where a river could be crossed, well inside the field. */
function crossingPlaces(land: FieldGround, river: Watercourse): Station[] {
  const stations = stationsAlong(river.path, 3);
  const wanted = Math.min(7, Math.max(...stations.map(({ at }) => inland(land, at))));
  return stations.filter(({ at }) => inland(land, at) >= wanted);
}

/** Where a line from `from` through `through` has left the field. */
function beyond(land: FieldGround, from: Point, through: Point): Point {
  const heading = headingTo(from, through);
  let at = moveAlong(through, heading, 4);
  while (inBox(at, grown(boxOfField(land.size), 2))) at = moveAlong(at, heading, 4);
  return at;
}

/** A point on each bank, nearer bank first, so that the road goes straight across. */
function banks({ at, heading }: Station, river: Watercourse, from: Point): Point[] {
  const points = [1, -1].map((side) => moveAlong(at, heading, 0, side * (river.width / 2 + 3)));
  return points.sort((a, b) => distance(from, a) - distance(from, b));
}

function routeThrough(land: FieldGround, stops: readonly Point[], die: Die): Point[] {
  const [first, last] = [itemAt(stops, 0), itemAt(stops, stops.length - 1)];
  const ends = [
    beyond(land, itemAt(stops, 1), first),
    ...stops,
    beyond(land, itemAt(stops, stops.length - 2), last),
  ];
  const legs = segmentsOf(ends).map((leg) => {
    const bend = Math.max(11, distance(...leg) / 4);
    return meandering(leg, newSeed(die), bend * 0.3, bend);
  });
  return legs.flatMap((leg, index) => (index === 0 ? leg : leg.slice(1)));
}

/** Road that is wet, steep or doubles back counts against a route, and so does one that only clips a corner. */
function costOf(land: FieldGround, route: readonly Point[]): number {
  const stations = stationsAlong(route, 3).filter(({ at }) => inBox(at, boxOfField(land.size)));
  const costs = stations.map(({ at, heading }, index) => {
    const bend = 1 - dot(heading, stations[index - 2]?.heading ?? heading);
    return (
      4 * bend * bend +
      (land.room(at, [...OPEN_WATER, 'seat']) < 1.5 ? 3 : 0) +
      (land.room(at, ['slope']) < 0 ? 1 : 0)
    );
  });
  return sum(costs) + Math.max(0, (land.size * SECTION) / 3 - stations.length);
}

/** From edge to edge by way of the party, any site, and a crossing of any river. A lake ends it at the shore. */
export function layFieldRoad(
  land: FieldGround,
  stops: readonly Point[],
  river: Watercourse | undefined,
  die: Die,
): Road {
  const from = itemAt(stops, stops.length - 1);
  const places = river ? crossingPlaces(land, river) : [];
  const across = (): number => land.size * SECTION * anyFrom(0.3, 0.7, die);
  const onwards = (): Point[] =>
    river ? banks(pickFrom(places, die), river, from) : [{ x: across(), y: across() }];
  const direct = stops.length > 1 ? range(1, 3).map(() => routeThrough(land, stops, die)) : [];
  const routes = [
    ...direct.filter((route) => !river || crossingsOn(land, route, river).length > 0),
    ...range(1, ROUTES_TRIED).map(() => routeThrough(land, [...stops, ...onwards()], die)),
  ];
  const best = leastBy(routes, (route) => costOf(land, route));
  const path = smoothed(best, 1).map(rounded);

  land.takeBand(path, ROAD_WIDTH, 'road');
  return { kind: 'road', seed: newSeed(die), path: ashore(land, path), width: ROAD_WIDTH };
}

/** The longest stretch that is not in a lake. */
function ashore(land: FieldGround, path: readonly Point[]): Point[] {
  const stretches = stretchesWhere(path, (point) => land.room(point, ['lake']) > -1);
  return leastBy(stretches, (stretch) => -stretch.length);
}

function crossingsOn(land: FieldGround, route: readonly Point[], water: Watercourse): Station[] {
  return crossingsOf(route, water.path).filter(({ at }) => inland(land, at) > 0);
}

function crossing(kind: Crossing['kind'], { at, heading }: Station, water: Watercourse): Crossing {
  return { kind, seed: water.seed, at: rounded(at), heading: rounded(heading), span: water.width };
}

/** A road takes the river's ford if it has one, and otherwise has a bridge. It fords any stream. */
export function roadCrossings(land: FieldGround, road: Road, water: Watercourse, ford: boolean): Crossing[] {
  const kind = ford || water.kind === 'stream' ? 'ford' : 'bridge';
  return crossingsOn(land, road.path, water).map((station) => crossing(kind, station, water));
}

export function loneFord(land: FieldGround, river: Watercourse, die: Die): Crossing {
  const { at, heading } = pickFrom(crossingPlaces(land, river), die);
  return crossing('ford', { at, heading: rightOf(heading) }, river);
}
