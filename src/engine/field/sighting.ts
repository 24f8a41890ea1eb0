// Surprise and sighting distance. The source leaves the usual figures to a rule book, so a player can edit ours.
import type { Edit, Query } from '../campaign/command';
import { boundsOf, formulaOf, parseFormula } from '../chance/formula';
import { range } from '../lists';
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
export function coverOf(features: readonly (Feature | undefined)[], clearSight: boolean): Cover {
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

export function rollSighting(cover: Cover, rules: SightingRules, roller: Roller): Sighting {
  const unit = cover === 'denseWoods' ? 'feet' : 'yards';
  roller.note('Surprise and sighting', COVER_REASONS[cover]);
  const distance =
    cover === 'open'
      ? boundsOf(formulaOf(rules.usual)).max
      : roller.total('Sighting distance', rules[cover], (total) => `${total} ${unit}`);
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

/** The distance on the table, to the nearest half inch. */
export function distanceInInches({ distance, unit }: Sighting): number {
  const yards = unit === 'feet' ? distance / FEET_TO_THE_YARD : distance;
  return Math.max(0.5, Math.round((yards / YARDS_TO_THE_INCH) * 2) / 2);
}

const SETTING = 'sighting';

function isDistance(dice: unknown): boolean {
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
