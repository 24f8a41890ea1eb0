// A hex has any number of inflows and at most one outflow, so rivers form trees and can only join.
import { type Die, pickFrom } from '../chance/dice';
import { LAST_POSITION } from '../environment/trackers';
import { amountOf } from '../environment/water';
import {
  HEX_DIRECTIONS,
  type HexDirection,
  type HexPosition,
  isSameHex,
  neighbourOf,
  oppositeOf,
  turnedBy,
} from '../geometry/hex-grid';
import { leastBy } from '../lists';
import { Refusal } from '../refusal';
import { type Hex, type HexRiver, hexId, type KnownHexes } from './hex';
import type { MapDraft } from './map-draft';

export type Flow = 'in' | 'out';

/** A lake or a large swamp, in which a river ends. It runs on through a smaller marsh. */
export function hasStillWater({ water }: Hex): boolean {
  return amountOf(water, 'lake') > 0 || amountOf(water, 'marsh') > 1;
}

export function flowAcross({ river }: Hex, edge: HexDirection): Flow | undefined {
  if (river?.outflow === edge) return 'out';
  return river?.inflows.includes(edge) ? 'in' : undefined;
}

/** Whether the water at `from` comes to `target`. */
function drainsTo(known: KnownHexes, from: HexPosition, target: HexPosition): boolean {
  // A backup that was edited by hand could hold a loop.
  const passed = new Set<string>();
  let position = from;
  while (!isSameHex(position, target)) {
    const outflow = known(position)?.river?.outflow;
    if (!outflow || passed.has(hexId(position))) return false;
    passed.add(hexId(position));
    position = neighbourOf(position, outflow);
  }
  return true;
}

/** A river with no ends stays only where the hex's own water has one: it rises and sinks there. */
function changeRiver(map: MapDraft, position: HexPosition, parts: Partial<HexRiver>): void {
  const { river, water } = map.at(position);
  const { inflows = [], outflow, edgeSprings, large } = { ...river, ...parts };
  const springs = edgeSprings?.filter((edge) => inflows.includes(edge)) ?? [];
  const exists = inflows.length > 0 || outflow !== undefined || amountOf(water, 'river') > 0;
  map.change(position, {
    river: exists
      ? {
          inflows,
          ...(outflow && { outflow }),
          ...(springs.length > 0 && { edgeSprings: springs }),
          ...(large && { large }),
        }
      : undefined,
  });
}

function addInflow(map: MapDraft, position: HexPosition, edge: HexDirection): void {
  changeRiver(map, position, { inflows: [...(map.at(position).river?.inflows ?? []), edge] });
}

function addOutflow(map: MapDraft, position: HexPosition, edge: HexDirection): void {
  changeRiver(map, position, { outflow: edge });
  const next = neighbourOf(position, edge);
  if (map.known(next)) addInflow(map, next, oppositeOf(edge));
}

/** One of the edges, most likely the one across from the river's other end, and beside it only for want of another. */
function edgeFacing(
  end: HexDirection | undefined,
  edges: HexDirection[],
  die: Die,
): HexDirection | undefined {
  const facing = end
    ? [2, 3, 3, 4].map((turn) => turnedBy(end, turn)).filter((edge) => edges.includes(edge))
    : [];
  const choices = facing.length > 0 ? facing : edges;
  return choices.length > 0 ? pickFrom(choices, die) : undefined;
}

/** The ends that point at a new hex become its own, or springs on its edges. */
function takeEnds(map: MapDraft, hex: Hex): void {
  const beyond = (edge: HexDirection): Hex => map.at(neighbourOf(hex, edge));
  const endsFlowing = (flow: Flow): HexDirection[] =>
    HEX_DIRECTIONS.filter((edge) => {
      const neighbour = map.known(neighbourOf(hex, edge));
      return neighbour && flowAcross(neighbour, oppositeOf(edge)) === flow;
    });

  const inflows = endsFlowing('out');
  const waiting = endsFlowing('in');
  const downhill = waiting.filter(
    (edge) => beyond(edge).elevation <= hex.elevation && !drainsTo(map.known, beyond(edge), hex),
  );
  const outflow = downhill.length > 0 ? leastBy(downhill, (edge) => beyond(edge).elevation) : undefined;
  for (const edge of waiting.filter((each) => each !== outflow)) {
    const springs = beyond(edge).river?.edgeSprings ?? [];
    changeRiver(map, beyond(edge), { edgeSprings: [...springs, oppositeOf(edge)] });
  }
  changeRiver(map, hex, { inflows, outflow, large: inflows.some((edge) => beyond(edge).river?.large) });
}

/** Gives a hex's river the ends that it lacks, or none if the hex has no river. */
export function completeRiver(map: MapDraft, position: HexPosition, die: Die): void {
  const brought = amountOf(map.at(position).water, 'river');
  changeRiver(map, position, brought > 1 ? { large: true } : {});
  const hex = map.at(position);
  if (!hex.river) return;
  const freeEdges = (test: (neighbour: Hex | undefined) => boolean): HexDirection[] =>
    HEX_DIRECTIONS.filter(
      (edge) => !flowAcross(map.at(hex), edge) && test(map.known(neighbourOf(hex, edge))),
    );
  const takesWater = (neighbour: Hex): boolean =>
    (neighbour.river !== undefined || hasStillWater(neighbour)) && !drainsTo(map.known, neighbour, hex);

  if (!hex.river.outflow && !hasStillWater(hex)) {
    const choices = [
      freeEdges((next) => next !== undefined && next.elevation <= hex.elevation && takesWater(next)),
      freeEdges((next) => !next),
      freeEdges((next) => next !== undefined && takesWater(next)),
    ];
    const outflow = edgeFacing(hex.river.inflows[0], choices.find((edges) => edges.length > 0) ?? [], die);
    if (outflow) addOutflow(map, hex, outflow);
  }

  const risesHere = hasStillWater(hex) ? brought === 0 : hex.elevation === LAST_POSITION;
  if (hex.river.inflows.length === 0 && !risesHere) {
    const unknown = freeEdges((next) => !next);
    const inflow = edgeFacing(map.at(hex).river?.outflow, unknown, die);
    if (inflow) addInflow(map, hex, inflow);
  }
}

export function joinRivers(map: MapDraft, position: HexPosition, die: Die): void {
  takeEnds(map, map.at(position));
  completeRiver(map, position, die);
}

function clearEdge(map: MapDraft, position: HexPosition, edge: HexDirection): void {
  const sides = [
    [position, edge],
    [neighbourOf(position, edge), oppositeOf(edge)],
  ] as const;
  for (const [side, end] of sides) {
    const river = map.known(side)?.river;
    if (!river) continue;
    const inflows = river.inflows.filter((each) => each !== end);
    changeRiver(map, side, { inflows, ...(river.outflow === end && { outflow: undefined }) });
  }
}

/** The referee's own river across one edge, or none. A new outflow takes the place of the old one. */
export function setFlow(
  map: MapDraft,
  position: HexPosition,
  edge: HexDirection,
  flow: Flow | undefined,
): void {
  const next = neighbourOf(position, edge);
  clearEdge(map, position, edge);
  if (flow === 'in') {
    if (map.known(next)) setFlow(map, next, oppositeOf(edge), 'out');
    else addInflow(map, position, edge);
  } else if (flow === 'out') {
    if (drainsTo(map.known, next, position)) throw new Refusal('That river would run in a loop.');
    const old = map.at(position).river?.outflow;
    if (old) clearEdge(map, position, old);
    addOutflow(map, position, edge);
  }
}

/** The edge by which to follow the river or the shore, turning as little as may be. It never turns straight back. */
export function edgeAlongWater(known: KnownHexes, hex: Hex, heading: HexDirection): HexDirection | undefined {
  const ahead = [0, 1, -1, 2, -2].map((turn) => turnedBy(heading, turn));
  const isShore = (place: Hex | undefined): boolean =>
    place !== undefined && amountOf(place.water, 'lake') > 0;
  return (
    ahead.find((edge) => flowAcross(hex, edge) && !hex.river?.edgeSprings?.includes(edge)) ??
    (isShore(hex) ? ahead.find((edge) => isShore(known(neighbourOf(hex, edge)))) : undefined)
  );
}
