import fc from 'fast-check';
import { expect } from 'vitest';
import { generateBattle } from '../../../src/engine/battle/generate';
import { battleLayout } from '../../../src/engine/battle/layout';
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

export const anyOptions = fc.record({
  width: fc.oneof(fc.constantFrom(48, 72), fc.integer({ min: 48, max: 72 })),
  length: fc.oneof(fc.constantFrom(72, 120), fc.integer({ min: 72, max: 120 })),
  startLine: fc.constantFrom(6, 9, 12),
  secondPass: fc.boolean(),
  riverEnd: fc.constantFrom('swamp', 'west'),
});

export const anyBox = fc.record(
  { woods: fc.nat(2), hills: fc.nat(3), fields: fc.nat(2), marshes: fc.nat(2), houses: fc.nat(9) },
  { requiredKeys: [] },
);

/** Counted from the map, and not by the generator's own reckoning. */
export function piecesTaken(table) {
  const { pieces } = battleLayout(table, 1);
  const count = (test) => pieces.filter(test).length;
  return {
    woods: table.features.filter(({ contents }) => contents === 'Wood').length,
    hills: count(({ kind }) => kind === 'hill'),
    fields: count(({ kind }) => kind === 'fields'),
    marshes: count(({ kind, swamp }) => kind === 'marsh' || swamp),
    houses: pieces.flatMap(({ houses = [] }) => houses).length,
  };
}

export function expectWithin(box, table) {
  const taken = piecesTaken(table);
  for (const kind in box) expect(taken[kind], kind).toBeLessThanOrEqual(box[kind]);
}
