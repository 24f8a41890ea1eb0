// The part of a journey that is in the state, and so is at hand at start-up. Its map is in the `hex` records.
import type { HouseRules } from '../environment/house-rules';
import type { LandKind } from '../environment/scene';
import { type HexDirection, type HexPosition, isSameHex } from '../geometry/hex-grid';
import type { Terrain } from '../terrain/terrain';

/** The hours that it takes to enter a hex. */
export type TravelHours = Record<Terrain, number>;

export interface JourneyOptions {
  milesPerHex: number;
  /** Missing at the usual rates. */
  hours?: TravelHours;
  /** Checks wait for the referee's own dice. */
  realDice?: boolean;
}

export interface Journey extends JourneyOptions {
  /** Where the party is, or was when the journey was paused. */
  hex: HexPosition;
  heading: HexDirection;
  /** Where Follow the water turns the heading, if there is water here to follow. */
  alongWater?: HexDirection;
  /** The last moves, oldest first. Each is one digit, its index in `HEX_DIRECTIONS`. */
  trail?: string;
  /** How many hexes are known. */
  count: number;
  /** How many hexes have been seen and not entered. */
  seen?: number;
  /** The seed of the landforms, from when they were first switched on. */
  landSeed?: number;
  /** It began without landforms, and the player has turned down the offer of them. */
  declined?: boolean;
  /** How many names of each kind of land have been dealt. */
  named?: Partial<Record<LandKind, number>>;
  /** At sea, the population of the last land hex. */
  ashore?: number;
  /** The days of march that have ended since checks were last made. Any that they still owe come first. */
  overdue?: number[];
  paused?: boolean;
  /** What the map says of the region: a City within three hexes, and No Population in the next hex. */
  nearCity?: boolean;
  besideWilds?: boolean;
}

/** The journey, if the party is on it now. Going to a site with no hex pauses it. */
export function journeyUnderWay({
  journey,
  site,
}: {
  journey?: Journey;
  site: { hex?: HexPosition };
}): Journey | undefined {
  return journey && !journey.paused && site.hex && isSameHex(site.hex, journey.hex) ? journey : undefined;
}

/** The way that Draw and the keypad go. */
export function headingOf({ heading, alongWater }: Journey, { steers }: HouseRules): HexDirection {
  return (steers?.includes('water') && alongWater) || heading;
}
