import { type Die, fraction } from '../chance/dice';
import { crossingsOf } from '../geometry/path';
import { centreOf, distance, type Point, rounded } from '../geometry/point';
import { itemAt, leastBy } from '../lists';
import type { Roller } from '../tables/roller';
import { capitalised } from '../words';
import { edgePoint } from './areas';
import { type BattleGround, type Habit, placeNear, plotCourse, WATER_ROOM } from './course';
import { gridCellOf } from './grid';
import { FAR, gapToObstacle, lineObstacles, type Obstacle } from './obstacles';
import { SIDES } from './options';
import { type BattleRiver, type EdgeEnd, NO_POINT, riverOutlines } from './river';
import { CROSSINGS, type CrossingKind, type RiverNature, ROAD_END } from './tables';

export type RoadEnd = EdgeEnd | 'junction' | 'houses' | 'mid-table';

export interface RoadCrossing {
  kind: CrossingKind;
  nature: RiverNature;
  at: Point;
  heading: Point;
}

/** A road that shares an edge point with an earlier one starts at the junction where it leaves it. */
export interface BattleRoad {
  from: RoadEnd;
  to: RoadEnd;
  path: Point[];
  crossings: RoadCrossing[];
}

export const ROAD_WIDTH = 1.3;

const HABIT: Habit = { tolls: { Houses: 0, Field: 3, Wood: 0.8 }, sway: 1.7, bend: 8.5 };

interface Country {
  land: BattleGround;
  river: BattleRiver | undefined;
  water: Obstacle[];
  roads: BattleRoad[];
}

interface Destination {
  end: RoadEnd;
  to: Point[];
}

function isAt(end: RoadEnd | undefined, { side, point }: EdgeEnd): boolean {
  return typeof end === 'object' && end.side === side && end.point === point;
}

/** First throw pairs with first and second with second. Gives each road's one or two ends, through roads first. */
export function throwRoadEnds(dice: Roller): EdgeEnd[][] {
  const roller = dice.on('roads');
  const throws = SIDES.map((side) =>
    ['first', 'second'].map((nth) => {
      const label = `${capitalised(side)}’s ${nth} road`;
      return { side, point: roller.table(ROAD_END, { label }).min };
    }),
  );
  const pairs = [0, 1].map((nth) =>
    throws.map((ends) => itemAt(ends, nth)).filter(({ point }) => point !== NO_POINT),
  );
  return [2, 1].flatMap((count) => pairs.filter((ends) => ends.length === count));
}

/** Where the river has the same point, the road comes on beside it, on either bank. */
function mouthsOf(end: EdgeEnd, { land, river }: Country): Point[] {
  const { x, y } = edgePoint(end.side, end.point, land.options);
  if (!isAt(river?.entry, end) && !isAt(river?.exit, end)) return [{ x, y }];
  const cell = gridCellOf(land.options).y;
  const cells = Math.ceil(WATER_ROOM / cell);
  return [-cells, cells, -cells - 1, cells + 1].map((aside) => ({ x, y: y + aside * cell }));
}

/** The point of a road that is nearest to a place, and neither by the water nor at the table's edge. */
function junctionNear(place: Point, { path }: BattleRoad, { land, water }: Country): Point {
  const room = (point: Point): number =>
    Math.min(gapToObstacle(point, water), point.x / 2, (land.options.width - point.x) / 2);
  return leastBy(path, (point) => distance(point, place) + 10 * Math.max(0, WATER_ROOM + 1 - room(point)));
}

function forkFrom(end: EdgeEnd, road: BattleRoad, country: Country, die: Die): Point {
  const path = isAt(road.from, end) ? road.path : road.path.toReversed();
  return junctionNear(itemAt(path, Math.floor(path.length * (0.2 + 0.2 * fraction(die)))), road, country);
}

function dryGroundNear(place: Point, { land, water }: Country): Point {
  return placeNear(place, FAR, land, (node) => 3 * (FAR - gapToObstacle(node, water)));
}

/** The nearest houses or junction. A fork has only just left the other road, so it does not go back to it. */
function destinationFrom(start: Point, isFork: boolean, country: Country): Destination | undefined {
  const { cover, options } = country.land;
  const inland = { x: start.x + (options.width / 2 - start.x) / 2, y: start.y };
  const villages = cover.filter(({ contents }) => contents === 'Houses').map(({ box }) => centreOf(box));
  const junctions = isFork ? [] : country.roads.map((road) => junctionNear(inland, road, country));
  const places = [
    ...villages.map((middle) => ({ end: 'houses' as const, to: [dryGroundNear(middle, country)] })),
    ...junctions.map((junction) => ({ end: 'junction' as const, to: [junction] })),
  ];
  const lengthTo = ({ to }: Destination): number => distance(start, itemAt(to, 0));
  const worthARoad = places.filter((place) => !isFork || lengthTo(place) > 2 * FAR);
  if (worthARoad.length > 0) return leastBy(worthARoad, lengthTo);
  if (isFork) return undefined;
  return { end: 'mid-table', to: [dryGroundNear({ x: options.width / 2, y: start.y }, country)] };
}

/** Gives nothing for a road that would only repeat an earlier one. */
function plotRoad(ends: EdgeEnd[], country: Country, die: Die): Omit<BattleRoad, 'crossings'> | undefined {
  const { land, water, roads } = country;
  const roadAt = (end: EdgeEnd): BattleRoad | undefined =>
    roads.find(({ from, to }) => isAt(from, end) || isAt(to, end));
  const [start, finish] = ends.some(roadAt) && !roadAt(itemAt(ends, 0)) ? ends.toReversed() : ends;
  if (!start || (finish && roadAt(finish))) return undefined;

  const trunk = roadAt(start);
  const from = trunk ? [forkFrom(start, trunk, country, die)] : mouthsOf(start, country);
  const destination = finish
    ? { end: finish, to: mouthsOf(finish, country) }
    : destinationFrom(itemAt(from, 0), trunk !== undefined, country);
  if (!destination) return undefined;

  const others = roads.flatMap(({ path }) => lineObstacles(path));
  const toll = (at: Point): number =>
    8 * Math.max(0, WATER_ROOM - gapToObstacle(at, water)) + 1.2 * (FAR - gapToObstacle(at, others));
  const path = plotCourse(land, HABIT, { from, to: destination.to, toll, water }, die);
  return { from: trunk ? 'junction' : start, to: destination.end, path };
}

function rollCrossings(path: Point[], river: BattleRiver | undefined, roller: Roller): RoadCrossing[] {
  return (river?.stretches ?? []).flatMap(({ area, nature, path: course }) =>
    crossingsOf(path, course).map(({ at, heading }) => {
      const label = `Road over the ${nature.toLowerCase()} in area ${area}`;
      if (nature === 'Deep river') roller.note(label, 'Bridge, since it cannot be forded');
      const kind = nature === 'Deep river' ? 'Bridge' : roller.table(CROSSINGS, { label }).text;
      return { kind, nature, at: rounded(at), heading: rounded(heading) };
    }),
  );
}

export function layRoads(
  pairs: readonly EdgeEnd[][],
  land: BattleGround,
  river: BattleRiver | undefined,
  dice: Roller,
): BattleRoad[] {
  const country: Country = { land, river, water: riverOutlines(river), roads: [] };
  const roller = dice.on('roads');
  pairs.forEach((ends, index) => {
    const road = plotRoad(ends, country, dice.on(`roads/course:${index}`).die);
    if (road)
      country.roads.push({ ...road, crossings: rollCrossings(road.path, river, dice.on('crossings')) });
    else roller.note('The same points were thrown twice', 'One road serves for both');
  });
  return country.roads;
}
