import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withAreaChosen, withAreaThrownAgain, withOptions } from '../../../src/engine/battle/edits';
import { battleFromSeed } from '../../../src/engine/battle/generate';
import { battleFromRealDice } from '../../../src/engine/battle/given-throws';
import { DEFAULT_BATTLE_OPTIONS } from '../../../src/engine/battle/options';
import { anyBox, anyOptions, diced, expectWithin } from './support';

const anyArea = fc.integer({ min: 1, max: 6 });
const battleOf = (script, options?) => {
  const { result, rolls } = diced(script, options);
  return { seed: 1, table: result, rolls };
};
const thrownFor = ({ features }) =>
  features.map(({ area, pass, contents, part, kind }) => [area, pass, contents, part, kind]);

describe('throwing one area again', () => {
  it('leaves the other areas, the river and the roads as they were, unless a new hill is in their way', () => {
    fc.assert(
      fc.property(fc.nat(), anyOptions, anyArea, fc.nat(), (seed, options, area, again) => {
        const before = battleFromSeed(seed, options).table;
        const after = withAreaThrownAgain(battleFromSeed(seed, options), area, again).table;
        const others = ({ features }) => features.filter((feature) => feature.area !== area);
        const ground = (table) => [others(table), table.river, table.roads.map(({ path }) => path)];
        const ends = ({ river }) => [river?.entry, river?.exit];
        expect(thrownFor({ features: others(after) })).toEqual(thrownFor({ features: others(before) }));
        expect(ends(after)).toEqual(ends(before));
        if (!after.features.some((feature) => feature.area === area && feature.contents === 'Hills'))
          expect(ground(after)).toEqual(ground(before));
      }),
    );
  });

  it('never exceeds the box, however often it is done', () => {
    const throws = fc.array(fc.tuple(anyArea, fc.nat()), { minLength: 4, maxLength: 6 });
    fc.assert(
      fc.property(fc.nat(), anyOptions, anyBox, throws, (seed, options, box, again) => {
        let battle = battleFromSeed(seed, { ...options, box });
        for (const [area, dice] of again) {
          battle = withAreaThrownAgain(battle, area, dice);
          expectWithin(box, battle.table);
        }
      }),
      { numRuns: 40 },
    );
  });

  it('replaces that area’s throws in Why?, and no others', () => {
    const before = battleFromSeed(7, DEFAULT_BATTLE_OPTIONS);
    const { rolls, edited } = withAreaChosen(before, { area: 1, pass: 1, contents: 'Nothing' }, 2);
    expect(rolls[0]).toMatchObject({ label: 'Area 1', result: 'Nothing', rule: 'Chosen by hand.' });
    expect(rolls.slice(1)).toEqual(before.rolls.filter(({ label }) => !label.startsWith('Area 1')));
    expect(edited).toBe(true);
  });
});

describe('choosing an area’s feature', () => {
  const choice = { area: 3, pass: 1, contents: 'Hills', part: 'Eastern side', kind: 'Long ridge' } as const;

  it('gives just what was chosen', () => {
    expect(withAreaChosen(battleOf({}), choice, 1).table.features).toMatchObject([choice]);
  });

  it('sends the river round a hill that cannot fit beside it, with its natures as they were', () => {
    const before = battleOf({ river: [3, 3], 'river/area:3': [1], 'river/area:4': [3] });
    const { river } = withAreaChosen(before, choice, 1).table;
    expect(river).not.toEqual(before.table.river);
    expect([river.stretches[0].nature, river.stretches.at(-1).nature]).toEqual(['Brook', 'Deep river']);
  });

  it('is refused what the box lacks, but can use the area’s own pieces again', () => {
    const battle = battleOf({ 'pass:1/area:1': [4, 1, 1] }, { box: { hills: 1 } });
    expect(() => withAreaChosen(battle, choice, 1)).toThrow('The terrain box has no hills left.');
    expect(() => withAreaChosen(battle, { ...choice, area: 1, kind: 'Hillock on a hill' }, 1)).toThrow(
      /too few hills/,
    );
    expect(withAreaChosen(battle, { ...choice, area: 1 }, 1).table.features).toMatchObject([
      { kind: 'Long ridge' },
    ]);
  });

  it('no longer says that a road leads to houses that have gone', () => {
    const before = battleOf({ 'pass:1/area:4': [1, 5], roads: [3, 6, 6, 6] });
    const after = withAreaChosen(before, { area: 4, pass: 1, contents: 'Nothing' }, 1);
    expect([before, after].map(({ table }) => table.roads[0].to)).toEqual(['houses', 'mid-table']);
  });
});

describe('new options', () => {
  const small = { ...DEFAULT_BATTLE_OPTIONS, width: 48, length: 72 };

  it('keep what was thrown again or chosen', () => {
    const thrown = withAreaThrownAgain(battleFromSeed(7, DEFAULT_BATTLE_OPTIONS), 2, 5);
    const edited = withAreaChosen(thrown, { area: 6, pass: 1, contents: 'Wood', kind: 'Orchard' }, 1);
    expect(thrownFor(withOptions(edited, small).table)).toEqual(thrownFor(edited.table));
  });

  it('keep what real dice threw', () => {
    const real = battleFromRealDice(1, DEFAULT_BATTLE_OPTIONS, [5, 2, 2, 2, 2, 2, 3, 6, 2, 6, 4, 6]);
    expect(withOptions(real, small).table).toMatchObject({
      features: [{ area: 1, contents: 'Field', part: 'Southern side' }],
      roads: [{ from: { point: 2 }, to: { point: 4 } }],
    });
  });
});
