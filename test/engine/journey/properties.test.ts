// Long walks that cross their own path again and again, played through the real commands.

import { beforeAll, describe, expect, test } from 'vitest';
import { steer } from '../../../src/engine/campaign/referee-commands';
import { pickFrom, seededDie } from '../../../src/engine/chance/dice';
import { amountOf, WATERS } from '../../../src/engine/environment/water';
import {
  HEX_DIRECTIONS,
  hexesApart,
  hexLabel,
  neighbourOf,
  oppositeOf,
} from '../../../src/engine/geometry/hex-grid';
import { knownAmong } from '../../../src/engine/journey/hex';
import { setHexRiver, setHexRoad } from '../../../src/engine/journey/hex-commands';
import { unexploredHex } from '../../../src/engine/journey/prepare-commands';
import { wayBetween } from '../../../src/engine/journey/queries';
import { quickestWay, USUAL_HOURS } from '../../../src/engine/journey/travel';
import { setHexLand } from '../../../src/engine/play/set-by-hand';
import { Refusal } from '../../../src/engine/refusal';
import { olderJourney, testJourney } from './travelling';

const ENTRIES = 260;
const REACH = 6;
const SPACING = { 1: 3, 2: 2, 3: 2, 4: 1 };

const landOf = ({ site, seed, population, elevation, water, ground }) =>
  JSON.stringify([site, seed, population, elevation, water, ground]);

/** Every end of a river that has no partner, unknown hex or spring beyond it. */
function looseEnds(hexes) {
  const known = knownAmong(hexes);
  return hexes.flatMap((hex) => {
    const { inflows = [], outflow, edgeSprings = [], edgePool } = hex.river ?? {};
    const isLoose = (edge) => {
      const beyond = known(neighbourOf(hex, edge));
      const back = oppositeOf(edge);
      if (!beyond) return edgeSprings.includes(edge);
      if (edge === outflow && edgePool) return beyond.river?.inflows.includes(back);
      if (edge === outflow)
        return !beyond.river?.inflows.includes(back) || beyond.river.edgeSprings?.includes(back);
      return (beyond.river?.outflow === back) === edgeSprings.includes(edge);
    };
    const ends = outflow ? [...inflows, outflow] : inflows;
    return ends
      .filter((edge, index) => isLoose(edge) || ends.indexOf(edge) < index)
      .map((edge) => hexLabel(hex) + edge);
  });
}

/** The hexes whose water is still on the map after passing through as many hexes as there are. */
function loops(hexes) {
  const known = knownAmong(hexes);
  const downstream = (hex) =>
    hex?.river?.outflow && !hex.river.edgePool && known(neighbourOf(hex, hex.river.outflow));
  return hexes.filter((hex) => hexes.reduce(downstream, hex)).map(hexLabel);
}

function looseRoads(hexes) {
  const known = knownAmong(hexes);
  return hexes.flatMap((hex) =>
    (hex.roads ?? []).filter((edge) => !known(neighbourOf(hex, edge))?.roads?.includes(oppositeOf(edge))),
  );
}

function reachedByRoad(from, known) {
  const reached = new Set([from]);
  for (const hex of reached) for (const edge of hex.roads ?? []) reached.add(known(neighbourOf(hex, edge)));
  return reached;
}

const settlementsOf = (hexes) => hexes.filter((hex) => hex.settlement);
const isOlder = (one, other) => (Number(one.site) || 0) < (Number(other.site) || 0);

function expectSettlementsToAgree(journey) {
  const hexes = journey.list('hex');
  const indexed = journey.list('settlement').map((each) => [hexLabel(each), each.name, each.population]);
  expect(indexed.sort()).toEqual(
    settlementsOf(hexes)
      .map((hex) => [hexLabel(hex), hex.settlement, hex.population])
      .sort(),
  );
  for (const { population, settlement, outskirtsOf } of hexes) {
    expect([settlement, outskirtsOf].filter(Boolean)).toHaveLength(population <= 4 ? 1 : 0);
    if (outskirtsOf) expect(journey.known(outskirtsOf)).toHaveProperty('settlement');
  }
}

describe.each([1, 2, 3, 4, 5, 6])('a long walk from seed %i', (seed) => {
  // Half of them go by the rules of format 2.
  const journey = (seed > 3 ? olderJourney : testJourney)(seed);
  let hexes = [];
  const firstSeen = new Map();
  const landsOnArrival = [];

  beforeAll(() => {
    for (let played = 0; played < ENTRIES; played++) {
      // Every other walk spends some of its time among people, to have towns enough to test.
      if (seed % 2 === 0 && played % 12 === 0) journey.play(steer('people'));
      journey.walkOn(REACH);
      const hex = journey.known(journey.state.journey.hex);
      if (!firstSeen.has(hexLabel(hex))) firstSeen.set(hexLabel(hex), landOf(hex));
      const { scene, site } = journey.state;
      landsOnArrival.push([hexLabel(hex), landOf({ ...scene, ...scene.markers, site: site.id })]);
    }
    hexes = journey.list('hex');
  }, 60_000);

  test('comes back to known hexes, whose land never changes', () => {
    expect(journey.state.journey.count).toBe(hexes.length);
    expect(hexes.length).toBeGreaterThan(60);
    expect(hexes.length).toBeLessThan(ENTRIES / 2);
    for (const [label, land] of landsOnArrival) expect(land).toBe(firstSeen.get(label));
    for (const [label, land] of firstSeen)
      expect(landOf(hexes.find((hex) => hexLabel(hex) === label))).toBe(land);
  });

  test('has a river wherever the cards brought one, and each end meets a partner, an unknown hex or a spring', () => {
    expect(hexes.filter((hex) => hex.river).length).toBeGreaterThan(5);
    expect(hexes.filter((hex) => amountOf(hex.water, 'river') > 0 && !hex.river)).toEqual([]);
    expect(looseEnds(hexes)).toEqual([]);
  });

  test('has a river stop only in still water, or in a pool where it had no low enough unknown hex to go to', () => {
    const known = knownAmong(hexes);
    const pools = hexes.filter(
      ({ river, water }) => river && !river.outflow && !/lake|large-marsh/.test(water),
    );
    for (const hex of pools)
      for (const edge of HEX_DIRECTIONS.filter((each) => !known(neighbourOf(hex, each))))
        expect(journey.ask(unexploredHex(neighbourOf(hex, edge))).look?.elevation).toBeGreaterThan(
          hex.elevation + 1,
        );
  });

  test('has no river that runs in a loop', () => {
    expect(loops(hexes)).toEqual([]);
  });

  test('has roads that connect, and join each settlement to an older one within six hexes', () => {
    expect(looseRoads(hexes)).toEqual([]);
    const known = knownAmong(hexes);
    for (const hex of hexes) {
      if (hex.roads?.length === 1) expect(hex.population).toBeLessThanOrEqual(4);
      if (hex.outskirtsOf) expect(reachedByRoad(hex, known)).toContain(known(hex.outskirtsOf));
      const older = settlementsOf(hexes).filter(
        (other) => isOlder(other, hex) && hexesApart(other, hex) <= 6,
      );
      // A party that came by boat may have known no way there by land.
      const landThen = knownAmong(hexes.filter((other) => !other.sea && !isOlder(hex, other)));
      if (hex.settlement && older.some((other) => quickestWay(landThen, hex, other, USUAL_HOURS)))
        expect(older.some((other) => reachedByRoad(hex, known).has(other))).toBe(true);
    }
  });

  test('has no settlement with an older one at least as large within its distance', () => {
    expectSettlementsToAgree(journey);
    for (const hex of settlementsOf(hexes)) {
      const rivals = settlementsOf(hexes).filter(
        (other) => isOlder(other, hex) && other.population <= hex.population,
      );
      for (const rival of rivals) expect(hexesApart(rival, hex)).toBeGreaterThan(SPACING[hex.population]);
    }
  });

  test('finds the same quickest way by reading blocks as by reading the whole map', () => {
    const from = journey.state.journey.hex;
    for (const to of hexes.filter((_, index) => index % 9 === 0)) {
      const { minutes } = quickestWay(knownAmong(hexes), from, to, USUAL_HOURS);
      expect(journey.ask((context) => wayBetween(from, to, context)).minutes).toBe(minutes);
    }
  });

  test('stays whole through the referee’s changes', () => {
    const die = seededDie(seed, 'referee');
    for (let tried = 0; tried < 90; tried++) {
      const [hex, edge] = [pickFrom(hexes, die), pickFrom(HEX_DIRECTIONS, die)];
      const changes = [
        setHexRiver(hex, edge, ['in', 'out'][die(3) - 1]),
        setHexRoad(hex, edge, die(2) === 1),
        setHexLand(hex, { water: pickFrom(WATERS, die), population: die(7) }),
      ];
      try {
        journey.play(pickFrom(changes, die));
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }
    const changed = journey.list('hex');
    expect([looseEnds(changed), loops(changed), looseRoads(changed)]).toEqual([[], [], []]);
    expectSettlementsToAgree(journey);
  });

  test('leaves no hex behind when all of it is undone', () => {
    while (journey.state.turn > 0) journey.undo();
    expect(['hex', 'settlement', 'site', 'visit', 'seen', 'land'].flatMap(journey.list)).toEqual([]);
    expect(journey.state).not.toHaveProperty('journey');
  });
});

test('Undo takes back a move with its hex, its neighbours’ river ends and roads, and the clock', () => {
  const journey = testJourney(8, [steer('people')]);
  const whole = () => [journey.state, journey.list('hex'), journey.list('settlement')];
  const earlier = Array.from({ length: 60 }, () => {
    const before = whole();
    journey.walkOn(3);
    return before;
  });
  for (const before of earlier.reverse()) {
    journey.undo();
    expect(whole()).toEqual(before);
  }
});
