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
import { hexId } from '../geometry/hex-id';
import { compact, leastBy, recordOf } from '../lists';
import { Refusal } from '../refusal';
import type { Hex, HexRiver, KnownHexes } from './hex';
import { isSeaAt, type MapDraft, type MapLayers } from './map-draft';

export type Flow = 'in' | 'out';

/** A lake or a large swamp, in which a river ends. It runs on through a smaller marsh. */
function hasStillWater({ water }: Hex): boolean {
  return amountOf(water, 'lake') > 0 || amountOf(water, 'marsh') > 1;
}

export function flowAcross({ river }: Pick<Hex, 'river'>, edge: HexDirection): Flow | undefined {
  if (river?.outflow === edge) return 'out';
  return river?.inflows.includes(edge) ? 'in' : undefined;
}

/** Whether the hex beyond this edge has, or will have, the matching end. */
export function joinsRiverAcross(hex: Hex, edge: HexDirection): boolean {
  const flow = flowAcross(hex, edge);
  return flow === 'out' ? !hex.river?.edgePool : flow === 'in' && !hex.river?.edgeSprings?.includes(edge);
}

/** Where rivers run downhill, one never enters a hex this much higher than the last. */
const TOO_STEEP = 2;

/** By the known height, or else by the landform, if there is one. The sea is lowest of all. */
function heightAt(map: MapDraft, position: HexPosition): number | undefined {
  const land = map.known(position) ?? map.landformAt(position);
  return land?.sea ? 0 : land?.elevation;
}

/** Whether the water at `from` comes to `target`. */
function drainsTo(known: KnownHexes, from: HexPosition, target: HexPosition): boolean {
  // A backup that was edited by hand could hold a loop.
  const passed = new Set<string>();
  let position = from;
  while (!isSameHex(position, target)) {
    const { outflow, edgePool } = known(position)?.river ?? {};
    if (!outflow || edgePool || passed.has(hexId(position))) return false;
    passed.add(hexId(position));
    position = neighbourOf(position, outflow);
  }
  return true;
}

/** A river with no ends stays only where the hex's own water has one: it rises and sinks there. */
function changeRiver(map: MapDraft, position: HexPosition, parts: Partial<HexRiver>): void {
  const { river, water } = map.at(position);
  const { inflows = [], outflow, edgeSprings, edgePool, placed, large } = { ...river, ...parts };
  const springs = edgeSprings?.filter((edge) => inflows.includes(edge)) ?? [];
  const exists = inflows.length > 0 || outflow !== undefined || amountOf(water, 'river') > 0;
  if (!exists && !river) return;
  map.change(position, {
    river: exists
      ? {
          inflows,
          ...(outflow && { outflow }),
          ...(springs.length > 0 && { edgeSprings: springs }),
          ...(outflow && compact({ edgePool, placed })),
          ...(large && { large }),
        }
      : undefined,
  });
}

function addInflow(map: MapDraft, position: HexPosition, edge: HexDirection): void {
  changeRiver(map, position, { inflows: [...(map.at(position).river?.inflows ?? []), edge] });
}

function addOutflow(map: MapDraft, position: HexPosition, edge: HexDirection, placed?: boolean): void {
  changeRiver(map, position, { outflow: edge, placed });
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

function riseOnEdge(map: MapDraft, position: HexPosition, edge: HexDirection): void {
  changeRiver(map, position, { edgeSprings: [...(map.at(position).river?.edgeSprings ?? []), edge] });
}

/** The ends that point at a new hex become its own, or springs and pools on its edges. It keeps any that were prepared. */
function takeEnds(map: MapDraft, hex: Hex): void {
  const beyond = (edge: HexDirection): Hex => map.at(neighbourOf(hex, edge));
  const knownEdges = HEX_DIRECTIONS.filter((edge) => map.known(neighbourOf(hex, edge)));
  const endsFlowing = (flow: Flow): HexDirection[] =>
    knownEdges.filter((edge) => flowAcross(beyond(edge), oppositeOf(edge)) === flow);
  const { inflows: prepared = [], outflow: placed } = hex.river ?? {};
  const isBarred = (edge: HexDirection): boolean =>
    edge === placed ||
    (map.hasLandforms &&
      hex.elevation - beyond(edge).elevation >= TOO_STEEP &&
      !beyond(edge).river?.placed &&
      !prepared.includes(edge));

  const [arriving, waiting] = [endsFlowing('out'), endsFlowing('in')];
  const inflows = arriving.filter((edge) => !isBarred(edge));
  for (const edge of arriving.filter(isBarred)) changeRiver(map, beyond(edge), { edgePool: true });
  const downhill = waiting.filter(
    (edge) => beyond(edge).elevation <= hex.elevation && !drainsTo(map.known, beyond(edge), hex),
  );
  const mayFlowOut = downhill.length > 0 && !hex.sea && !hex.river;
  const outflow = mayFlowOut ? leastBy(downhill, (edge) => beyond(edge).elevation) : placed;
  for (const edge of waiting.filter((each) => each !== outflow))
    riseOnEdge(map, beyond(edge), oppositeOf(edge));
  changeRiver(map, hex, {
    inflows: [...new Set([...prepared, ...inflows])],
    edgeSprings: prepared.filter((edge) => knownEdges.includes(edge) && !inflows.includes(edge)),
    outflow,
    placed: placed !== undefined,
    large: hex.river?.large || inflows.some((edge) => beyond(edge).river?.large),
  });
  if (!placed || !knownEdges.includes(placed)) return;
  if (arriving.includes(placed) || drainsTo(map.known, beyond(placed), hex))
    changeRiver(map, hex, { edgePool: true });
  else if (!waiting.includes(placed)) addInflow(map, beyond(placed), oppositeOf(placed));
}

/** Gives a hex's river the ends that it lacks, or none if the hex has no river. */
export function completeRiver(map: MapDraft, position: HexPosition, die: Die): void {
  const brought = amountOf(map.at(position).water, 'river');
  changeRiver(map, position, brought > 1 ? { large: true } : {});
  const hex = map.at(position);
  if (!hex.river) return;
  const freeEdges = (test: (neighbour: Hex | undefined) => boolean): HexDirection[] =>
    HEX_DIRECTIONS.filter(
      (edge) =>
        !flowAcross(map.at(hex), edge) &&
        !flowAcross(map.known(neighbourOf(hex, edge)) ?? {}, oppositeOf(edge)) &&
        test(map.known(neighbourOf(hex, edge))),
    );
  const takesWater = (neighbour: Hex): boolean =>
    (neighbour.river !== undefined || hasStillWater(neighbour)) && !drainsTo(map.known, neighbour, hex);
  const heights = recordOf(HEX_DIRECTIONS, (edge) => heightAt(map, neighbourOf(hex, edge)) ?? hex.elevation);

  if (!hex.river.outflow && !hasStillWater(hex)) {
    const joining = freeEdges((next) => next !== undefined && takesWater(next));
    const unknown = freeEdges((next) => !next);
    const open = [...joining, ...unknown].filter((edge) => heights[edge] - hex.elevation < TOO_STEEP);
    const least = Math.min(...open.map((edge) => heights[edge]));
    const lowest = open.filter((edge) => heights[edge] === least);
    const choices = map.hasLandforms
      ? [lowest.filter((edge) => joining.includes(edge)), lowest]
      : [joining.filter((edge) => heights[edge] <= hex.elevation), unknown, joining];
    const outflow = edgeFacing(hex.river.inflows[0], choices.find((edges) => edges.length > 0) ?? [], die);
    if (outflow) addOutflow(map, hex, outflow);
  }

  const risesHere = hasStillWater(hex) ? brought === 0 : hex.elevation === LAST_POSITION;
  if (hex.river.inflows.length === 0 && !risesHere) {
    const unknown = freeEdges((next) => !next);
    const uphill = unknown.filter((edge) => heights[edge] >= hex.elevation);
    const inflow = edgeFacing(map.at(hex).river?.outflow, map.hasLandforms ? uphill : unknown, die);
    if (inflow) addInflow(map, hex, inflow);
  }
}

/** A river that was prepared gets no more ends than it was given, and than its neighbours bring. */
export function joinRivers(map: MapDraft, position: HexPosition, die: Die): void {
  const hex = map.at(position);
  takeEnds(map, hex);
  if (!hex.river) completeRiver(map, position, die);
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
    addOutflow(map, position, edge, true);
  }
}

/** The edge by which to follow the river, the coast or the shore, turning as little as may be. It never turns straight back. */
export function edgeAlongWater(map: MapLayers, hex: Hex, heading: HexDirection): HexDirection | undefined {
  const ahead = [0, 1, -1, 2, -2].map((turn) => turnedBy(heading, turn));
  const isShore = (place: Hex | undefined): boolean =>
    place !== undefined && !place.sea && amountOf(place.water, 'lake') > 0;
  // The party keeps to its own side of the coast, on land or afloat.
  const isAcrossCoast = (edge: HexDirection): boolean =>
    isSeaAt(map, neighbourOf(hex, edge)) !== Boolean(hex.sea);
  const skirtsCoast = (edge: HexDirection): boolean =>
    !isAcrossCoast(edge) && [1, -1].some((turn) => isAcrossCoast(turnedBy(edge, turn)));
  return (
    ahead.find((edge) => joinsRiverAcross(hex, edge) && !isAcrossCoast(edge)) ??
    ahead.find(skirtsCoast) ??
    (isShore(hex) ? ahead.find((edge) => isShore(map.known(neighbourOf(hex, edge)))) : undefined)
  );
}
