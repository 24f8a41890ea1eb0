import { expect, test } from 'vitest';
import { namePlace } from '../../../src/engine/campaign/places';
import { siteIn } from '../../../src/engine/campaign/site';
import { makeBlankFind } from '../../../src/engine/finds/find';
import { hexLabel } from '../../../src/engine/geometry/hex-grid';
import { hexId } from '../../../src/engine/geometry/hex-id';
import { putPartyAt } from '../../../src/engine/journey/commands';
import { mapWindow, neighbourhoodOf, trailOf, windowAfter } from '../../../src/engine/journey/queries';
import { beyondInWords, wayInWords } from '../../../src/engine/journey/words';
import { at, hexAt } from './support';
import { plainsJourney, testJourney } from './travelling';

test('each direction is told with what lies there, and the road or river that leads to it', () => {
  const river = { inflows: ['S', 'SW'], outflow: 'N', edgeSprings: ['SW'] };
  const here = hexAt('5050', { river, roads: ['N'] });
  const town = hexAt('5049', {
    population: 3,
    settlement: 'Ashford',
    water: 'lake',
    find: { ...makeBlankFind('tower'), hidden: false },
  });
  const around = neighbourhoodOf(here, { hexes: [here, town, hexAt('4951')], seen: [] });
  expect(beyondInWords(around, 'N')).toBe(
    'Ashford. Small Town, Plain, Clear, Lake or sea, Tower. By road. Downstream.',
  );
  expect(beyondInWords(around, 'S')).toBe('Unexplored. Upstream.');
  expect(beyondInWords(around, 'SW')).toBe('No Population, Plain, Clear.');
});

test('a way is told leg by leg, and a winding one only as far as its sixth', () => {
  expect(wayInWords({ moves: ['N', 'N', 'NE'], minutes: 400 })).toBe(
    '3 hexes, 6 h 40 min: north 2, then northeast.',
  );
  const moves = ['N', 'NE', 'N', 'NE', 'N', 'NE', 'N'];
  expect(wayInWords({ moves, minutes: 840 })).toMatch(/then northeast, and on as the map shows\.$/);
});

test('the trail ends at the party, and starts again after a jump', () => {
  const journey = plainsJourney();
  const trail = () => trailOf(journey.state.journey).map(hexLabel);
  for (const direction of ['N', 'NE', 'S']) journey.move(direction);
  expect(trail()).toEqual(['5050', '5049', '5149', '5150']);
  journey.play(putPartyAt(at('5049')));
  expect(trail()).toEqual(['5049']);
});

test('the map that is shown straight after a move is the one that is then read', () => {
  const journey = testJourney();
  journey.edit(namePlace('Home', siteIn(journey.state)));
  const byId = (hexes) => Object.fromEntries(hexes.map((hex) => [hexId(hex), hex]));
  for (let moves = 0; moves < 30; moves++) {
    const before = journey.ask(mapWindow());
    expect(byId(windowAfter(journey.walkOn(2), before).hexes)).toEqual(byId(journey.ask(mapWindow()).hexes));
  }
});
