// The run of a slope. It steps between sections as a river does, but is traced across the table in inches,
// because what it meets there may turn it.
import type { Die } from '../chance/dice';
import type { Slope } from '../geometry/layout';
import { meandering } from '../geometry/organic';
import { pointsAlong, smoothed, stationsAlong } from '../geometry/path';
import { cross, dot, minus, type Point, rightOf, rounded, times } from '../geometry/point';
import { itemAt, leastBy, range } from '../lists';
import type { Check, Roller } from '../tables/roller';
import { ABOUT_TURN, type Cell, cellOf, headingName, onField, sectionName, stepOf } from './grid';
import { type Disc, type FieldGround, newSeed, SHORTEST_RUN } from './land';
import type { FieldOptions } from './options';
import { plotRun, type Run, stepsOf, Trail } from './run';
import { levelsOf, type Section, scaleOf } from './sections';
import { FACING } from './tables';
import { type Handedness, OBSTACLES, SLOPES, STEP, Trace } from './trace';

const TURNS_AT_WATER: Check = {
  dice: 'd100',
  min: 1,
  max: 75,
  pass: 'Turns to face the water, and runs beside it',
  fail: 'Crosses the water',
};

/** Inches between a slope and whatever it runs beside. */
const VERGE = 1.2;
const STRAIGHT_LINES = 8;

/** What a slope is traced on, and how far its middle keeps from other things. */
interface Bed {
  land: FieldGround;
  gap: number;
  die: Die;
}

/** `downhill` is as seen by someone walking the path, once anything has settled that. */
interface Traced {
  path: Point[];
  downhill?: Handedness;
}

function opposite(hand: Handedness): Handedness {
  return hand === 1 ? -1 : 1;
}

/** Whether it turns with its face to what it has met. Nothing, if it goes on across. */
function facesObstacle({ name, roller }: Run, from: Point, obstacle: Disc): boolean | undefined {
  if (!obstacle.downhill) return roller.check(`${name} meets water`, TURNS_AT_WATER) || undefined;
  const { towards } = roller.table(FACING, { label: `${name} meets another slope (6C)` });
  roller.note(name, `Turns to run parallel, facing the ${towards ? 'opposite' : 'same'} way`);
  const obstacleFacesAway = dot(obstacle.downhill, minus(obstacle.at, from)) > 0;
  return obstacleFacesAway !== towards;
}

/** Carries a path on to the edge. Nothing, if it boxes itself in or comes back on itself. */
function traceEnd(run: Run, bed: Bed, heading: number, { path, downhill }: Traced): Traced | undefined {
  const trace = new Trace(bed.land, path, bed.gap);
  for (const [, cell] of stepsOf(run, heading)) {
    for (const next of leg(bed, trace.at, waypoint(bed, cell))) {
      const obstacle = trace.obstacleAt(next);
      const faces = obstacle && facesObstacle(run, trace.at, obstacle);
      if (obstacle && faces !== undefined) {
        const turned = (hand: Handedness): Handedness => (faces ? hand : opposite(hand));
        // A slope that has no facing yet takes the easier turn, and its facing from that.
        const beside = downhill ? turned(downhill) : trace.handOf(obstacle, next);
        return trace.follow(obstacle, beside) ? { path: trace.path, downhill: turned(beside) } : undefined;
      }
      if (!trace.advance(next)) return undefined;
      if (trace.isOffField) return { path: trace.path, downhill };
    }
    if (!onField(cell, run.size)) return { path: trace.path, downhill };
  }
  return undefined;
}

function rollFacing({ name, heading, roller }: Run, highGround: number | undefined): Handedness {
  const side = highGround === undefined ? 0 : Math.sign(cross(stepOf(heading), stepOf(highGround)));
  if (side === 0)
    return roller.pick<Handedness>(
      `${name}: facing`,
      [1, -1],
      (hand) => `Faces ${headingName(heading + 2 * hand)}`,
    );
  return roller.table(FACING, { label: `${name}: facing (6C)` }).towards === side > 0 ? 1 : -1;
}

/** The middle of a section, or a place in it with room for the slope. Each try looks at other places. */
function waypoint({ land, gap, die }: Bed, cell: Cell): Point {
  const anchor = land.anchor(cell);
  if (!onField(cell, land.size)) return anchor;
  return land.roomiest([anchor, ...land.scatter(cell, 24, 0.38, die)], gap + 1, OBSTACLES);
}

function leg({ die }: Bed, from: Point, to: Point): Point[] {
  return pointsAlong(meandering([from, to], newSeed(die), 2.8, 9), STEP).slice(1);
}

function bothEnds(run: Run, bed: Bed): Traced | undefined {
  const back = traceEnd(run, bed, run.heading + ABOUT_TURN, { path: [waypoint(bed, run.start)] });
  if (!back) return undefined;
  const reversed = { path: back.path.toReversed(), downhill: back.downhill && opposite(back.downhill) };
  const traced = traceEnd(run, bed, run.heading, reversed);
  return traced && bed.land.lengthAshore(traced.path) >= SHORTEST_RUN ? traced : undefined;
}

function straightLine(run: Run, bed: Bed): Point[] {
  const origin = waypoint(bed, run.start);
  const end = (heading: number): Point[] => {
    const [, beyond] = itemAt([...stepsOf(run, heading)].reverse(), 0);
    const path = leg(bed, origin, bed.land.anchor(beyond));
    const merges = path.findIndex((point) => bed.land.room(point, SLOPES) < 0);
    return merges < 0 ? path : path.slice(0, merges + 1);
  };
  return [...end(run.heading + ABOUT_TURN).reverse(), origin, ...end(run.heading)];
}

/** Hemmed in, it takes the longest straight line that it can find, and merges into any slope that it comes to. */
function straightThrough(run: Run, bed: Bed): Traced {
  const lines = range(1, STRAIGHT_LINES).map(() => straightLine({ ...run, trail: new Trail() }, bed));
  return { path: leastBy(lines, (line) => -bed.land.lengthAshore(line)) };
}

export function laySlope(
  land: FieldGround,
  index: number,
  section: Section,
  { size, highGround }: FieldOptions,
  dice: Roller,
): Slope {
  const levels = levelsOf(section);
  const rolledWidth = 3 + levels;
  const width = rolledWidth * scaleOf(section);
  const { die } = dice.on(`place:slope:${index}`);
  // It keeps its run at any size: a large one spreads into its verge.
  const bed = { land, gap: rolledWidth / 2 + VERGE, die };
  const faced = (run: Run, { path, downhill }: Traced): Required<Traced> => ({
    path,
    downhill: downhill ?? rollFacing(run, highGround),
  });
  const name = `${sectionName(index, size)} slope`;
  const traced = plotRun(
    { name, size, start: cellOf(index, size), roller: dice.on(`slope:${index}`) },
    (run) => {
      const tried = bothEnds(run, bed);
      return tried && faced(run, tried);
    },
    (run) => faced(run, straightThrough(run, bed)),
  );
  const corners = traced.path.filter((_, step, all) => step % 3 === 0 || step === all.length - 1);
  const path = smoothed(corners).map(rounded);
  for (const { at, heading } of stationsAlong(path, 2))
    land.take({ at, radius: width / 2, use: 'slope', downhill: times(rightOf(heading), traced.downhill) });
  const facing = traced.downhill === 1 ? 'right' : 'left';
  return { kind: 'slope', seed: newSeed(die), path, width, levels, facing };
}
