// What the referee can do to a known hex: set its land, mark it, and add or remove a road or a river.
import type { Command, Context, Effects, Write } from '../campaign/command';
import { sceneChangesInWords, setByHand } from '../campaign/set-by-hand';
import { isSameLand, sceneOn, withLandAltered } from '../campaign/site';
import { seededDice } from '../chance/dice';
import type { Scene, SceneChanges } from '../environment/scene';
import { sceneSetByHand } from '../environment/scene-changes';
import {
  DIRECTION_NAMES,
  type HexDirection,
  type HexPosition,
  hexLabel,
  isSameHex,
} from '../geometry/hex-grid';
import { createRoller } from '../tables/roller';
import { listed } from '../words';
import { journeyOf } from './commands';
import type { HexMark } from './hex';
import { hexOfScene, journeyAt, landOfHex, sceneInHex, siteOfHex } from './hex-site';
import { completeRiver, type Flow, setFlow } from './rivers';
import { setRoad } from './roads';
import { resettle } from './settlements';
import { mapAround, type StoredMap } from './stored-map';

/** Keeps a changed map, and has the party's scene and surroundings agree with it. */
function effectsOf(map: StoredMap, context: Context, scene = context.state.scene): Required<Effects> {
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

/** Gives a hex the land of a scene. New water gets its river ends, and new people their settlement. */
function setLand(map: StoredMap, position: HexPosition, scene: Scene, { seed }: Context): void {
  const old = map.at(position);
  const land = hexOfScene(scene, position, old.site);
  const roller = createRoller(seededDice(seed));
  map.change(position, land);
  if (land.water !== old.water) completeRiver(map, position, roller.on('river').die);
  if (land.population !== old.population) resettle(map, position, roller.on('name'), map.founding);
}

/** Setting the scene by hand. Where the party stands on a hex, that sets the hex too. */
export function setByHandOnJourney(changes: SceneChanges): Command<'set'> {
  return (context) => {
    const step = setByHand(changes)(context);
    const { site, scene: before } = context.state;
    const scene = step.changes?.scene ?? before;
    if (!site.hex || isSameLand(scene, before)) return step;
    const map = mapAround(site.hex, context);
    setLand(map, site.hex, scene, context);
    const effects = effectsOf(map, context, scene);
    return { ...step, changes: { ...step.changes, ...effects.changes }, writes: effects.writes };
  };
}

export type LandChanges = Pick<SceneChanges, 'population' | 'elevation' | 'water' | 'terrain'>;

/** The hex keeps its name and notes, and gets a fresh field. */
export function setHexLand(position: HexPosition, changes: LandChanges): Command<'set' | 'journey'> {
  return (context) => {
    const { state, tables } = context;
    if (state.site.hex && isSameHex(state.site.hex, position)) return setByHandOnJourney(changes)(context);
    const map = mapAround(position, context);
    const site = siteOfHex(map.at(position), map.known, context);
    const before = sceneOn(site.land, state.scene);
    const scene = sceneSetByHand(before, changes, state.rules, tables);
    setLand(map, position, scene, context);
    const value = { ...withLandAltered(site), land: landOfHex(map.at(position), map.known, context) };
    const altered: Write<'site'>[] = isSameLand(scene, before)
      ? []
      : [{ collection: 'site', id: site.id, value }];
    const { changes: party, writes } = effectsOf(map, context);
    const title = `Set ${listed(sceneChangesInWords(changes))} in hex ${hexLabel(position)}`;
    return { kind: 'journey', title, summary: `${title}.`, changes: party, writes: [...writes, ...altered] };
  };
}

function changeHex(
  position: HexPosition,
  title: string,
  change: (map: StoredMap) => void,
): Command<'journey'> {
  return (context) => {
    const map = mapAround(position, context);
    change(map);
    return { kind: 'journey', title, summary: `${title}.`, ...effectsOf(map, context) };
  };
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
