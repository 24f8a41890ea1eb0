import { expect, test } from 'vitest';
import { keyOf } from '../../../src/drawing/map/key';
import { MAP_PALETTES } from '../../../src/drawing/map/palette';
import { atDistance, fieldFromSeed } from '../../../src/engine/field/encounter-field';
import { fieldLayout, fieldPlacements } from '../../../src/engine/field/layout';
import { optionsFor } from '../../../src/engine/field/options';
import { placeStandoff } from '../../../src/engine/field/standoff';
import { distanceToPath } from '../../../src/engine/geometry/path';
import { wordsIn } from '../../../src/engine/geometry/placement';
import { between, boxAround, distance, inBox } from '../../../src/engine/geometry/point';
import { inOutline } from '../../../src/engine/geometry/polygon';
import { range } from '../../../src/engine/lists';
import { TERRAINS } from '../../../src/engine/terrain/terrain';

const meet = (seed, far, options = {}) => ({
  ...atDistance(fieldFromSeed(optionsFor('clear', options), seed), far),
  foe: '7 wolves',
});

const isUnderWater = (at, piece) =>
  ['pond', 'lake'].includes(piece.kind)
    ? inOutline(at, piece.outline)
    : ['river', 'stream'].includes(piece.kind) && distanceToPath(at, piece.path) <= piece.width / 2;

test('the sides stand on dry ground between the corners, the meeting’s distance apart', () => {
  for (const seed of range(1, 120)) {
    const far = [30, 60, 120, 240][seed % 4];
    const water = ['none', 'large-lake', 'river-marsh'][seed % 3];
    const met = meet(seed, far, { terrain: TERRAINS[seed % 5], river: 'field', water });
    const { pieces, tokens, standoff, width, height } = fieldLayout(met.field, seed, placeStandoff(met));
    const [party, monsters] = standoff.figures.map(({ at }) => at);
    const corners = tokens.map(({ at }) => at);
    // An inch is 10 yards, or 30 feet.
    expect(distance(party, monsters)).toBeCloseTo(far / (met.sighting.unit === 'feet' ? 30 : 10));
    for (const at of [party, monsters]) {
      expect(inBox(at, { x: 0, y: 0, width, height })).toBe(true);
      expect(pieces.filter((piece) => isUnderWater(at, piece))).toEqual([]);
    }
    expect(inBox(between(party, monsters), boxAround(corners)), `seed ${seed}`).toBe(true);
    expect(distance(party, corners[0])).toBeLessThan(distance(monsters, corners[0]));
  }
});

test('the key and the list say where the figures go', () => {
  const met = meet(7, 30);
  const standoff = placeStandoff(met);
  const names = ['Party, when sighted', 'Monsters, when sighted', 'Party comes on', 'Monsters come on'];
  const listed = fieldPlacements(met.field, standoff).slice(-4);
  expect(listed.map(({ name }) => name)).toEqual(names);
  expect(wordsIn('inches', listed[1].where)).toMatch(/of the [NS][EW] corner, 3\sin from the party\.$/);
  expect(listed[1].note).toBe('7 wolves, at 30 yards');
  const key = keyOf(fieldLayout(met.field, 7, standoff), MAP_PALETTES.light);
  expect(key.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

test('with no meeting, or one sighted from beyond the field, there are only the corners', () => {
  expect(placeStandoff({ ...meet(7, 30), foe: undefined })).toBeUndefined();
  const met = meet(7, 900);
  const standoff = placeStandoff(met);
  expect(fieldLayout(met.field, 7, standoff).standoff).toBeUndefined();
  expect(fieldPlacements(met.field, standoff).at(-1).note).toBe(
    '7 wolves, sighted from off the field at 900 yards',
  );
});
