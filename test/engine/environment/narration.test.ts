import { expect, test } from 'vitest';
import { pickFrom, seededDie } from '../../../src/engine/chance/dice';
import { TIMES_OF_DAY } from '../../../src/engine/environment/climate';
import { sceneAfterDraw } from '../../../src/engine/environment/draw';
import { LONGEST_NARRATION, localWind, narrate } from '../../../src/engine/environment/narration';
import { NEWS, OCCASIONS, openingScene } from '../../../src/engine/environment/scene';
import { START, TRACKERS } from '../../../src/engine/environment/trackers';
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
  ['as written', {}],
  ['at a gentle pace', { gentle: true }],
])('sixty scenes %s have at least 25 openings', (_, rules) => {
  for (const seed of range(1, 20)) {
    const openings = drawn(seed, 60, rules).map((scene) => narrate({ scene, rules }).split(' ', 3).join(' '));
    expect(new Set(openings).size).toBeGreaterThanOrEqual(25);
  }
});

test('one scene always reads the same', () => {
  expect(readings({ water: 'river' })).toEqual(readings({ water: 'river' }));
});

// For each position of a tracker, words that would be false at any other.
const TELLS = {
  population: [
    /\bcity/,
    /large (market )?town/,
    /small (market )?town/,
    /village/,
    /settlement/,
    /homesteads/,
    /no one|nobody|no sign of people|empty|last house|chimneys/,
  ],
  elevation: [
    /deep(, \w+)? valley|high valley/,
    /(broad|wide)(, wooded)? valley|plateau/,
    /plain\b/,
    /rolling/,
    /hills|hill country/,
    /low(er)? mountain/,
    /high mountain/,
  ],
  weather: [
    /sky (is clear|clears|to itself)|last cloud melts|clear sky/,
    /clouds (dot|gather|begin|break|sail)|(with|in the|broken) cloud/,
    /overcast|grey|clouds over/,
    /mist|fog/,
    /light (rain|snow)|showers|flurries|(rain|snow) eases/,
    /heavy (rain|snow)|(down|on) hard/,
    /storm\b(?! settles)/,
  ],
  temperature: [
    /bitter|hurts/,
    /(is|turns) cold|begins to smoke|cold (eases a little|is over)/,
    /cool\b|chill creeps|cold lo/,
    /mild|goes out of the air|air cools/,
    /warm\b|warmth creeps|heat (loses|eases(?! a little))/,
    /(is|grows) hot|heat (is over|eases a little)/,
    /fierce|hard to bear/,
  ],
  wind: [/no wind|dies away|to nothing/, /light breeze/, /gusty/, /stiff/, /high wind/, /gale/, /hurricane/],
};
const CLIMBS = /climb|(toil|trudge|you|leads|road|scramble|heaps) up|lifts into|to rise|ground rises/;
const DESCENDS = /descen|(come|head|way|road|you|ease) down|(way|road) drops|sinks? (into|and)|ground falls/;
const WARMS = /grows (warm|hot|fierce)|heat builds|cold (eases|lo|is over)|chill goes|milder|warmth creeps/;
const COOLS =
  /turns (cold|cool|bitter)|cold deepens|to smoke|chill creeps|warmth goes|cools|heat (eases|loses|is over)/;
const WORSENS =
  /clouds (gather|begin|sail|over)|closes|is lost|(mist comes down|rubs out)|rain (begins|sets in|comes on)|arrive|storm (breaks|bursts)/;
const IMPROVES = /clears|melts|break up|gaps? |murk|thins to|give way to fog|rain eases|settles/;
const ANY_WIND = /wind\b|breeze|gale|hurricane/;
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
    steps,
    water: die(2) > 1 ? 'none' : pickFrom(WATERS, die),
    ground: { terrain: pickFrom(TERRAINS, die), row: { text: pickFrom(FEATURES, die) } },
    highland: markers.elevation <= 2 && steps.elevation === 0 && die(2) > 1,
    road: die(4) === 1,
    arrival: { again: die(4) === 1, byRoad: die(2) === 1 },
  };
  const telling = {
    occasion: OCCASIONS[die(10) - 1],
    news: NEWS.filter((part) => steps[part] ?? die(2) === 1),
    detail: LONGEST_DETAIL,
  };
  return { scene, rules: {}, time: TIMES_OF_DAY[die(5) - 1], telling };
}

function faultsOf({ scene: { markers, steps, water, road, arrival }, time, telling }, text) {
  const says = (words) => words.test(text.replace(telling.detail, '').toLowerCase());
  const agrees = (tracker) =>
    TELLS[tracker].every((words, index) => !says(words) || index + 1 === markers[tracker]);
  const point = text.match(/\b(north|south|east|west)\w*/)?.[0];
  const isMove = !telling.occasion;
  const checks = {
    ...Object.fromEntries(TRACKERS.map((tracker) => [tracker, agrees(tracker)])),
    direction: !point || point === POINTS[markers.direction],
    river: !says(/\briver/) || water.includes('river'),
    lake: !says(/lake|\bsea\b/) || water.includes('lake'),
    marsh: !says(/marsh|swamp/) || water.includes('marsh'),
    climb: says(CLIMBS) === (isMove && steps.elevation > 0 && !says(/back (at|to)/)),
    descent: says(DESCENDS) === (isMove && steps.elevation < 0 && !says(/back (at|to)/)),
    warming: !says(WARMS) || steps.temperature > 0,
    cooling: !says(COOLS) || steps.temperature < 0,
    worsening: !says(WORSENS) || steps.weather > 0,
    improving: !says(IMPROVES) || steps.weather < 0,
    rising: !says(/gets up|rises out/) || steps.wind > 0,
    dropping: !says(/wind (drops|slackens|dies)/) || steps.wind < 0,
    road: !says(/\broad/) || road,
    byRoad: !says(/the road/) || (arrival.byRoad && isMove),
    known:
      says(/before\b(?! you)|again|back (at|to)/) ===
      (telling.occasion === 'back' || (isMove && arrival.again)),
    light: !says(time === 'night' ? /\bsun\b/ : /moon/) || telling.occasion === 'camp',
    snow: !says(/snow|flurr|flakes/),
    detail: text.includes(telling.detail),
    length: text.length <= LONGEST_NARRATION,
    sentences: /^([A-Z][a-zA-Z, ]*[a-z]\.( |$))+$/.test(text) && !/ {2}|\ba [aeiou]|undefined/.test(text),
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

const LONGEST_DETAIL = `${'X'.padEnd(81, 'x')}.`;

test('any trackers are told in whole sentences that fit, with nothing that contradicts them', () => {
  const die = seededDie(1, 'test');
  const faults = range(1, 3000).flatMap(() => {
    const outlook = outlookWith(Object.fromEntries(TRACKERS.map((tracker) => [tracker, die(7)])), die);
    const text = narrate(outlook);
    return faultsOf(outlook, text).map((fault) => `${fault}: ${text}`);
  });
  expect(faults.slice(0, 10)).toEqual([]);
});

const STAYING = (...news) => ({ telling: { occasion: 'stay', news } });

test('an unchanged sky is left out unless it is fierce, and so is a wind that has only turned', () => {
  const under = (markers) => readings({ markers, steps: { direction: 3 } });
  expectAll(under({ weather: 5, temperature: 2, wind: 4 }), /rolling/, /rain|showers|cold/);
  expectAll(under({ wind: 5 }), /rolling/, ANY_WIND);
  expectAll(under({ weather: 7, wind: 6 }), /storm rages.* gale/);
});

test('a change of sky is told, and leads when the land is the same', () => {
  expectAll(
    readings({ markers: { population: 7, weather: 5 }, steps: { weather: -1 } }),
    /^The rain (eases|thins)/,
  );
  expectAll(
    readings({ markers: { population: 7, weather: 5 }, steps: { weather: -1, elevation: 1 } }),
    /rolling.* rain/,
  );
  expectAll(readings({ markers: { wind: 6 }, steps: { wind: 1 } }), /gale (gets up|rises)/);
  expectAll(
    readings({ steps: { wind: -1 } }, STAYING('wind')),
    /^The wind (drops|slackens) to a light breeze\.$/,
  );
});

test.each([
  [2, 1, /cold (eases|is over)/],
  [2, -1, /turns cold|begins to smoke/],
  [6, -1, /heat (eases|is over)/],
  [6, 1, /grows hot|heat builds/],
])('temperature %i, reached by a step of %i, is told in its true direction', (temperature, step, words) => {
  expectAll(
    readings({ markers: { temperature }, steps: { temperature: step } }, STAYING('temperature')),
    words,
  );
});

test('a scene that no move led to says where the party is, with its whole sky', () => {
  expectAll(
    readings({ markers: { elevation: 6 } }),
    /^You are (in|on) the low.*(Mist|Fog).*mild.*breeze/,
    /path|finds/,
  );
});

test('the party follows a road only if it came by one', () => {
  const arriving = (byRoad) => readings({ steps: {}, road: true, arrival: { byRoad } });
  expectAll(arriving(true), /the road/i);
  expectAll(arriving(false), /a road/i, /the road/i);
});

test('named lands are called by their names', () => {
  const among = (lands, scene) => readings({ steps: {}, lands, ...scene });
  expectAll(among({ range: 'Grey Peaks' }, { markers: { elevation: 6 } }), /through the Grey Peaks/);
  expectAll(
    among({ forest: 'The Wild' }, { ground: { terrain: 'wooded', row: { text: 'Hill' } } }),
    /The Wild/,
    /the The/,
  );
  const descending = (entered) =>
    among(
      { range: 'Grey Peaks' },
      { markers: { elevation: 6 }, steps: { elevation: -1 }, arrival: { entered } },
    );
  expectAll(descending([]), /through the Grey Peaks/);
  expectAll(descending(['range']), /into the Grey Peaks/);
  expectAll(among({ river: 'River Lode' }, { water: 'river' }), /the River Lode/i, /a river/i);
  expectAll(among({ sea: 'Amber Sea' }, { coast: true }), /the Amber Sea/i);
});

test('at sea there is no word of the land', () => {
  const afloat = {
    sea: true,
    markers: { population: 7, elevation: 1 },
    water: 'large-lake',
    ground: { terrain: 'clear', row: { text: 'Open sea' } },
  };
  expectAll(
    readings({ ...afloat, steps: { elevation: -2, population: 2 } }),
    /^[^.]*the open sea[^.]*\.$/i,
    /valley|lake|down/,
  );
  expectAll(readings({ steps: { elevation: 3 }, arrival: { fromSea: true } }), /^You come ashore/, CLIMBS);
});

test('they say what has come into view', () => {
  const seeing = (ahead) => readings({ steps: {}, ahead });
  expectAll(seeing({ kind: 'sea', way: 'SW', hexes: 1 }), /to the southwest/i, /far to/i);
  expectAll(
    seeing({ kind: 'mountains', way: 'N', hexes: 3, name: 'Grey Peaks' }),
    /(?=.*far to the north\b)(?=.*the Grey Peaks)/i,
  );
});

test('a find leads, the first time', () => {
  const find = { name: 'the Leaning Tower', sight: 'Smoke comes from its cellar.' };
  expectAll(
    readings({ steps: { elevation: 1 }, find }),
    /^You come upon the Leaning Tower\. Smoke comes from its cellar\./,
  );
  expectAll(
    readings({ steps: {}, find, arrival: { again: true } }),
    /^You are back at the Leaning Tower/,
    /cellar/,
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
  expectAll(large(3), /the sea/i, /lake/);
  expectAll([...large(7), ...large(2, true)], /vast lake/, /\bsea\b/);
});

test.each([
  ['morning', 8, /morning/],
  ['midday', 13, /midday/],
  ['midday', 14, /afternoon/],
  ['midday', 16, /afternoon/],
  ['evening', 17, /evening/],
  ['night', 23, /night/],
])('%s at %i o’clock is named when it is new, and only then', (time, hour, words) => {
  const told = (news) =>
    readings({ steps: { elevation: 1 } }, { time, minute: hour * 60, telling: { news } });
  expectAll(
    told(['time']).map((text) => text.toLowerCase()),
    words,
    hour < 14 ? /afternoon/ : /midday/,
  );
  expectAll(told([]), /./, /morning|midday|afternoon|evening|night/i);
});

test('a name is given once, exactly as it was typed', () => {
  const name = 'the @ | $& rain';
  const settlement = { name };
  for (const text of [...readings({}, { place: name }), ...readings({ settlement }, { place: name })])
    expect(text.split(name)).toHaveLength(2);
});

test('outskirts are farms, whatever the population', () => {
  const settlement = { name: 'Ashby', outskirts: true };
  expectAll(readings({ markers: { population: 1 }, settlement }), /(farms of|belong to) Ashby/, /city/);
});

test('a river that is only in the hex is some way off', () => {
  expectAll(readings({ riverInHex: true }), /river (runs some way off|is somewhere near)/);
});

test('the ground is told, and a row of a player’s table keeps its words', () => {
  expectAll(
    readings({ markers: { population: 7 }, ground: { terrain: 'clear', row: { text: 'Pond' } } }),
    /pond/,
  );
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
