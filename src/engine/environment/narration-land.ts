// The clauses that tell of a scene's land: how the party came, who lives there, the water, the ground and the view.

import { itemAt } from '../lists';
import { featureOfRow } from '../terrain/terrain';
import * as phrases from './narration-phrases';
import { isShore, type Outlook, type Scene, type Telling } from './scene';
import { COMPASS, compassName, LAST_POSITION, VILLAGE } from './trackers';
import { amountOf } from './water';

/** Picks one of the wordings, and puts `subject` in the place of its `@`. */
export type Say = (wordings: string, subject?: string) => string;

export type Told = Outlook & { telling: Telling };

type Going = keyof typeof phrases.GOINGS;

/** A player may have given a land a name that has its own article. */
function nameLand(name: string | undefined): string | undefined {
  return name && (/^the\s/i.test(name) ? name : `the ${name}`);
}

function findGoing({ markers, steps, highland }: Scene): Going {
  if (!steps?.elevation) return 'level';
  if (highland) return 'over';
  // A step down that wraps round from the valleys to the mountains is a climb.
  return steps.elevation > 0 || markers.elevation - steps.elevation > LAST_POSITION ? 'up' : 'down';
}

/** "in the hills", or "in the Grey Peaks". */
function sayWhere({ markers, highland, lands }: Scene, say: Say): string {
  const range = nameLand(lands?.range);
  if (range) return `in ${range}`;
  return say(
    (highland && phrases.HIGHLANDS[markers.elevation - 1]) || itemAt(phrases.LANDS, markers.elevation - 1),
  );
}

/** "in the hills" becomes "into the hills", or "through the hills" on the level. */
function leadInto(where: string, going: Going): string {
  return going === 'level'
    ? where.replace(/^in/, 'through').replace(/^on/, 'across').replace(' a ', ' the ')
    : where.replace(' ', 'to ');
}

/** "the village of Ashby", or "a small town". A player's name for a settlement outranks its own. */
function saySettlement({ scene: { markers, settlement }, place }: Told, say: Say): string | undefined {
  const kinds = phrases.SETTLEMENTS[markers.population - 1];
  if (!kinds || settlement?.outskirts) return undefined;
  return settlement ? `the ${say(kinds)} of ${place ?? settlement.name}` : `a ${say(kinds)}`;
}

/** A named settlement, or any town that is not part of a named place, is what the party has come to. */
function isSettlementTheGoal({ scene: { settlement, markers }, place }: Told): boolean {
  return settlement ? !settlement.outskirts : !place && markers.population < VILLAGE;
}

/** What the party has come to, if that is more than a stretch of land. */
function sayGoal(told: Told, say: Say): string | undefined {
  return isSettlementTheGoal(told) ? saySettlement(told, say) : (told.place ?? told.scene.find?.name);
}

function isKnown({ arrival }: Scene, { occasion }: Telling): boolean {
  return occasion === 'back' || (!occasion && Boolean(arrival?.again));
}

function saySailing({ scene, telling }: Told, say: Say): string {
  const sea = nameLand(scene.lands?.sea) ?? 'the open sea';
  if (isKnown(scene, telling)) return `you are back on ${sea}, in waters that you have sailed before`;
  if (telling.occasion) return `you are afloat on ${sea}`;
  return say(phrases.SAILING[telling.news.includes('cover') ? 'out' : 'on'], sea);
}

/** A move over land to nowhere in particular. */
function sayCrossing({ scene, telling }: Told, say: Say): string {
  const { markers, highland, ground, lands, arrival, road } = scene;
  const going = findGoing(scene);
  const byRoad = road && arrival?.byRoad;
  const [verb, where] = [say(phrases.GOINGS[going][byRoad ? 1 : 0]), sayWhere(scene, say)];
  const isInSameRange = lands?.range && arrival && !arrival.entered?.includes('range');
  const into = leadInto(where, isInSameRange ? 'level' : going);
  const isNewCover = telling.news.includes('cover');
  if (ground?.terrain === 'wooded') {
    const forest = nameLand(lands?.forest);
    if (going !== 'level' && !forest && !highland && !lands?.range)
      return `${verb} ${leadInto(say(itemAt(phrases.WOODED_LANDS, markers.elevation - 1)), going)}`;
    if (going !== 'level')
      return `${verb} through ${forest ?? 'forest'}${arrival?.again || isInSameRange ? '' : ` ${into}`}`;
    if (byRoad) return `${verb} ${isNewCover ? 'into' : 'through'} ${forest ?? 'the forest'}`;
    return say(
      phrases.WOODS[isNewCover ? 'into' : 'level'],
      forest ?? (isNewCover ? 'a forest' : 'the forest'),
    );
  }
  if (isNewCover && !arrival?.again) return `${say(phrases.WOODS.out)}, and ${verb} ${into}`;
  const isPlain = !byRoad && !highland && !lands?.range && !arrival?.again;
  const crossing = isPlain && itemAt(phrases.CROSSINGS, markers.elevation - 1)[going];
  return crossing && say('own|own|any') === 'own' ? say(crossing) : `${verb} ${into}`;
}

/** Where the party is, and how it came. */
export function sayArrival(told: Told, say: Say): string {
  const { scene, telling } = told;
  if (scene.sea) return saySailing(told, say);
  const goal = sayGoal(told, say);
  const where = sayWhere(scene, say);
  const byRoad = scene.road && scene.arrival?.byRoad;
  if (isKnown(scene, telling)) {
    if (goal)
      return `${byRoad && !telling.occasion ? 'the road brings you back to' : 'you are back at'} ${goal}`;
    const isWalked = !telling.occasion && !scene.arrival?.fromSea;
    return isWalked
      ? `${sayCrossing(told, say)}, ${say(phrases.KNOWN)}`
      : `you are back ${where}, where you have been before`;
  }
  if (telling.occasion) {
    const cover =
      scene.ground?.terrain === 'wooded' ? `in ${nameLand(scene.lands?.forest) ?? 'forest'}, ` : '';
    return `you are ${goal ? `at ${goal}, ` : cover}${where}`;
  }
  if (scene.arrival?.fromSea) return `you come ashore ${goal ? `at ${goal}` : where}`;
  if (!goal) return sayCrossing(told, say);
  const going = findGoing(scene);
  const verb = say(phrases.GOINGS[going][byRoad ? 1 : 0]);
  if (isSettlementTheGoal(told) && say('seen|reached') === 'seen')
    return `${say(phrases.TOWN_SIGHTS, goal)}${going === 'level' && !byRoad ? '' : ` as ${verb} ${leadInto(where, going)}`}`;
  return `${verb} to ${goal}${going === 'level' ? '' : `, ${where}`}`;
}

/** Empty land is news only where the people end.  */
export function sayPeople(told: Told, say: Say): string | undefined {
  const { markers, steps, settlement, sea } = told.scene;
  if (isSettlementTheGoal(told)) return undefined;
  if (settlement) return say(phrases.PEOPLE.outskirts, settlement.name);
  const people = saySettlement(told, say);
  if (people) return say(phrases.PEOPLE[markers.population < VILLAGE ? 'town' : 'few'], people);
  if (sea) return undefined;
  if (told.telling.occasion) return say(phrases.NOBODY);
  return steps?.population ? say(phrases.NOBODY_NOW) : undefined;
}

export function sayWater({ scene, rules }: Told, say: Say): string | undefined {
  const { water, lands, riverInHex, sea, coast } = scene;
  if (sea) return undefined;
  if (isShore(scene, rules) && (!coast || water === 'none'))
    return say(phrases.COAST, nameLand(lands?.sea) ?? 'the sea');
  if (water === 'none')
    return riverInHex ? say(phrases.FAR_RIVER, nameLand(lands?.river) ?? 'a river') : undefined;
  const [noun, wordings] = phrases.WATERSIDES[water];
  const name = amountOf(water, 'river') ? lands?.river : amountOf(water, 'lake') ? lands?.lake : undefined;
  return say(wordings, nameLand(name) ?? noun);
}

/** A road that the party did not come by. */
export function sayRoad(
  { scene: { road, arrival, settlement }, telling }: Told,
  say: Say,
): string | undefined {
  const isTold = settlement || (arrival?.byRoad && !telling.occasion);
  return road && !isTold ? say(phrases.ROAD) : undefined;
}

/** A town has its streets in place of the ground, and featureless ground is not worth a word. */
export function sayGround(
  { scene: { ground, water, markers, settlement, sea }, telling }: Told,
  say: Say,
): string | undefined {
  const feature = ground && featureOfRow({ text: ground.row.text });
  if (!feature || sea || (markers.population <= VILLAGE && !settlement?.outskirts)) return undefined;
  const turnsWet = ground.terrain === 'marshy' && !telling.occasion && !amountOf(water, 'marsh');
  const wordings =
    turnsWet && telling.news.includes('ground') ? phrases.WET_GROUND : phrases.GROUNDS[feature];
  return wordings && say(wordings);
}

/** A row in a player's own words may not fit into a sentence. */
export function sayOwnGround({ ground, sea }: Scene): string | undefined {
  return ground && !sea && !featureOfRow({ text: ground.row.text }) ? `ahead: ${ground.row.text}` : undefined;
}

export function sayAhead({ ahead, coast }: Scene, say: Say): string | undefined {
  if (!ahead || (coast && ahead.kind === 'sea')) return undefined;
  const way = `${ahead.hexes > 1 ? 'far ' : ''}to the ${compassName(COMPASS.indexOf(ahead.way))}`;
  return say(
    `${way} you can see @|you can make out @ ${way}`,
    nameLand(ahead.name) ?? phrases.AHEAD[ahead.kind],
  );
}
