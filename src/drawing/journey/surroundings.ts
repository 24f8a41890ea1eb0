// Where on a hex there is room for a symbol: clear of water, roads, buildings and names.

import { noise } from '../../engine/geometry/noise';
import { type Box, distance, grown, inBox, type Point } from '../../engine/geometry/point';
import { settlementRadius } from './buildings';
import { FIND_RADIUS } from './finds';
import { HEX_RADIUS, isInHex } from './grid';
import type { Plot, Pool } from './plot';
import { depthAt, poolsNear } from './surface';

/** The depth of a rank of standing symbols, and of a row of trees. */
const RANK_DEPTH = 7.2;
/** No symbol of a hex reaches further than this from its centre. */
const REACH = HEX_RADIUS + 26;

/** All that bears on the drawing of one hex. */
export interface Surroundings {
  plot: Plot;
  /** Its own, and those of its known neighbours. */
  plots: readonly Plot[];
  pools: readonly Pool[];
  /** Round places to keep clear: buildings, and each point along a river or road. */
  discs: readonly Pool[];
  labels: readonly Box[];
  /** What has been put on the hex so far. */
  taken: Box[];
}

export function surroundingsOf(plot: Plot, plots: readonly Plot[]): Surroundings {
  const discs: Pool[] = [];
  for (const { hex, hub, findAt, rivers, roads } of plots) {
    if (hex.settlement) discs.push({ at: hub, radius: settlementRadius(hex.population) });
    if (hex.find) discs.push({ at: findAt, radius: FIND_RADIUS - 2 });
    for (const course of [...rivers.map(({ path }) => path), ...roads])
      for (const at of course) if (distance(at, plot.centre) < REACH) discs.push({ at, radius: 2.2 });
  }
  const labels = plots.flatMap(({ label }) => label ?? []);
  return { plot, plots, pools: poolsNear(plot, plots), discs, labels, taken: [] };
}

export function isClear({ plots, pools, discs, labels }: Surroundings, point: Point, room: number): boolean {
  for (const { at, radius } of discs) if (distance(at, point) < radius + room) return false;
  for (const label of labels) if (inBox(point, grown(label, room * 0.4))) return false;
  return depthAt(point, pools, plots) < -Math.min(room, 8);
}

export interface RankedSpot extends Point {
  rank: number;
  /** A fraction to choose by. */
  luck: number;
}

/**
 * The places of a staggered lattice that lie in a hex, from the north. The lattice covers the whole map, so a
 * range or a forest shows no seam at the edge of a hex.
 */
export function spotsIn(centre: Point, apart: number, ranksApart: number): RankedSpot[] {
  const spots: RankedSpot[] = [];
  const depth = ranksApart * RANK_DEPTH;
  for (
    let row = Math.floor((centre.y - HEX_RADIUS) / depth);
    (row - 1) * depth < centre.y + HEX_RADIUS;
    row++
  )
    for (
      let column = Math.floor((centre.x - HEX_RADIUS) / apart) - 1;
      (column - 1) * apart < centre.x + HEX_RADIUS;
      column++
    ) {
      const spot = {
        x: (column + (row % 2) / 2 + (noise(ranksApart, column, row) - 0.5) / 2) * apart,
        y: (row + (noise(ranksApart + 10, column, row) - 0.5) / 2) * depth,
        rank: row * ranksApart,
        luck: noise(ranksApart + 20, column, row),
      };
      if (isInHex(spot, centre)) spots.push(spot);
    }
  return spots;
}
