import { expect, test } from 'vitest';
import { JOURNEY_PALETTES } from '../../../src/drawing/journey/inks';
import { listSecretHexes } from '../../../src/drawing/journey/secrets';
import { drawView } from '../../../src/drawing/journey/view';
import { boundsAround, FIRST_HEX, hexLabel } from '../../../src/engine/geometry/hex-grid';
import { at, hexAt } from '../../engine/journey/support';

const bounds = boundsAround(FIRST_HEX, 4);
const plain = { elevation: 3, terrain: 'clear' };
const chart = {
  hexes: [hexAt('5050')],
  seen: ['5049', '5051'].map((label) => ({ ...at(label), ...plain })),
  leads: [at('5250')],
  prepared: [
    { ...at('5049'), ...plain },
    { ...at('5051'), ...plain, population: 3 },
    { ...at('5250'), ...plain, name: 'Told of' },
    { ...at('4850'), elevation: 7, name: 'Black Tower' },
    { ...at('4849'), sea: true },
    { ...at('7070'), ...plain },
  ],
  noted: [at('5050'), at('5252')],
};

test('a hex is marked while it is unexplored and holds a secret, unless a lead tells of it', () => {
  expect(listSecretHexes(chart, bounds).map(hexLabel)).toEqual(['5051', '4850', '4849', '5252']);
});

test('the referee’s map sketches prepared land and letters its names, and a map without secrets has neither', () => {
  const draw = (shown) =>
    drawView({ ...shown, bounds, scale: 1, trail: [FIRST_HEX] }, JOURNEY_PALETTES.light);
  const [secret, open] = [draw(chart), draw({ ...chart, prepared: [], noted: [] })];
  expect(JSON.stringify(secret.lettering)).toMatch(/Small Town.*Black Tower/);
  expect(JSON.stringify(open)).not.toMatch(/Small Town|Black Tower/);
  expect(JSON.stringify(secret.land).length).toBeGreaterThan(JSON.stringify(open.land).length);
});
