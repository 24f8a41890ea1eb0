// Surprise and sighting distance. The source leaves the usual figures to a rule book, so a player can edit ours.
import type { Edit, Query } from '../campaign/command';
import { boundsOf, formulaOf, parseFormula } from '../chance/formula';
import type { TimeOfDay } from '../environment/climate';
import { positionLabel } from '../environment/trackers';
import { leastBy, range } from '../lists';
import { Refusal } from '../refusal';
import type { Roller } from '../tables/roller';
import type { Feature } from '../terrain/terrain';
import { counted } from '../words';

export interface SightingRules {
  /** The usual chance of surprise, in 6. */
  surprise: number;
  /** Dice for the distance, in yards. */
  usual: string;
  /** In yards. */
  lightWoods: string;
  /** In feet. */
  denseWoods: string;
}

export const DEFAULT_SIGHTING: SightingRules = {
  surprise: 2,
  usual: '4d6x10',
  lightWoods: '2d5x10',
  denseWoods: '2d6x10',
};

/** Which of the source's cases applies. */
export type Cover = 'denseWoods' | 'lightWoods' | 'open' | 'usual';

export interface Sighting {
  cover: Cover;
  /** Each side's chance of being surprised. */
  surprise: { chances: number; outOf: number };
  distance: number;
  unit: 'yards' | 'feet';
}

export const COVER_REASONS: Record<Cover, string> = {
  denseWoods: 'One side is in dense woods: surprise is doubled, and the distance is in feet',
  lightWoods: 'One side is in light woods: the distance is shorter',
  open: 'Both sides are in the open, in clear sight: surprise is halved, and the distance is the greatest',
  usual: 'Nobody is in woods, but the ground is not all open: the usual surprise and distance',
};

export const YARDS_TO_THE_INCH = 10;
const FEET_TO_THE_YARD = 3;
const SURPRISE_DIE = 6;

/** `features` are all that the two sides' sections hold; undefined stands for a row of a player's own. */
export function sightingCoverOf(features: readonly (Feature | undefined)[], clearSight: boolean): Cover {
  if (features.includes('Dense Woods')) return 'denseWoods';
  if (features.includes('Light Woods')) return 'lightWoods';
  return clearSight && features.every((feature) => feature === 'Featureless') ? 'open' : 'usual';
}

function surpriseIn(cover: Cover, usual: number): Sighting['surprise'] {
  if (cover === 'denseWoods') return { chances: Math.min(SURPRISE_DIE, usual * 2), outOf: SURPRISE_DIE };
  if (cover !== 'open') return { chances: usual, outOf: SURPRISE_DIE };
  return usual % 2 === 0
    ? { chances: usual / 2, outOf: SURPRISE_DIE }
    : { chances: usual, outOf: SURPRISE_DIE * 2 };
}

/** A position on the weather tracker, and the time if it is set. */
export interface Visibility {
  weather: number;
  time?: TimeOfDay;
}

export interface SightLimit {
  /** "in fog". */
  when: string;
  yards: number;
}

/** Ours. Each goes by a label of the weather tracker or a time of day. */
export const SIGHT_LIMITS: Record<string, SightLimit> = {
  'Heavy Rain': { when: 'in heavy rain', yards: 100 },
  Storm: { when: 'in a storm', yards: 100 },
  'Mist/Fog': { when: 'in mist or fog', yards: 40 },
  night: { when: 'at night', yards: 30 },
};

/** The least of the limits that apply. */
export function sightLimit({ weather, time }: Visibility): SightLimit | undefined {
  const limits = [positionLabel('weather', weather), time ?? ''].flatMap((name) => SIGHT_LIMITS[name] ?? []);
  return limits.length > 0 ? leastBy(limits, ({ yards }) => yards) : undefined;
}

/** In the open there are none. */
export function distanceDice(cover: Cover, rules: SightingRules): string | undefined {
  return cover === 'open' ? undefined : rules[cover];
}

/** Without `visibility`, as in a link, nothing limits the distance. `entered` is a total that the player threw. */
export function rollSighting(
  cover: Cover,
  rules: SightingRules,
  roller: Roller,
  { visibility, entered }: { visibility?: Visibility; entered?: number } = {},
): Sighting {
  const unit = cover === 'denseWoods' ? 'feet' : 'yards';
  roller.note('Surprise and sighting', COVER_REASONS[cover]);
  const dice = distanceDice(cover, rules);
  const rolled = dice
    ? roller.total('Sighting distance', dice, (total) => `${total} ${unit}`, entered)
    : boundsOf(formulaOf(rules.usual)).max;
  const limit = visibility && sightLimit(visibility);
  const distance = Math.min(rolled, limit ? limit.yards * (unit === 'feet' ? FEET_TO_THE_YARD : 1) : rolled);
  if (limit && distance < rolled) roller.note('Limit of sight', `At most ${limit.yards} yards ${limit.when}`);
  return { cover, surprise: surpriseIn(cover, rules.surprise), distance, unit };
}

/** "2 in 6". */
export function surpriseLabel({ surprise }: Sighting): string {
  return `${surprise.chances} in ${surprise.outOf}`;
}

/** "140 yards". */
export function distanceLabel({ distance, unit }: Sighting): string {
  return counted(distance, unit === 'feet' ? 'foot' : 'yard', unit);
}

export function distanceInYards({ distance, unit }: Sighting): number {
  return unit === 'feet' ? distance / FEET_TO_THE_YARD : distance;
}

/** The distance on the table, to the nearest half inch. */
export function distanceInInches(sighting: Sighting): number {
  return Math.max(0.5, Math.round((distanceInYards(sighting) / YARDS_TO_THE_INCH) * 2) / 2);
}

const SETTING = 'sighting';

export function isDistance(dice: unknown): boolean {
  const formula = typeof dice === 'string' && parseFormula(dice);
  return formula ? boundsOf(formula).min >= 1 : false;
}

function problemWith({ surprise, usual, lightWoods, denseWoods }: SightingRules): string | undefined {
  if (!range(1, SURPRISE_DIE).includes(surprise))
    return `Surprise must be from 1 to ${SURPRISE_DIE} in ${SURPRISE_DIE}, not ${surprise}.`;
  const bad = [usual, lightWoods, denseWoods].filter((dice) => !isDistance(dice));
  return bad.length > 0
    ? `“${bad[0]}” is not a distance. Write dice that always make 1 or more, like 4d6x10.`
    : undefined;
}

/** A damaged setting gives way to the defaults, so that the map still opens and the setting can be made again. */
export const sightingRules: Query<SightingRules> = ({ record }) => {
  const rules = { ...DEFAULT_SIGHTING, ...record('setting', SETTING) };
  return problemWith(rules) ? DEFAULT_SIGHTING : rules;
};

export function saveSightingRules(rules: SightingRules): Edit {
  return () => {
    const problem = problemWith(rules);
    if (problem) throw new Refusal(problem);
    return [{ collection: 'setting', id: SETTING, value: rules }];
  };
}
