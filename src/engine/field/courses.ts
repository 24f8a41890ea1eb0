// The river and the streams, as the sections that they pass through.
import { pickFrom } from '../chance/dice';
import { COMPASS } from '../environment/trackers';
import { amountOf } from '../environment/water';
import { segmentsOf } from '../geometry/path';
import { dot, minus, plus } from '../geometry/point';
import { range } from '../lists';
import type { Check, Roller } from '../tables/roller';
import { ABOUT_TURN, type Cell, cellOf, onField, sectionName, stepOf } from './grid';
import type { FieldOptions } from './options';
import { plotRun, type Run, stepsOf, Trail } from './run';
import { inTurn, type Section } from './sections';

export type Ending = 'edge' | 'watercourse' | 'pond';

export interface Course {
  /** The section that it was plotted from. */
  section: number;
  /** From end to end. An end at the edge is the cell beyond it. */
  cells: Cell[];
  ends: [Ending, Ending];
}

export interface FieldRiver extends Course {
  ford: boolean;
}

interface Reach {
  cells: Cell[];
  ending?: Ending;
}

/** The water that is already plotted. */
interface Waters {
  courses: Trail;
  ponds: Trail;
}

const ONE_IN_TEN = { dice: 'd100', min: 1, max: 10 };
const ON_THE_FIELD: Check = { ...ONE_IN_TEN, pass: 'It crosses the field', fail: 'It misses the field' };
const FORD: Check = { ...ONE_IN_TEN, pass: 'A ford', fail: 'No ford' };

function plotReach(run: Run, heading: number, waters?: Waters): Reach {
  const cells: Cell[] = [];
  for (const [from, to] of stepsOf(run, heading)) {
    cells.push(to);
    if (waters?.courses.crosses(from, to)) return { cells, ending: 'watercourse' };
    if (!onField(to, run.size)) return { cells, ending: 'edge' };
    if (waters?.courses.holds(to)) return { cells, ending: 'watercourse' };
    if (waters?.ponds.holds(to)) return { cells, ending: 'pond' };
  }
  return { cells };
}

function joinReaches({ start, size }: Run, back: Reach, ahead: Reach): Course {
  return {
    section: start.y * size + start.x,
    cells: [...back.cells.toReversed(), start, ...ahead.cells],
    ends: [back.ending ?? 'edge', ahead.ending ?? 'edge'],
  };
}

/** Nothing, if either end boxes itself in. */
function bothWays(run: Run, waters?: Waters): Course | undefined {
  const ahead = plotReach(run, run.heading, waters);
  const back = ahead.ending && plotReach(run, run.heading + ABOUT_TURN, waters);
  return back?.ending && joinReaches(run, back, ahead);
}

function straightThrough(run: Run, waters?: Waters): Course {
  return joinReaches(
    run,
    plotReach(run, run.heading + ABOUT_TURN, waters),
    plotReach(run, run.heading, waters),
  );
}

function riverIsOnField({ river, swimmer, water, sea }: FieldOptions, roller: Roller): boolean {
  if (sea) return false;
  const reason =
    (amountOf(water, 'river') > 0 && 'The scene has one') ||
    (river === 'field' && 'It is set to cross the field') ||
    (swimmer && 'A swimmer brings it onto the field');
  if (reason) roller.note('River', reason);
  return Boolean(reason) || (river === 'hex' && roller.check('River in the hex', ON_THE_FIELD));
}

function leavesBy(heading: number, { cells }: Course, size: number): boolean {
  const middle = { x: (size - 1) / 2, y: (size - 1) / 2 };
  return cells.some((cell) => dot(minus(cell, middle), stepOf(heading)) > size / 2);
}

/** `shore` is the heading of the lake's edge, if there is a lake. A river drawn with it must reach it. */
export function plotRiver(
  options: FieldOptions,
  shore: number | undefined,
  dice: Roller,
): FieldRiver | undefined {
  const { size, water } = options;
  if (!riverIsOnField(options, dice.on('hex'))) return undefined;
  const roller = dice.on('river');
  const mouth = water === 'river-lake' ? shore : undefined;
  const section = roller.pick('River: its first section', range(0, size * size - 1), (index) =>
    sectionName(index, size),
  );
  const course = plotRun(
    { name: 'River', size, start: cellOf(section, size), roller },
    (run) => {
      const tried = bothWays(run);
      return tried && (mouth === undefined || leavesBy(mouth, tried, size)) ? tried : undefined;
    },
    (run) => straightThrough({ ...run, heading: mouth ?? run.heading }),
  );
  return { ...course, ford: dice.on('ford').check('River: a ford', FORD) };
}

/** A stream whose own section has water joins it there, and runs one way: into a dry section, if it can. */
function tributary(run: Run, waters: Waters): Course | undefined {
  const next = (heading: number): Cell => plus(run.start, stepOf(heading));
  const dry = [...COMPASS.keys()].filter((heading) => !waters.courses.meets(run.start, next(heading)));
  const inland = dry.filter((heading) => onField(next(heading), run.size));
  const ways = (inland.length > 0 ? inland : dry).filter(
    (heading) => (heading - run.heading) % ABOUT_TURN === 0,
  );
  if (ways.length === 0) return undefined;
  const ahead = plotReach(run, pickFrom(ways, run.roller.die), waters);
  return ahead.ending && joinReaches(run, { cells: [], ending: 'watercourse' }, ahead);
}

export function plotStreams(
  sections: readonly Section[],
  size: number,
  river: FieldRiver | undefined,
  dice: Roller,
): Course[] {
  const waters = { courses: new Trail(), ponds: new Trail() };
  const flood = ({ cells }: Course): void => {
    for (const [from, to] of segmentsOf(cells)) waters.courses.step(from, to);
  };
  if (river) flood(river);
  return inTurn(sections).flatMap(([index, { feature }]) => {
    const start = cellOf(index, size);
    if (feature === 'Pond') waters.ponds.enter(start);
    if (feature !== 'Stream') return [];
    const name = `${sectionName(index, size)} stream`;
    const roller = dice.on(`stream:${index}`);
    const stream = plotRun(
      { name, size, start, roller },
      (run) => (waters.courses.holds(start) ? tributary : bothWays)(run, waters),
      (run) => straightThrough(run, waters),
    );
    if (stream.ends.some((end) => end !== 'edge')) roller.note(name, 'Joins the water that it meets');
    flood(stream);
    return stream;
  });
}
