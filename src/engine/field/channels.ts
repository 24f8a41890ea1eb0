// Puts plotted water on the table: the lake's shore, and a winding channel for each course.
import type { Die } from '../chance/dice';
import { amountOf, type Water } from '../environment/water';
import type { Patch, Watercourse } from '../geometry/layout';
import { meandering } from '../geometry/organic';
import { nearestOnPath, stationsAlong, stretchesWhere } from '../geometry/path';
import {
  centreOf,
  cornersOf,
  distance,
  dot,
  grown,
  inBox,
  moveAlong,
  type Point,
  rounded,
} from '../geometry/point';
import { itemAt, leastBy } from '../lists';
import type { Course } from './courses';
import { boxOfField, cellOf, SECTION, stepOf } from './grid';
import { anyFrom, type FieldGround, newSeed, SHORTEST_RUN, type Shore, type Use } from './land';
import type { FeatureSize } from './sections';

/** Inches, for the usual and the large. */
export const LAKE_DEPTHS = [7, 11];
const LAKE_DISC = 8;
const SWAMPY_MARGIN = 3;
const STREAM_WIDTHS = { small: 0.6, usual: 1.2, large: 2.2 };
/** A stream this near the water that it joins makes straight for it. */
const JOINING_DISTANCE = 2;
const DETOURS = 12;
const COURSES: readonly Use[] = ['river', 'stream'];

export function layLake(land: FieldGround, { heading, depth }: Shore, die: Die): Patch {
  const field = boxOfField(land.size);
  const seawards = stepOf(heading);
  const place = (out: number, along: number): Point =>
    moveAlong(centreOf(field), seawards, field.width / 2 + out, along);
  const end = (field.width + SECTION) / 2;
  const seed = newSeed(die);
  const shoreline = meandering([place(-depth, -end), place(-depth, end)], seed, 2.6, 11);
  const offshore = shoreline.map((point) => moveAlong(point, seawards, LAKE_DISC));
  land.takeBand(offshore, LAKE_DISC * 2, 'lake');
  return { kind: 'lake', seed, outline: [...shoreline, place(SECTION, end), place(SECTION, -end)] };
}

/** Water past every edge. It takes up no room, since the two sides are afloat. */
export function laySea(land: FieldGround, die: Die): Patch {
  const outline = cornersOf(grown(boxOfField(land.size), SECTION));
  return { kind: 'lake', name: 'Open sea', seed: newSeed(die), outline };
}

/** Broad sweeps from section to section, with tighter bends along them: the narrower the water, the tighter. */
function winding(stops: readonly Point[], seed: number, bend: number): Point[] {
  return meandering(meandering(stops, seed, 4.5, 12), seed + 1, bend * 0.26, bend);
}

function anchorsOf({ cells }: Course, land: FieldGround): Point[] {
  return cells.map((cell) => land.anchor(cell));
}

export function layRiver(land: FieldGround, course: Course, water: Water, die: Die): Watercourse {
  const large = amountOf(water, 'river') > 1;
  const width = Math.round(large ? anyFrom(6, 7.5, die) : anyFrom(3, 4, die));
  const swamp = water === 'river-marsh' ? SWAMPY_MARGIN : 0;
  const seed = newSeed(die);
  const path = winding(anchorsOf(course, land), seed, large ? 11 : 7.5);
  land.takeBand(path, width + 2 * swamp, 'river');
  return { kind: 'river', seed, path, width, ...(swamp > 0 && { swamp }) };
}

/** The stretches of a path between other watercourses, each run on into the water that it comes to. */
function joinedUp(
  path: Point[],
  { ends }: Course,
  waters: readonly Watercourse[],
  land: FieldGround,
): Point[][] {
  const field = grown(boxOfField(land.size), JOINING_DISTANCE);
  const isClear = (point: Point): boolean =>
    !inBox(point, field) || land.room(point, COURSES) >= JOINING_DISTANCE;
  const mouthAt = (end: 0 | 1, stretch: readonly Point[]): Point[] => {
    const tip = itemAt(stretch, end * (stretch.length - 1));
    const joins = tip !== path.at(-end) || (ends[end] === 'watercourse' && inBox(tip, field));
    if (!joins) return [];
    const mouths = waters.map((water) => nearestOnPath(tip, water.path).at);
    return [rounded(leastBy(mouths, (mouth) => distance(tip, mouth)))];
  };
  const stretches = stretchesWhere(path, isClear);
  if (stretches.length === 0) return [path];
  return stretches.map((stretch) => [...mouthAt(0, stretch), ...stretch, ...mouthAt(1, stretch)]);
}

/** Inches of a stream that can be seen. A loop back to where it began counts for little. */
function showing(land: FieldGround, path: readonly Point[]): number {
  return Math.min(land.lengthAshore(path), distance(itemAt(path, 0), itemAt(path, path.length - 1)));
}

function doublesBack(path: readonly Point[]): boolean {
  const headings = stationsAlong(path, 2).map(({ heading }) => heading);
  return headings.some((heading, index) => dot(heading, headings[index - 2] ?? heading) < 0);
}

/** Its stops, with a place at random in its own section. A tributary keeps its first stop, which is its mouth. */
function detoursOf(course: Course, land: FieldGround, die: Die): Point[][] {
  const home = cellOf(course.section, land.size);
  const turn = course.cells.findIndex(({ x, y }) => x === home.x && y === home.y);
  const stops = anchorsOf(course, land);
  return land
    .scatter(home, DETOURS, 0.4, die)
    .map((place) => (turn === 0 ? stops.toSpliced(1, 0, place) : stops.with(turn, place)));
}

/** Where other water would leave little of it to be seen, it swings out through drier ground. */
export function layStream(
  land: FieldGround,
  course: Course,
  waters: readonly Watercourse[],
  size: FeatureSize | undefined,
  die: Die,
): Watercourse {
  const width = STREAM_WIDTHS[size ?? 'usual'];
  const seed = newSeed(die);
  const through = (stops: Point[]): Point[][] => joinedUp(winding(stops, seed, 4.5), course, waters, land);
  let path = leastBy(through(anchorsOf(course, land)), (each) => -showing(land, each));
  if (showing(land, path) < SHORTEST_RUN) {
    const detours = detoursOf(course, land, die).flatMap(through);
    const choices = [path, ...detours.filter((detour) => !doublesBack(detour))];
    path = leastBy(choices, (each) => -Math.min(SHORTEST_RUN, showing(land, each)));
  }
  land.takeBand(path, width, 'stream');
  return { kind: 'stream', seed, path, width };
}
