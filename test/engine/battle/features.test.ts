import { describe, expect, it } from 'vitest';
import { contentsOf, featureName } from '../../../src/engine/battle/features';
import { outlineOf } from '../../../src/engine/battle/hills';
import { battleLayout } from '../../../src/engine/battle/layout';
import { piecesOf } from '../../../src/engine/battle/pieces';
import { wordsIn } from '../../../src/engine/geometry/placement';
import { boxAround, distance, inBox } from '../../../src/engine/geometry/point';
import { outlinesOverlap } from '../../../src/engine/geometry/polygon';
import { diced, FACES, tableOf } from './support';

const inAreaOne = (...faces) => tableOf({ 'pass:1/area:1': faces });
const drawn = (table) => battleLayout(table, 1).pieces;

describe('an area', () => {
  it('has the contents that its die shows', () => {
    expect(FACES.map((face) => contentsOf(1, inAreaOne(face).features))).toEqual([
      'Houses',
      'Nothing',
      'Wood',
      'Hills',
      'Field',
      'Nothing',
    ]);
  });

  // On 5 x 8 ft an area is 30 by 32 in. Cover keeps an inch inside that, and inside the start line at 9.
  it.each([
    [1, 'Northern side', 1, 14],
    [2, 'Northern side', 1, 14],
    [3, 'Southern side', 17, 14],
    [4, 'Southern side', 17, 14],
    [5, 'Whole area', 1, 30],
    [6, 'Whole area', 1, 30],
  ])('is covered on a %i over its %s', (face, part, y, height) => {
    expect(inAreaOne(5, face).features).toMatchObject([{ part, box: { x: 10, y, width: 19, height } }]);
  });

  it('is numbered from the northwest, across and then down', () => {
    const corners = FACES.map((area) => tableOf({ [`pass:1/area:${area}`]: [5, 6] }).features[0].box);
    expect(corners.map(({ x, y }) => [x, y])).toEqual([
      [10, 1],
      [31, 1],
      [10, 33],
      [31, 33],
      [10, 65],
      [31, 65],
    ]);
  });

  it('explains itself with the die, the row and its chance', () => {
    expect(diced({ 'pass:1/area:1': [3, 4, 2] }).rolls.slice(0, 3)).toMatchObject([
      { label: 'Area 1', total: 3, result: 'Wood' },
      { total: 4, result: 'Southern side', range: '3-4', chance: expect.closeTo(1 / 3) },
      { total: 2, result: 'Medium wood' },
    ]);
  });
});

describe('a wood', () => {
  it.each([
    [1, 'Dense wood', 'dense-woods', /light infantry in open order/],
    [2, 'Medium wood', 'medium-woods', /Half speed.*single file.*guns cannot/],
    [3, 'Sparse wood', 'sparse-woods', /Half speed, in open order\.$/],
    [4, 'Orchard', 'orchard', /No cover from cannon/],
    [5, 'Clumps of trees', 'clumps', /open ground between/],
    [6, 'Rows of trees', 'tree-row', /round the edge/],
  ])('on a %i is %s', (face, kind, symbol, effect) => {
    const table = inAreaOne(3, 5, face);
    expect(table.features).toMatchObject([{ kind }]);
    expect(drawn(table)).toMatchObject([{ kind: symbol }]);
    expect(piecesOf(table)[0].note).toMatch(effect);
  });

  it('of rows also lines both sides of a road', () => {
    const rows = drawn(tableOf({ 'pass:1/area:3': [3, 5, 6], roads: [3, 6, 6, 6] })).filter(
      ({ kind }) => kind === 'tree-row',
    );
    expect(rows).toHaveLength(3);
  });
});

describe('hills', () => {
  it.each([
    [1, 'Northwest quarter', { x: 0, y: 0, width: 15, height: 16 }],
    [2, 'Northeast quarter', { x: 15, y: 0, width: 15, height: 16 }],
    [3, 'Southwest quarter', { x: 0, y: 16, width: 15, height: 16 }],
    [4, 'Southeast quarter', { x: 15, y: 16, width: 15, height: 16 }],
    [5, 'Western side', { x: 0, y: 0, width: 15, height: 32 }],
    [6, 'Eastern side', { x: 15, y: 0, width: 15, height: 32 }],
  ])('on a %i lie in the %s, whatever their kind', (face, part, ground) => {
    for (const kind of FACES) {
      const [hills] = inAreaOne(4, face, kind).features;
      expect(hills.part).toBe(part);
      expect(hills.mounds.flatMap(outlineOf).every((point) => inBox(point, ground))).toBe(true);
    }
  });

  it.each([2, 6])('look like what they are, on ground %i', (ground) => {
    const tables = FACES.map((kind) => inAreaOne(4, ground, kind));
    expect(tables.map(({ features }) => features[0].kind)).toEqual([
      'Hillock',
      'Hill',
      'Hillock on a hill',
      'Ridge',
      'Long ridge',
      'Two ridges and a valley',
    ]);
    const [hillock, hill, , ridge, longRidge] = tables.map(({ features }) => features[0].mounds[0]);
    const lengthOf = ({ from, to }) => distance(from, to);
    expect(hillock.width).toBeLessThan(0.75 * hill.width);
    expect(lengthOf(ridge)).toBeGreaterThan(2 * ridge.width);
    expect(lengthOf(longRidge)).toBeGreaterThan(1.2 * lengthOf(ridge));
    expect(drawn(tables[2]).map(({ base }) => base)).toEqual([0, 1]);
    const [one, other] = drawn(tables[5]);
    expect(outlinesOverlap(one.outline, other.outline)).toBe(false);
  });
});

describe('houses', () => {
  it('are a town when they cover the whole area', () => {
    const [[village], [town]] = [1, 5].map((face) => inAreaOne(1, face).features);
    expect([village, town].map(featureName)).toEqual(['Houses', 'Town']);
    expect(village.houses.length).toBeGreaterThan(2);
    expect(town.houses.length).toBeGreaterThan(village.houses.length);
  });
});

describe('a second pass', () => {
  const script = { 'pass:1/area:1': [4, 6, 2], 'pass:2/area:1': [1, 5], 'pass:1/area:2': [5, 1] };

  it('stacks features, and "Nothing" removes nothing', () => {
    const { features } = tableOf(script, { secondPass: true });
    expect(features.map((feature) => [feature.area, featureName(feature)])).toEqual([
      [1, 'Hill'],
      [2, 'Hedged field'],
      [1, 'Town'],
    ]);
    const hill = boxAround(outlineOf(features[0].mounds[0]));
    expect(features[2].houses.some((house) => inBox(house, hill))).toBe(true);
  });

  it('leaves the first pass where it was', () => {
    expect(tableOf(script, { secondPass: true }).features.slice(0, 2)).toEqual(tableOf(script).features);
  });
});

describe('the list of pieces', () => {
  it('measures from the nearest corner, in either unit', () => {
    const [{ mark, name, where }] = piecesOf(tableOf({ 'pass:1/area:6': [5, 3] }));
    const plain = (unit) => wordsIn(unit, where).replaceAll('\u00a0', ' ');
    expect([mark, name]).toEqual(['A', 'Hedged field, area 6']);
    expect(plain('inches')).toBe(
      '19 in wide and 14 in long. Its SE corner is 10 in west and 1 in north of the table’s.',
    );
    expect(plain('centimetres')).toBe(
      '48 cm wide and 36 cm long. Its SE corner is 25 cm west and 3 cm north of the table’s.',
    );
  });
});

describe('options', () => {
  it.each([
    [{ width: 47 }, /width is 47 in.*48 to 72/],
    [{ length: 121 }, /length is 121 in.*72 to 120/],
    [{ startLine: 7 }, /7 in.*6, 9 or 12/],
  ])('refuses %o', (options, message) => {
    expect(() => tableOf({}, options)).toThrow(message);
  });
});
