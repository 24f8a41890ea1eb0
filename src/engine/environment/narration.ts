// The scene in a few sentences, to be read aloud. They lead with what is new, and leave the rest to the tiles.
// The scene's seed picks the wordings, so it always reads the same.
import { pickFrom, seededDie } from '../chance/dice';
import { itemAt } from '../lists';
import { capitalised } from '../words';
import { degreesLabel, findPartOfDay, isFreezing } from './climate';
import type { Say, Told } from './narration-land';
import * as land from './narration-land';
import * as phrases from './narration-phrases';
import { getLeadingFind, type Outlook, type Scene, SKY_TRACKERS, type Telling } from './scene';
import {
  compassName,
  GALE,
  GUSTY_BREEZE,
  HEAVY_RAIN,
  LAST_POSITION,
  LOW_MOUNTAINS,
  PLAIN,
  positionLabel,
  VILLAGE,
} from './trackers';
import { amountOf } from './water';

/** In characters: what Draw has room for on a small phone, with the keypad open. */
export const LONGEST_NARRATION = 190;

/** How many sets of wordings are tried for one that fits, before something is left out. */
const TRIES = 3;

/** A crowded scene leaves out its clauses in this order. Those that are not listed always stay. */
const CUTS = [
  'unchanged',
  'ground',
  'road',
  'hour',
  'breeze',
  'warmth',
  'few people',
  'ahead',
  'weather',
  'people',
  'water',
] as const;

interface Clause {
  text?: string;
  cut?: (typeof CUTS)[number];
}

/** More than this, with the detail, is a list and no longer a picture. */
const MOST_CLAUSES = 5;

/** For a scene that no command has told: the opening one, one from an earlier release, or a link's. */
export function inferTelling({ steps, causes }: Scene): Telling {
  const changed = SKY_TRACKERS.filter((tracker) => steps?.[tracker]);
  const isStill = !steps || causes?.elevation === 'stay' || causes?.elevation === 'hand';
  return { news: ['time', ...changed], ...(isStill && { occasion: 'look' }) };
}

/** The steps of the draw that is being told. A scene that is only looked at has none. */
function findChange({ scene, telling }: Told, tracker: (typeof SKY_TRACKERS)[number]): number {
  return telling.occasion === 'look' || !telling.news.includes(tracker) ? 0 : (scene.steps?.[tracker] ?? 0);
}

function sayWeather(told: Told, say: Say): string {
  const { scene, rules, time, telling } = told;
  const [steady, worse, better, waking] = itemAt(phrases.SKIES, scene.markers.weather - 1);
  const change = findChange(told, 'weather');
  const swaps = {
    ...(isFreezing(scene.markers.temperature, rules.climate) && phrases.FROZEN),
    ...(time === 'night' && phrases.AT_NIGHT),
  };
  const words =
    telling.occasion === 'camp'
      ? say(phrases.WAKING, say(waking))
      : say((change > 0 && worse) || (change < 0 && better) || steady);
  return words.replace(/\w+/g, (word) => swaps[word] ?? word);
}

/** With a climate the tracker is relative, and Very Cold may be 22 degrees: so the figure stands alone. */
function sayWarmth(told: Told, say: Say): string {
  const { temperature } = told.scene.markers;
  const { climate } = told.rules;
  const change = findChange(told, 'temperature');
  if (climate) {
    const verb = change > 0 ? 'warms' : 'cools';
    return `${change ? `the air ${verb} to` : 'it is'} ${degreesLabel(temperature, climate)}`;
  }
  const [steady, warmer, colder] = itemAt(phrases.WARMTHS, temperature - 1);
  return say((change > 0 && warmer) || (change < 0 && colder) || steady);
}

function sayWind(told: Told, say: Say): string {
  const { wind, direction } = told.scene.markers;
  const change = findChange(told, 'wind');
  if (wind === 1) return say(change ? phrases.CALM_NOW : phrases.CALM);
  const name = `a ${positionLabel('wind', wind).toLowerCase()}`;
  if (change < 0) return say('the wind drops to @|the wind slackens to @', name);
  const kind = change > 0 ? 'rising' : wind < GALE ? 'steady' : 'fierce';
  return `${say(phrases.WINDS[kind], name)} the ${compassName(direction)}`;
}

/** A sky that has not changed is left out, unless it is fierce or the scene is told from scratch. */
function tellSky(told: Told, say: Say): [weather: Clause, warmth: Clause, wind: Clause] {
  const { scene, rules, telling } = told;
  const { weather, temperature, wind } = scene.markers;
  function clause(
    tracker: (typeof SKY_TRACKERS)[number],
    text: string,
    isFierce: boolean,
    cut: Clause['cut'],
  ): Clause {
    const isNew = telling.news.includes(tracker);
    if (isFierce || (isNew && telling.occasion === 'look')) return { text, cut: 'weather' };
    if (isNew) return { text, cut };
    return telling.occasion === 'look' ? { text, cut: 'unchanged' } : {};
  }
  // On the march there is more to tell than one breeze giving way to another.
  const isSlight = !telling.occasion && wind > 1 && wind <= GUSTY_BREEZE;
  const isExtreme =
    (temperature === 1 || temperature === LAST_POSITION) && telling.news.includes('temperature');
  return [
    clause('weather', sayWeather(told, say), weather >= HEAVY_RAIN, 'weather'),
    clause('temperature', sayWarmth(told, say), isExtreme, 'warmth'),
    rules.windOff || isSlight ? {} : clause('wind', sayWind(told, say), wind >= GALE, 'breeze'),
  ];
}

/** The time of day, if it has changed. It opens the words now and then, and otherwise goes with the sky. */
function tellTime(told: Told, say: Say): { opening: Clause; clause: Clause } {
  const { occasion, news } = told.telling;
  const part = occasion !== 'camp' && news.includes('time') && findPartOfDay(told);
  if (!part) return { opening: {}, clause: {} };
  const [opening, clause] = phrases.TIMES[part];
  const cut = told.time === 'midday' && !occasion ? 'hour' : 'people';
  return occasion || (told.scene.steps?.elevation && say('opens|follows|follows') === 'opens')
    ? { opening: { text: say(opening), cut }, clause: {} }
    : { opening: {}, clause: { text: say(clause), cut } };
}

/** The clauses of each sentence, in the order that they are read. */
function tellAll(told: Told, time: Clause, say: Say): Clause[][] {
  const { scene, telling } = told;
  const [weather, ...air] = tellSky(told, say);
  const sky = [time, weather, ...air];
  const ahead: Clause[] = [{ text: land.sayAhead(scene, say), cut: 'ahead' }];
  const detail = [{ text: telling.detail }];
  if (telling.occasion === 'camp')
    return [[{ text: weather.text ?? say(phrases.MORNING) }], air, detail, ahead];
  if (telling.occasion === 'stay')
    return [sky.some(({ text }) => text) ? sky : [{ text: 'you stay where you are' }], detail, ahead];

  const arrival = [{ text: land.sayArrival(told, say) }];
  const hasFew = scene.markers.population > VILLAGE;
  const around: Clause[] = [
    { text: land.sayPeople(told, say), cut: hasFew ? 'few people' : 'people' },
    { text: land.sayWater(told, say), cut: 'water' },
    { text: land.sayRoad(told, say), cut: 'road' },
    { text: land.sayGround(told, say), cut: 'ground' },
  ];
  const own = [{ text: land.sayOwnGround(scene) }];
  const find = getLeadingFind(told);
  if (find) return [[{ text: `you come upon ${find.name}` }], [{ text: find.sight }], sky];
  const isNewTown = !hasFew && (scene.settlement ? !scene.settlement.outskirts : scene.steps?.population);
  const isSameLand = !scene.steps?.elevation && !telling.news.includes('cover') && !isNewTown && !told.place;
  const skyLeads = !telling.occasion && isSameLand && telling.news.includes('weather');
  // One stretch of open sea is like the last, so a new sky is news enough.
  if (skyLeads && scene.sea && !scene.arrival?.again) return [sky, detail, ahead];
  return skyLeads ? [sky, arrival, around, own, detail, ahead] : [arrival, around, own, sky, detail, ahead];
}

/** What is left after so many of `CUTS`. */
function keepClauses(clauses: readonly Clause[], cuts: number): string[] {
  return clauses.flatMap(({ text, cut }) => (text && (!cut || CUTS.indexOf(cut) >= cuts) ? text : []));
}

/** Two clauses share a sentence, unless one is already in two halves. */
function joinClauses([first, second, ...rest]: string[]): string[] {
  if (first === undefined || second === undefined) return first ? [first] : [];
  if (`${first}${second}`.includes(',')) return [first, ...joinClauses([second, ...rest])];
  return [`${first}, and ${second}`, ...joinClauses(rest)];
}

function writeOut(sentences: string[][], opening: string | undefined): string {
  return sentences
    .flatMap(joinClauses)
    .map((text, index) => capitalised(index === 0 && opening ? `${opening}, ${text}` : text))
    .map((text) => (/[.!?]["”’]?$/.test(text) ? text : `${text}.`))
    .join(' ');
}

/** Only a long name, a find, or a long row of a player's table takes it past `LONGEST_NARRATION`. */
export function narrate(outlook: Outlook): string {
  const told = { ...outlook, telling: outlook.telling ?? inferTelling(outlook.scene) };
  const { scene, telling } = told;
  // The seed lasts as long as the ground does, so the cards tell one morning there from the next.
  const die = seededDie(scene.seed, `words${scene.hand?.map(({ rank }) => rank) ?? ''}`);
  const say: Say = (wordings, subject = '') => pickFrom(wordings.split('|'), die).split('@').join(subject);
  const drafts = Array.from({ length: TRIES }, () => {
    const { opening, clause } = tellTime(told, say);
    return { opening, sentences: tellAll(told, clause, say) };
  });
  let words = '';
  for (let cuts = 0; cuts <= CUTS.length; cuts++) {
    for (const { opening, sentences } of drafts) {
      const kept = sentences.map((clauses) => keepClauses(clauses, cuts));
      const isList = telling.occasion !== 'look' && kept.flat().length > MOST_CLAUSES;
      if (cuts < CUTS.length && (isList || kept.join('').length > LONGEST_NARRATION)) continue;
      words = writeOut(kept, keepClauses([opening], cuts)[0]);
      if (words.length <= LONGEST_NARRATION) return words;
    }
  }
  return words;
}

/** The source's morning and evening wind, where the scene has such ground. It is advice, and moves no marker. */
export function localWind({ scene: { markers, water }, rules, time }: Outlook): string | undefined {
  const byShore = amountOf(water, 'lake') > 0;
  const steep = markers.elevation < PLAIN || markers.elevation >= LOW_MOUNTAINS;
  if (rules.windOff || !(byShore || steep) || time === 'midday' || time === 'night') return undefined;
  const [from, to] = byShore ? ['land', 'water'] : ['mountain', 'valley'];
  if (time === 'evening') return `Evening wind: ${to} to ${from}.`;
  return `Morning wind: ${from} to ${to}.${time ? '' : ' Evening: the reverse.'}`;
}
