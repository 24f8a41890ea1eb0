// Courses are found on a grid whose lines include every line between quarters, which no hill comes near.
import { distance, type Point } from '../geometry/point';
import { itemAt } from '../lists';
import { QUARTERS } from './areas';
import { gapToObstacle, type Obstacle } from './obstacles';
import type { BattleOptions } from './options';

/** From the middle of a river or road to the foot of a hill, in inches. */
export const HILL_ROOM = 1.7;

export interface Node extends Point {
  /** Counted row by row from the northwest corner. */
  id: number;
  hillGap: number;
}

/** By id, with gaps wherever a course cannot reach. */
export type Grid = readonly (Node | undefined)[];

const CELLS_IN_A_QUARTER = 8;
const COLUMNS = QUARTERS.across * CELLS_IN_A_QUARTER;
const ROWS = QUARTERS.down * CELLS_IN_A_QUARTER;

const SIZE = COLUMNS * (ROWS + 1);

const STEPS = [-1, 0, 1]
  .flatMap((east) => [-COLUMNS, 0, COLUMNS].map((south) => ({ east, south })))
  .filter(({ east, south }) => east !== 0 || south !== 0);

/** Overrating the way still to go makes the search several times faster, and a course need not be the very cheapest. */
const HASTE = 3;

export function gridCellOf({ width, length }: BattleOptions): Point {
  return { x: width / COLUMNS, y: length / ROWS };
}

/** Spreads out from the middle of the table, which is always open, and stops short of the edges. */
export function gridOf(options: BattleOptions, hills: readonly Obstacle[]): Grid {
  const cell = gridCellOf(options);
  const grid = new Array<Node | undefined>(SIZE).fill(undefined);
  const seen = new Uint8Array(SIZE);
  const queue = [(ROWS / 2) * COLUMNS + COLUMNS / 2];
  for (const id of queue) {
    const column = id % COLUMNS;
    const row = (id - column) / COLUMNS;
    if (seen[id] || column === 0 || row === 0 || row === ROWS) continue;
    seen[id] = 1;
    const at = { x: column * cell.x, y: row * cell.y };
    const hillGap = gapToObstacle(at, hills);
    if (hillGap < HILL_ROOM) continue;
    grid[id] = { x: at.x, y: at.y, id, hillGap };
    queue.push(id - 1, id + 1, id - COLUMNS, id + COLUMNS);
  }
  return grid;
}

/** The nodes within about `inches` east, west, north and south of a point, or further if there are none. */
export function nodesAround({ x, y }: Point, inches: number, grid: Grid, options: BattleOptions): Node[] {
  const cell = gridCellOf(options);
  const [west, east] = [Math.max(0, x - inches) / cell.x, Math.min(options.width, x + inches) / cell.x];
  const nodes: Node[] = [];
  for (let row = Math.max(0, Math.ceil((y - inches) / cell.y)); row * cell.y <= y + inches; row++) {
    for (let column = Math.ceil(west); column <= east; column++) {
      const node = grid[row * COLUMNS + column];
      if (node) nodes.push(node);
    }
  }
  return nodes.length > 0 ? nodes : nodesAround({ x, y }, 2 * inches, grid, options);
}

interface Trail {
  node: Node;
  cost: number;
  before?: Trail;
}

function nodesOf(last: Trail): Node[] {
  const nodes: Node[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.before) nodes.push(trail.node);
  return nodes.reverse();
}

/** A* search, with a row of buckets for a queue. A toll is the cost of an inch, which is 1 on open ground. */
export function shortestPath(
  grid: Grid,
  starts: Node[],
  goals: Node[],
  tollAt: (node: Node) => number,
): Node[] {
  const tolls = new Float64Array(SIZE);
  const best = new Array<Trail | undefined>(SIZE).fill(undefined);
  const done = new Uint8Array(SIZE);
  const buckets: (Node[] | undefined)[] = [];
  const goal = itemAt(goals, 0);

  function reach(node: Node, inches: number, earliest: number, before?: Trail): void {
    const toll = tolls[node.id] || tollAt(node);
    tolls[node.id] = toll;
    const cost = (before?.cost ?? 0) + inches * toll;
    if (cost >= (best[node.id]?.cost ?? Infinity)) return;
    best[node.id] = { node, cost, before };
    const turn = Math.max(earliest, Math.round(cost + HASTE * distance(node, goal)));
    if (!buckets[turn]?.push(node)) buckets[turn] = [node];
  }

  // The step from the edge is charged, so that a start in a bad place loses to a good one.
  for (const start of starts) reach(start, HILL_ROOM, 0);
  for (let turn = 0; turn < buckets.length; turn++) {
    for (const node of buckets[turn] ?? []) {
      const trail = best[node.id];
      if (!trail || done[node.id]) continue;
      if (goals.includes(node)) return nodesOf(trail);
      done[node.id] = 1;
      for (const { east, south } of STEPS) {
        const next = grid[node.id + east + south];
        const cutsCorner = !grid[node.id + east] || !grid[node.id + south];
        if (next && !done[next.id] && !cutsCorner) reach(next, distance(node, next), turn, trail);
      }
    }
  }
  throw new RangeError('Every node of a grid can be reached from every other');
}
