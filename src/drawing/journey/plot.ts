// What stands where in one hex. It follows from that hex's own record alone, so that neighbours can rely on it.
import { amountOf } from '../../engine/environment/water';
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
import type { Hex, NamedHex } from '../../engine/journey/hex';
import { leastBy, range } from '../../engine/lists';
import { type Feature, featureOfRow } from '../../engine/terrain/terrain';
import { noise } from '../map/noise';
import { gateOf, type RiverReach, riverReaches, roadStretches } from './courses';
import { hexCentre } from './grid';
import { nameBox } from './names';

export interface Pool {
  at: Point;
  radius: number;
}

export interface Plot {
  hex: NamedHex;
  centre: Point;
  /** Dry ground, where roads meet and a settlement or the party stands. */
  hub: Point;
  /** Where the referee's mark stands. */
  markAt: Point;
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

function woodsOf({ ground }: Hex, feature?: Feature): number {
  if (ground.terrain !== 'wooded') return (feature && WOODS[feature]) ?? 0;
  return feature === 'Light Woods' || feature === 'Featureless' ? 0.82 : 1;
}

function marshOf({ ground, water }: Hex, feature?: Feature): number {
  if (amountOf(water, 'marsh') === 2) return 1;
  if (ground.terrain === 'marshy') return 0.9;
  if (amountOf(water, 'marsh') === 1) return 0.68;
  return feature === 'Marsh' ? 0.58 : 0;
}

export function coverOf(hex: Hex): Pick<Plot, 'feature' | 'woods' | 'marsh'> {
  const feature = featureOfRow(hex.ground.row);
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

export function plotOf(hex: NamedHex): Plot {
  const { seed, river, settlement } = hex;
  const centre = hexCentre(hex);
  const cover = coverOf(hex);
  const lake = amountOf(hex.water, 'lake');
  const label = nameBox(hex);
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

  const markAt = settlement ? plus(centre, { x: hub.x < centre.x ? 25 : -25, y: -14 }) : hub;
  return { hex, centre, hub, markAt, lake, pools, rivers, roads, label, ...cover };
}
