import { describe, expect, test } from 'vitest';
import { setCountry, setGentlePace, setLock } from '../../../src/engine/campaign/referee-commands';
import { openText } from '../../../src/engine/campaign/versions';
import { FULL_DECK, RANKS } from '../../../src/engine/chance/deck';
import { pickFrom, seededDie } from '../../../src/engine/chance/dice';
import { COUNTRIES } from '../../../src/engine/environment/country';
import { explainScene } from '../../../src/engine/environment/explanation';
import { LAND_PARTS } from '../../../src/engine/environment/house-rules';
import { WATERS } from '../../../src/engine/environment/water';
import { FIRST_HEX, positionsWithin } from '../../../src/engine/geometry/hex-grid';
import { startJourneyAt } from '../../../src/engine/journey/commands';
import { oddsOfNextDraw } from '../../../src/engine/journey/odds';
import {
  hexNote,
  prepareHex,
  revealHexes,
  saveHexNote,
  unexploredHex,
} from '../../../src/engine/journey/prepare-commands';
import { mapWindow } from '../../../src/engine/journey/queries';
import { setLandforms } from '../../../src/engine/journey/switches';
import { compact, range } from '../../../src/engine/lists';
import { correctCard } from '../../../src/engine/play/correction';
import { TERRAINS } from '../../../src/engine/terrain/terrain';
import { at } from './support';
import { olderJourney, testJourney } from './travelling';
import { wandering } from './walk';

function anyParts(die, name) {
  const maybe = (value) => die(2) === 1 && value;
  if (die(8) === 1) return { sea: true };
  return compact({
    elevation: maybe(die(7)),
    terrain: maybe(pickFrom(TERRAINS, die)),
    water: maybe(pickFrom(WATERS, die)),
    population: maybe(die(7)),
    name: maybe(name),
  });
}

test.each(range(1, 8))(
  'prepared land is never overruled, by any route, cards or house rules (seed %i)',
  (seed) => {
    const journey = testJourney(seed);
    const die = seededDie(seed, 'referee');
    const prepared = positionsWithin(FIRST_HEX, 3)
      .filter((position) => !journey.known(position))
      .map((position, index) => ({ position, parts: anyParts(die, `Place ${index}`) }));
    for (const { position, parts } of prepared) journey.play(prepareHex(position, parts));
    const choose = wandering(seed, 3);
    for (const _ of range(1, 50)) {
      const rulings = [
        setLock(pickFrom(LAND_PARTS, die), die(2) === 1),
        setCountry(pickFrom(COUNTRIES, die)),
        setGentlePace(die(2) === 1),
        setLandforms(die(3) > 1),
      ];
      if (die(3) === 1) journey.play(pickFrom(rulings, die));
      const { hex, heading } = journey.state.journey;
      const tens = pickFrom(RANKS, die);
      journey.move(choose(journey.known, hex, heading), tens, pickFrom(RANKS, die));
      if (die(5) === 1) journey.play(correctCard(journey.state.draws, 'Tens', (tens % 10) + 1));
    }
    const entered = prepared.filter(({ position }) => journey.known(position));
    expect(entered.length).toBeGreaterThan(15);
    for (const { position, parts } of entered) {
      const hex = journey.known(position);
      expect({ ...hex, terrain: hex.ground.terrain, name: hex.settlement ?? hex.label }).toMatchObject(parts);
      if (parts.elevation || parts.terrain || parts.population) expect(hex.sea).toBeUndefined();
      if (parts.population <= 4) expect(hex).toHaveProperty('settlement');
    }
  },
);

describe('preparing', () => {
  const tower = { elevation: 7, terrain: 'wooded', name: 'Black Tower' };

  test('and revealing spend no card and no minute', () => {
    const journey = testJourney();
    const { deck, draws, day, minute, journey: before } = journey.state;
    journey.play(prepareHex(at('5046'), tower));
    journey.play(revealHexes([at('5046')]));
    expect(journey.state).toMatchObject({
      deck,
      draws,
      day,
      minute,
      journey: { count: 1, seen: before.seen + 1 },
    });
  });

  test('shows on the horizon as its land, and keeps its name secret', () => {
    const journey = testJourney();
    const entry = journey.play(prepareHex(at('5048'), tower));
    expect(journey.ask(unexploredHex(at('5048'))).isSeen).toBe(false);
    journey.move('N', 2, 7);
    expect(journey.list('seen')).toContainEqual(
      expect.objectContaining({ ...at('5048'), elevation: 7, terrain: 'wooded' }),
    );
    expect(JSON.stringify([journey.list('seen'), journey.state, entry.title, entry.summary])).not.toContain(
      'Black Tower',
    );
    journey.move('N', 2, 7);
    expect(journey.ask(mapWindow()).hexes.map(({ name }) => name)).toContain('Black Tower');
  });

  test('is in Odds and in Why?', () => {
    const journey = testJourney();
    journey.play(prepareHex(at('5049'), tower));
    const { elevation, terrain, ahead } = journey.ask(oddsOfNextDraw(FULL_DECK));
    expect([elevation[6], terrain.wooded, ahead.prepared]).toEqual([1, 1, ['elevation', 'terrain']]);
    journey.move('N', 2, 7);
    const reasons = explainScene(journey.state.scene, journey.state.rules);
    expect(reasons.filter(({ rule }) => /prepared/.test(rule)).map(({ label }) => label)).toEqual([
      'Elevation',
      'Ground · Wooded',
    ]);
  });

  test('can be cleared, which gives a seen hex its landform again', () => {
    const journey = testJourney();
    const before = journey.ask(unexploredHex(at('5049')));
    journey.play(prepareHex(at('5049'), { sea: true }));
    journey.play(prepareHex(at('5049'), { sea: undefined }));
    expect(journey.ask(unexploredHex(at('5049')))).toEqual(before);
  });

  test('Undo of the move brings it back, and Undo of it leaves the note', () => {
    const journey = olderJourney();
    journey.play(prepareHex(at('5049'), tower));
    journey.edit(saveHexNote(at('5049'), { ...openText(), text: 'The lich is out.' }));
    expect(() => journey.edit(saveHexNote(at('5049'), { ...openText(), text: 'From a stale tab.' }))).toThrow(
      'has changed since',
    );
    journey.move('N', 2, 7);
    expect(journey.list('prepared')).toEqual([]);
    journey.undo();
    expect(journey.list('prepared')).toEqual([{ ...at('5049'), ...tower }]);
    journey.undo();
    expect([journey.list('prepared'), journey.ask(hexNote(at('5049')))]).toEqual([[], 'The lich is out.']);
  });

  test('is refused for an explored hex, or with a settlement’s name', () => {
    const journey = testJourney();
    expect(() => journey.play(prepareHex(FIRST_HEX, tower))).toThrow('already been explored');
    const name = journey.hex('5050').settlement;
    expect(() => journey.play(prepareHex(at('5049'), { name }))).toThrow(`already a place called “${name}”`);
    expect(() => journey.play(revealHexes([FIRST_HEX]))).toThrow('no unseen land');
  });
});

test('a journey can start among prepared hexes, whose rivers and roads go where they were put', () => {
  const land = { terrain: 'clear', water: 'none', imported: true };
  const map = [
    {
      ...at('0303'),
      ...land,
      elevation: 3,
      population: 3,
      name: 'Ham',
      river: { inflows: [], outflow: 'N' },
      roads: ['N'],
    },
    {
      ...at('0302'),
      ...land,
      elevation: 7,
      population: 7,
      river: { inflows: ['S'], outflow: 'N' },
      roads: ['S', 'N'],
    },
  ];
  const journey = testJourney(1, [], {}, startJourneyAt(at('0303'), map));
  expect(journey.hex('0303')).toMatchObject({ settlement: 'Ham', elevation: 3, roads: ['N'] });
  journey.move('N', 2, 7);
  expect(journey.state.scene.arrival.byRoad).toBe(true);
  expect(journey.hex('0302').river).toMatchObject({ inflows: ['S'], outflow: 'N' });
  journey.move('N', 2, 7);
  expect(journey.hex('0301')).toMatchObject({ roads: ['S'], river: { inflows: ['S'] } });
});
