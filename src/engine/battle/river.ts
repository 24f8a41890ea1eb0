import { type Die, fraction, pickFrom } from '../chance/dice';
import { organicOutline } from '../geometry/organic';
import { type Box, boxAt, distance, type Point } from '../geometry/point';
import { itemAt, range } from '../lists';
import type { Roller } from '../tables/roller';
import type { Row } from '../tables/table';
import type { PiecesNeeded, Stock } from './area-throws';
import { areaAt, edgePoint } from './areas';
import {
  type BattleGround,
  type CourseRequest,
  coverCost,
  type Habit,
  placeNear,
  plotCourse,
} from './course';
import { SEEDS } from './features';
import type { Node } from './grid';
import { FAR, gapToObstacle, lineObstacles, type Obstacle, patchObstacle } from './obstacles';
import type { BattleOptions, Side } from './options';
import { RIVER_ENTRY, RIVER_EXIT, RIVER_NATURE, type RiverNature, westExits } from './tables';

export interface EdgeEnd {
  side: Side;
  point: number;
}

/** Each stretch starts where the one before it ends. */
interface Stretch {
  area: number;
  nature: RiverNature;
  path: Point[];
}

export interface Swamp {
  box: Box;
  seed: number;
}

interface RiverEnds {
  entry: EdgeEnd;
  /** Without one it ends in a swamp. */
  exit?: EdgeEnd;
}

export interface BattleRiver extends RiverEnds {
  swamp?: Swamp;
  stretches: Stretch[];
}

export const NO_POINT = 6;

export const RIVER_WIDTHS: Record<RiverNature, number> = {
  Brook: 0.5,
  Stream: 1.1,
  'Deep river': 2,
  'Swampy stream': 0.8,
};

/** The width of the swamp on each bank of a swampy stream. */
export const SWAMPY_BANK = 1.6;

const HABIT: Habit = { tolls: { Houses: 4, Field: 3, Wood: 0.3 }, sway: 3.8, bend: 7.5 };

/** A river that is in an area for fewer points than this only clips it, and keeps its nature. */
const SHORTEST_STRETCH = 3;

export function riverPath({ stretches }: BattleRiver): Point[] {
  return stretches.flatMap(({ path }, index) => (index === 0 ? path : path.slice(1)));
}

export function swampOutline({ box, seed }: Swamp): Point[] {
  return organicOutline(box, seed, { roughness: 0.6, fullness: 0 });
}

export function riverOutlines(river: BattleRiver | undefined): Obstacle[] {
  if (!river) return [];
  return [
    ...lineObstacles(riverPath(river)),
    ...(river.swamp ? [patchObstacle(swampOutline(river.swamp))] : []),
  ];
}

const ONE_MARSH: PiecesNeeded = { kind: 'marshes', count: 1 };

export function throwRiverEnds(
  { riverEnd }: BattleOptions,
  stock: Stock,
  dice: Roller,
): RiverEnds | undefined {
  const roller = dice.on('river');
  const entry: EdgeEnd = { side: 'west', point: roller.table(RIVER_ENTRY).min };
  if (entry.point === NO_POINT) return undefined;
  const point = roller.table(RIVER_EXIT).min;
  if (point !== NO_POINT) return { entry, exit: { side: 'east', point } };

  const label = 'With no exit on the east edge';
  if (riverEnd === 'swamp' && stock.has(ONE_MARSH)) {
    stock.take(ONE_MARSH);
    roller.note(label, 'The river ends in a swamp');
    return { entry };
  }
  if (riverEnd === 'swamp') roller.note(label, 'The river turns back west', `${stock.lackOf('marshes')}.`);
  return { entry, exit: { side: 'west', point: roller.table(westExits(entry.point)).point } };
}

/** Running along the line between two areas, it would belong to neither. */
function borderToll({ x, y }: Point, { width, length }: BattleOptions): number {
  const gap = Math.min(Math.abs(x - width / 2), Math.abs(y - length / 3), Math.abs(y - (2 * length) / 3));
  return 0.5 * Math.max(0, 4.5 - gap);
}

function planJourney(entry: EdgeEnd, exit: EdgeEnd | undefined, land: BattleGround, die: Die): CourseRequest {
  const { options } = land;
  const start = edgePoint(entry.side, entry.point, options);
  const journey = { from: [start], toll: (at: Point) => borderToll(at, options) };
  if (!exit) {
    const hollow = {
      x: options.width * (0.55 + 0.2 * fraction(die)),
      y: options.length * (0.2 + 0.6 * fraction(die)),
    };
    const drawbacks = (node: Node): number =>
      6 * (FAR - node.hillGap) + (coverCost(node, land, HABIT) > 0 ? 15 : 0);
    return { ...journey, to: [placeNear(hollow, 15, land, drawbacks)] };
  }
  const end = edgePoint(exit.side, exit.point, options);
  if (exit.side === 'east') return { ...journey, to: [end] };

  // A high toll on a tongue of ground between the two points makes the river loop out into the table.
  const tip = { x: options.width * pickFrom([0.25, 0.33, 0.4], die), y: (start.y + end.y) / 2 };
  const onTongue = (at: Point): boolean =>
    distance(at, tip) < 8 || (at.x < tip.x && Math.abs(at.y - tip.y) < 4);
  return { ...journey, to: [end], toll: (at) => journey.toll(at) + (onTongue(at) ? 60 : 0) };
}

function byArea(path: readonly Point[], options: BattleOptions): Omit<Stretch, 'nature'>[] {
  const areas = path.map((point) => areaAt(point, options));
  const staysFrom = (index: number): boolean =>
    range(1, SHORTEST_STRETCH).every((step) => areas[index + step - 1] === areas[index]);
  const first = areas.find((_, index) => staysFrom(index)) ?? itemAt(areas, 0);
  let stretch = { area: first, path: [] as Point[] };
  const stretches = [stretch];
  path.forEach((point, index) => {
    stretch.path.push(point);
    if (areas[index] === stretch.area || !staysFrom(index)) return;
    stretch = { area: itemAt(areas, index), path: [point] };
    stretches.push(stretch);
  });
  return stretches;
}

function swampAt(mouth: Point, land: BattleGround, die: Die): Swamp {
  // The outline may reach towards the corners of its box, so it is given less than the whole gap.
  return { box: boxAt(mouth, Math.floor(16 * gapToObstacle(mouth, land.hills)) / 10), seed: die(SEEDS) };
}

/** Plots its course, and throws for its nature in each area. Each swampy stretch takes a marsh from the box. */
export function layBattleRiver(
  { entry, exit }: RiverEnds,
  land: BattleGround,
  stock: Stock,
  dice: Roller,
): BattleRiver {
  const { die } = dice.on('river/course');
  const path = plotCourse(land, HABIT, planJourney(entry, exit, land, die), die);
  const parts = byArea(path, land.options);
  const throwNature = (area: number): RiverNature => {
    const count = parts.filter((part) => part.area === area).length;
    const needOf = ({ text }: Row): PiecesNeeded =>
      text === 'Swampy stream' ? { kind: 'marshes', count } : undefined;
    return stock.throwOn(RIVER_NATURE, `River in area ${area}`, dice.on(`river/area:${area}`), needOf).text;
  };
  const natures = new Map<number, RiverNature>();
  const stretches = parts.map(({ area, path }) => {
    const nature = natures.get(area) ?? throwNature(area);
    natures.set(area, nature);
    return { area, nature, path };
  });
  return {
    entry,
    stretches,
    ...(exit ? { exit } : { swamp: swampAt(itemAt(path, path.length - 1), land, die) }),
  };
}
