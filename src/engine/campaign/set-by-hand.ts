import { assertPossible } from '../chance/odds';
import { compassLabel } from '../environment/compass';
import { narrate } from '../environment/narration';
import type { SceneChanges } from '../environment/scene';
import { sceneSetByHand } from '../environment/scene-changes';
import { positionLabel, TRACKERS } from '../environment/trackers';
import { waterLabel } from '../environment/water';
import { TERRAIN_TABLES } from '../terrain/terrain';
import { listed } from '../words';
import type { Command } from './command';
import { placeName } from './places';
import { isSameLand, withLandAltered } from './site';

export function sceneChangesInWords({
  direction,
  water,
  terrain,
  number,
  ...positions
}: SceneChanges): string[] {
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

export function setByHand(changes: SceneChanges): Command<'set'> {
  return (context) => {
    const { state, tables } = context;
    if (changes.number !== undefined) assertPossible('d100', changes.number);
    const place = placeName(state.site.id, context);
    const scene = sceneSetByHand(state.scene, changes, state.rules, tables);
    return {
      kind: 'set',
      title: `Set ${listed(sceneChangesInWords(changes))}`,
      summary: narrate({ ...state, scene, place }),
      input: changes,
      changes: { scene, site: isSameLand(scene, state.scene) ? state.site : withLandAltered(state.site) },
    };
  };
}
