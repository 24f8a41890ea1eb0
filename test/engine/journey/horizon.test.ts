// What is seen, and the named lands.
import { describe, expect, test } from 'vitest';
import { setForests, setTime } from '../../../src/engine/campaign/referee-commands';
import { standIn } from '../../../src/engine/campaign/table-commands';
import { exchangeTables } from '../../../src/engine/campaign/table-edits';
import { openText, saveName } from '../../../src/engine/campaign/versions';
import { seededDice } from '../../../src/engine/chance/dice';
import { LAND_KINDS } from '../../../src/engine/environment/scene';
import { FIRST_HEX, hexesApart, positionsWithin } from '../../../src/engine/geometry/hex-grid';
import { makeFind } from '../../../src/engine/journey/find-commands';
import { dealLandName, LAND_NAME_TABLES } from '../../../src/engine/journey/land-names';
import { landsIn, renamedLands, renameLand } from '../../../src/engine/journey/named-lands';
import { prepareHex, revealHexes, unexploredHex } from '../../../src/engine/journey/prepare-commands';
import { mapWindow, neighbourhoodOf, windowAfter } from '../../../src/engine/journey/queries';
import { setLandforms } from '../../../src/engine/journey/switches';
import { beyondInWords } from '../../../src/engine/journey/words';
import { range } from '../../../src/engine/lists';
import { correctCard } from '../../../src/engine/play/correction';
import { camp } from '../../../src/engine/play/draw';
import { setByHand } from '../../../src/engine/play/set-by-hand';
import { tableOf } from '../../../src/engine/tables/problems';
import { createRoller } from '../../../src/engine/tables/roller';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { at } from './support';
import { testJourney } from './travelling';

const wholeMap = (journey) => [
  journey.state.journey,
  ...['hex', 'seen', 'land', 'prepared'].map(journey.list),
];

function facingHills() {
  for (let seed = 1; ; seed++) {
    const journey = testJourney(seed, [setByHand({ elevation: 5, weather: 1 })]);
    if (journey.ask(unexploredHex(at('5049'))).look.elevation === 5) return journey;
  }
}

describe('the horizon', () => {
  test.each([
    [4, 1, 6],
    [5, 1, 18],
    [6, 5, 36],
    [7, 3, 36],
    [7, 4, 6],
    [7, 6, 6],
    [7, 7, 6],
  ])('from height %i in weather %i, %i hexes are seen', (elevation, weather, count) => {
    const journey = testJourney(1, [setByHand({ elevation, weather })]);
    expect([journey.state.journey.seen, journey.list('seen').length]).toEqual([count, count]);
  });

  test('nothing new is seen at night, until the morning after Camp', () => {
    const journey = testJourney(1, [setByHand({ elevation: 3 })]);
    journey.play(prepareHex(at('5049'), { elevation: 3 }));
    journey.play(setTime('night'));
    journey.move('N', 2, 7);
    expect(journey.state.journey.seen).toBe(5);
    journey.play(camp());
    expect(journey.state.journey.seen).toBe(8);
  });

  test('Undo takes back what was seen and named, and the window follows each entry without a read', () => {
    const journey = testJourney(3);
    const byPlace = ({ hexes, seen }) => new Set([...hexes, ...seen]);
    const earlier = range(1, 40).map(() => {
      const [before, window] = [wholeMap(journey), journey.ask(mapWindow())];
      const entry = journey.walkOn(5);
      expect(journey.state.journey.seen).toBe(journey.list('seen').length);
      expect(byPlace(windowAfter(entry, window))).toEqual(byPlace(journey.ask(mapWindow())));
      return before;
    });
    expect(journey.list('land').length).toBeGreaterThan(1);
    for (const before of earlier.reverse()) {
      journey.undo();
      expect(wholeMap(journey)).toEqual(before);
    }
  });

  test.each([false, true])('a corrected card sees what the right one would have (camped: %s)', (camps) => {
    const [mistyped, right] = [2, 8].map((ones) => {
      const journey = facingHills();
      journey.play(prepareHex(at('5049'), { population: 7 }));
      journey.move('N', 7, ones);
      if (camps) journey.play(camp({ entered: [2, 7], real: [{ check: 1 }] }));
      return journey;
    });
    expect(mistyped.list('seen')).not.toEqual(right.list('seen'));
    mistyped.play(correctCard(1, 'Ones', 8));
    expect(mistyped.list('seen')).toEqual(right.list('seen'));
    expect(mistyped.state.journey).toEqual(right.state.journey);
    expect(mistyped.list('prepared')).toEqual(right.list('prepared'));
  });

  test('each way says what lies there, and how long it should take under this sky', () => {
    const journey = testJourney(1, [setByHand({ weather: 6 })]);
    journey.play(prepareHex(at('5049'), { elevation: 5, terrain: 'wooded', name: 'Secret' }));
    const around = neighbourhoodOf(FIRST_HEX, journey.ask(mapWindow()));
    expect(beyondInWords(around, 'N', journey.state)).toBe('Seen: Hills, Wooded. About 4 h 30 min.');
  });

  test('the sea is told as it comes into view, and not again', () => {
    const journey = testJourney(1, [setByHand({ elevation: 3 })]);
    for (const label of ['5049', '5149']) journey.play(prepareHex(at(label), { elevation: 3 }));
    for (const label of ['5048', '5148']) journey.play(prepareHex(at(label), { sea: true }));
    journey.move('N', 2, 7);
    expect(journey.state.scene.ahead).toEqual({ kind: 'sea', way: 'N', hexes: 1 });
    journey.move('NE', 2, 7);
    expect(journey.state.scene.ahead?.kind).not.toBe('sea');
  });
});

describe('named lands', () => {
  const FAR_WOOD = ['7070', '7071', '7072', '7073'];

  /** A wood far from the party, in open land, of which so many hexes have been revealed. */
  function revealWood(count, journey = testJourney(1)) {
    for (const label of FAR_WOOD) journey.play(prepareHex(at(label), { elevation: 4, terrain: 'wooded' }));
    for (const label of FAR_WOOD.slice(0, count)) journey.play(revealHexes([at(label)]));
    return journey;
  }
  const farLands = (journey) =>
    landsIn(journey.ask(mapWindow())).filter(({ hexes }) => hexes[0].column === 70);

  test('a land is named at its third hex, and keeps the name as it grows', () => {
    expect(farLands(revealWood(2))).toEqual([]);
    const [[three], [four]] = [farLands(revealWood(3)), farLands(revealWood(4))];
    expect(three).toMatchObject({ kind: 'forest', hexes: FAR_WOOD.slice(0, 3).map(at) });
    expect(four).toEqual({ ...three, hexes: FAR_WOOD.map(at) });
  });

  test('a range that is revealed across a pass from a named one takes its name', () => {
    const journey = testJourney(1);
    const [east, west] = [
      ['7470', '7570', '7670'],
      ['7070', '7170', '7270'],
    ].map((labels) => labels.map(at));
    const area = positionsWithin(at('7070'), 2);
    for (const hex of area) journey.play(prepareHex(hex, { elevation: 3, terrain: 'clear' }));
    for (const hex of [...east, ...west]) journey.play(prepareHex(hex, { elevation: 7 }));
    journey.play(revealHexes(east));
    journey.play(revealHexes(area));
    expect(farLands(journey).map(({ kind, hexes }) => [kind, hexes.length])).toEqual([['range', 6]]);
  });

  test('two woods that were named apart keep their names when they join', () => {
    const journey = testJourney(1);
    const wood = range(70, 76).map((row) => ({ column: 70, row }));
    for (const hex of wood) journey.play(prepareHex(hex, { elevation: 4, terrain: 'wooded' }));
    journey.play(revealHexes(wood.toSpliced(3, 1)));
    const before = farLands(journey);
    journey.play(revealHexes([wood[3]]));
    const after = farLands(journey);
    expect(after.map(({ name }) => name)).toEqual(before.map(({ name }) => name));
    expect(after.map(({ hexes }) => hexes.length).sort()).toEqual([3, 4]);
  });

  test('a player’s table can stand in', () => {
    const journey = testJourney(1, [setByHand({ elevation: 7, weather: 4 })]);
    const own = tableOf({ name: 'Woods', dice: 'd1', rows: [{ range: '1', text: 'The Wyrdwood' }] });
    journey.edit(exchangeTables([], [own]));
    journey.play(standIn(own.id, [LAND_NAME_TABLES.forest]));
    expect(farLands(revealWood(3, journey))[0].name).toBe('Wyrdwood');
  });

  test('the player’s name outlasts Undo, and reaches the scene', () => {
    const journey = testJourney(1, [setByHand({ elevation: 7, weather: 1 })]);
    const range = landsIn(journey.ask(mapWindow())).find(({ hexes }) =>
      hexes.some((hex) => hexesApart(hex, FIRST_HEX) === 0),
    );
    journey.edit(renameLand(range.id, 'The Misty Mountains'));
    journey.move('N', 7, 8);
    expect(journey.state.scene.lands.range).toBe('Misty Mountains');
    journey.undo();
    expect(landsIn(journey.ask(mapWindow())).map(({ name }) => name)).toContain('Misty Mountains');
  });

  test('a name that has changed since its box was opened is not overwritten', () => {
    const journey = revealWood(3);
    const [{ id, name }] = farLands(journey);
    const rename = (opened, text) =>
      journey.edit(
        saveName(
          { ...openText(opened), text },
          (context) => renamedLands(context)[id] ?? name,
          (typed) => renameLand(id, typed),
        ),
      );
    rename(name, 'Mirkwood');
    expect(() => rename(name, 'Fangorn')).toThrow('has changed');
    expect(farLands(journey)[0].name).toBe('Mirkwood');
    rename('Mirkwood', 'Fangorn');
    expect(farLands(journey)[0].name).toBe('Fangorn');
  });

  test('a wide view names every wood of three hexes or more', () => {
    const journey = testJourney(5);
    journey.play(revealHexes(positionsWithin(FIRST_HEX, 9)));
    const woods = journey.list('seen').filter(({ terrain }) => terrain === 'wooded');
    const inner = woods.filter((hex) => woods.filter((other) => hexesApart(hex, other) === 1).length >= 2);
    expect(inner.length).toBeGreaterThan(10);
    expect(inner.filter(({ lands }) => !lands?.forest)).toEqual([]);
  });

  test.each(LAND_KINDS)('no name of a %s comes twice', (kind) => {
    const names = range(0, 400).map((dealt) =>
      dealLandName(kind, dealt, 1, createRoller(seededDice(1)), BUILT_IN_ONLY),
    );
    expect(new Set(names).size).toBe(names.length);
  });
});

test.each([
  ['Landforms', setLandforms(false)],
  ['Forests', setForests(false)],
])('with %s switched off, a secret name or find changes nothing that was seen', (_, switchOff) => {
  const journey = testJourney(5);
  journey.play(revealHexes(positionsWithin(FIRST_HEX, 5)));
  journey.play(switchOff);
  const seen = journey.list('seen');
  const [named, found] = seen.filter(({ terrain, elevation }) => terrain === 'wooded' && elevation > 1);
  journey.play(prepareHex(named, { name: 'Cult hideout' }));
  journey.play(makeFind(found, 'tower'));
  expect(journey.list('seen')).toEqual(seen);
});
