import { expect, test } from 'vitest';
import { pickFrom, seededDie } from '../../../src/engine/chance/dice';
import { dealDetail } from '../../../src/engine/details/deal-detail';
import { DETAIL_TABLES } from '../../../src/engine/details/stores';
import { SEASONS, TIMES_OF_DAY, ZONES } from '../../../src/engine/environment/climate';
import { START, TRACKERS } from '../../../src/engine/environment/trackers';
import { WATERS } from '../../../src/engine/environment/water';
import { range } from '../../../src/engine/lists';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { TERRAINS } from '../../../src/engine/terrain/terrain';

const textsOf = (table) => table.rows.map(({ text }) => text);
const ALL = Object.values(DETAIL_TABLES).flatMap(textsOf);

function outlookIn(terrain, { markers, ...scene } = {}, more = {}) {
  const ground = { terrain, row: { text: 'Featureless' } };
  return {
    scene: { water: 'none', ground, ...scene, markers: { ...START, population: 7, ...markers } },
    rules: {},
    ...more,
  };
}

function dealMany(count, outlook, tables = BUILT_IN_ONLY) {
  let last = {};
  return range(1, count).map((seed) => {
    last = dealDetail(outlook, seed, tables, last.dealt, last.detail);
    return last.detail;
  });
}

test('there are at least 150 details, all different, and each short enough to leave room for the scene', () => {
  expect(new Set(ALL).size).toBe(ALL.length);
  expect(ALL.length).toBeGreaterThanOrEqual(150);
  expect(ALL.filter((text) => !/^[A-Z][^\d[]{15,80}\.$/.test(text))).toEqual([]);
});

test.each([
  ...TERRAINS.map((terrain) => [terrain, outlookIn(terrain)]),
  ['river', outlookIn('clear', { water: 'river' })],
  ['lake', outlookIn('clear', { water: 'lake' })],
  ['shore', outlookIn('clear', { coast: true })],
  ['sea', outlookIn('clear', { sea: true, water: 'large-lake' })],
  ['farms', outlookIn('clear', { markers: { population: 1 }, settlement: { name: 'Ur', outskirts: true } })],
  ['streets', outlookIn('wooded', { markers: { population: 1 } })],
])('%s has a store by day and another by night', (kind, outlook) => {
  for (const [time, store, other] of [
    ['midday', 'day', 'night'],
    ['night', 'night', 'day'],
  ]) {
    const dealt = dealMany(40, { ...outlook, time });
    const from = (hour) =>
      new Set(dealt.filter((text) => textsOf(DETAIL_TABLES[`${kind}-${hour}`]).includes(text)));
    expect(from(store).size).toBeGreaterThanOrEqual(3);
    expect(from(other).size).toBe(0);
  }
});

test('none comes twice until all that suit have come, nor twice running after that', () => {
  const dealt = dealMany(200, outlookIn('wooded', { water: 'river' }));
  const suiting = new Set(dealt).size;
  expect(suiting).toBeGreaterThan(20);
  expect(new Set(dealt.slice(0, suiting)).size).toBe(suiting);
  expect(dealt.filter((text, index) => text === dealt[index - 1])).toEqual([]);
});

test('any scene gets one, and it agrees with the weather, the hour and the climate', () => {
  const die = seededDie(1, 'test');
  const seen = new Set();
  let dealt = [];
  const faults = range(1, 10_000).flatMap((seed) => {
    const markers = Object.fromEntries(TRACKERS.map((tracker) => [tracker, die(7)]));
    const climate = die(3) > 1 ? { zone: pickFrom(ZONES, die), season: pickFrom(SEASONS, die) } : undefined;
    const [isCamp, sea] = [die(5) === 1, die(8) === 1];
    const time = isCamp ? 'morning' : pickFrom(TIMES_OF_DAY, die);
    const scene = {
      markers: { ...markers, ...(sea && { population: 7 }) },
      water: pickFrom(WATERS, die),
      sea,
      coast: !sea && die(8) === 1,
    };
    const telling = { occasion: isCamp ? 'camp' : undefined };
    const outlook = outlookIn(pickFrom(TERRAINS, die), scene, { rules: { climate }, time, telling });
    const card = dealDetail(outlook, seed, BUILT_IN_ONLY, dealt);
    dealt = card.dealt;
    seen.add(card.detail);
    const says = (words) => words.test(card.detail?.toLowerCase());
    const isArcticWinter = climate?.zone === 'arctic' && climate.season === 'winter';
    const checks = {
      missing: !card.detail,
      sun: says(/\bsun(light)?\b|shadow/) && (markers.weather > 2 || time === 'night'),
      stars: says(/\bstars|moon/) && (markers.weather > 2 || time !== 'night'),
      fog: says(/\bfog\b/) && markers.weather !== 4,
      rain: says(/\brain\b|downpour/) && (markers.weather < 5 || isArcticWinter),
      thunder: says(/thunder/) && markers.weather < 7,
      frost:
        says(/\b(ice|icicles|snow|frost|frozen|freezes?|flakes)\b/) &&
        (!climate || climate.zone === 'tropical'),
      insects:
        says(/\b(dragonfly|mosquito|bees|gnats|crickets|frogs|mayflies)\b/) &&
        (isArcticWinter || markers.weather > 4),
      spring: says(/lambs|cuckoo|frogspawn/) && climate?.season !== 'spring',
      camel: says(/camel|scorpion/) && climate?.zone !== 'desert',
      afloat: says(/masthead|keel|bilge/) && !sea,
      ashore: says(/\b(tree|street|mud|camp|grass)\b/) && sea,
    };
    return Object.keys(checks).flatMap((name) => (checks[name] ? `${name}: ${card.detail}` : []));
  });
  expect([...new Set(faults)]).toEqual([]);
  expect(ALL.filter((text) => !seen.has(text))).toEqual([]);
  expect(dealt.join('').length).toBeLessThan(150);
});

test('a player’s table stands in, and is dealt in the same way', () => {
  const standingIn = (texts) => {
    const rows = texts.map((text, index) => ({ min: index + 1, max: index + 1, text }));
    const own = { id: 'mine', name: 'Mine', dice: `d${rows.length}`, rows };
    return { named: () => undefined, inPlaceOf: (id) => (id === 'details/wooded-day' ? own : undefined) };
  };
  const wood = outlookIn('wooded');
  expect(dealMany(3, wood, standingIn(['Elves', 'Ents', '2d1 trolls'])).sort()).toEqual([
    '2 trolls',
    'Elves',
    'Ents',
  ]);
  const long = standingIn(range(1, 1000).map((number) => `Tree ${number}`));
  expect(dealDetail(wood, 1, long).dealt.join('').length).toBeLessThanOrEqual(64);
});
