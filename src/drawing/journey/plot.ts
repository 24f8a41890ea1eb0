// What stands where in one hex. It follows from that hex's own record alone, so that neighbours can rely on it.

import { LAST_POSITION, PLAIN } from '../../engine/environment/trackers';
import { amountOf } from '../../engine/environment/water';
import { noise } from '../../engine/geometry/noise';
import { distanceToPath } from '../../engine/geometry/path';
import {
  type Box,
  between,
  minus,
  type Point,
  plus,
  rightOf,
  times,
  unit,
} from '../../engine/geometry/point';
import { type NamedHex, type SeenHex, terrainOfHex } from '../../engine/journey/hex';
import { leastBy, range } from '../../engine/lists';
import { type Feature, featureOfRow, type Terrain } from '../../engine/terrain/terrain';
import { gateOf, type RiverReach, riverReaches, roadStretches } from './courses';
import { hexCentre } from './grid';
import { nameBox } from './names';

export interface Pool {
  at: Point;
  radius: number;
}

/** A hex that is on the map: explored, or only seen. */
export type ChartedHex = NamedHex | SeenHex;

export function isExplored(hex: ChartedHex): hex is NamedHex {
  return 'site' in hex;
}

export interface Plot {
  hex: Omit<NamedHex, 'ground' | 'site'>;
  /** It has only been seen. */
  isSketch: boolean;
  terrain: Terrain;
  centre: Point;
  /** Dry ground, where roads meet and a settlement or the party stands. */
  hub: Point;
  /** Where its find stands. */
  findAt: Point;
  feature?: Feature;
  /** 0 for none, 1 for a lake and 2 for a large one. */
  lake: number;
  /** The round waters that together make its lake or pond, the main one first. */
  pools: Pool[];
  rivers: RiverReach[];
  roads: Point[][];
  /** How much of the ground each kind of cover takes, from 0 to 1. */
  woods: number;
  marsh: number;
  /** The ground that is kept clear for the name. */
  label?: Box;
}

const WOODS: Partial<Record<Feature, number>> = { 'Dense Woods': 0.66, 'Light Woods': 0.4 };

function woodsOf(hex: ChartedHex, feature?: Feature): number {
  if (terrainOfHex(hex) !== 'wooded') return (feature && WOODS[feature]) ?? 0;
  return feature === 'Light Woods' || feature === 'Featureless' ? 0.82 : 1;
}

function marshOf(hex: ChartedHex, feature?: Feature): number {
  const marsh = amountOf(hex.water ?? 'none', 'marsh');
  if (marsh === 2) return 1;
  if (terrainOfHex(hex) === 'marshy') return 0.9;
  if (marsh === 1) return 0.68;
  return feature === 'Marsh' ? 0.58 : 0;
}

export function coverOf(hex: ChartedHex): Pick<Plot, 'feature' | 'woods' | 'marsh'> {
  if (hex.sea) return { woods: 0, marsh: 0 };
  const feature = isExplored(hex) ? featureOfRow(hex.ground.row) : undefined;
  return { feature, woods: woodsOf(hex, feature), marsh: marshOf(hex, feature) };
}

function turned(turns: number, length: number): Point {
  return { x: Math.cos(2 * Math.PI * turns) * length, y: Math.sin(2 * Math.PI * turns) * length };
}

/** Of some places round the centre, the one that is furthest from any of the paths. */
function clearest(centre: Point, reach: number, paths: Point[][], seed: number): Point {
  const places = range(0, 7).map((step) => plus(centre, turned((step + noise(seed, 2)) / 8, reach)));
  return leastBy(places, (place) => -Math.min(99, ...paths.map((path) => distanceToPath(place, path))));
}

/** Long rather than round, with an arm to each side that bends about the hex's centre. */
function lakeAt(at: Point, centre: Point, radius: number, seed: number): Pool[] {
  const inwards = unit(minus(centre, at));
  const arms = [-1, 1].flatMap((side) => {
    const heading = unit(plus(times(rightOf(inwards), side), times(inwards, noise(seed, side, 6) - 0.4)));
    const length = Math.min(22, radius * (0.9 + 0.7 * noise(seed, side, 7)));
    return [0.5, 1].map((share) => ({
      at: plus(at, times(heading, length * share)),
      radius: radius * (1 - 0.5 * share),
    }));
  });
  return [{ at, radius }, ...arms];
}

/** The parts that a seen hex lacks are left empty. The sea's own bed is level with a low shore. */
function fillIn(hex: ChartedHex): Plot['hex'] {
  const { column, row } = hex;
  const empty = {
    seed: Math.floor(noise(9, column, row) * 2 ** 31),
    population: LAST_POSITION,
    water: 'none',
  } as const;
  return hex.sea
    ? { ...empty, column, row, elevation: PLAIN, sea: true, ...(isExplored(hex) && { find: hex.find }) }
    : { ...empty, ...hex };
}

export function plotOf(charted: ChartedHex): Plot {
  const hex = fillIn(charted);
  const { seed, river, settlement } = hex;
  const centre = hexCentre(hex);
  const cover = coverOf(charted);
  const lake = amountOf(hex.water, 'lake');
  const label = isExplored(charted) ? nameBox(charted) : undefined;
  const isBuilt = Boolean(settlement || hex.roads?.length);

  // A lake lies away from the roads, and north of a settlement's name.
  const taken = (hex.roads ?? []).map((edge) => [centre, gateOf(hex, edge, 'road').at]);
  if (settlement) taken.push([centre, plus(centre, { x: 0, y: 30 })]);
  const outflow = river?.outflow && gateOf(hex, river.outflow, 'river').at;
  const isSpring = outflow && river?.inflows.length === 0 && !lake;
  const still = isSpring
    ? plus(between(centre, outflow, -0.5), turned(noise(seed, 3), 7))
    : clearest(centre, isBuilt ? 19 : 8, taken, seed);
  const rivers = riverReaches(hex, still);
  const waters = rivers.map(({ path }) => path);

  const hub = lake
    ? plus(centre, times(unit(minus(centre, still)), isBuilt ? 7 : 22))
    : clearest(centre, settlement ? 4 : river ? 11 : 5, waters, seed + 1);
  const roads = roadStretches(hex, hub);
  const ponded = cover.feature === 'Pond' && !settlement;
  let pools: Pool[] = [];
  if (lake) pools = lakeAt(still, centre, lake === 2 ? 25 : isBuilt ? 13 : 15, seed);
  else if (river && !river.outflow) pools = lakeAt(still, centre, 7.5, seed);
  else if (ponded)
    pools = lakeAt(clearest(centre, 19, [...waters, ...roads, [hub, hub]], seed), centre, 6, seed);
  if (outflow && river?.edgePool) pools.push(...lakeAt(between(outflow, centre, 0.1), centre, 6, seed));

  const findAt = settlement ? plus(centre, { x: hub.x < centre.x ? 25 : -25, y: -14 }) : hub;
  const [isSketch, terrain] = [!isExplored(charted), terrainOfHex(charted)];
  return { hex, isSketch, terrain, centre, hub, findAt, lake, pools, rivers, roads, label, ...cover };
}
