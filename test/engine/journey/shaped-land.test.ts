// Landforms, the sea and Travel weather, through the real commands.
import { describe, expect, test } from 'vitest';
import { setCountry, setLock, steer } from '../../../src/engine/campaign/referee-commands';
import { FULL_DECK } from '../../../src/engine/chance/deck';
import { whereabouts } from '../../../src/engine/encounter/whereabouts';
import { clockLabel } from '../../../src/engine/environment/clock';
import { explainScene } from '../../../src/engine/environment/explanation';
import { currentField } from '../../../src/engine/field/encounter-field';
import { fieldInWords } from '../../../src/engine/field/words';
import { FIRST_HEX, hexesApart, neighbourOf, positionsWithin } from '../../../src/engine/geometry/hex-grid';
import { setHexRiver, setHexRoad } from '../../../src/engine/journey/hex-commands';
import { oddsOfNextDraw } from '../../../src/engine/journey/odds';
import { prepareHex, revealHexes } from '../../../src/engine/journey/prepare-commands';
import { answerOffer, setLandforms, setTravelWeather } from '../../../src/engine/journey/switches';
import { range } from '../../../src/engine/lists';
import { correctCard } from '../../../src/engine/play/correction';
import { camp } from '../../../src/engine/play/draw';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { fieldOfLink, linkToField, readFieldLink } from '../../../src/formats/links/field';
import { testCampaign } from '../../support/campaign';
import { enterCards } from '../../support/cards';
import { at } from './support';
import { olderJourney, testJourney } from './travelling';

const seenAt = (journey, label) => journey.list('seen').find((hex) => hexesApart(hex, at(label)) === 0);
const why = (journey, label) =>
  explainScene(journey.state.scene, journey.state.rules).find((roll) => roll.label === label);

/** A journey from Rolling Terrain whose landform to the north is as wanted. */
function journeyFacing(isWanted) {
  for (let seed = 1; ; seed++) {
    const journey = testJourney(seed);
    if (isWanted(seenAt(journey, '5049'))) return journey;
  }
}

describe('the cards move elevation from the landform', () => {
  const facingHills = () => journeyFacing(({ elevation, forest }) => elevation === 5 && !forest);

  test.each([
    [2, 7, 5],
    [2, 4, 4],
    [7, 8, 6],
  ])('from Hills, %i and %i give height %i', (tens, ones, height) => {
    const journey = facingHills();
    journey.move('N', tens, ones);
    expect(journey.hex('5049').elevation).toBe(height);
    expect(journey.state.scene.steps.elevation).toBe(height - 4);
  });

  test('it is held within two of its neighbours, and Why? and Odds say so', () => {
    const journey = facingHills();
    journey.play(setByHand({ elevation: 3 }));
    const odds = journey.ask(oddsOfNextDraw(FULL_DECK));
    expect(odds.ahead.landform).toBe(5);
    // Two low cards are 20/40 of 19/39.
    expect(odds.elevation.map((chance) => Math.round(chance * 78))).toEqual([0, 0, 0, 19, 59, 0, 0]);
    journey.move('N', 7, 8);
    expect(why(journey, 'Elevation')).toMatchObject({
      result: 'Hills',
      rule: 'The landform here is Hills. 7 and 8 are both high, at our Gentle pace: 1 step towards High Mountains, held within two of the hexes beside it.',
      chance: expect.closeTo(59 / 78),
    });
  });

  test('a steer turns the move, and a lock outranks it', () => {
    const journey = facingHills();
    journey.play(steer('downhill'));
    journey.move('N', 7, 8);
    expect(journey.hex('5049').elevation).toBe(4);
    journey.undo();
    journey.play(setByHand({ elevation: 1 }));
    journey.play(setLock('elevation', true));
    journey.move('N', 7, 8);
    expect(journey.hex('5049').elevation).toBe(1);
  });

  test('its forest takes the place of the die, and Country outranks it', () => {
    const journey = journeyFacing(({ elevation, forest }) => elevation === 4 && forest);
    expect(journey.ask(oddsOfNextDraw(FULL_DECK)).terrain.wooded).toBeCloseTo(1);
    const { outcome } = journey.move('N', 2, 7);
    expect(journey.hex('5049').ground.terrain).toBe('wooded');
    expect(outcome.rolls.filter(({ stream }) => stream === 'forest')).toEqual([]);
    journey.undo();
    journey.play(setCountry('Open country'));
    journey.move('N', 2, 7);
    expect(journey.hex('5049').ground.terrain).toBe('clear');
  });

  test('switched off, it moves from the hex just left', () => {
    const journey = facingHills();
    journey.play(setLandforms(false));
    journey.move('N', 2, 7);
    expect(journey.hex('5049').elevation).toBe(4);
  });

  test('a Draw with no journey keeps the rules as written', () => {
    const campaign = testCampaign();
    campaign.play(enterCards(6, 9));
    expect(campaign.state.scene.markers).toMatchObject({ elevation: 6, weather: 6 });
  });
});

describe('a river and a hex two higher', () => {
  test('one that was set by hand goes where it was put', () => {
    const journey = testJourney(1, [setByHand({ elevation: 3 })]);
    journey.play(setHexRiver(FIRST_HEX, 'N', 'out'));
    journey.play(prepareHex(at('5049'), { elevation: 6 }));
    journey.move('N', 2, 7);
    expect(journey.hex('5049').river.inflows).toEqual(['S']);
  });

  test('any other ends in a pool on their shared edge', () => {
    const journey = testJourney(1, [setByHand({ elevation: 3, water: 'river' })]);
    const { outflow } = journey.hex('5050').river;
    journey.play(prepareHex(neighbourOf(FIRST_HEX, outflow), { elevation: 5 }));
    journey.move(outflow, 2, 7);
    expect(journey.hex('5050').river).toMatchObject({ outflow, edgePool: true });
    expect(journey.known(journey.state.journey.hex).river).toBeUndefined();
  });
});

describe('the sea', () => {
  /** From Isolated Homesteads, one hex out to sea. */
  function putToSea() {
    const journey = testJourney(1, [setByHand({ population: 6, weather: 2 })]);
    for (const label of ['5049', '5048']) journey.play(prepareHex(at(label), { sea: true }));
    journey.move('N', 3, 9);
    return journey;
  }

  test('takes two hours by boat, and the cards move only the sky', () => {
    const journey = putToSea();
    const { scene } = journey.state;
    expect(scene).toMatchObject({ sea: true, water: 'large-lake', markers: { population: 7, weather: 1 } });
    expect(clockLabel(journey.state)).toBe('Day 1, 10:00');
    expect(why(journey, 'Elevation').result).toBe('Sea');
    expect(journey.ask(whereabouts).region).toMatchObject({ id: 'waterborne', country: 'sea' });
    expect(journey.ask(oddsOfNextDraw(FULL_DECK)).ahead.sea).toBe(true);
  });

  test('has open sea for its field, as its link does', () => {
    const encounterField = putToSea().ask((context) => currentField(context, true));
    expect(encounterField.field.pieces.map(({ kind }) => kind)).toEqual(['lake']);
    expect(fieldInWords(encounterField)).toMatch(/^Open sea lies all around/);
    const link = readFieldLink(new URLSearchParams(linkToField(encounterField).split('?')[1]));
    expect(fieldOfLink(link).field).toEqual(encounterField.field);
  });

  test('the party can camp aboard, and lands with population from the last land hex', () => {
    const journey = putToSea();
    journey.move('N', 3, 9);
    journey.play(camp({ entered: [2, 7], real: [{ check: 6 }] }));
    expect(journey.state.scene.sea).toBe(true);
    journey.play(prepareHex(at('5047'), { elevation: 3 }));
    journey.move('N', 5, 7);
    expect(journey.state.scene).toMatchObject({
      coast: true,
      water: 'none',
      arrival: { fromSea: true },
      markers: { population: 5 },
    });
    expect(journey.state.scene.sea).toBeUndefined();
  });

  test('takes no road, and setting its land by hand makes it dry', () => {
    const journey = putToSea();
    expect(() => journey.play(setHexRoad(FIRST_HEX, 'N', true))).toThrow('cannot cross the sea');
    journey.play(setByHand({ weather: 3 }));
    expect(journey.hex('5049').sea).toBe(true);
    journey.play(setByHand({ elevation: 5 }));
    expect(journey.hex('5049')).toMatchObject({ elevation: 5, water: 'none', ground: { terrain: 'rough' } });
    expect(journey.hex('5049').sea).toBeUndefined();
  });
});

describe('Travel weather', () => {
  const under = (sky) => {
    const journey = testJourney(1, [setByHand(sky)]);
    journey.play(prepareHex(at('5049'), { terrain: 'clear' }));
    return journey;
  };
  const weather = (journey) => journey.state.scene.markers.weather;

  test('the Tens card alone moves the weather one step', () => {
    const journey = under({ weather: 3 });
    journey.move('N', 4, 7);
    expect(weather(journey)).toBe(4);
    journey.undo();
    journey.play(setTravelWeather(false));
    journey.move('N', 4, 7);
    expect(weather(journey)).toBe(3);
  });

  test.each([
    [2, 4, 3],
    [3, 4, 3],
    [5, 2, 3],
    [7, 4, 6],
  ])('Camp under weather %i, with a Tens %i, wakes to %i', (before, tens, after) => {
    const journey = under({ weather: before });
    journey.play(camp({ entered: [tens, 7] }));
    expect(weather(journey)).toBe(after);
  });

  test('a corrected Camp still clears overnight, and Why? says so', () => {
    const journey = under({ weather: 5 });
    journey.play(camp({ entered: [2, 7] }));
    journey.play(correctCard(1, 'Tens', 4));
    expect(weather(journey)).toBe(5);
    expect(why(journey, 'Weather').rule).toMatch(/1 step towards Storm, then clearing by one overnight\.$/);
  });

  test.each([
    [{ weather: 5 }, '10:00'],
    [{ weather: 6 }, '11:00'],
    [{ weather: 7 }, '12:00'],
    [{ weather: 6, wind: 6 }, '12:00'],
  ])('setting out under %o, a Clear hex is reached at %s', (sky, hour) => {
    const journey = under(sky);
    journey.move('N', 2, 7);
    expect(clockLabel(journey.state)).toBe(`Day 1, ${hour}`);
  });
});

describe('a journey that began without the new rules', () => {
  function wanderedJourney(seed) {
    const journey = olderJourney(seed);
    for (const _ of range(1, 20)) journey.walkOn(3);
    return journey;
  }

  test('goes on without them', () => {
    const journey = wanderedJourney(1);
    journey.play(answerOffer(false));
    journey.walkOn(9);
    expect([journey.list('seen'), journey.list('land')]).toEqual([[], []]);
    expect(journey.state.rules).toEqual({ gentle: true, frontier: true, forests: true });
  });

  test.each(range(1, 4))(
    'keeps every hex once they are on, with no sea or cliff beside it (seed %i)',
    (seed) => {
      const journey = wanderedJourney(seed);
      const landOf = ({ column, row, elevation, ground, water }) => ({
        column,
        row,
        elevation,
        ground,
        water,
      });
      const old = journey.list('hex');
      journey.play(answerOffer(true));
      const around = positionsWithin(FIRST_HEX, 7);
      journey.play(revealHexes(around));
      expect(journey.list('hex').map(landOf)).toEqual(old.map(landOf));
      for (const seen of journey.list('seen')) {
        const beside = old
          .filter((hex) => hexesApart(hex, seen) === 1)
          .map(({ elevation }) => Math.abs(elevation - seen.elevation));
        if (old.some((hex) => hexesApart(hex, seen) <= 2)) expect(seen.sea).toBeUndefined();
        if (beside.length > 0) expect(Math.min(...beside)).toBeLessThanOrEqual(1);
      }
    },
  );
});
