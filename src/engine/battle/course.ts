// How a river or road finds its way: the cheapest steps over the grid, then eased into curves that keep off the hills.
import { type Die, fraction } from '../chance/dice';
import { meandering } from '../geometry/organic';
import { pointsAlong } from '../geometry/path';
import { type Box, between, distance, grown, inBox, type Point, rounded } from '../geometry/point';
import { itemAt, leastBy, range } from '../lists';
import { clamp } from '../numbers';
import { type BattleFeature, moundsOf, SEEDS } from './features';
import { type Grid, gridOf, HILL_ROOM, type Node, nodesAround, shortestPath } from './grid';
import { outlineOf } from './hills';
import {
  gapToObstacle,
  lineObstacles,
  nearest,
  type Obstacle,
  patchObstacle,
  pushedClear,
} from './obstacles';
import type { BattleOptions } from './options';

type Cover = Exclude<BattleFeature['contents'], 'Hills'>;

/** The table as it is before any river or road. */
export interface BattleGround {
  options: BattleOptions;
  /** With a verge round each, so that easing a bend does not cut the corner. */
  cover: { contents: Cover; box: Box }[];
  hills: Obstacle[];
  grid: Grid;
}

/** How a river's course differs from a road's. */
export interface Habit {
  /** Added to the toll of open ground, which is 1. */
  tolls: Record<Cover, number>;
  sway: number;
  bend: number;
}

export interface CourseRequest {
  /** Each end may offer a choice of places. */
  from: Point[];
  to: Point[];
  toll: (at: Point) => number;
  /** It keeps WATER_ROOM from these, unless it is crossing. */
  water?: readonly Obstacle[];
}

export const WATER_ROOM = 3;
const SPACING = 2;
const VERGE = 2;

const EDGE_ROOM = 1.5;
/** Less than HILL_ROOM, so that no point can jump into a hill. */
const LONGEST_NUDGE = 0.8;

export function battleGroundOf(features: readonly BattleFeature[], options: BattleOptions): BattleGround {
  const hills = moundsOf(features).map(outlineOf).map(patchObstacle);
  const grid = gridOf(options, hills);
  const cover = features.flatMap((feature) =>
    feature.contents === 'Hills' ? [] : [{ contents: feature.contents, box: grown(feature.box, VERGE) }],
  );
  return { options, cover, hills, grid };
}

/** The open place within `reach` of a point whose drawbacks, plus its distance in inches, are least. */
export function placeNear(
  point: Point,
  reach: number,
  { grid, options }: BattleGround,
  drawbacks: (node: Node) => number,
): Node {
  return leastBy(nodesAround(point, reach, grid, options), (node) => distance(node, point) + drawbacks(node));
}

export function coverCost(at: Point, { cover }: BattleGround, { tolls }: Habit): number {
  return cover.reduce(
    (toll, { contents, box }) => (inBox(at, box) ? Math.max(toll, tolls[contents]) : toll),
    0,
  );
}

/** Random tolls, which give a course long bends even on an empty table. */
function swells({ width, length }: BattleOptions, die: Die): (at: Point) => number {
  const tops = range(1, 9).map(() => ({ x: fraction(die) * width, y: fraction(die) * length }));
  const reach = width / 4;
  return (at) => {
    let height = 0;
    for (const top of tops) height += Math.max(0, 1 - distance(at, top) / reach);
    return height;
  };
}

function steps(land: BattleGround, habit: Habit, { from, to, toll }: CourseRequest, die: Die): Point[] {
  const { grid, options } = land;
  const swell = swells(options, die);
  const nodeNear = (end: Point): Node => placeNear(end, WATER_ROOM, land, () => 0);
  const way = shortestPath(grid, from.map(nodeNear), to.map(nodeNear), (node) => {
    const edgeGap = Math.min(node.x, node.y, options.width - node.x, options.length - node.y);
    const crowding = 0.5 * Math.max(0, 4 - node.hillGap) + 0.6 * Math.max(0, 7 - edgeGap);
    return 1 + 2 * swell(node) + crowding + coverCost(node, land, habit) + toll(node);
  });
  const endNear = (ends: Point[], index: number): Point =>
    leastBy(ends, (end) => distance(end, itemAt(way, index)));
  return [endNear(from, 0), ...way, endNear(to, way.length - 1)];
}

function towards(from: Point, to: Point, atMost: number): Point {
  const inches = distance(from, to);
  return inches <= atMost ? to : between(from, to, atMost / inches);
}

/** Moves every point but the ends. */
function reshaped(path: readonly Point[], move: (point: Point, index: number) => Point): Point[] {
  return path.map((point, index) => (index === 0 || index === path.length - 1 ? point : move(point, index)));
}

function eased(
  path: readonly Point[],
  rounds: number,
  land: BattleGround,
  water: readonly Obstacle[],
): Point[] {
  const { width, length } = land.options;
  let points = pointsAlong(path, SPACING);
  for (let round = 0; round < rounds; round++) {
    const before = points;
    points = reshaped(before, (point, index) => {
      const straighter = between(point, between(itemAt(before, index - 1), itemAt(before, index + 1)));
      const drier = between(straighter, pushedClear(straighter, water, WATER_ROOM), 0.4);
      const { x, y } = towards(point, drier, LONGEST_NUDGE);
      const onTable = {
        x: clamp(x, EDGE_ROOM, width - EDGE_ROOM),
        y: clamp(y, EDGE_ROOM, length - EDGE_ROOM),
      };
      return pushedClear(onTable, land.hills, HILL_ROOM);
    });
  }
  return points;
}

export function plotCourse(land: BattleGround, habit: Habit, journey: CourseRequest, die: Die): Point[] {
  const { water = [] } = journey;
  const taut = eased(steps(land, habit, journey, die), 6, land, water);
  const meander = lineObstacles(meandering(taut, die(SEEDS), habit.sway, habit.bend));
  const swung = reshaped(taut, (point) => {
    const room = Math.min(
      gapToObstacle(point, land.hills) - HILL_ROOM,
      gapToObstacle(point, water) - WATER_ROOM,
    );
    return towards(point, nearest(point, meander).at, Math.max(0, room));
  });
  return eased(swung, 2, land, water).map(rounded);
}
