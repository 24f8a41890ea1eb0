// Houses go up last: beside a road where there is one, off the water, and with room to move round each.
import { fraction, seededDie } from '../chance/dice';
import { centreOf, cornersOf, distance, grown, type Point } from '../geometry/point';
import { leastBy, range, sum } from '../lists';
import type { Roller } from '../tables/roller';
import { piecesLeft } from '../terrain/box';
import { streamOfArea } from './area-throws';
import type { BattleTable } from './battle';
import { type BattleFeature, COVER_MARGIN, type Houses } from './features';
import { gapToObstacle, lineObstacles, type Obstacle } from './obstacles';
import { riverOutlines } from './river';
import { ROAD_WIDTH } from './roads';

/** In inches. */
export const HOUSE = { length: 3, width: 2, room: 4 };

/** From the middle of a house to its corners, whichever way it faces. */
const REACH = distance({ x: 0, y: 0 }, { x: HOUSE.length, y: HOUSE.width }) / 2;
/** From the middle of the widest water to dry ground. */
const BANK = 2;

/** Houses spread from the middle of their ground, unless starting in a corner is the only way to fit this many. */
const FEWEST = 3;

interface Site {
  at: Point;
  drawback: number;
}

interface Courses {
  water: Obstacle[];
  streets: Obstacle[];
}

function coursesOf({ river, roads }: BattleTable): Courses {
  return { water: riverOutlines(river), streets: roads.flatMap(({ path }) => lineObstacles(path)) };
}

function isClear(at: Point, { water, streets }: Courses): boolean {
  return gapToObstacle(at, streets) >= REACH + ROAD_WIDTH / 2 && gapToObstacle(at, water) >= REACH + BANK;
}

/** Every whole inch that could take a house. */
function sitesFor({ box, seed }: Houses, courses: Courses): Site[] {
  const die = seededDie(seed, 'houses');
  const { x, y, width, height } = grown(box, COVER_MARGIN - REACH);
  const eastings = range(Math.ceil(x), Math.floor(x + width));
  return range(Math.ceil(y), Math.floor(y + height))
    .flatMap((south) => eastings.map((east) => ({ x: east, y: south })))
    .filter((at) => isClear(at, courses))
    .map((at) => ({ at, drawback: 4 * gapToObstacle(at, courses.streets) + 1.5 * fraction(die) }));
}

function spreadFrom(hub: Point, sites: readonly Site[], standing: readonly Point[]): Point[] {
  const hasRoom = (at: Point, from: Point): boolean => distance(at, from) >= 2 * REACH + HOUSE.room;
  const houses: Point[] = [];
  let free = sites.filter(({ at }) => standing.every((house) => hasRoom(at, house)));
  while (free.length > 0) {
    const house = leastBy(free, ({ at, drawback }) => distance(at, hub) + drawback).at;
    houses.push(house);
    free = free.filter(({ at }) => hasRoom(at, house));
  }
  return houses;
}

/** As many as fit, from the middle of the village outwards. */
function roomIn(village: Houses, courses: Courses, standing: readonly Point[]): Point[] {
  const sites = sitesFor(village, courses);
  let houses: Point[] = [];
  for (const hub of [centreOf(village.box), ...cornersOf(village.box)]) {
    const tried = houses.length < FEWEST ? spreadFrom(hub, sites, standing) : [];
    if (tried.length > houses.length) houses = tried;
  }
  return houses;
}

function isVillage(feature: BattleFeature): feature is Houses {
  return feature.contents === 'Houses';
}

/**
 * Builds each new village, and any that a river or road now runs through.
 * Houses go to each in turn, so that a small box leaves none of them empty.
 */
export function withHouses(table: BattleTable, dice: Roller, isNew = (_: Houses) => true): BattleTable {
  const { box, mostHouses = Infinity } = table.options;
  const courses = coursesOf(table);
  const unbuilt: Houses[] = [];
  const features = table.features.map((feature) => {
    if (!isVillage(feature)) return feature;
    if (!isNew(feature) && feature.houses.every((at) => isClear(at, courses))) return feature;
    const village = { ...feature, houses: [] };
    unbuilt.push(village);
    return village;
  });
  const villages = features.filter(isVillage);
  const standing = villages.flatMap(({ houses }) => houses);
  const plans = unbuilt.map((village) => {
    const room = roomIn(village, courses, standing);
    standing.push(...room);
    return { village, room };
  });

  const countIn = (some: readonly Houses[]): number => sum(some.map(({ houses }) => houses.length));
  const isFull = ({ area }: Houses): boolean =>
    countIn(villages.filter((each) => each.area === area)) >= mostHouses;
  for (let turn = 0; plans.some(({ room }) => turn < room.length); turn++) {
    for (const { village, room } of plans) {
      const house = room[turn];
      if (house && !isFull(village) && piecesLeft(box, 'houses', countIn(villages)) > 0)
        village.houses.push(house);
    }
  }
  for (const { village } of plans.filter(({ village, room }) => village.houses.length < room.length)) {
    const rule = isFull(village) ? `An area holds ${mostHouses} at most.` : 'The terrain box has no more.';
    dice.on(streamOfArea(village)).note(`Area ${village.area}: houses`, 'Fewer than would fit', rule);
  }
  return { ...table, features };
}
