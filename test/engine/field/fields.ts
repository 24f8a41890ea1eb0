import fc from 'fast-check';
import { WATERS } from '../../../src/engine/environment/water';
import { generateField } from '../../../src/engine/field/generate';
import { LANDMARKS, optionsFor, RIVER_SETTINGS } from '../../../src/engine/field/options';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { TERRAINS } from '../../../src/engine/terrain/terrain';
import { scriptedDice } from '../../support/dice';

export const [NORTH_SOUTH, NE_SW, EAST_WEST, NW_SE] = [1, 2, 3, 4];
export const [CLOCKWISE, STRAIGHT, ANTICLOCKWISE] = [1, 3, 5];

/** Faces for a section of the Clear table, with no additional feature. */
export const CLEAR = {
  hill: [71, 1],
  rough: [78],
  slope: [85, 1],
  lightWoods: [89],
  stream: [94, 1],
  pond: [98, 1],
};

/** The party is in the northwest and every section is featureless, unless the script says otherwise. */
export function scripted(script, chosen = {}, tables = BUILT_IN_ONLY) {
  const options = optionsFor('clear', chosen);
  const bare = Array.from({ length: options.size ** 2 }, (_, index) => [`section:${index}`, [1]]);
  const dice = scriptedDice({ corners: [1], ...Object.fromEntries(bare), ...script });
  const { result, rolls } = generateField(options, dice, tables);
  return { ...result, rolls };
}

export const cellsOf = ({ cells }) => cells.map(({ x, y }) => `${x},${y}`).join(' ');
export const piecesOf = (field, ...kinds) => field.pieces.filter(({ kind }) => kinds.includes(kind));

export const anySeed = fc.noBias(fc.nat());

export function anyOptions(size = fc.constantFrom(2, 2, 2, 2, 3, 4)) {
  return fc.noBias(
    fc.record({
      terrain: fc.constantFrom(...TERRAINS),
      size,
      river: fc.constantFrom(...RIVER_SETTINGS),
      road: fc.boolean(),
      swimmer: fc.constantFrom(false, false, false, true),
      site: fc.constantFrom(undefined, undefined, ...LANDMARKS),
      highGround: fc.constantFrom(undefined, 0, 3, 6),
      water: fc.oneof(fc.constant('none'), fc.constantFrom(...WATERS)),
      population: fc.integer({ min: 1, max: 7 }),
    }),
  );
}
