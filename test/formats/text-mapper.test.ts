import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeBlankFind } from '../../src/engine/finds/find';
import { hexesApart, hexLabel, neighbourOf } from '../../src/engine/geometry/hex-grid';
import { knownAmong } from '../../src/engine/journey/hex';
import { textMapperText } from '../../src/formats/text-mapper';
import { at, hexAt } from '../engine/journey/support';
import { walkedMap } from '../engine/journey/walk';

const linesOf = (hexes) => textMapperText(hexes).trimEnd().split('\n');
const stepsOf = (hexes, kind) =>
  linesOf(hexes)
    .filter((line) => line.endsWith(` ${kind}`))
    .map((line) => line.split(' ')[0].split('-'))
    .flatMap((path) => path.slice(1).map((to, index) => [path[index], to]));

test('a small map, line by line', () => {
  expect(
    linesOf([
      hexAt('5051', {
        elevation: 5,
        terrain: 'wooded',
        find: makeBlankFind('ruin'),
        river: { inflows: ['N'] },
      }),
      hexAt('5050', {
        population: 3,
        settlement: 'Oakford',
        river: { inflows: [], outflow: 'S' },
        roads: ['NE'],
      }),
      hexAt('5150', { elevation: 7, find: makeBlankFind('tower'), name: 'High Watch', roads: ['SW'] }),
    ]),
  ).toEqual([
    '5050 light-green town "Oakford"',
    '5051 green forest-hill "ruin"',
    '5150 rock tower "High Watch (tower)"',
    '5050-5051 river',
    '5050-5150 trail',
    'include gnomeyland.txt',
  ]);
});

test('a walk gives each hex, river step and road step once, between neighbours', () => {
  const { hexes } = walkedMap(1, 150);
  const known = knownAmong(hexes);
  expect(linesOf(hexes).flatMap((line) => line.match(/^\d{4}(?= )/) ?? [])).toEqual(
    hexes.map(hexLabel).sort(),
  );
  const outflows = hexes.flatMap((hex) =>
    hex.river?.outflow ? `${hexLabel(hex)},${hexLabel(neighbourOf(hex, hex.river.outflow))}` : [],
  );
  const [rivers, roads] = [stepsOf(hexes, 'river'), stepsOf(hexes, 'trail')];
  expect(
    rivers
      .filter(([from]) => known(at(from)))
      .map(String)
      .sort(),
  ).toEqual(outflows.sort());
  expect(roads.length * 2).toBe(hexes.flatMap(({ roads = [] }) => roads).length);
  for (const [from, to] of [...rivers, ...roads]) expect(hexesApart(at(from), at(to))).toBe(1);
});

test('hexes beyond 01 to 99 are shifted, and columns by an even number', () => {
  const moved = (column, row) => ({ ...hexAt('5050'), column, row });
  expect(linesOf([moved(100, -3), moved(101, -2)]).slice(0, 3)).toEqual([
    '# Hex 0201 here is 100.-3 in the app.',
    '0201 light-green grass',
    '0302 light-green grass',
  ]);
  expect(linesOf([moved(-1, 50), moved(97, 50)]).slice(1, 3)).toEqual([
    '0150 light-green grass',
    '9950 light-green grass',
  ]);
  expect(() => textMapperText([moved(0, 50), moved(98, 50)])).toThrow(
    'Text Mapper holds 98 columns by 98 rows.',
  );
});

test('a percent sign, which Text Mapper takes as a format, is spelt out', () => {
  expect(linesOf([hexAt('5050', { name: '5% tithe' })])[0]).toBe('5050 light-green grass "5 percent tithe"');
});

test('no name can break out of its label', () => {
  const hostile = fc.string({
    unit: fc.constantFrom(...'%&<>"“”|\n\r\u2028\0 a#', 'include x', '0101 water'),
    maxLength: 12,
  });
  fc.assert(
    fc.property(hostile, (name) => {
      const [hex, ...rest] = linesOf([hexAt('5050', { name })]);
      expect(hex).toMatch(/^5050 light-green grass( "[\w #]+")?$/);
      expect(rest).toEqual(['include gnomeyland.txt']);
    }),
  );
});
