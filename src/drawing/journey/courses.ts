// The lines of a hex's rivers and roads. Each meets an edge squarely, at a place that both hexes work out alike.

import type { HexDirection, HexPosition } from '../../engine/geometry/hex-grid';
import { noise, noiseAlong } from '../../engine/geometry/noise';
import { lengthOf } from '../../engine/geometry/path';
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
import type { Hex } from '../../engine/journey/hex';
import { itemAt, range } from '../../engine/lists';
import { hexCentre, hexEdge } from './grid';

/** One end of a course, and the way that it leaves there. */
export interface CourseEnd {
  at: Point;
  heading: Point;
}

export interface RiverReach {
  path: Point[];
  /** It starts from a spring, and so from no width. */
  rises: boolean;
}

/** A river crosses to one side of an edge's middle, and a road to the other. */
export function gateOf(position: HexPosition, direction: HexDirection, what: 'river' | 'road'): CourseEnd {
  const ends = hexEdge(position, direction);
  const middle = between(...ends);
  const [west, east] = ends[0].x < ends[1].x ? ends : [ends[1], ends[0]];
  const luck = noise(1, Math.round(middle.x), Math.round(middle.y));
  const aside = (luck < 0.5 ? -1 : 1) * (what === 'river' ? 0.08 + 0.3 * Math.abs(luck - 0.5) : -0.16);
  return { at: between(west, east, 0.5 + aside), heading: unit(minus(hexCentre(position), middle)) };
}

const POINTS_APART = 3.6;

/** A curve between two ends that strays by up to `sway` to each side, about once in every `wavelength`. */
function winding(from: CourseEnd, to: CourseEnd, seed: number, sway: number, wavelength: number): Point[] {
  const pull = distance(from.at, to.at) * 0.42;
  const [first, second] = [plus(from.at, times(from.heading, pull)), plus(to.at, times(to.heading, pull))];
  const length = lengthOf([from.at, between(first, second), to.at]);
  const steps = Math.max(3, Math.round(length / POINTS_APART));
  return range(0, steps).map((step) => {
    const share = step / steps;
    const middle = between(first, second, share);
    const early = between(between(from.at, first, share), middle, share);
    const late = between(middle, between(second, to.at, share), share);
    const along = (share * length) / wavelength;
    const bend = Math.sin(2 * Math.PI * (along + noise(seed, 0))) + 0.7 * noiseAlong(seed, along * 1.7);
    const stray = sway * bend * Math.sin(Math.PI * share) ** 1.2 * Math.min(1, length / 45);
    return plus(between(early, late, share), times(rightOf(unit(minus(late, early))), stray));
  });
}

function facing(at: Point, other: Point): CourseEnd {
  return { at, heading: unit(minus(other, at)) };
}

/** The main stream first, then its tributaries. With no inflow or no outflow, `still` is that end. */
export function riverReaches(hex: Omit<Hex, 'ground' | 'site'>, still: Point): RiverReach[] {
  if (!hex.river) return [];
  const { inflows, outflow, edgeSprings = [] } = hex.river;
  const sway = hex.elevation <= 3 ? 6 : 4.2;
  const sources = inflows.map((edge) => ({
    ...gateOf(hex, edge, 'river'),
    rises: edgeSprings.includes(edge),
  }));
  const gate = outflow && gateOf(hex, outflow, 'river');
  if (!gate && sources.length === 0) {
    const spring = between(still, hexCentre(hex), 2.4);
    sources.push({ ...facing(spring, still), rises: true });
  }
  if (!gate)
    return sources.map((source, index) => ({
      path: winding(source, facing(still, source.at), hex.seed + index, sway, 30),
      rises: source.rises,
    }));

  const [main = { ...facing(still, gate.at), rises: true }, ...others] = sources.sort(
    (a, b) => Number(a.rises) - Number(b.rises) || distance(b.at, gate.at) - distance(a.at, gate.at),
  );
  const path = winding(main, gate, hex.seed, sway, 30);
  const tributaries = others.map((source, index) => {
    const mouth = itemAt(path, Math.floor(path.length * 0.62));
    const end = facing(mouth, between(source.at, main.at, 0.25));
    return { path: winding(source, end, hex.seed + index + 1, sway * 0.7, 26), rises: source.rises };
  });
  return [{ path, rises: main.rises }, ...tributaries];
}

/** From each edge to the hub. The first two run through it as one road. */
export function roadStretches(hex: Omit<Hex, 'ground' | 'site'>, hub: Point): Point[][] {
  const gates = (hex.roads ?? []).map((edge) => gateOf(hex, edge, 'road'));
  return gates.map((gate, index) => {
    const other = index < 2 ? gates[1 - index] : undefined;
    const end = other ? { at: hub, heading: unit(minus(gate.at, other.at)) } : facing(hub, gate.at);
    return winding(gate, end, hex.seed + 10 + index, 1.2, 34);
  });
}
