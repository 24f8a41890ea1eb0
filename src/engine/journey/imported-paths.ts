// Another map's rivers and roads, laid over its hexes. Its paths are waypoints, which may lie off the map, and do not
// say which way a river runs.
import { PLAIN } from '../environment/trackers';
import { amountOf, type Water } from '../environment/water';
import {
  HEX_DIRECTIONS,
  type HexDirection,
  type HexPosition,
  isSameHex,
  neighbourOf,
  oppositeOf,
  southing,
} from '../geometry/hex-grid';
import { hexKey } from '../geometry/hex-id';
import { compact, leastBy } from '../lists';
import { Refusal } from '../refusal';
import { type HexRiver, knownAmong } from './hex';
import type { PreparedHex } from './prepared';

export type Paths = Record<'river' | 'road', HexPosition[][]>;

/** A hex that paths pass through. */
interface Junction {
  position: HexPosition;
  neighbours: Map<HexDirection, Junction>;
  /** Every path that reaches it ends here. */
  isLast: boolean;
  /** Some path comes to it from another hex. */
  isReached?: boolean;
}

type Land = (position: HexPosition) => PreparedHex | undefined;

const MOST_STEPS = 100_000;
/** A river runs as it was written, unless that would end it two or more higher than it could. */
const WRITTEN_END = 1.5;

function stepTowards(from: HexPosition, to: HexPosition): HexDirection {
  return leastBy(HEX_DIRECTIONS, (edge) => {
    const next = neighbourOf(from, edge);
    return 0.75 * (next.column - to.column) ** 2 + (southing(next) - southing(to)) ** 2;
  });
}

/** Joins each waypoint to the next by the nearest steps. */
function tracePaths(paths: readonly HexPosition[][]): Map<number, Junction> {
  const junctions = new Map<number, Junction>();
  function junctionAt(position: HexPosition): Junction {
    const junction = junctions.get(hexKey(position)) ?? { position, neighbours: new Map(), isLast: true };
    junctions.set(hexKey(position), junction);
    return junction;
  }
  let steps = 0;
  for (const path of paths) {
    let here: Junction | undefined;
    for (const waypoint of path) {
      here ??= junctionAt(waypoint);
      while (!isSameHex(here.position, waypoint)) {
        if (++steps > MOST_STEPS)
          throw new Refusal(
            'That map’s rivers or roads run through more than 100,000 hexes, which is the limit.',
          );
        const edge = stepTowards(here.position, waypoint);
        const next = junctionAt(neighbourOf(here.position, edge));
        // A stretch may be written again, either way round, to carry a label.
        if (!here.neighbours.has(edge)) [here.isLast, next.isReached] = [false, true];
        here.neighbours.set(edge, next);
        next.neighbours.set(oppositeOf(edge), here);
        here = next;
      }
    }
  }
  return junctions;
}

/** Where a river and its branches end: in the sea if they reach it, and otherwise at the lowest of their ends. */
function findMouths(river: readonly Junction[], land: Land): Junction[] {
  const atSea = river.filter(({ position }) => land(position)?.sea);
  if (atSea.length > 0) return atSea;
  // Beyond the map, the land is taken to be as high as the nearest hex of the river that is on it.
  const heights = new Map<Junction, number>();
  for (const junction of river) {
    const { elevation, water = 'none' } = land(junction.position) ?? {};
    if (elevation) heights.set(junction, elevation - Math.min(1, amountOf(water, 'lake')));
  }
  for (const [{ neighbours }, height] of heights)
    for (const next of neighbours.values()) if (!heights.has(next)) heights.set(next, height);
  const ends = river.filter(({ neighbours, isLast }) => isLast || neighbours.size === 1);
  const costOf = (end: Junction): number => (heights.get(end) ?? PLAIN) - (end.isLast ? WRITTEN_END : 0);
  return [leastBy(ends.length > 0 ? ends : river, costOf)];
}

/** Rivers that come in from the same hex beyond the map are not one river, so each gets a source of its own. */
function partSources(junctions: Iterable<Junction>, land: Land): Junction[] {
  return [...junctions].flatMap((junction) => {
    if (junction.isReached || land(junction.position)) return junction;
    return Array.from(junction.neighbours, ([edge, next]) => {
      const source = { ...junction, neighbours: new Map([[edge, next]]) };
      next.neighbours.set(oppositeOf(edge), source);
      return source;
    });
  });
}

/** Each hex drains by the shortest way to a mouth, so rivers form trees, and a loop is opened. */
function runRivers(paths: readonly HexPosition[][], land: Land): Map<number, HexRiver> {
  const rivers = new Map<number, HexRiver>();
  for (const source of partSources(tracePaths(paths).values(), land)) {
    if (rivers.has(hexKey(source.position))) continue;
    const joined = new Set([source]);
    for (const { neighbours } of joined) for (const next of neighbours.values()) joined.add(next);
    const mouths = findMouths([...joined], land);
    const reached = new Map(mouths.map((mouth): [Junction, HexRiver] => [mouth, { inflows: [] }]));
    for (const [{ position, neighbours }, river] of reached) {
      rivers.set(hexKey(position), river);
      for (const [edge, next] of neighbours) {
        if (reached.has(next)) continue;
        river.inflows.push(edge);
        reached.set(next, { inflows: [], outflow: oppositeOf(edge) });
      }
    }
  }
  return rivers;
}

const WITH_RIVER: Partial<Record<Water, Water>> = {
  none: 'river',
  lake: 'river-lake',
  'large-marsh': 'river-marsh',
};

export function layPaths(hexes: readonly PreparedHex[], paths: Paths): PreparedHex[] {
  const land = knownAmong(hexes);
  const [rivers, roads] = [runRivers(paths.river, land), tracePaths(paths.road)];
  return hexes.map((hex) => {
    const [traced, junction] = [rivers.get(hexKey(hex)), roads.get(hexKey(hex))];
    const river = traced?.outflow || traced?.inflows[0] ? traced : undefined;
    if (hex.sea) return { ...hex, ...compact({ river }) };
    const ends = HEX_DIRECTIONS.filter(
      (edge) => junction?.neighbours.has(edge) && !land(neighbourOf(hex, edge))?.sea,
    );
    const water = river && WITH_RIVER[hex.water ?? 'none'];
    return { ...hex, ...compact({ river, water, roads: ends.length > 0 ? ends : undefined }) };
  });
}
