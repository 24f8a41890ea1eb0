import { describe, expect, test } from 'vitest';
import { namePlace } from '../../../src/engine/campaign/places';
import {
  setCountry,
  setForests,
  setLock,
  setTime,
  stayHere,
  steer,
  switchWater,
} from '../../../src/engine/campaign/referee-commands';
import { siteIn } from '../../../src/engine/campaign/site';
import { FULL_DECK } from '../../../src/engine/chance/deck';
import { clockLabel } from '../../../src/engine/environment/clock';
import { moveOf } from '../../../src/engine/environment/moves';
import { newField } from '../../../src/engine/field/commands';
import { currentField } from '../../../src/engine/field/encounter-field';
import { optionsFor } from '../../../src/engine/field/options';
import { hexLabel } from '../../../src/engine/geometry/hex-grid';
import {
  pauseJourney,
  putPartyAt,
  resumeJourney,
  setJourneyOptions,
  startJourney,
} from '../../../src/engine/journey/commands';
import { makeFind } from '../../../src/engine/journey/find-commands';
import { setHexRiver, setHexRoad } from '../../../src/engine/journey/hex-commands';
import { moveParty, moveToHex } from '../../../src/engine/journey/move';
import { chooseTerrain } from '../../../src/engine/journey/new-hex';
import { wayBetween } from '../../../src/engine/journey/queries';
import { placesOnMap } from '../../../src/engine/journey/search';
import { USUAL_HOURS } from '../../../src/engine/journey/travel';
import { draw } from '../../../src/engine/play/draw';
import { goBack, returnTo } from '../../../src/engine/play/go-back';
import { setByHand, setHexLand } from '../../../src/engine/play/set-by-hand';
import { createRoller } from '../../../src/engine/tables/roller';
import { enterCards } from '../../support/cards';
import { scriptedDice } from '../../support/dice';
import { at } from './support';
import { olderJourney, plainsJourney, testJourney } from './travelling';

const where = (journey) => hexLabel(journey.state.journey.hex);

describe('starting', () => {
  test('puts the present site on 5050 at 08:00, and switches on its rules', () => {
    const journey = testJourney(1, [enterCards(6, 9)]);
    expect(journey.hex('5050')).toMatchObject({
      site: '1',
      population: 5,
      elevation: 6,
      water: 'river-lake',
    });
    expect(journey.state.rules).toEqual({
      gentle: true,
      frontier: true,
      forests: true,
      finds: true,
      landforms: true,
      travelWeather: true,
    });
    expect([clockLabel(journey.state), journey.state.draws]).toEqual(['Day 1, 08:00', 1]);
    expect(() => journey.play(startJourney)).toThrow('already has a journey');
  });

  test('before any draw, begins in a named village', () => {
    const journey = testJourney();
    expect(journey.state.scene.settlement).toEqual({ name: journey.hex('5050').settlement });
  });
});

test('a full deck gives Frontier’s two chances', () => {
  const steps = FULL_DECK.flatMap((tens) =>
    FULL_DECK.filter((ones) => ones !== tens).map(
      (ones) => moveOf('population', 4, tens.rank, ones.rank, { gentle: true, frontier: true }).taken,
    ),
  );
  const chanceOf = (step) => steps.filter((each) => each === step).length / steps.length;
  expect([chanceOf(1), chanceOf(-1)]).toEqual([1 / 2, 19 / 78]);
});

describe('Forests', () => {
  const woodedOn = (elevation, terrain) =>
    [1, 2, 3, 4, 5, 6].filter((face) =>
      chooseTerrain(
        { from: { ground: { terrain } }, rules: { forests: true } },
        elevation,
        createRoller(scriptedDice([face])),
      ),
    );

  test('are 1 in 6, or 4 in 6 from woods, from Plain to Hills', () => {
    expect([2, 3, 5, 6].map((elevation) => woodedOn(elevation, 'clear'))).toEqual([[], [1], [1], []]);
    expect(woodedOn(4, 'wooded')).toEqual([1, 2, 3, 4]);
  });

  test.each([
    ['the rule', [], true],
    ['the rule off', [setForests(false)], false],
    ['a Country', [setCountry('Open country')], false],
  ])('with %s', (_, commands, hasWoods) => {
    const journey = olderJourney(1);
    for (const command of commands) journey.play(command);
    for (let moves = 0; moves < 20; moves++) journey.move('N', 2, 7);
    expect(journey.list('hex').some(({ ground }) => ground.terrain === 'wooded')).toBe(hasWoods);
  });
});

describe('a move', () => {
  test('is one draw, whose cards make an unknown hex from the one just left', () => {
    const journey = plainsJourney();
    journey.move('NE', 6, 8);
    expect([where(journey), journey.state.draws, journey.state.journey.count]).toEqual(['5150', 1, 2]);
    expect(journey.hex('5150')).toMatchObject({
      elevation: 4,
      water: 'river',
      ground: { terrain: 'rough', number: 68 },
    });
  });

  test('into a known hex moves only the sky, and finds its field as it was left', () => {
    const journey = plainsJourney();
    const field = journey.play(newField(optionsFor('wooded'))).outcome;
    const { scene, site } = journey.state;
    journey.move('N', 6, 8);
    journey.move('S', 9, 10);
    expect(journey.state.site).toMatchObject(site);
    expect(journey.state.scene).toMatchObject({
      seed: scene.seed,
      water: 'none',
      markers: { elevation: 3, weather: 6 },
    });
    expect(journey.state.scene.steps.elevation).toBe(-1);
    expect(journey.ask(currentField).seed).toBe(field.seed);
  });

  test.each([
    ['clear', '10:00', '09:20'],
    ['wooded', '11:00', '10:00'],
    ['rough', '11:00', '10:00'],
    ['marshy', '12:00', '10:40'],
    ['mountainous', '12:00', '10:40'],
  ])('into %s land ends at %s, or %s along a road', (terrain, overland, byRoad) => {
    const times = [false, true].map((road) => {
      const journey = plainsJourney();
      journey.move('N', 2, 7);
      for (const command of [
        setHexLand(at('5050'), { terrain }),
        setHexRoad(at('5050'), 'N', road),
        setTime('night'),
        setTime('morning'),
      ])
        journey.play(command);
      journey.move('S');
      return clockLabel(journey.state).slice(-5);
    });
    expect(times).toEqual([overland, byRoad]);
  });

  test('takes the referee’s own hours, which must be in range', () => {
    const journey = plainsJourney();
    const options = (clear) => setJourneyOptions({ milesPerHex: 5, hours: { ...USUAL_HOURS, clear } });
    journey.play(options(1.5));
    journey.move('N', 2, 7);
    expect(clockLabel(journey.state)).toBe('Day 1, 09:30');
    for (const hours of [0, 13, Number.NaN]) expect(() => journey.play(options(hours))).toThrow('Clear land');
  });

  test('to a tapped hex is refused once the party is no longer beside it', () => {
    const journey = plainsJourney();
    journey.play(moveToHex(at('5049')));
    expect(() => journey.play(moveToHex(at('5051')))).toThrow('no longer beside');
  });

  test('under a lock keeps the value, but not the seed or the settlement', () => {
    const journey = testJourney(1, [setLock('ground', true)]);
    journey.move('N', 2, 4);
    const [first, next] = [journey.hex('5050'), journey.hex('5049')];
    expect(next.ground).toEqual(first.ground);
    expect(next.seed).not.toBe(first.seed);
    expect(journey.state.scene).not.toHaveProperty('settlement');
  });
});

describe('Draw', () => {
  test('goes along the heading, or moves only the sky until a direction ends Stay here', () => {
    const journey = plainsJourney();
    journey.move('S', 2, 7);
    journey.play(draw());
    expect(where(journey)).toBe('5052');
    journey.play(stayHere(true));
    const { minute } = journey.state;
    journey.play(draw());
    expect([where(journey), journey.state.minute, journey.state.draws]).toEqual(['5052', minute, 3]);
    journey.move('S');
    expect(journey.state.rules).not.toHaveProperty('staying');
  });

  test('follows the water by turning along the river, and copies none', () => {
    const journey = plainsJourney();
    journey.play(setHexRiver(at('5050'), 'SE', 'out'));
    journey.play(steer('water'));
    journey.play(draw({ entered: [9, 2] }));
    expect(where(journey)).toBe('5151');
    journey.play(draw({ entered: [2, 7] }));
    expect(journey.state.scene.water).toBe('none');
  });

  test('Go back is an ordinary move, and the next goes further back', () => {
    const journey = plainsJourney();
    journey.move('N', 2, 7);
    journey.move('NE', 2, 7);
    const way = [1, 2].map(() => journey.play(goBack()) && where(journey));
    expect([way, journey.state.draws, clockLabel(journey.state)]).toEqual([
      ['5049', '5050'],
      4,
      'Day 1, 16:00',
    ]);
    expect(() => journey.play(goBack())).toThrow('no earlier site');
  });
});

describe('pausing and returning', () => {
  test('paused draws make no hexes and take no time, and resuming returns to the last hex', () => {
    const journey = plainsJourney();
    journey.move('N', 2, 7);
    const { site, minute } = journey.state;
    journey.play(pauseJourney);
    journey.play(draw());
    expect(() => journey.play(moveParty('N'))).toThrow('paused');
    journey.play(resumeJourney);
    expect([journey.state.site, journey.state.minute, journey.list('hex').length]).toEqual([site, minute, 2]);
    expect(journey.move('N').kind).toBe('move');
  });

  test('Return to needs no draw or time, and a place with no hex pauses the journey', () => {
    const journey = testJourney(1, [enterCards(2, 7), enterCards(2, 7)]);
    const land = siteIn(journey.state).land;
    journey.edit(namePlace('Off the map', { id: '1', since: 1, land }));
    journey.edit(namePlace('Named before the journey', { id: '2', since: 2, land }));
    journey.move('N');
    const { draws, minute } = journey.state;
    journey.play(returnTo('1'));
    expect(journey.state.journey.paused).toBe(true);
    journey.play(returnTo('2'));
    expect([where(journey), journey.state.draws, journey.state.minute]).toEqual(['5050', draws, minute]);
    expect(journey.state.journey).not.toHaveProperty('paused');
  });

  test('a place whose hex was undone is off the map', () => {
    const journey = plainsJourney();
    journey.move('N');
    const site = siteIn(journey.state);
    journey.edit(namePlace('Lost', site));
    journey.undo();
    journey.move('N');
    expect(journey.ask(placesOnMap)).toEqual([]);
    journey.play(returnTo(site.id));
    expect(journey.state.site).not.toHaveProperty('hex');
  });
});

describe('the hex, the scene and the field agree', () => {
  const options = (journey) => journey.ask(currentField).field.options;

  test('on outskirts: the tracker stands, and the field has farms and a road', () => {
    const journey = testJourney(1, [setByHand({ population: 1 })]);
    journey.move('N', 1, 7);
    const name = journey.hex('5050').settlement;
    expect(journey.state.scene).toMatchObject({
      markers: { population: 1 },
      settlement: { name, outskirts: true },
      road: true,
    });
    expect(options(journey)).toMatchObject({ population: 5, road: true });
  });

  test('on a river that the cards did not bring, unless water is switched off', () => {
    const journey = plainsJourney();
    journey.play(setHexRiver(at('5050'), 'N', 'out'));
    journey.move('N', 2, 7);
    expect(journey.state.scene).toMatchObject({ water: 'none', riverInHex: true });
    expect(options(journey).river).toBe('hex');
    journey.play(switchWater(false));
    expect(options(journey).river).toBe('none');
  });

  test('after the land is set by hand, which gives a fresh field, near or far', () => {
    const journey = plainsJourney();
    journey.play(newField(optionsFor('wooded')));
    journey.move('N', 2, 7);
    journey.play(setByHand({ population: 2, water: 'river' }));
    expect(journey.hex('5049')).toMatchObject({ settlement: journey.state.scene.settlement.name, river: {} });
    journey.play(setHexLand(at('5050'), { elevation: 7 }));
    journey.play(putPartyAt(at('5050')));
    expect(options(journey).terrain).toBe('mountainous');
    expect(journey.state.site).not.toHaveProperty('field');
  });

  test('a road or a mark leaves an edited field alone', () => {
    const journey = plainsJourney();
    journey.move('N', 2, 7);
    const { id } = journey.play(newField(optionsFor('wooded')));
    journey.play(setHexRoad(at('5049'), 'S', true));
    journey.play(makeFind(at('5049'), 'ruin'));
    expect([journey.state.site.field, journey.state.scene.road, journey.hex('5049').find.symbol]).toEqual([
      id,
      true,
      'ruin',
    ]);
  });
});

test('search finds settlements and named hexes, nearest first, under the player’s names', () => {
  const journey = olderJourney();
  journey.edit(namePlace('Home', siteIn(journey.state)));
  journey.move('N', 2, 4);
  journey.edit(namePlace('The stones', siteIn(journey.state)));
  expect(journey.ask(placesOnMap).map((place) => [place.name, hexLabel(place), place.what])).toEqual([
    ['The stones', '5049', undefined],
    ['Home', '5050', 'Village'],
  ]);
});

test('the quickest way follows a long loop of known hexes', () => {
  const journey = plainsJourney();
  for (const direction of [...Array(9).fill('N'), 'NE', 'SE', ...Array(9).fill('S')])
    journey.move(direction, 2, 7);
  const way = journey.ask((context) => wayBetween(at('5250'), at('5050'), context));
  expect([way.moves.length, way.minutes]).toEqual([20, 20 * 120]);
});
