// The scene in a few sentences, to be read aloud. Its seed picks the wordings, so it always reads the same.
import { type Die, pickFrom, seededDie } from '../chance/dice';
import { itemAt } from '../lists';
import { featureOfRow } from '../terrain/terrain';
import { capitalised } from '../words';
import type { Cause } from './causes';
import { degreesLabel, isFreezing } from './climate';
import { compassName } from './compass';
import * as phrases from './narration-phrases';
import type { Outlook, Scene } from './scene';
import { LAST_POSITION, positionLabel } from './trackers';
import { amountOf } from './water';

/** In characters: what Draw has room for on a small phone, with the keypad open. */
export const LONGEST_NARRATION = 190;

/** How many sets of wordings are tried for one that fits, before something is left out. */
const TRIES = 16;

/** What a crowded scene leaves out, in turn. The picture has the ground as its caption, and a compass. */
const CUTS = [[], ['ground'], ['ground', 'wind']] as const;
type Cuts = readonly ('ground' | 'wind')[];

const VALLEY = 2;
const PLAIN = 3;
const VILLAGE = 4;
const LOW_MOUNTAINS = 6;
const HIGH_WIND = 5;

/** With one of these behind its elevation, the party has not just walked into the scene. */
const STANDING_STILL: (Cause | undefined)[] = ['stay', 'hand'];

/** Picks one of the wordings, and puts `subject` in the place of its `@`. */
type Say = (wordings: string, subject?: string) => string;

function moveOf({ markers, steps, highland, causes }: Scene): keyof typeof phrases.MOVES {
  if (!steps || STANDING_STILL.includes(causes?.elevation)) return 'none';
  if (!steps.elevation) return 'level';
  if (highland) return 'over';
  // A step down that wraps round from the valleys to the mountains is a climb.
  return steps.elevation > 0 || markers.elevation - steps.elevation > LAST_POSITION ? 'up' : 'down';
}

function landClause({ scene, place }: Outlook, say: Say): string {
  const { markers, highland, ground, settlement } = scene;
  const move = moveOf(scene);
  const still = move === 'none';
  const land = say(
    (highland && phrases.HIGHLANDS[markers.elevation - 1]) || itemAt(phrases.LANDS, markers.elevation - 1),
  );
  const going =
    scene.road || settlement?.outskirts
      ? say(
          phrases.MOVES[move]
            .split('|')
            .filter((each) => each.includes('@'))
            .join('|'),
          'road',
        )
      : say(phrases.MOVES[move], say(phrases.PATHS));
  const namedLater = place === settlement?.name && markers.population < LAST_POSITION;
  if (place && !namedLater) return `${going} ${still ? 'at' : 'to'} ${place}, ${land}`;
  const cover = ground?.terrain === 'wooded' ? phrases.FOREST[move] : '';
  if (still || (move === 'level' && cover)) return `${going}${cover} ${land}`;
  if (move === 'level') return `${going} ${land.replace(/^in/, 'through').replace(/^on/, 'across')}`;
  return `${going}${cover} ${land.replace(' ', 'to ')}`;
}

function peoplePhrase({ markers, settlement }: Scene, say: Say): string | undefined {
  const kinds = phrases.SETTLEMENTS[markers.population - 1];
  if (!kinds) return undefined;
  if (settlement?.outskirts) return say(phrases.OUTSKIRTS, settlement.name);
  return settlement ? `the ${say(kinds)} of ${settlement.name}` : `a ${say(kinds)}`;
}

function waterClause(
  { markers, water, highland }: Scene,
  people: string | undefined,
  say: Say,
): string | undefined {
  if (water === 'none') return undefined;
  const isSea = water === 'large-lake' && markers.elevation <= PLAIN && !highland;
  return say(phrases.WATERSIDES[isSea ? 'sea' : water], people ?? 'you');
}

/** The people and the water share a clause where there are both. */
function peopleAndWater(scene: Scene, say: Say): (string | undefined)[] {
  const { markers, steps, settlement } = scene;
  const people = peoplePhrase(scene, say);
  const water = waterClause(scene, people, say);
  if (!people) return [say(steps?.population ? phrases.NOBODY_NOW : phrases.NOBODY), water];
  const size = markers.population < VILLAGE ? 'town' : 'village';
  return [water ?? say(phrases.SIGHTS[settlement?.outskirts ? 'farms' : size], people)];
}

/** A sentence for each clause, but the last two share one. */
function paired(clauses: string[]): string[] {
  return [...clauses.slice(0, -2), clauses.slice(-2).join(', and ')];
}

function surroundingSentences(scene: Scene, say: Say, cuts: Cuts): string[] {
  const { ground, water, riverInHex } = scene;
  const feature = ground && featureOfRow({ text: ground.row.text });
  const clauses = [
    ...peopleAndWater(scene, say),
    riverInHex && !amountOf(water, 'river') && say(phrases.FAR_RIVER),
    feature && !cuts.includes('ground') && say(phrases.GROUNDS[feature]),
  ].filter((clause) => typeof clause === 'string');
  // A row in a player's own words may not fit into a sentence.
  return [...paired(clauses), ...(ground && !feature ? [`ahead: ${ground.row.text}`] : [])];
}

function skyClause({ scene: { markers, steps }, rules, time }: Outlook, say: Say): string {
  const [steady, worse, better] = itemAt(phrases.SKIES, markers.weather - 1);
  const change = steps?.weather ?? 0;
  const swaps = {
    ...(isFreezing(markers.temperature, rules.climate) && phrases.FROZEN),
    ...(time === 'night' && phrases.AT_NIGHT),
  };
  return say((change > 0 && worse) || (change < 0 && better) || steady).replace(
    /\w+/g,
    (word) => swaps[word] ?? word,
  );
}

/** With a climate the tracker is relative, and Very Cold may be 22 degrees: so the figure stands alone. */
function warmthClause({ scene: { markers, steps }, rules: { climate } }: Outlook, say: Say): string {
  const change = steps?.temperature ?? 0;
  if (climate) {
    const verb = change > 0 ? 'warms' : 'cools';
    return `${change ? `the air ${verb} to` : 'it is'} ${degreesLabel(markers.temperature, climate)}`;
  }
  const [name, steady] = itemAt(phrases.WARMTHS, markers.temperature - 1);
  return say(change ? 'it turns @|the air grows @' : `it is @|${steady}`, name);
}

function windClause({ markers: { wind, direction }, steps }: Scene, say: Say): string {
  const change = steps?.wind ?? 0;
  if (wind === 1) return say(change ? phrases.CALM_NOW : phrases.CALM);
  const name = `a ${positionLabel('wind', wind).toLowerCase()}`;
  const point = compassName(direction);
  const verb = say(change > 0 ? 'gets up|rises' : itemAt(phrases.BLOWS, wind - 2));
  const clause = change < 0 && wind < HIGH_WIND ? 'the wind drops to @' : `@ ${verb}`;
  const long = `${say(clause, name)} from the ${point}`;
  // "A stiff north breeze". A gale or a hurricane has no adjective for the point to follow.
  return wind > HIGH_WIND ? long : say(`${long}|${clause}`, name.replace(/\w+$/, `${point} $&`));
}

/**
 * Either the land or the sky opens, and the sky always does if it alone has changed.
 * The time of day goes with the first sentence or with the air.
 */
function compose(outlook: Outlook, die: Die, cuts: Cuts): string {
  const { scene, rules, time } = outlook;
  const say: Say = (wordings, subject = '') => pickFrom(wordings.split('|'), die).split('@').join(subject);
  const [land, sky] = [landClause(outlook, say), skyClause(outlook, say)];
  const air = [
    warmthClause(outlook, say),
    ...(rules.windOff || cuts.includes('wind') ? [] : [windClause(scene, say)]),
  ];
  const still = moveOf(scene) === 'none';
  const skyOpens = (still && scene.steps?.weather) || say('sky|land') === 'sky';
  const skyFirst = still ? [sky, land] : [`${sky} as ${land}`];
  const first = [...(skyOpens ? skyFirst : [land]), ...surroundingSentences(scene, say, cuts)];
  const last = paired(skyOpens ? air : [sky, ...air]);
  if (time) {
    const timed = say('first|last|last|last') === 'first' ? first : last;
    timed[0] = `${say(phrases.TIMES[time])}, ${timed[0]}`;
  }
  return [...first, ...last]
    .map((sentence) => capitalised(sentence) + (/[.!?]$/.test(sentence) ? '' : '.'))
    .join(' ');
}

/** Only a long name, or a long row of a player's table, takes it past `LONGEST_NARRATION`. */
export function narrate(outlook: Outlook): string {
  const die = seededDie(outlook.scene.seed, 'words');
  for (const cuts of CUTS) {
    for (let tried = 0; tried < TRIES; tried++) {
      const text = compose(outlook, die, cuts);
      if (text.length <= LONGEST_NARRATION) return text;
    }
  }
  // The first wording of each part is its plainest.
  return compose(outlook, () => 1, ['ground', 'wind']);
}

/** The source's morning and evening wind, where the scene has such ground. It is advice, and moves no marker. */
export function localWind({ scene: { markers, water }, rules, time }: Outlook): string | undefined {
  const byShore = amountOf(water, 'lake') > 0;
  const steep = markers.elevation <= VALLEY || markers.elevation >= LOW_MOUNTAINS;
  if (rules.windOff || !(byShore || steep) || time === 'midday' || time === 'night') return undefined;
  const [from, to] = byShore ? ['land', 'water'] : ['mountain', 'valley'];
  if (time === 'evening') return `Evening wind: ${to} to ${from}.`;
  return `Morning wind: ${from} to ${to}.${time ? '' : ' Evening: the reverse.'}`;
}
