import { generateBattle } from '../../../src/engine/battle/generate';
import { DEFAULT_BATTLE_OPTIONS } from '../../../src/engine/battle/options';
import { range } from '../../../src/engine/lists';
import { scriptedDice } from '../../support/dice';

export const FACES = range(1, 6);

const BARE = {
  ...Object.fromEntries([1, 2].flatMap((pass) => FACES.map((area) => [`pass:${pass}/area:${area}`, [2]]))),
  river: [6],
  roads: [6, 6, 6, 6],
};

/** A table with nothing on it but what the script throws. Roads are thrown West, West, East, East. */
export function diced(script, options = {}) {
  return generateBattle({ ...DEFAULT_BATTLE_OPTIONS, ...options }, scriptedDice({ ...BARE, ...script }));
}

export function tableOf(script, options = {}) {
  return diced(script, options).result;
}
