// A lead in words. The source, the way, the distance, the land and the kind of place are true. The rest is hearsay.

import { leadGroup, natureOf } from '../encounter/group';
import type { Meeting } from '../encounter/meeting';
import { asSeen } from '../encounter/words';
import { type HexPosition, hexesApart, southing } from '../geometry/hex-grid';
import { compact, itemAt } from '../lists';
import type { Terrain } from '../terrain/terrain';
import { counted, withArticle } from '../words';
import type { Find } from './find';
import { tellWho } from './generate';
import { CLUES, RUMOURS, SPOKEN_PLACES, type SpokenPlace, TELLERS } from './rumour-tables';
import { PRIZES } from './secret-tables';
import { type Dealer, deal } from './written';

/** Columns of hexes are this far apart, where rows are 1. */
const COLUMN_WIDTH = Math.sqrt(3) / 2;
/** The slope at which one point of the compass gives way to the next. */
const HALF_A_POINT = Math.SQRT2 - 1;

/** The nearest of eight points: "northeast". */
export function nameBearing(from: HexPosition, to: HexPosition): string {
  const [east, south] = [(to.column - from.column) * COLUMN_WIDTH, southing(to) - southing(from)];
  const upOrDown = Math.abs(south) > Math.abs(east) * HALF_A_POINT ? (south > 0 ? 'south' : 'north') : '';
  const across = Math.abs(east) > Math.abs(south) * HALF_A_POINT ? (east > 0 ? 'east' : 'west') : '';
  return upOrDown + across;
}

const HEIGHTS = [
  ['in a deep', 'valley'],
  ['in a', 'valley'],
  ['on a', 'plain'],
  ['in', 'rolling country'],
  ['in', 'hills'],
  ['in low', 'mountains'],
  ['in high', 'mountains'],
] as const;

const COVERS: Record<Terrain, string> = {
  clear: 'grassy',
  rough: 'rough',
  wooded: 'wooded',
  marshy: 'marshy',
  mountainous: 'rocky',
};

/** "in wooded hills". */
export function describeLand(elevation: number, terrain: Terrain): string {
  const [before, land] = itemAt(HEIGHTS, elevation - 1);
  const isPlainAlready = terrain === 'mountainous' && land === 'mountains';
  return isPlainAlready ? `${before} ${land}` : `${before} ${COVERS[terrain]} ${land}`;
}

/** Where a lead comes from. */
export type LeadSource = { start: true } | { town: string } | { find: Find } | { meeting: Meeting };

export function findSpokenPlace(source: LeadSource): SpokenPlace | undefined {
  const activity = 'meeting' in source ? source.meeting.activity?.toLowerCase() : undefined;
  return SPOKEN_PLACES.find(({ phrase }) => activity?.includes(phrase.toLowerCase()));
}

export function canSpeak(meeting: Meeting): boolean {
  return natureOf(leadGroup(meeting)).traits.includes('speech');
}

/** What the words of a meeting have already settled about the place that they speak of. */
export function readSpokenSecret(source: LeadSource): Find['secret'] {
  const { goingOn, prize, isHome } = findSpokenPlace(source) ?? {};
  return {
    ...compact({ goingOn, prize }),
    ...(isHome && 'meeting' in source && tellWho(source.meeting.groups)),
  };
}

/** The words before the name of the place. They name no hidden find, and a false patrol is a patrol. */
function tellSource(source: LeadSource, dealer: Dealer): string {
  if ('start' in source) return 'The party sets out with word of';
  if ('town' in source) return `${deal(TELLERS, 'lead:source', [], dealer).text} in ${source.town} tells of`;
  if ('find' in source) return deal(CLUES, 'lead:source', [], dealer).text;
  const { label } = asSeen(leadGroup(source.meeting));
  const usual = canSpeak(source.meeting)
    ? `From the ${label} comes word of`
    : `The ${label} can be traced back to`;
  return findSpokenPlace(source)?.source ?? usual;
}

/** Our prizes are named by their first words. A player's own is not quoted, since it may give all away. */
function namePrize(prize: string | undefined): string | undefined {
  const name = PRIZES.rows.some(({ text }) => text === prize) ? prize?.split(/[,.]/)[0] : undefined;
  return name && name.charAt(0).toLowerCase() + name.slice(1);
}

const HEARSAY = [
  'There is talk of #.',
  'It is said to hide #.',
  'Some speak of #.',
  'The tales all mention #.',
];

/** What is said of a find: a rumour, and a prize that is the real one 4 times in 6. */
export function tellHearsay({ secret }: Find, dealer: Dealer): string {
  const roller = dealer.roller.on('lead:hearsay');
  const rumour = deal(RUMOURS, 'lead:hearsay', [], dealer).text;
  const real = namePrize(secret.prize);
  if (!real) return rumour;
  const isTrue = roller.check('The talk of a prize', {
    dice: 'd6',
    min: 1,
    max: 4,
    pass: 'True',
    fail: 'False',
  });
  // A false one is dealt, so that it is no prize that the party has won or heard of.
  const told = isTrue ? real : namePrize(deal(PRIZES, 'lead:hearsay', [], dealer).text);
  return `${itemAt(HEARSAY, roller.die(HEARSAY.length) - 1).replace('#', told ?? real)} ${rumour}`;
}

export interface LeadPlace extends HexPosition {
  name: string;
  kind: string;
  elevation: number;
  terrain: Terrain;
}

/** "A barber in Larkdale tells of Owl Tower, a watchtower 18 miles (3 hexes) to the north, in wooded hills." */
export function tellWay(
  source: LeadSource,
  from: HexPosition,
  place: LeadPlace,
  milesPerHex: number,
  dealer: Dealer,
): string {
  const hexes = hexesApart(from, place);
  const distance = `${Math.round(hexes * milesPerHex)} miles (${counted(hexes, 'hex', 'hexes')})`;
  const where = `${distance} to the ${nameBearing(from, place)}, ${describeLand(place.elevation, place.terrain)}`;
  return `${tellSource(source, dealer)} ${place.name}, ${withArticle(place.kind)} ${where}.`;
}
