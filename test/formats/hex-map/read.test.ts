import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  HEX_DIRECTIONS,
  hexesApart,
  hexLabel,
  neighbourOf,
  oppositeOf,
} from '../../../src/engine/geometry/hex-grid';
import { knownAmong } from '../../../src/engine/journey/hex';
import { range } from '../../../src/engine/lists';
import { Refusal } from '../../../src/engine/refusal';
import { readHexMap } from '../../../src/formats/hex-map/read';

const read = (...lines) =>
  Object.fromEntries(readHexMap(lines.join('\n')).hexes.map((hex) => [hexLabel(hex), hex]));
const outflows = (...lines) =>
  readHexMap(lines.join('\n'))
    .hexes.map(({ river }) => river?.outflow ?? '-')
    .join(' ');

test.each([
  ['light-green grass', { elevation: 3, terrain: 'clear' }],
  ['soil', { elevation: 4, terrain: 'rough' }],
  ['dust desert', { elevation: 3, terrain: 'clear' }],
  ['fir-forest dark-green', { elevation: 3, terrain: 'wooded' }],
  ['green forest-hill', { elevation: 5, terrain: 'wooded' }],
  ['Jungle_Hills', { elevation: 5, terrain: 'wooded' }],
  ['fir-mountains', { elevation: 7, terrain: 'mountainous' }],
  ['grey swamp2', { elevation: 2, terrain: 'marshy', water: 'large-marsh' }],
  ['water_6', { elevation: 3, terrain: 'clear', water: 'large-lake' }],
  ['ocean "The Deep" 30', { sea: true, name: 'The Deep' }],
  ['coast island', { elevation: 3, terrain: 'clear' }],
  ['hills large_town “Éowick”', { elevation: 5, terrain: 'rough', population: 2, name: 'Éowick' }],
  ['name="Old #2" village', { elevation: 3, terrain: 'clear', population: 4, name: 'Old #2' }],
  ['icon_farm "Notes/Mill|The mill"', { elevation: 3, terrain: 'clear', population: 6, name: 'The mill' }],
  ['mountain ruins # a guess', { elevation: 6, terrain: 'mountainous', name: 'Ruin' }],
  ['moors # was "Elm Wood"', { elevation: 4, terrain: 'rough' }],
  ['moors river="Blue" name="Ash"', { elevation: 4, terrain: 'rough', name: 'Ash' }],
  ['moors "Moors"', { elevation: 4, terrain: 'rough' }],
])('a hex of %s', (words, parts) => {
  expect(readHexMap(`0203 ${words}`)).toEqual({
    hexes: [{ column: 2, row: 3, imported: true, ...parts }],
    unknownWords: [],
    notes: [],
  });
});

test('hexes keep their own numbers, however they are written', () => {
  const text = ['0000 hill', '-01-02 hill', '104.07 hill', '030400 hill', '030401 cave', '0506'].join('\r\n');
  const { hexes, notes } = readHexMap(`\ufeff${text}`);
  expect(hexes.map(({ column, row }) => [column, row])).toEqual([
    [0, 0],
    [-1, -2],
    [104, 7],
    [3, 4],
    [5, 6],
  ]);
  expect(notes).toEqual(['Only its first level is read.']);
});

test('a hex that is listed twice has the words of both lines', () => {
  expect(read('0101 hill "Tor"', '0101\tforest')['0101']).toMatchObject({
    elevation: 5,
    terrain: 'wooded',
    name: 'Tor',
  });
});

test('styles are passed over, and all else that is not understood is listed', () => {
  const { unknownWords, notes } = readHexMap(
    [
      '# A map',
      'include https://example.org/icons.txt',
      'totem attributes fill="red"',
      'river path attributes stroke="blue"',
      '<g id="totem"/>',
      '0101 hill haunted totem',
      '0102 totem',
      '0101-0102 border "The March"',
      'O103 forest',
    ].join('\n'),
  );
  expect(unknownWords).toEqual(['totem', 'haunted', 'border']);
  expect(notes).toEqual([
    expect.stringContaining('line 9, “O103 forest”'),
    'The labels of paths are left out.',
  ]);
});

test('an Obsidian note gives its map and none of its prose', () => {
  const { hexes, notes } = readHexMap('# Vale\n1066 was a bad year\n```text-mapper\n0101 hill\n```\nThe end');
  expect([hexes.map(hexLabel), notes]).toEqual([['0101'], []]);
});

test.each([
  // With odd columns lower, 0101 touches 0201 and 0202.
  ['option swap-even-odd', ['0201', '0202'], 'one higher'],
  // With even rows further east, 0101 touches 0102 and 0002.
  ['option horizontal', ['0102', '0002', '0201'], 'north to the east'],
  ['option horizontal\noption swap-even-odd', ['0102', '0202', '0201'], 'north to the east'],
])('with %j, neighbours stay neighbours, and the change is noted', (option, beside, note) => {
  const { hexes, notes } = readHexMap(
    [option, ...['0101', ...beside].map((label) => `${label} hill`)].join('\n'),
  );
  expect(hexes.slice(1).map((hex) => hexesApart(hexes[0], hex))).toEqual(beside.map(() => 1));
  expect(notes).toEqual([expect.stringContaining(note)]);
});

describe('paths', () => {
  const slope = ['0101 mountain', '0102 hill', '0103 grass', '0104 grass'];

  test('a road joins its waypoints, may leave the map, and stops at the sea', () => {
    const map = read(...slope, '0105 sea', '0100-0105 trail');
    expect(Object.values(map).map(({ roads }) => roads)).toEqual([
      ['N', 'S'],
      ['N', 'S'],
      ['N', 'S'],
      ['N'],
      undefined,
    ]);
  });

  test.each([
    '0101-0104 river',
    '0104-0101 river',
    '0104-0102 river\n0101-0102 river\n0103-0102 river "Lode"',
  ])('the river %j runs downhill', (river) => {
    expect(outflows(...slope, river)).toBe('S S S -');
  });

  test('a river runs to the sea, and on level land as it was written', () => {
    const level = ['0102 grass', '0103 grass'];
    expect(outflows('0101 ocean', ...level, '0101-0103 river')).toBe('- N N');
    expect(outflows('0101 grass', ...level, '0100-0104 river')).toBe('S S S');
  });

  test('any rivers have both ends of each step, and never run in a loop', () => {
    const label = fc
      .tuple(fc.integer({ min: 0, max: 6 }), fc.integer({ min: 0, max: 6 }))
      .map(([x, y]) => `0${x}0${y}`);
    const land = fc.dictionary(label, fc.constantFrom('grass', 'hill', 'sea', 'lake', 'odd'), {
      size: 'max',
      maxKeys: 40,
    });
    const paths = fc.array(fc.array(label, { minLength: 2, maxLength: 5 }), { maxLength: 5 });
    fc.assert(
      fc.property(land, paths, (words, rivers) => {
        const lines = [
          ...Object.entries(words).map((each) => each.join(' ')),
          ...rivers.map((path) => `${path.join('-')} river`),
        ];
        const { hexes } = readHexMap(['0909 hill', ...lines].join('\n'));
        const at = knownAmong(hexes);
        for (const hex of hexes) {
          for (const edge of HEX_DIRECTIONS.filter((each) => at(neighbourOf(hex, each)))) {
            const takesIt = at(neighbourOf(hex, edge)).river?.inflows.includes(oppositeOf(edge)) ?? false;
            expect(takesIt).toBe(hex.river?.outflow === edge);
          }
          const passed = new Set();
          for (let next = hex; next?.river?.outflow; next = at(neighbourOf(next, next.river.outflow))) {
            expect(passed.has(next) || next.sea).toBeFalsy();
            passed.add(next);
          }
        }
      }),
      { numRuns: 50 },
    );
  });
});

const square = (side) =>
  range(1, side).flatMap((column) => range(1, side).map((row) => `${column}.${row} hill`));

test.each([
  ['', 'not a Text Mapper map'],
  ['d6,Result\n1-3,Wolves', 'not a Text Mapper map'],
  ['0001 Sword\n0002 Shield', 'not a map of land'],
  [[...square(100), '0000 hill'].join('\n'), '10,000 hexes'],
  ['\n'.repeat(100_001), '100,000 lines'],
  ['x'.repeat(6e6), '5 MB'],
  ['0101 hill\n-99999.01-99999.01 river', '100,000 hexes'],
])('refuses what is no map or is past a limit (%#)', (text, cause) => {
  expect(() => readHexMap(text)).toThrow(cause);
});

test('reads 10,000 hexes', () => {
  expect(readHexMap(square(100).join('\n')).hexes).toHaveLength(10_000);
});

test('any text is read or refused', () => {
  const pieces = [
    ...'\n\n "-.#|',
    '0101',
    '0203',
    '-01',
    '9.9',
    ' hill',
    ' river',
    ' road',
    'constructor',
    'option horizontal',
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30, size: 'max' }), (text) => {
      try {
        for (const { column, row } of readHexMap(text).hexes)
          expect(Number.isInteger(column + row)).toBe(true);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { numRuns: 500 },
  );
});
