import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawLandscape } from '../../../src/drawing/landscape/landscape';
import { LANDSCAPE_PALETTES } from '../../../src/drawing/landscape/palette';
import { SEASONS, TIMES_OF_DAY, ZONES } from '../../../src/engine/environment/climate';
import { START, TRACKERS } from '../../../src/engine/environment/trackers';
import { WATERS } from '../../../src/engine/environment/water';
import { range } from '../../../src/engine/lists';
import { FEATURES, TERRAINS } from '../../../src/engine/terrain/terrain';
import { anyMarkers } from '../../support/arbitraries';

function picture(scene, { palette = 'light', ...outlook } = {}) {
  const whole = { scene: { seed: 7, markers: START, water: 'none', ...scene }, rules: {}, ...outlook };
  return JSON.stringify(drawLandscape(whole, LANDSCAPE_PALETTES[palette]));
}

const withMarker = (marker) => (position) => ({ markers: { ...START, [marker]: position } });

test.each([
  ...TRACKERS.map((tracker) => [tracker, range(1, 7).map(withMarker(tracker))]),
  ['wind direction', range(0, 7).map(withMarker('direction'))],
  ['wind at sea', range(1, 7).map((wind) => ({ ...withMarker('wind')(wind), sea: true }))],
  ['water', WATERS.map((water) => ({ water }))],
  ['feature', FEATURES.map((text) => ({ ground: { row: { text } } }))],
  ['terrain', TERRAINS.map((terrain) => ({ ground: { terrain, row: { text: 'Hill' } } }))],
  [
    'mark of a journey',
    [
      {},
      { road: true },
      { sea: true },
      { coast: true },
      { riverInHex: true },
      { settlement: { name: 'Ashby', outskirts: true } },
    ],
  ],
])('each %s has a picture of its own', (_, scenes) => {
  expect(new Set(scenes.map((scene) => picture(scene))).size).toBe(scenes.length);
});

test('no land is in a picture of the open sea', () => {
  const afloat = (elevation, text) =>
    picture({ sea: true, ...withMarker('elevation')(elevation), ground: { row: { text } } });
  expect(afloat(7, 'Dense Woods')).toBe(afloat(1, 'Open sea'));
});

/** Every outline in a picture of dense woods, without its colour. */
function outlines(temperature, terrain, climate) {
  const scene = {
    markers: { ...START, weather: 3, temperature },
    ground: { terrain, row: { text: 'Dense Woods' } },
  };
  return picture(scene, { rules: { climate } }).match(/"d":"[^"]*"/g);
}

test.each(TERRAINS)('%s land keeps every plant, whatever the temperature', (terrain) => {
  for (const climate of [undefined, ...ZONES.map((zone) => ({ zone, season: 'spring' }))]) {
    const coolest = outlines(1, terrain, climate);
    // Frost only changes colours, and haze only adds to the picture.
    for (const temperature of range(2, 7))
      expect(outlines(temperature, terrain, climate)).toEqual(expect.arrayContaining(coolest));
  }
});

test('the climate chooses the trees', () => {
  const woods = ['arctic', 'temperate', 'desert', 'tropical'].map((zone) =>
    outlines(4, 'clear', { zone, season: 'summer' }).join(),
  );
  expect(new Set(woods).size).toBe(4);
});

test('any scene is drawn the same each time, with no broken number or colour', () => {
  const anyScene = fc.record({
    seed: fc.nat(),
    markers: anyMarkers,
    water: fc.constantFrom(...WATERS),
    highland: fc.boolean(),
    road: fc.boolean(),
    riverInHex: fc.boolean(),
    settlement: fc.boolean().map((outskirts) => ({ name: 'Ashby', outskirts })),
    ground: fc.constantFrom(...FEATURES, 'Ruins').map((text) => ({ row: { text } })),
  });
  const climate = fc.record({ zone: fc.constantFrom(...ZONES), season: fc.constantFrom(...SEASONS) });
  const anyLight = fc.record(
    {
      palette: fc.constantFrom('light', 'dark'),
      time: fc.constantFrom(...TIMES_OF_DAY),
      rules: fc.record({ climate, windOff: fc.boolean() }, { requiredKeys: [] }),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(anyScene, anyLight, (scene, light) => {
      const drawn = picture(scene, light);
      expect(drawn).not.toMatch(/NaN|Infinity|undefined|null|"#(?![0-9a-f]{6}")/);
      expect(picture(scene, light)).toBe(drawn);
    }),
    { numRuns: 40 },
  );
});
