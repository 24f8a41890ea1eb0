// What the referee can do to a known hex: mark it, and add or remove a road or a river.
import { type Command, type Context, type Effects, withNeeds } from '../campaign/command';
import { DIRECTION_NAMES, type HexDirection, type HexPosition, hexLabel } from '../geometry/hex-grid';
import { journeyOf } from './commands';
import type { HexMark } from './hex';
import { journeyAt, sceneInHex } from './hex-site';
import { type Flow, setFlow } from './rivers';
import { setRoad } from './roads';
import { mapAround, mapNeeds, type StoredMap } from './stored-map';

/** Keeps a changed map, and has the party's scene and surroundings agree with it. */
export function saveMap(map: StoredMap, context: Context, scene = context.state.scene): Required<Effects> {
  const journey = journeyOf(context);
  const { hex } = context.state.site;
  return {
    changes: {
      journey: journeyAt(journey, map.at(journey.hex), map.known),
      scene: hex ? sceneInHex(scene, map.at(hex), map.known, context) : scene,
    },
    writes: map.writes(),
  };
}

function changeHex(
  position: HexPosition,
  title: string,
  change: (map: StoredMap) => void,
): Command<'journey'> {
  return withNeeds(
    () => mapNeeds(position),
    (context) => {
      const map = mapAround(position, context);
      change(map);
      return { kind: 'journey', title, summary: `${title}.`, ...saveMap(map, context) };
    },
  );
}

export function markHex(position: HexPosition, mark: HexMark | undefined): Command<'journey'> {
  const label = hexLabel(position);
  const title = mark ? `Mark a ${mark} in hex ${label}` : `Remove the mark from hex ${label}`;
  return changeHex(position, title, (map) => map.change(position, { mark }));
}

function edgeInWords(position: HexPosition, edge: HexDirection): string {
  return `the ${DIRECTION_NAMES[edge].toLowerCase()} edge of hex ${hexLabel(position)}`;
}

export function setHexRoad(position: HexPosition, edge: HexDirection, laid: boolean): Command<'journey'> {
  const title = `${laid ? 'Add a' : 'Remove the'} road across ${edgeInWords(position, edge)}`;
  return changeHex(position, title, (map) => setRoad(map, position, edge, laid));
}

export function setHexRiver(
  position: HexPosition,
  edge: HexDirection,
  flow: Flow | undefined,
): Command<'journey'> {
  const title = `${flow ? `Add a river flowing ${flow}` : 'Remove the river'} across ${edgeInWords(position, edge)}`;
  return changeHex(position, title, (map) => setFlow(map, position, edge, flow));
}
