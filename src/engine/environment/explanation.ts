// The "Why?" of a scene: for each part, the cause that was recorded when it was set.
import { FULL_DECK, type Rank, rankLabel } from '../chance/deck';
import { clamp } from '../numbers';
import type { Roll } from '../tables/roller';
import { rangeLabel } from '../tables/table';
import { TERRAIN_TABLES } from '../terrain/terrain';
import { capitalised, counted } from '../words';
import { type Cause, type Causes, type DrawRecord, STARTING_CAUSES } from './causes';
import { forecast } from './forecast';
import type { HouseRules } from './house-rules';
import { moveOf } from './moves';
import type { Ground, Scene } from './scene';
import { STEER_RULES, steerOf } from './steering';
import {
  compassLabel,
  has,
  LAST_POSITION,
  type MainTracker,
  positionLabel,
  pushOf,
  START,
  TRACKER_RULES,
  TRACKERS,
  type Tracker,
  towards,
} from './trackers';
import { BODY_OF_RANK, waterLabel } from './water';

type Reason = Omit<Roll, 'stream' | 'label'>;

const CAUSE_SENTENCES: Record<Cause, string> = {
  start: 'Every campaign starts with this.',
  hand: 'Set by hand.',
  lock: 'Locked when the cards were drawn, a house rule.',
  stay: 'The party stayed here, so the cards moved only the sky.',
  off: 'It was switched off when the cards were drawn.',
  return: 'As it was when the party left this site.',
  map: 'The land was already on the journey’s map, so the corrected cards moved only the sky.',
  prepared: 'This hex was prepared before the party came, which outranks the cards.',
  sea: 'The hex is open sea, so the cards moved only the sky.',
  followed: 'Steered to Follow the water, and the cards brought none of their own.',
  country: 'By the campaign’s Country.',
  mapping: 'By the campaign’s own mapping.',
  forest: 'By our Forests rule.',
  landform: 'By the landform’s forest.',
  dice: 'The app threw a d100.',
  'real-dice': 'You threw a d100.',
  link: 'The link gives this.',
  'house-rule': 'A house rule decided it, not the cards.',
  unknown: 'This scene holds no record of what set it.',
};

function mainRule(tracker: MainTracker, { tens, ones, gentle, frontier, travelWeather }: DrawRecord): string {
  const { quality } = TRACKER_RULES[tracker];
  const kindOf = (rank: Rank): string => (has(quality, rank) ? quality.name : quality.opposite);
  if (tracker === 'weather' && travelWeather)
    return `${rankLabel(tens)} is ${kindOf(tens)}, by our Travel weather rule`;
  const cards =
    kindOf(tens) === kindOf(ones)
      ? `${rankLabel(tens)} and ${rankLabel(ones)} are both ${kindOf(tens)}`
      : `${rankLabel(tens)} is ${kindOf(tens)} and ${rankLabel(ones)} is ${kindOf(ones)}`;
  if (tracker === 'population' && frontier) return `${cards}, by our Frontier rule`;
  return gentle ? `${cards}, at our Gentle pace` : cards;
}

function windRule({ tens }: DrawRecord, called: number): string {
  const push = pushOf('wind', tens);
  if (push === 0) return `${tens} is not a square or a cube`;
  if (called === 0) return 'At our Gentle pace a rising wind needs a high Ones card too';
  return `${rankLabel(tens)} is a ${push > 0 ? 'high' : 'low'} square or cube`;
}

/** "6 and 9 are both high: 2 steps towards High Mountains". */
function moveInWords(tracker: Tracker | 'direction', draw: DrawRecord): string {
  const { tens, ones, from } = draw;
  if (tracker === 'direction') {
    const turn = `${counted(Math.abs(tens - ones), 'point')} ${tens > ones ? 'clockwise' : 'anticlockwise'}`;
    return `${tens} minus ${ones}: ${tens === ones ? 'no turn' : turn}`;
  }
  const { called } = moveOf(tracker, from[tracker], tens, ones, draw);
  const cards = tracker === 'wind' ? windRule(draw, called) : mainRule(tracker, draw);
  if (called === 0) return `${cards}: no move`;
  const steer = steerOf(tracker, draw.steers);
  const way = `${towards(tracker, called)}${steer ? `, steered ${STEER_RULES[steer].label}` : ''}`;
  return `${cards}: ${counted(Math.abs(called), 'step')} ${way}`;
}

function markerLabel(marker: Tracker | 'direction', value: number): string {
  return marker === 'direction' ? compassLabel(value) : positionLabel(marker, value);
}

/** Why a marker is not where the cards called for, if it is not. */
function endingOfMove(tracker: Tracker, draw: DrawRecord): string {
  const start = (tracker === 'elevation' && draw.landform?.height) || draw.from[tracker];
  const { called, taken, to } = moveOf(tracker, draw.from[tracker], draw.tens, draw.ones, draw);
  if (to === start + called) return '';
  if (to !== draw.from[tracker] + taken) return ', wrapping round';
  if (to === clamp(start + called, 1, LAST_POSITION)) return ', stopping at the end';
  return tracker === 'weather'
    ? ', then clearing by one overnight'
    : ', held within two of the hexes beside it';
}

function moveReason(marker: Tracker | 'direction', scene: Scene, draw: DrawRecord): Reason {
  const height = marker === 'elevation' ? draw.landform?.height : undefined;
  const [from, to] = [height ?? draw.from[marker], scene.markers[marker]];
  const result = (from === to ? [to] : [from, to]).map((value) => markerLabel(marker, value)).join(' → ');
  const move = [
    // A return keeps the sky but puts the cards away.
    !scene.hand && 'From the last draw.',
    height && `The landform here is ${markerLabel(marker, height)}.`,
    moveInWords(marker, draw),
  ]
    .filter(Boolean)
    .join(' ');
  if (marker === 'direction') return { result, rule: `${move}.` };
  const chance = forecast({ ...scene, markers: draw.from }, draw, FULL_DECK)[marker][to - 1];
  return { result, rule: `${move}${endingOfMove(marker, draw)}.`, chance };
}

function markerReason(marker: Tracker | 'direction', scene: Scene, causes: Causes): Reason {
  const { draw, [marker]: cause } = causes;
  if (draw && !cause) return moveReason(marker, scene, draw);
  const result = marker === 'elevation' && scene.sea ? 'Sea' : markerLabel(marker, scene.markers[marker]);
  if (cause !== 'link' || !scene.hand) return { result, rule: CAUSE_SENTENCES[cause ?? 'unknown'] };
  const asWritten = moveInWords(marker, { tens: scene.hand[0].rank, ones: scene.hand[1].rank, from: START });
  return { result, rule: `${CAUSE_SENTENCES.link} By the rules as written, ${asWritten}.` };
}

/** Following the water makes it likelier, so a draw that holds no record of what was followed has no chance to give. */
function findWaterChance(scene: Scene, draw: DrawRecord | undefined): Pick<Reason, 'chance'> {
  const { steers, following } = draw ?? {};
  if (steers?.includes('water') && !following) return {};
  const before = { ...scene, hiddenWater: undefined, water: following ?? 'none' };
  return { chance: forecast(before, { steers }, FULL_DECK).water[scene.water] };
}

function waterReason(scene: Scene, { water: cause, draw }: Causes): Reason {
  const result = waterLabel(scene.water);
  if (cause === 'followed' && draw)
    return { result, rule: CAUSE_SENTENCES.followed, ...findWaterChance(scene, draw) };
  if (cause || !scene.hand) return { result, rule: CAUSE_SENTENCES[cause ?? 'unknown'] };
  const [{ rank: tens }, { rank: ones }] = scene.hand;
  const added = BODY_OF_RANK[ones] ? `, and a Ones ${ones} adds a ${BODY_OF_RANK[ones]}` : '';
  return {
    result,
    rule: BODY_OF_RANK[tens]
      ? `A Tens ${tens} brings a ${BODY_OF_RANK[tens]}${added}.`
      : 'The Tens card is not a 3, 6 or 9.',
    ...findWaterChance(scene, draw),
  };
}

function tableRule({ markers }: Scene, ground: Ground, cause: Cause | undefined): string {
  const table = `the ${TERRAIN_TABLES[ground.terrain].name} table`;
  const selects = `${positionLabel('elevation', markers.elevation)} selects ${table}`;
  if (!cause) return selects;
  if (cause === 'country') return `In the Country then chosen, ${selects}`;
  if (cause === 'mapping') return `By the campaign’s own mapping, ${selects}`;
  if (cause === 'forest') return `The die of our Forests rule selects ${table}`;
  if (cause === 'landform') return `The landform’s forest selects ${table}`;
  if (cause === 'prepared') return `${capitalised(table)} was prepared for this hex`;
  if (cause === 'hand') return `${capitalised(table)} was chosen by hand`;
  return `${capitalised(table)} ${cause === 'link' ? 'is given by the link' : 'was kept from before'}`;
}

function numberRule({ number }: Ground, cause: Cause | undefined): string {
  if (!cause) return `the cards spell ${number}`;
  if (cause === 'dice') return `a d100 gave ${number}`;
  if (cause === 'real-dice') return `your d100 gave ${number}`;
  return `the number ${number} ${cause === 'link' ? 'is given by the link' : 'was kept from before'}`;
}

function groundReason(scene: Scene, ground: Ground, { terrain, number }: Causes): Reason {
  if (scene.sea) return { result: ground.row.text, rule: CAUSE_SENTENCES.sea };
  const inTwoParts = `${tableRule(scene, ground, terrain)}, and ${numberRule(ground, number)}.`;
  return {
    result: ground.row.text,
    rule: terrain && terrain === number ? CAUSE_SENTENCES[terrain] : inTwoParts,
    total: ground.number,
    range: rangeLabel(ground.row),
    chance: (ground.row.max - ground.row.min + 1) / 100,
    ...ground.odds,
  };
}

/** `rules` are today's, and say which parts are shown. Chances are for a full deck. */
export function explainScene(scene: Scene, rules: HouseRules): Roll[] {
  const { ground, causes = STARTING_CAUSES } = scene;
  const markers = [...TRACKERS, 'direction' as const].filter(
    (marker) => !(rules.windOff && (marker === 'wind' || marker === 'direction')),
  );
  return [
    ...markers.map((marker) => ({
      label: marker === 'direction' ? 'Wind direction' : capitalised(marker),
      ...markerReason(marker, scene, causes),
    })),
    !rules.waterOff && { label: 'Major water', ...waterReason(scene, causes) },
    ground && {
      label: scene.sea ? 'Ground' : `Ground · ${ground.ownTable ?? TERRAIN_TABLES[ground.terrain].name}`,
      ...groundReason(scene, ground, causes),
    },
    ...(ground?.rolls ?? []),
  ].flatMap((reason) => (reason ? [{ ...reason, stream: 'deck' }] : []));
}
