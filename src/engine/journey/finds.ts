// Finds and settlements' details on the map: what a new hex holds, and what rolling one needs of the campaign.
import { type Context, contextWith, type Need, type Query, type Write } from '../campaign/command';
import type { Hand } from '../chance/deck';
import { seededDice } from '../chance/dice';
import { whereabouts } from '../encounter/whereabouts';
import { groundAt } from '../environment/draw';
import type { HouseRules } from '../environment/house-rules';
import { LAST_POSITION } from '../environment/trackers';
import type { FindPart, Town, TownPart } from '../finds/find';
import { type FindLand, type FindPlace, generateFind, generateTown } from '../finds/generate';
import type { Dealer } from '../finds/written';
import { type HexPosition, positionOf } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { createRoller, type Roll, type Roller } from '../tables/roller';
import { BUILT_IN_ONLY } from '../tables/table';
import type { Hex } from './hex';
import { journeyAt } from './hex-site';
import type { PreparedHex } from './prepared';
import type { StoredMap } from './stored-map';

/** The id of the one record that says which rows have been dealt. */
const DEALT = 'finds';

export interface CampaignDealer extends Dealer {
  /** Keeps what has been dealt, and the rolls for this hex's Why? in place of those that they overtake. */
  writes(position: HexPosition, earlier?: readonly Roll[]): Write<'dealt' | 'rolled'>[];
}

/** `before` is what has been dealt, if the same command has dealt already. */
export function createDealer(
  { seed, tables, record }: Context,
  before = record('dealt', DEALT)?.tables,
): CampaignDealer {
  const roller = createRoller(seededDice(seed));
  const dealt = { ...before };
  return {
    roller,
    tables,
    dealt,
    writes(position, earlier = []) {
      const kept = earlier.filter(({ stream }) => !roller.rolls.some((roll) => roll.stream === stream));
      return [
        { collection: 'dealt', id: DEALT, value: { tables: dealt } },
        { collection: 'rolled', id: hexId(position), value: { rolls: [...kept, ...roller.rolls] } },
      ];
    },
  };
}

/** What rolling a find or a settlement's details reads, besides the map and the region. */
export function findNeeds(position: HexPosition): Need[] {
  return [({ record }) => record('dealt', DEALT), (context) => readRolls(position, context)];
}

export function readRolls(position: HexPosition, { record }: Context): Roll[] {
  return record('rolled', hexId(position))?.rolls ?? [];
}

/** The rolls that made one part of a hex's find or settlement, or its lead. */
export function readPartRolls(position: HexPosition, part: FindPart | TownPart | 'lead'): Query<Roll[]> {
  return (context) => readRolls(position, context).filter(({ stream }) => stream.split(':').includes(part));
}

export function isDesert({ climate }: HouseRules): boolean {
  return climate?.zone === 'desert';
}

/** It leaves out a river that the cards did not bring, so that details from a seed stay the same if a hex gains one. */
export function readFindLand({ ground, water, population }: Hex, rules: HouseRules): FindLand {
  return { terrain: ground.terrain, water, population, isDesert: isDesert(rules) };
}

/** Adds the encounter table of the region that the party would be in there. Land with no people yet counts as wild. */
export function locateFind(
  position: HexPosition,
  land: FindLand,
  map: StoredMap,
  context: Context,
): FindPlace {
  const { scene, site, journey } = context.state;
  const { terrain, population = LAST_POSITION } = land;
  const known = map.known(position);
  const hex = positionOf(position);
  const there = contextWith(
    {
      site: { ...site, hex },
      journey: journey && {
        ...(known ? journeyAt(journey, known, map) : { ...journey, nearCity: false }),
        hex,
        paused: false,
      },
      scene: {
        seed: scene.seed,
        water: 'none',
        markers: { ...scene.markers, population },
        ground: groundAt(terrain, 1, BUILT_IN_ONLY),
      },
    },
    context,
  );
  const { setting, region, ofScene } = whereabouts(there);
  return {
    ...land,
    encounters: { ...setting, horde: false, region: region.id === 'waterborne' ? ofScene : region },
  };
}

/** A settlement's details. One that was founded without them gets them from its seed, once Finds is on. */
export function detailTown(hex: Hex, rules: HouseRules): Town | undefined {
  if (hex.settlement === undefined) return undefined;
  if (hex.town || !rules.finds) return hex.town;
  const dealer = { roller: createRoller(seededDice(hex.seed)), tables: BUILT_IN_ONLY, dealt: {} };
  return generateTown(readFindLand(hex, rules), dealer);
}

/** Gives a settlement that has just been founded its details. */
export function furnishTown(
  map: StoredMap,
  position: HexPosition,
  context: Context,
  given?: CampaignDealer,
): Write<'dealt' | 'rolled'>[] {
  const hex = map.at(position);
  if (!context.state.rules.finds || hex.settlement === undefined || hex.town) return [];
  const dealer = given ?? createDealer(context);
  map.change(position, { town: generateTown(readFindLand(hex, context.state.rules), dealer) });
  return dealer.writes(position, readRolls(position, context));
}

/** Gives a hex that has just been entered what was prepared there, or else what its cards find. It closes any lead to it. */
export function furnishHex(
  map: StoredMap,
  position: HexPosition,
  { hand, prepared }: { hand: Hand; prepared?: PreparedHex },
  roller: Roller,
  context: Context,
): Write<'dealt' | 'rolled' | 'lead'>[] {
  const { rules } = context.state;
  const hex = map.at(position);
  const isTown = hex.settlement !== undefined;
  const closed: Write<'lead'>[] = context.record('lead', hexId(position))
    ? [{ collection: 'lead', id: hexId(position) }]
    : [];
  if (hex.sea) return closed;
  map.change(position, { find: prepared?.find, town: isTown ? prepared?.town : undefined });
  const aces = rules.finds && !prepared?.find ? hand.filter(({ rank }) => rank === 1).length : 0;
  if (aces > 0) {
    const found = aces === 2 ? 'Two Aces: a great find' : 'An Ace: a find';
    roller.on('finds').note('Finds', isTown ? 'An Ace, but a settlement is founded here' : found);
  }
  if (isTown || aces === 0) return [...closed, ...furnishTown(map, position, context)];

  const dealer = createDealer(context);
  const place = locateFind(position, readFindLand(hex, rules), map, context);
  map.change(position, {
    find: generateFind({ ...place, hasRiver: hex.river !== undefined }, dealer, { great: aces === 2 }),
  });
  return [...closed, ...dealer.writes(position)];
}
