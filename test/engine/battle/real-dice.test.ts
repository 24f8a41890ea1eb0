import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generateBattle } from '../../../src/engine/battle/generate';
import { battleFromRealDice, realDiceProgress } from '../../../src/engine/battle/given-throws';
import { DEFAULT_BATTLE_OPTIONS } from '../../../src/engine/battle/options';
import { seededDie } from '../../../src/engine/chance/dice';
import { scriptedDice } from '../../support/dice';
import { anyBox, anyOptions } from './support';

/** Answers each throw as it is asked for. */
function thrownWith(faceFor, options = DEFAULT_BATTLE_OPTIONS, seed = 1) {
  const [faces, asked] = [[], []];
  for (;;) {
    const { wanted, battle } = realDiceProgress(seed, options, faces);
    if (battle) return { battle, asked };
    asked.push(wanted.label);
    faces.push(faceFor(wanted));
  }
}

describe('real dice', () => {
  it('make the table that the same scripted throws make', () => {
    fc.assert(
      fc.property(fc.nat(), anyOptions, fc.option(anyBox, { nil: undefined }), (seed, chosen, box) => {
        const options = { ...chosen, box };
        const die = seededDie(seed, 'the player’s hand');
        const { battle } = thrownWith(({ table }) => die(table.rows.at(-1).max), options, seed);
        const script = {};
        for (const { stream, total } of battle.rolls)
          if (total) script[stream] = [...(script[stream] ?? []), total];
        const scripted = generateBattle(options, scriptedDice(script, seed));
        const told = (rolls) => rolls.map(({ label, total, result }) => [label, total, result]);
        expect(battle.table).toEqual(scripted.result);
        expect(told(battle.rolls)).toEqual(told(scripted.rolls));
        expect(Object.values(script).flat()).toHaveLength(battle.realDice.length);
      }),
      { numRuns: 5 },
    );
  });

  it('are asked for in the source’s order', () => {
    const faces = [
      4, 3, 2, 6, 2, 5, /* ground */ 1, 5, 3, /* river */ 3, 3, /* roads */ 6, 6, 6, 6, 1, 2, 1, 3,
    ];
    const { asked, battle } = thrownWith(() => faces.shift());
    expect(asked).toEqual([
      ...[1, 2, 3, 4, 5, 6].map((area) => `Area ${area}`),
      ...[1, 2, 6].map((area) => `Area ${area}: ground covered`),
      'River on the west edge',
      'River on the east edge',
      'West’s first road',
      'West’s second road',
      'East’s first road',
      'East’s second road',
      'Area 2: kind of wood',
      'Area 1: kind of hill',
      'River in area 3',
      'River in area 4',
    ]);
    expect(battle.table.features).toMatchObject([
      { kind: 'Hill', part: 'Northwest quarter' },
      { kind: 'Dense wood', part: 'Whole area' },
      { contents: 'Field', part: 'Southern side' },
    ]);
  });

  it('are asked for again at once when the box has run out', () => {
    const { wanted, rolls } = realDiceProgress(1, { ...DEFAULT_BATTLE_OPTIONS, box: { woods: 0 } }, [3]);
    expect([wanted.label, rolls.at(-1).rule]).toEqual(['Area 1', expect.stringContaining('no woods left')]);
  });

  it.each([
    [[2, 2, 2, 2, 2, 2], /no throw for “River on the west edge”/],
    [Array(12).fill(6), /takes 11 throws of real dice, but there are 12/],
    [[7], /d6 cannot make 7/],
  ])('refuses %j', (faces, message) => {
    expect(() => battleFromRealDice(1, DEFAULT_BATTLE_OPTIONS, faces)).toThrow(message);
  });
});
