// Height, woods, marsh and water as amounts that change smoothly from hex to hex, which is what makes them run
// together. Nothing reaches further than the next hex, so two neighbours agree along their edge.

import { hexesApart, isSameHex, neighbourOf } from '../../engine/geometry/hex-grid';
import { noiseAt } from '../../engine/geometry/noise';
import { distanceToPath } from '../../engine/geometry/path';
import { between, distance, type Point } from '../../engine/geometry/point';
import { gateOf } from './courses';
import { HEX_RADIUS } from './grid';
import type { Plot, Pool } from './plot';

export interface Surface {
  height: number;
  /** How steeply the ground falls away from the light, in elevations for each hex. */
  shade: number;
  woods: number;
  marsh: number;
  /** Above 0 within the map, and below it near unmapped paper. */
  mapped: number;
  /** Above 0 on explored hexes, and a little way beyond them. */
  explored: number;
}

/** With `warped`, this stays short of the two radii that lie between a hex and any centre beyond its neighbours'. */
const REACH = 1.66 * HEX_RADIUS;

/** The weights of the hexes round a point add up to more than this wherever none of them is missing. */
const LEAST_WEIGHT = 0.58;

const MOST_WARP = 13.2;

/** A point pushed aside, so that no outline follows the grid. */
function warped({ x, y }: Point): Point {
  return {
    x: x + 6.5 * noiseAt(100, x / 27, y / 27) + 2.8 * noiseAt(2100, x / 11, y / 11),
    y: y + 6.5 * noiseAt(4100, x / 27, y / 27) + 2.8 * noiseAt(6100, x / 11, y / 11),
  };
}

/** `plots` are a hex and its known neighbours. */
export function surfaceAt(point: Point, plots: readonly Plot[]): Surface {
  const { x, y } = warped(point);
  let [total, height, woods, marsh, totalSlope, heightSlope, explored] = [0, 0, 0, 0, 0, 0, 0];
  for (const plot of plots) {
    const [east, south] = [(x - plot.centre.x) / REACH, (y - plot.centre.y) / REACH];
    const nearness = 1 - east * east - south * south;
    if (nearness <= 0) continue;
    const weight = nearness ** 3;
    const slope = 6 * nearness * nearness * (0.75 * east + 0.66 * south);
    total += weight;
    height += weight * plot.hex.elevation;
    woods += weight * plot.woods;
    marsh += weight * plot.marsh;
    if (!plot.isSketch) explored += weight;
    totalSlope += slope;
    heightSlope += slope * plot.hex.elevation;
  }
  const ripple = noiseAt(8100, x / 19, y / 19);
  return {
    height: height / total + 0.3 * ripple,
    shade: (heightSlope - (height / total) * totalSlope) / total + 0.4 * ripple,
    woods: woods / total + 0.1 * ripple,
    marsh: marsh / total - 0.1 * ripple,
    mapped: total - LEAST_WEIGHT,
    explored: explored - 0.08,
  };
}

/** The depth of any point that is well away from water. */
const DRY = -9;

function influenceOf({ radius }: Pool): number {
  return radius * 1.2 + MOST_WARP - DRY;
}

/** A river widens from its last edge to the open water, wherever the coast happens to lie. */
function findEstuaries(plots: readonly Plot[]): Pool[] {
  return plots.flatMap(({ hex }) => {
    const edge = hex.river?.outflow;
    const sea = edge && plots.find((other) => other.hex.sea && isSameHex(other.hex, neighbourOf(hex, edge)));
    if (!sea) return [];
    const mouth = gateOf(hex, edge, 'river').at;
    return [0, 0.15, 0.3, 0.5].map((share) => ({
      at: between(mouth, sea.centre, share),
      radius: 4 + 12 * share,
    }));
  });
}

/** Each hex's own water, the mouths of rivers, and a string of pools between any two lakes that are neighbours. */
export function poolsNear({ centre }: Plot, plots: readonly Plot[]): Pool[] {
  const lakes = plots.filter(({ lake }) => lake > 0);
  const straits = lakes.flatMap((one) =>
    lakes
      .filter((other) => hexesApart(one.hex, other.hex) === 1)
      .flatMap((other) => {
        const edge = between(one.centre, other.centre);
        const radius = 10 + 2.5 * (one.lake + other.lake);
        return [0, 0.33, 0.66].map((share) => ({
          at: between(edge, one.pools[0]?.at ?? edge, share),
          radius,
        }));
      }),
  );
  const all = [...plots.flatMap(({ pools }) => pools), ...straits, ...findEstuaries(plots)];
  return all.filter((pool) => distance(pool.at, centre) < HEX_RADIUS + influenceOf(pool));
}

/** Across a coast, the sea's share of the ground goes from none to all in about this many dots. */
const COAST_WIDTH = 32;

/** The depth of the sea alone. Headlands and coves are noise that counts only where land and sea are mixed. */
export function seaDepthAt(point: Point, plots: readonly Plot[]): number {
  if (!plots.some(({ hex }) => hex.sea)) return DRY;
  const { x, y } = warped(point);
  let [total, sea] = [0, 0];
  for (const { hex, centre } of plots) {
    const weight = Math.max(0, 1 - ((x - centre.x) ** 2 + (y - centre.y) ** 2) / REACH ** 2) ** 3;
    total += weight;
    if (hex.sea) sea += weight;
  }
  const share = sea / total;
  const coves = 0.3 * noiseAt(900, x / 43, y / 43) + 0.17 * noiseAt(1300, x / 14, y / 14);
  return Math.max(DRY, (share - 0.5 + 4 * share * (1 - share) * coves) * COAST_WIDTH);
}

/** About how far a point lies from the shore: above 0 in the water, and below it on land. */
export function depthAt(point: Point, pools: readonly Pool[], plots: readonly Plot[]): number {
  let depth = seaDepthAt(point, plots);
  if (depth <= DRY && pools.every((pool) => distance(point, pool.at) > influenceOf(pool))) return depth;
  const pushed = warped(point);
  const bays = 0.2 * noiseAt(500, pushed.x / 12, pushed.y / 12);
  for (const { at, radius } of pools) {
    const moved = between(point, pushed, Math.min(1, radius / 16));
    depth = Math.max(depth, radius * (1 + bays) - distance(moved, at));
  }
  for (const { hex, centre, hub, roads, lake } of plots) {
    if (depth <= DRY || distance(point, centre) > REACH) continue;
    if (lake || hex.settlement)
      depth = Math.min(
        depth,
        distance(between(point, pushed, 0.4), hub) - (hex.settlement ? 16 : 9) * (1 - 2.5 * bays),
      );
    for (const road of roads) depth = Math.min(depth, distanceToPath(point, road) - 4.5);
  }
  return depth;
}
