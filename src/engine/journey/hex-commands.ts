// What the referee can do to a known hex: add or remove a road or a river.

import { type Command, type Context, type Effects, withNeeds } from '../campaign/command';
import { journeyUnderWay } from '../campaign/journey-state';
import { keyOfHex } from '../campaign/site';
import { seededDice } from '../chance/dice';
import { DIRECTION_NAMES, type HexDirection, type HexPosition, hexLabel } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { createRoller } from '../tables/roller';
import { journeyOf } from './commands';
import { journeyAt, sceneInHex } from './hex-site';
import { type Flow, setFlow } from './rivers';
import { setRoad } from './roads';
import { mapAround, mapNeeds, type StoredMap } from './stored-map';
import { lookAround } from './uncover';

/** Keeps a changed map, and has the party's scene and surroundings agree with it. */
export function saveMap(map: StoredMap, context: Context, scene = context.state.scene): Required<Effects> {
  const journey = journeyOf(context);
  const { hex } = context.state.site;
  return {
    changes: {
      journey: journeyAt(journey, map.at(journey.hex), map),
      scene: hex ? sceneInHex(scene, map.at(hex), map, context) : scene,
    },
    writes: map.writes(),
  };
}

/** For the `about` of a command that is done to a hex. */
export function nameSiteAt(position: HexPosition, { record }: Context): string {
  return record('hex', hexId(position))?.site ?? keyOfHex(position);
}

/** The party looks round from where it is, under the sky of `context`. Nothing changes off a journey, or without Landforms. */
export function lookFromHere(context: Context): Effects {
  const { state, seed } = context;
  const journey = journeyUnderWay(state);
  if (!journey || !state.rules.landforms) return {};
  const map = mapAround(journey.hex, context);
  const ahead = lookAround(map, map.at(journey.hex), state, createRoller(seededDice(seed)));
  return saveMap(map, context, { ...state.scene, ahead });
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
      map.nameLands([position], createRoller(seededDice(context.seed)));
      return {
        kind: 'journey',
        title,
        summary: `${title}.`,
        about: nameSiteAt(position, context),
        ...saveMap(map, context),
      };
    },
  );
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
