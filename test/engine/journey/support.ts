import { groundAt } from '../../../src/engine/environment/draw';
import { hexLabel } from '../../../src/engine/geometry/hex-grid';
import { hexId } from '../../../src/engine/geometry/hex-id';
import { draftOf } from '../../../src/engine/journey/map-draft';
import { USUAL_HOURS } from '../../../src/engine/journey/travel';
import { uncoverHex } from '../../../src/engine/journey/uncover';
import { createRoller } from '../../../src/engine/tables/roller';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { scriptedDice } from '../../support/dice';

export const at = (label) => ({ column: Number(label.slice(0, 2)), row: Number(label.slice(2)) });

/** An empty, dry, clear plain, but for the parts given. */
export function hexAt(label, { terrain = 'clear', ...parts } = {}) {
  const ground = groundAt(terrain, 1, BUILT_IN_ONLY);
  return { ...at(label), site: label, seed: 1, population: 7, elevation: 3, water: 'none', ground, ...parts };
}

/** A map laid out by hand, as `{ 5050: { water: 'lake' } }`, on which more hexes can be uncovered. */
export function testMap(parts = {}, founding = {}) {
  const stored = new Map(Object.entries(parts).map(([label, hex]) => [hexId(at(label)), hexAt(label, hex)]));
  const map = draftOf((position) => stored.get(hexId(position)));
  const campaign = {
    tables: BUILT_IN_ONLY,
    hours: USUAL_HOURS,
    isNameTaken: () => false,
    ...founding,
  };
  return {
    ...map,
    founding: campaign,
    hex: (label) => map.at(at(label)),
    uncover(label, land, script = {}) {
      uncoverHex(map, hexAt(label, land), createRoller(scriptedDice(script)), campaign);
      return map.at(at(label));
    },
    withRoads: () =>
      map
        .changed()
        .filter(({ roads }) => roads)
        .map(hexLabel)
        .sort(),
  };
}
