// Setting the scene, or the land of a hex, by hand.

import {
  type Command,
  type Context,
  type Needs,
  type Step,
  type Write,
  withNeeds,
} from '../campaign/command';
import { isSameLand, sceneOn, withLandAltered } from '../campaign/site';
import { tellScene } from '../campaign/telling';
import { seededDice } from '../chance/dice';
import { assertPossible } from '../chance/odds';
import type { Scene, SceneChanges } from '../environment/scene';
import { sceneSetByHand } from '../environment/scene-changes';
import { compassLabel, positionLabel, TRACKERS } from '../environment/trackers';
import { waterLabel } from '../environment/water';
import { type HexPosition, hexLabel, isSameHex } from '../geometry/hex-grid';
import { saveMap } from '../journey/hex-commands';
import { hexOfScene, landOfHex, siteOfHex } from '../journey/hex-site';
import { keepSuitableNames } from '../journey/named-lands';
import { completeRiver } from '../journey/rivers';
import { resettle } from '../journey/settlements';
import { mapAround, mapNeeds, type StoredMap } from '../journey/stored-map';
import { createRoller } from '../tables/roller';
import { TERRAIN_TABLES } from '../terrain/terrain';
import { listed } from '../words';

function sceneChangesInWords({ direction, water, terrain, number, ...positions }: SceneChanges): string[] {
  return [
    ...TRACKERS.map(
      (tracker) => positions[tracker] && `${tracker} to ${positionLabel(tracker, positions[tracker])}`,
    ),
    direction !== undefined && `wind direction to ${compassLabel(direction)}`,
    water && `water to ${waterLabel(water)}`,
    terrain && `terrain table to ${TERRAIN_TABLES[terrain].name}`,
    number && `the ground’s d100 to ${number}`,
  ].filter((words) => typeof words === 'string');
}

/** Gives a hex the land of a scene. New water gets its river ends, and new people their settlement. */
function setLand(map: StoredMap, position: HexPosition, scene: Scene, { seed }: Context): void {
  const old = map.at(position);
  const land = hexOfScene(scene, position, old.site);
  const roller = createRoller(seededDice(seed));
  map.change(position, { ...land, lands: keepSuitableNames({ ...old, ...land }, old.lands) });
  if (land.water !== old.water) completeRiver(map, position, roller.on('river').die);
  if (land.population !== old.population) resettle(map, position, roller.on('name'), map.founding);
  map.nameLands([position], roller);
}

/** Where the party stands on a hex, this sets the hex too. */
export function setByHand(changes: SceneChanges): Command<'set'> {
  const needs = ({ state: { site } }: Context): Needs => (site.hex ? mapNeeds(site.hex) : { always: [] });
  return withNeeds(needs, (context) => {
    const { state, tables } = context;
    if (changes.number !== undefined) assertPossible('d100', changes.number);
    const scene = sceneSetByHand(state.scene, changes, state.rules, tables);
    const step = {
      kind: 'set',
      title: `Set ${listed(sceneChangesInWords(changes))}`,
      input: changes,
    } as const;
    const site = isSameLand(scene, state.scene) ? state.site : withLandAltered(state.site);
    if (!site.hex || site === state.site) return { ...step, ...tellScene({ scene, site }, context, 'look') };
    const map = mapAround(site.hex, context);
    setLand(map, site.hex, scene, context);
    const saved = saveMap(map, context, scene);
    return { ...step, ...tellScene({ ...saved.changes, site }, context, 'look'), writes: saved.writes };
  });
}

export type LandChanges = Pick<SceneChanges, 'population' | 'elevation' | 'water' | 'terrain'>;

/** The hex keeps its name and notes, and gets a fresh field. */
export function setHexLand(position: HexPosition, changes: LandChanges): Command<'set' | 'journey'> {
  return withNeeds<Step<'set' | 'journey'>>(
    () => mapNeeds(position),
    (context) => {
      const { state, tables } = context;
      if (state.site.hex && isSameHex(state.site.hex, position)) return setByHand(changes)(context);
      const map = mapAround(position, context);
      const site = siteOfHex(map.at(position), map, context);
      const before = sceneOn(site.land, state.scene);
      const scene = sceneSetByHand(before, changes, state.rules, tables);
      setLand(map, position, scene, context);
      const value = { ...withLandAltered(site), land: landOfHex(map.at(position), map, context) };
      const altered: Write<'site'>[] = isSameLand(scene, before)
        ? []
        : [{ collection: 'site', id: site.id, value }];
      const { changes: party, writes } = saveMap(map, context);
      const title = `Set ${listed(sceneChangesInWords(changes))} in hex ${hexLabel(position)}`;
      return {
        kind: 'journey',
        title,
        summary: `${title}.`,
        about: site.id,
        changes: party,
        writes: [...writes, ...altered],
      };
    },
  );
}
