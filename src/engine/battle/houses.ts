// Houses go up last: beside a road where there is one, off the water, and with room to move round each.
import { fraction, seededDie } from '../chance/dice';
import { centreOf, cornersOf, distance, grown, type Point } from '../geometry/point';
import { leastBy, range } from '../lists';
import { type BattleFeature, COVER_MARGIN, type Houses } from './features';
import { gapToObstacle, lineObstacles, type Obstacle } from './obstacles';
import { type BattleRiver, riverOutlines } from './river';
import { type BattleRoad, ROAD_WIDTH } from './roads';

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

/** Every whole inch that could take a house. */
function sitesFor({ box, seed }: Houses, water: Obstacle[], streets: Obstacle[]): Site[] {
  const die = seededDie(seed, 'houses');
  const { x, y, width, height } = grown(box, COVER_MARGIN - REACH);
  const eastings = range(Math.ceil(x), Math.floor(x + width));
  return range(Math.ceil(y), Math.floor(y + height))
    .flatMap((south) => eastings.map((east) => ({ x: east, y: south })))
    .map((at) => ({ at, streetGap: gapToObstacle(at, streets) }))
    .filter(
      ({ at, streetGap }) => streetGap >= REACH + ROAD_WIDTH / 2 && gapToObstacle(at, water) >= REACH + BANK,
    )
    .map(({ at, streetGap }) => ({ at, drawback: 4 * streetGap + 1.5 * fraction(die) }));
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

export function withHouses(
  features: readonly BattleFeature[],
  river: BattleRiver | undefined,
  roads: readonly BattleRoad[],
): BattleFeature[] {
  const water = riverOutlines(river);
  const streets = roads.flatMap(({ path }) => lineObstacles(path));
  const standing: Point[] = [];
  return features.map((feature) => {
    if (feature.contents !== 'Houses') return feature;
    const sites = sitesFor(feature, water, streets);
    let houses: Point[] = [];
    for (const hub of [centreOf(feature.box), ...cornersOf(feature.box)]) {
      const tried = houses.length < FEWEST ? spreadFrom(hub, sites, standing) : [];
      if (tried.length > houses.length) houses = tried;
    }
    standing.push(...houses);
    return { ...feature, houses };
  });
}
