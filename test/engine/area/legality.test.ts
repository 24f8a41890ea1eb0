import { describe, expect, test } from 'vitest';
import { EXAMPLE_AREAS, faultOf, warningOf } from '../../../src/engine/area/area';
import { checkBoard, placedOn, uncoveredShare, verdictOf } from '../../../src/engine/area/legality';
import { cornersOf } from '../../../src/engine/geometry/point';

const [forest, riverCountry] = EXAMPLE_AREAS;

// Five spots that reach the ring and lie apart. A river or a road runs down the west side.
const SPOTS = [
  [9, 8],
  [15, 8],
  [9, 16],
  [15, 16],
  [12, 12],
];

function piece(type, [x, y], more) {
  return { type, at: { x, y }, across: 2, turn: 2, seed: 1, ...more };
}

function spread(...types) {
  return types.map((type, index) => piece(type, ['river', 'road'].includes(type) ? [3, 12] : SPOTS[index]));
}

function check(area, pieces) {
  const board = { area, size: 24, pieces };
  const findings = checkBoard(board, placedOn(board));
  return { verdict: verdictOf(findings), mends: findings.flatMap(({ mends }) => mends).join(' ') };
}

test.each([
  [forest, ['woods', 'woods', 'river', 'rough', 'gentle-hill'], 'Legal', /^$/],
  [
    forest,
    ['woods', 'woods', 'rough', 'gentle-hill'],
    'Breaks rule 3',
    /Add 1 piece of river, or remove gentle hill 4/,
  ],
  [forest, ['woods', 'river', 'rough', 'rough'], 'Breaks rule 1', /Add 1 piece of woods/],
  [riverCountry, ['river', 'marsh', 'gentle-hill', 'woods'], 'Legal', /^$/],
  [
    riverCountry,
    ['river', 'marsh', 'gentle-hill', 'gentle-hill'],
    'Breaks rule 4',
    /1 more piece of bad going/,
  ],
  [forest, ['woods', 'woods', 'river', 'bog', 'marsh'], 'Legal', /^$/],
  [forest, ['woods', 'river', 'rough', 'marsh'], 'Breaks rule 1 and rule 3', /woods/],
  [forest, ['woods', 'woods', 'rough'], 'Breaks rule 4', /Add 1 more piece/],
  [
    { ...forest, excluded: ['marsh'] },
    ['woods', 'woods', 'river', 'rough', 'marsh'],
    'Breaks rule 3',
    /Remove marsh 5/,
  ],
])('board %#', (area, types, verdict, mend) => {
  expect(check(area, spread(...types))).toEqual({ verdict, mends: expect.stringMatching(mend) });
});

describe('rule 4', () => {
  const farms = { name: 'Farms', compulsory: 'fields', optional: ['gentle-hill', 'road'], excluded: [] };

  test('counts bad going of which any part is within 600 paces of the centre', () => {
    const others = [piece('fields', [12, 12]), piece('gentle-hill', [4, 4]), piece('gentle-hill', [4, 20])];
    // The field is two inches wide, so its near side is an inch closer than its middle.
    expect(check(farms, [...others, piece('fields', [19, 12])]).verdict).toBe('Legal');
    expect(check(farms, [...others, piece('fields', [19.5, 12])]).verdict).toBe('Breaks rule 4');
  });

  test('needs over half of the board clear', () => {
    // Each field is 6 by 8.1 inches, and half of the board is 288 square inches.
    const fields = [
      [4, 5],
      [12, 5],
      [20, 5],
      [4, 15],
      [12, 15],
      [20, 15],
    ].map((at) => piece('fields', at, { across: 6 }));
    expect(check(farms, fields.slice(0, 5)).verdict).toBe('Legal');
    expect(check(farms, fields).mends).toContain('over half');
  });

  test('ground under two pieces, or off the board, is not counted again', () => {
    const squares = [
      { x: -6, y: 0, width: 18, height: 12 },
      { x: 6, y: 6, width: 12, height: 12 },
    ];
    expect(uncoveredShare(squares.map(cornersOf), { width: 24, height: 24 })).toBeCloseTo(
      1 - (144 + 144 - 36) / 576,
      10,
    );
  });
});

test.each([
  ['road', 'woods', false],
  ['road', 'river', false],
  ['river', 'river', false],
  ['river', 'waterway', false],
  ['road', 'waterway', true],
  ['road', 'impassable-ground', true],
  ['river', 'woods', true],
  ['woods', 'gentle-hill', true],
])('%s over %s is forbidden: %s', (type, other, forbidden) => {
  const { verdict } = check(forest, [piece(type, [12, 12]), piece(other, [12, 12], { across: 4 })]);
  expect(verdict.includes('overlap')).toBe(forbidden);
});

test('an area is refused, or warned of, with the reason', () => {
  const open = { name: 'Downs', compulsory: 'gentle-hill', optional: ['road', 'river'], excluded: [] };
  expect(faultOf({ ...forest, optional: ['brush', 'rocks'] })).toMatch(
    /Brush and rocks have the same game effect/,
  );
  expect(faultOf({ ...forest, optional: ['woods', 'river'] })).toMatch(/Woods is listed twice/);
  expect(faultOf({ ...forest, excluded: ['bog'] })).toMatch(/Rough cannot be both/);
  expect(faultOf({ ...forest, optional: ['fields', 'rough'] })).toBeUndefined();
  expect([faultOf(open), warningOf(open), warningOf(forest)]).toEqual([
    undefined,
    expect.stringContaining('bad going'),
    undefined,
  ]);
  expect(
    faultOf({ ...open, excluded: ['woods', 'steep-hill', 'marsh', 'rough', 'fields', 'built-up-area'] }),
  ).toMatch(/every kind is excluded/);
});
