import { itemAt } from '../lists';
import type { Terrain } from '../terrain/terrain';
import type { Climate } from './climate';
import type { Steer } from './steering';
import { TRACKERS } from './trackers';

export const LOCKABLE = [...TRACKERS, 'direction', 'ground', 'water'] as const;
export type Lockable = (typeof LOCKABLE)[number];

/** The parts that belong to a site. The rest are the sky. */
export const LAND_PARTS: readonly Lockable[] = ['population', 'elevation', 'ground', 'water'];

export const GROUND_DICE = ['app', 'real'] as const;

/** A campaign's departures from the rules as written. With none, it is empty. */
export interface HouseRules {
  gentle?: boolean;
  /** Population follows its own rule, which leaves most land empty. */
  frontier?: boolean;
  /** On a journey, a new hex from Plain to Hills may be Wooded by a die of its own. */
  forests?: boolean;
  /** On a journey, the cards move a new hex's elevation from the lie of the land, which can be seen ahead. */
  landforms?: boolean;
  /** The Tens card alone moves the weather, which clears overnight and can slow a march. */
  travelWeather?: boolean;
  /** On a journey an Ace finds something, settlements have details, and there are leads. */
  finds?: boolean;
  locks?: Lockable[];
  /** Stay here: the cards move only the sky. */
  staying?: boolean;
  steers?: Steer[];
  /** Whose d100 picks the ground's row, in place of the number that the cards spell. */
  groundByDice?: (typeof GROUND_DICE)[number];
  windOff?: boolean;
  waterOff?: boolean;
  /** The terrain table of each elevation, lowest first. */
  terrains?: Terrain[];
  climate?: Climate;
  /** The id of the player's table that stands in for each built-in one. */
  replacements?: Record<string, string>;
}

/** The house rules, with what one draw adds to them. */
export interface DrawRules extends HouseRules {
  /** The height that a new hex's elevation moves from, and the limits that its neighbours set. */
  landform?: { height: number; least: number; most: number };
  /** It is Camp's draw. */
  camped?: boolean;
}

export const USUAL_TERRAINS: readonly Terrain[] = [
  'wooded',
  'marshy',
  'clear',
  'rough',
  'rough',
  'mountainous',
  'mountainous',
];

export function terrainAt(elevation: number, rules: HouseRules): Terrain {
  return itemAt(rules.terrains ?? USUAL_TERRAINS, elevation - 1);
}

export function isLocked(part: Lockable, rules: HouseRules): boolean {
  return rules.locks?.includes(part) ?? false;
}

/** The house rule, if any, that keeps the cards from changing this part. */
export function heldBy(part: Lockable, rules: HouseRules): 'off' | 'stay' | 'lock' | undefined {
  if (rules.windOff && (part === 'wind' || part === 'direction')) return 'off';
  if (rules.staying && LAND_PARTS.includes(part)) return 'stay';
  return isLocked(part, rules) ? 'lock' : undefined;
}
