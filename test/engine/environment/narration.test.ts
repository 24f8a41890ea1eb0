import { expect, test } from 'vitest';
import { pickFrom, seededDie } from '../../../src/engine/chance/dice';
import { TIMES_OF_DAY } from '../../../src/engine/environment/climate';
import { sceneAfterDraw } from '../../../src/engine/environment/draw';
import { LONGEST_NARRATION, localWind, narrate } from '../../../src/engine/environment/narration';
import { openingScene } from '../../../src/engine/environment/scene';
import { MAIN_TRACKERS, START } from '../../../src/engine/environment/trackers';
import { WATERS } from '../../../src/engine/environment/water';
import { range } from '../../../src/engine/lists';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { FEATURES, TERRAINS } from '../../../src/engine/terrain/terrain';

const NO_STEPS = { population: 0, elevation: 0, weather: 0, temperature: 0, wind: 0, direction: 0 };

/** The words for one scene under thirty seeds. */
function readings({ markers, steps, ...scene }, outlook = {}) {
  const whole = {
    water: 'none',
    ...scene,
    markers: { ...START, ...markers },
    steps: steps && { ...NO_STEPS, ...steps },
  };
  return range(1, 30).map((seed) => narrate({ scene: { ...whole, seed }, rules: {}, ...outlook }));
}

function expectAll(texts, wanted, unwanted = /^$/) {
  for (const text of texts) {
    expect(text).toMatch(wanted);
    expect(text).not.toMatch(unwanted);
  }
}

function drawn(seed, count, rules) {
  const die = seededDie(seed, 'test');
  let scene = openingScene(seed);
  return range(1, count).map(() => {
    scene = sceneAfterDraw(scene, [{ rank: die(10) }, { rank: die(10) }], die(1e6), rules, BUILT_IN_ONLY);
    return scene;
  });
}

test.each([
  ['as written', {}, undefined],
  ['at a gentle pace', { gentle: true }, undefined],
  ['in one long morning', {}, 'morning'],
])('sixty scenes %s have at least 25 openings', (_, rules, time) => {
  for (const seed of range(1, 20)) {
    const openings = drawn(seed, 60, rules).map((scene) =>
      narrate({ scene, rules, time }).split(' ', 3).join(' '),
    );
    expect(new Set(openings).size).toBeGreaterThanOrEqual(25);
  }
});

test('one scene always reads the same', () => {
  expect(readings({ water: 'river' })).toEqual(readings({ water: 'river' }));
});

// For each position of a tracker, the words that tell of it. They must appear there, and at no other position.
const TELLS = {
  population: [
    /\bcity/,
    /large (market )?town/,
    /small (market )?town/,
    /village/,
    /settlement/,
    /homesteads/,
    /no one|no sign of people|empty|houses behind/,
  ],
  elevation: [
    /deep(, narrow)? valley|depths of a valley|high valley/,
    /(broad|shallow|wide) valley|plateau/,
    /plain\b/,
    /rolling/,
    /hills|hill country/,
    /low(er)? mountain/,
    /high mountain/,
  ],
  weather: [
    /sky (is clear|clears)|(sun|moon) (is|comes) out|last cloud melts/,
    /clouds (dot|gather|begin|break)|(with|in the) cloud/,
    /overcast|grey|clouds over/,
    /mist|fog/,
    /light (rain|snow)|showers|flurries|(rain|snow) eases/,
    /heavy (rain|snow)|(down|on) hard/,
    /storm|thunder/,
  ],
  temperature: [
    /bitter|numbs/,
    /(is|turns|grows|in the) cold/,
    /cool\b|chill/,
    /mild/,
    /warm\b/,
    /(is|turns|grows) hot|sweat/,
    /fierce|hard to bear/,
  ],
  wind: [
    /no wind|breath of wind|dies away|to nothing/,
    /light (\w+ )?breeze/,
    /gusty/,
    /stiff/,
    /high (\w+ )?wind\b/,
    /gale/,
    /hurricane/,
  ],
};
const CLIMBS = /climb| up (into|onto|through)|(path|trail|track|road) rises/;
const DESCENDS = /descen| down (into|onto|through)|(path|trail|track|road) (drops|dips)/;
const ANY_WIND = /wind\b|breeze|gale|hurricane|north|south|east|west/;
const POINTS = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];

/** A scene with these markers, and everything else by chance. Its steps are ones that could have led there. */
function outlookWith(markers, die) {
  const stepTo = (position) =>
    pickFrom(
      [-2, -1, 0, 1, 2].filter((step) => position - step >= 1 && position - step <= 7),
      die,
    );
  const steps = Object.fromEntries(Object.keys(TELLS).map((tracker) => [tracker, stepTo(markers[tracker])]));
  const scene = {
    seed: die(1e6),
    markers: { ...markers, direction: die(8) - 1 },
    steps: die(5) > 1 ? steps : undefined,
    water: die(2) > 1 ? 'none' : pickFrom(WATERS, die),
    ground: { terrain: pickFrom(TERRAINS, die), row: { text: pickFrom(FEATURES, die) } },
    highland: markers.elevation <= 2 && steps.elevation === 0 && die(2) > 1,
    road: die(4) === 1,
  };
  return { scene, rules: {}, time: TIMES_OF_DAY[die(5) - 1] };
}

function faultsOf({ scene: { markers, steps, water, road }, time }, text) {
  const says = (words) => words.test(text.toLowerCase());
  const agrees = (tracker) =>
    TELLS[tracker].every((words, index) => says(words) === (index + 1 === markers[tracker]));
  const point = text.match(/\b(north|south|east|west)\w*/)?.[0];
  const checks = {
    ...Object.fromEntries(MAIN_TRACKERS.map((tracker) => [tracker, agrees(tracker)])),
    // A crowded scene may leave the wind out.
    wind:
      !says(ANY_WIND) ||
      (agrees('wind') && point === (markers.wind > 1 ? POINTS[markers.direction] : undefined)),
    river: says(/\briver/) === water.includes('river'),
    lake: says(/lake|\bsea\b/) === water.includes('lake'),
    marsh: says(/marsh|swamp/) === water.includes('marsh'),
    climb: says(CLIMBS) === steps?.elevation > 0,
    descent: says(DESCENDS) === steps?.elevation < 0,
    road: says(/\broad/) === road,
    light: !says(time === 'night' ? /\bsun\b/ : /moon/),
    snow: !says(/snow|flurr|flakes/),
    length: text.length <= LONGEST_NARRATION,
    sentences: /^([A-Z][a-zA-Z, ]*[a-z]\.( |$))+$/.test(text) && !/ {2}|\ba [aeiou]|undefined/.test(text),
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

test('every combination of trackers is told in whole sentences that fit, with nothing that contradicts it', () => {
  const die = seededDie(1, 'test');
  let windless = 0;
  const faults = range(0, 7 ** 5 - 1).flatMap((number) => {
    const markers = Object.fromEntries(
      Object.keys(TELLS).map((tracker, digit) => [tracker, (Math.floor(number / 7 ** digit) % 7) + 1]),
    );
    const outlook = outlookWith(markers, die);
    const text = narrate(outlook);
    if (!ANY_WIND.test(text)) windless++;
    return faultsOf(outlook, text).map((fault) => `${fault}: ${text}`);
  });
  expect(faults.slice(0, 10)).toEqual([]);
  expect(windless / 7 ** 5).toBeLessThan(0.1);
}, 60_000);

const STAYED = { elevation: 'stay' };

test('on level ground the party travels on, unless it has stayed where it was', () => {
  expectAll(readings({ steps: {} }), /(through|across) .*rolling/);
  expectAll(
    readings({ steps: {}, causes: STAYED }),
    /you (are|stand|pause|look|find)|finds you/i,
    /through|across/,
  );
});

test('they tell what has changed', () => {
  expectAll(
    readings({ markers: { weather: 5 }, steps: { weather: -1 }, causes: STAYED }),
    /^The rain (eases|thins)/,
  );
  expectAll(readings({ markers: { wind: 6 }, steps: { wind: 1 } }), /gale (gets up|rises)/);
  expectAll(readings({ markers: { wind: 2 }, steps: { wind: -1 } }), /wind drops/);
  expectAll(readings({ markers: { temperature: 2 }, steps: { temperature: -2 } }), /(turns|grows) cold/);
  expectAll(
    readings({ markers: { weather: 5, temperature: 2 } }),
    /./,
    /eases|begins|turns|grows|rises from the north/,
  );
});

test('a wrap over the top crosses to a high valley or a plateau, and a wrap from below is a climb', () => {
  const over = (elevation) => readings({ markers: { elevation }, steps: { elevation: 2 }, highland: true });
  expectAll(over(1), /(pass|ridge).* into a high valley/);
  expectAll(over(2), /(pass|ridge).* onto a high plateau/);
  expectAll(readings({ markers: { elevation: 6 }, steps: { elevation: -2 } }), CLIMBS, DESCENDS);
});

test('a large lake is the sea in the lowlands, and open lake above them', () => {
  const large = (elevation, highland) => readings({ markers: { elevation }, water: 'large-lake', highland });
  expectAll(large(3), /open sea/, /lake/);
  expectAll([...large(7), ...large(2, true)], /vast lake|no far shore/, /\bsea\b/);
});

test.each(TIMES_OF_DAY)('they tell that it is %s', (time) => {
  expectAll(readings({}, { time }), time === 'midday' ? /midday|middle of the day/ : new RegExp(time, 'i'));
});

test('a name is given once, exactly as it was typed', () => {
  const name = 'the @ | $& rain';
  const settlement = { name };
  for (const text of [...readings({}, { place: name }), ...readings({ settlement }, { place: name })])
    expect(text.split(name)).toHaveLength(2);
});

test('outskirts are farms and a road, whatever the population', () => {
  const settlement = { name: 'Ashby', outskirts: true };
  expectAll(readings({ markers: { population: 1 }, settlement }), /road.*farms (outside|of) Ashby/, /city/);
});

test('a river that is only in the hex is some way off', () => {
  expectAll(readings({ riverInHex: true }), /river (runs some way off|winds in the distance)/);
});

test('the ground is told, and a row of a player’s table keeps its words', () => {
  expectAll(readings({ ground: { terrain: 'clear', row: { text: 'Pond' } } }), /pond/);
  expectAll(
    readings({ ground: { terrain: 'clear', row: { text: 'A ruined tower!' } } }),
    /Ahead: A ruined tower! [A-Z]/,
  );
});

test('a climate gives degrees, and snow when it freezes', () => {
  const rainIn = (season, scale) =>
    readings(
      { markers: { weather: 6, temperature: 2 } },
      { rules: { climate: { zone: 'temperate', season, scale } } },
    );
  expectAll(rainIn('summer', 'C'), /rain.* 12\s°C/, /snow|cold/);
  expectAll(rainIn('winter', 'C'), /snow.* −5\s°C/, /rain/);
  expectAll(rainIn('winter', 'F'), /snow.* 23\s°F/, /rain/);
});

test('with the wind switched off, there is no word of it', () => {
  expectAll(readings({ markers: { wind: 6 } }, { rules: { windOff: true } }), /./, /wind\b|gale|north/);
});

test('the wind runs off the land and down the mountain at morning, and back at evening', () => {
  const windAt = (time, { water = 'none', ...markers }) =>
    localWind({ scene: { markers: { ...START, ...markers }, water }, rules: {}, time });
  expect(windAt('morning', { water: 'lake' })).toContain('land to water');
  expect(windAt('evening', { water: 'lake' })).toContain('water to land');
  expect(windAt('morning', { elevation: 7 })).toContain('mountain to valley');
  expect(windAt('evening', { elevation: 1 })).toContain('valley to mountain');
  expect(windAt('midday', { elevation: 7 })).toBeUndefined();
  expect(windAt('morning', { elevation: 3 })).toBeUndefined();
});
