// Draws one hex, from its own record and those of its six neighbours and nothing else.

import { directionTo, HEX_DIRECTIONS } from '../../engine/geometry/hex-grid';
import { noise } from '../../engine/geometry/noise';
import { crossingsOf, offsetPath } from '../../engine/geometry/path';
import {
  between,
  distance,
  minus,
  type Point,
  plus,
  rightOf,
  times,
  unit,
} from '../../engine/geometry/point';
import { itemAt, range } from '../../engine/lists';
import { curve, line, polygon } from '../pen';
import { contourAbove, contourWithin, latticeAround } from './contours';
import { gateOf, type RiverReach } from './courses';
import { drawFarms } from './farms';
import { hexCorners, hexEdge } from './grid';
import { type Ink, Inking } from './inks';
import type { Plot } from './plot';
import { drawSketch } from './sketch';
import { depthAt, type Surface, seaDepthAt, surfaceAt } from './surface';
import { type Surroundings, surroundingsOf } from './surroundings';
import { raiseLandforms, sowPlants } from './wilds';

function drawGround(inking: Inking, plot: Plot, lattice: Point[], surfaces: readonly Surface[]): void {
  const heights = surfaces.map(({ height }) => height);
  const lowest = Math.round(Math.min(...heights));
  inking.add(`elevation${lowest}` as Ink, polygon(hexCorners(plot.hex)));
  for (const elevation of range(lowest + 1, Math.round(Math.max(...heights)))) {
    const { area, edge } = contourAbove(elevation - 0.5, heights, lattice);
    inking.add(`elevation${elevation}` as Ink, area);
    inking.add('contour', edge);
  }
  const wash = (ink: Ink, level: number, amounts: number[]): void =>
    inking.add(ink, contourAbove(level, amounts, lattice).area);
  const shades = surfaces.map(({ shade }) => shade);
  wash(
    'sunnySide',
    1.1,
    shades.map((shade) => -shade),
  );
  wash('shadySide', 0.8, shades);
  wash('steepSide', 1.9, shades);
  wash(
    'marsh',
    0.5,
    surfaces.map(({ marsh }) => marsh),
  );
  wash(
    'woodland',
    0.48,
    surfaces.map(({ woods }) => woods),
  );
}

/** Puts a hex's weight on the scale of the water's depths. */
const DEPTH_OF_A_WEIGHT = 30;

/** Lakes and the sea, with lines that follow the shore. In a sketch they are pale, except beside explored hexes. */
function drawWaters(
  inking: Inking,
  { plot, plots, pools }: Surroundings,
  lattice: Point[],
  surfaces: readonly Surface[],
): void {
  const hasSea = plots.some(({ hex }) => hex.sea);
  if (!hasSea && pools.length === 0) return;
  const depths = lattice.map((point) => depthAt(point, pools, plots));
  const limitTo = (part: 'mapped' | 'explored'): number[] | undefined =>
    plot.isSketch ? surfaces.map((surface) => surface[part] * DEPTH_OF_A_WEIGHT) : undefined;
  if (plot.isSketch) inking.add('sketchWater', contourWithin(0, depths, lattice, limitTo('mapped')).area);
  const wash = (ink: Ink, level: number, amounts = depths): void =>
    inking.add(ink, contourWithin(level, amounts, lattice, limitTo('explored')).area);
  const trace = (ink: Ink, level: number): void => inking.add(ink, contourAbove(level, depths, lattice).edge);
  wash('water', 0);
  wash('deep', 3.2);
  trace('shore', 0);
  trace('ripple', 5.5);
  if (!hasSea) return;
  wash(
    'sand',
    -3.4,
    lattice.map((point) => seaDepthAt(point, plots)),
  );
  for (const level of [9, 12.5]) trace('swell', level);
}

const RIVER_WIDTH = 3;

/** Every river has the same width at an edge. A large one swells within its hex. */
function drawReach(inking: Inking, { path, rises }: RiverReach, isLarge: boolean): void {
  const bank = (side: number): Point[] =>
    offsetPath(path, side).map((beside, index) => {
      const share = index / (path.length - 1);
      const width =
        RIVER_WIDTH * (rises ? share ** 0.8 : 1) * (isLarge ? 1 + Math.sin(Math.PI * share) ** 0.7 : 1);
      return between(itemAt(path, index), beside, width / 2);
    });
  const [left, right] = [curve(bank(-1)), curve(bank(1).reverse())];
  inking.add('shore', left + right);
  inking.add('river', `${left}L${right.slice(1)}z`);
}

function drawCourses(inking: Inking, { hex, hub, rivers, roads }: Plot): void {
  for (const [index, reach] of rivers.entries())
    drawReach(inking, reach, index === 0 && Boolean(hex.river?.large));
  for (const road of roads) {
    inking.add('verge', curve(road));
    inking.add('road', curve(road));
    for (const { at, heading } of rivers.flatMap(({ path }) => crossingsOf(road, path))) {
      if (hex.settlement && distance(at, hub) < 12) continue;
      for (const side of [-1, 1]) {
        const point = (along: number, out: number): Point =>
          plus(at, plus(times(heading, along), times(rightOf(heading), side * out)));
        inking.add('bridge', line([point(-4.6, 3.2), point(-3.2, 1.8), point(3.2, 1.8), point(4.6, 3.2)]));
      }
    }
  }
}

function hatchEdge(inking: Inking, ends: [Point, Point], out: Point, seed: number): void {
  for (const ink of ['wideFringe', 'fringe', 'frontier'] as const) inking.add(ink, line(ends));
  for (const step of range(0, 13)) {
    const from = between(...ends, (step + 0.5) / 14);
    inking.add('hatching', line([from, plus(from, times(out, 2 + 3.5 * noise(seed, step)))]));
  }
}

/** The grid between known hexes, a hatched edge where the map ends, and rivers dashed beyond the known land. */
function drawEdges(inking: Inking, { hex, centre }: Plot, plots: readonly Plot[]): void {
  for (const [index, direction] of HEX_DIRECTIONS.entries()) {
    const ends = hexEdge(hex, direction);
    const beside = plots.find((other) => directionTo(hex, other.hex) === direction);
    if (beside && !beside.isSketch) {
      if (index < 3) for (const ink of ['gridHalo', 'grid'] as const) inking.add(ink, line(ends));
      continue;
    }
    const out = unit(minus(between(...ends), centre));
    if (beside) inking.add('grid', line(ends));
    else hatchEdge(inking, ends, out, hex.seed + index);
    if (beside?.hex.sea) continue;
    const { inflows = [], outflow, edgeSprings = [] } = hex.river ?? {};
    if (direction !== outflow && (!inflows.includes(direction) || edgeSprings.includes(direction))) continue;
    const { at } = gateOf(hex, direction, 'river');
    const beyond = (far: number, aside: number): Point =>
      plus(at, plus(times(out, far), times(rightOf(out), aside)));
    inking.add('unmappedRiver', curve([beyond(2, 0), beyond(8, 0), beyond(12, 4), beyond(18, 3)]));
  }
}

/** `plots` are the hex's own and those of its neighbours on the map. */
export function drawTile(plot: Plot, plots: readonly Plot[]): Inking {
  const inking = new Inking();
  const [lattice, around] = [latticeAround(plot.centre), surroundingsOf(plot, plots)];
  const surfaces = lattice.map((point) => surfaceAt(point, plots));
  drawWaters(inking, around, lattice, surfaces);
  if (plot.isSketch) {
    drawSketch(inking, around, lattice, surfaces);
    return inking;
  }
  drawGround(inking, plot, lattice, surfaces);
  drawCourses(inking, plot);
  drawEdges(inking, plot, plots);
  // On high ground the farms fit in among the hills, and elsewhere the hills among the farms.
  for (const draw of plot.hex.elevation >= 5 ? [raiseLandforms, drawFarms] : [drawFarms, raiseLandforms])
    draw(inking, around);
  sowPlants(inking, around);
  return inking;
}
