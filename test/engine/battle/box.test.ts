import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withOptions } from '../../../src/engine/battle/edits';
import { battleFromSeed } from '../../../src/engine/battle/generate';
import { DEFAULT_BATTLE_OPTIONS, withBox } from '../../../src/engine/battle/options';
import { readBox } from '../../../src/engine/terrain/box';
import { anyBox, anyOptions, diced, expectWithin, piecesTaken, tableOf } from './support';

const TOWN = [1, 5];
const kinds = ({ features }) => features.map(({ kind, contents }) => kind ?? contents);
const houseCounts = ({ features }) => features.map(({ houses }) => houses.length);

describe('the terrain box', () => {
  it('is never exceeded', () => {
    fc.assert(
      fc.property(fc.nat(), anyOptions, anyBox, (seed, options, box) =>
        expectWithin(box, battleFromSeed(seed, { ...options, box }).table),
      ),
      { numRuns: 60 },
    );
  });

  it('leaves alone a table that fits it, even with nothing to spare', () => {
    fc.assert(
      fc.property(fc.nat(), anyOptions, (seed, options) => {
        const free = battleFromSeed(seed, options);
        const box = piecesTaken(free.table);
        // An area with no room for a house still has one set by for it.
        box.houses += free.table.features.filter(({ houses }) => houses?.length === 0).length;
        const boxed = battleFromSeed(seed, { ...options, box });
        expect({ ...boxed, table: { ...boxed.table, options } }).toEqual(free);
      }),
    );
  });

  it('throws an area again when its kind has run out, and shows both throws', () => {
    const script = { 'pass:1/area:1': [3, 5, 1], 'pass:1/area:2': [3, 5, 1] };
    const { result, rolls } = diced(script, { box: { woods: 1 } });
    expect(kinds(result)).toEqual(['Dense wood', 'Field']);
    expect(rolls.filter(({ label }) => label.startsWith('Area 2')).slice(0, 2)).toMatchObject([
      { total: 3, result: 'Wood', rule: 'The terrain box has no woods left, so it is thrown again.' },
      { total: 5, result: 'Field' },
    ]);
  });

  it('counts two ridges as two hills', () => {
    const script = { 'pass:1/area:1': [4, 5, 6, 4] };
    expect([2, 1].flatMap((hills) => kinds(tableOf(script, { box: { hills } })))).toEqual([
      'Two ridges and a valley',
      'Ridge',
    ]);
  });

  it('shares its houses between the areas that have them', () => {
    const script = { 'pass:1/area:1': TOWN, 'pass:1/area:4': [...TOWN] };
    expect(houseCounts(tableOf(script, { box: { houses: 5 } }))).toEqual([3, 2]);
  });

  it('turns the river back west, and throws a swampy stream again, with no marsh', () => {
    const { river } = tableOf({ river: [3, 6, 3], 'river/area:3': [5, 6, 1] }, { box: { marshes: 0 } });
    expect([river.swamp, river.exit]).toEqual([undefined, { side: 'west', point: 4 }]);
    expect(river.stretches[0]).toMatchObject({ area: 3, nature: 'Brook' });
  });

  it('with nothing in it gives an open table, which may still have a river and roads', () => {
    const box = { woods: 0, hills: 0, fields: 0, marshes: 0, rough: 0, houses: 0 };
    const script = { 'pass:1/area:1': [1, 3, 4, 5, 6], river: [1, 1], roads: [3, 6, 3, 6] };
    expect(tableOf(script, { box })).toMatchObject({ features: [], river: {}, roads: [{}] });
  });
});

describe('the most houses for an area', () => {
  it('holds for each area, over both passes', () => {
    const script = { 'pass:1/area:1': [1, 1], 'pass:2/area:1': [1, 3], 'pass:1/area:2': TOWN };
    expect(houseCounts(tableOf(script, { mostHouses: 3, secondPass: true }))).toEqual([2, 3, 1]);
  });
});

describe('a box as it is typed', () => {
  it('takes a blank as no limit, and either spelling of a kind', () => {
    expect(readBox(Object.entries({ Wood: ' 2 ', hills: '', marsh: '0' }))).toEqual({ woods: 2, marshes: 0 });
    expect(readBox([['hills', ' ']])).toBeUndefined();
  });

  it.each([
    ['castles', '1', /unknown kind, “castles”.*woods, hills/],
    ['woods', '-1', /“-1” woods.*from 0 to 999/],
    ['hills', '1.5', /“1.5” hills/],
    ['houses', '1000', /“1000” houses/],
    ['fields', '2', /lists its fields twice/],
  ])('names the bad part of %s: %s', (kind, count, message) => {
    expect(() =>
      readBox([
        ['field', '1'],
        [kind, count],
      ]),
    ).toThrow(message);
  });
});

describe('another box for a table that is already thrown', () => {
  const SMALL = { woods: 1, hills: 1, fields: 0, marshes: 0, houses: 3 };
  const thrownFor = (seed, box) => battleFromSeed(seed, withBox(DEFAULT_BATTLE_OPTIONS, box));
  const under = (battle, box) => withOptions(battle, withBox(battle.table.options, box));
  const ground = ({ table: { options: _, ...laidOut } }) => laidOut;

  it.each([[{ ...SMALL, woods: 3 }], [{ ...SMALL, houses: 30 }], [undefined]])(
    'moves nothing if it is larger, as %o is, and the link still makes the table',
    (box) => {
      for (let seed = 0; seed < 15; seed++) {
        const before = thrownFor(seed, SMALL);
        const after = under(before, box);
        expect([ground(after), after.table.options.box]).toEqual([ground(before), box]);
        expect(ground(thrownFor(seed, after.thrownFor ?? box))).toEqual(ground(before));
      }
    },
  );

  it('moves nothing if the table fits it exactly, and is kept to if the table does not', () => {
    fc.assert(
      fc.property(fc.nat(), anyBox, anyBox, (seed, first, second) => {
        const before = thrownFor(seed, first);
        expect(ground(under(before, piecesTaken(before.table)))).toEqual(ground(before));
        expectWithin(second, under(before, second).table);
      }),
      { numRuns: 30 },
    );
  });

  it('brings back no throw that was set aside, when a count is lowered or an option changed', () => {
    const contents = ({ table }) => table.features.map(({ area, contents }) => [area, contents]);
    for (let seed = 0; seed < 15; seed++) {
      const before = thrownFor(seed, SMALL);
      const raised = under(before, undefined);
      expect(contents(withOptions(raised, { ...raised.table.options, startLine: 6 }))).toEqual(
        contents(before),
      );
      const others = contents(before).filter(([, each]) => each !== 'Wood');
      expect(contents(under(before, { woods: 0 }))).toEqual(expect.arrayContaining(others));
    }
  });
});
