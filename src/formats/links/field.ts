import { groundAt } from '../../engine/environment/draw';
import { COMPASS, LAST_POSITION } from '../../engine/environment/trackers';
import { WATERS } from '../../engine/environment/water';
import {
  atDistance,
  type EncounterField,
  fieldFromSeed,
  unusualDistance,
} from '../../engine/field/encounter-field';
import {
  type FieldOptions,
  LANDMARKS,
  LARGEST_SIZE,
  optionsFor,
  RIVER_SETTINGS,
  USUAL_SIZE,
} from '../../engine/field/options';
import { DEFAULT_SIGHTING, isDistance, type SightingRules } from '../../engine/field/sighting';
import { hexLabel, hexOfLabel } from '../../engine/geometry/hex-grid';
import { FIND_SYMBOLS } from '../../engine/geometry/layout';
import { compact } from '../../engine/lists';
import type { SiteName } from '../../engine/play/other-site';
import { BUILT_IN_ONLY } from '../../engine/tables/table';
import { TERRAINS } from '../../engine/terrain/terrain';
import {
  badParam,
  choiceParam,
  flagParam,
  keepUnusual,
  linkTo,
  required,
  seedParam,
  wholeParam,
} from './params';

export interface FieldLink {
  options: FieldOptions;
  seed?: number;
  foe?: string;
  /** Without them, the defaults. */
  sighting?: SightingRules;
  /** In place of the one that the field's dice give, in the same unit. */
  distance?: number;
}

const NAMES = [
  'terrain',
  'size',
  'river',
  'road',
  'swimmer',
  'site',
  'find',
  'high',
  'water',
  'sea',
  'population',
  'number',
  'foe',
  'surprise',
  'usual',
  'light',
  'dense',
  'distance',
  'seed',
];
const LONGEST_FOE = 80;
const FURTHEST = Number.MAX_SAFE_INTEGER;

/** Options that are as usual are left out. */
export function fieldLink({ options, seed, foe, distance, sighting = DEFAULT_SIGHTING }: FieldLink): string {
  const edited = keepUnusual(sighting, DEFAULT_SIGHTING);
  const unusual = keepUnusual(options, optionsFor(options.terrain));
  return linkTo('field', {
    terrain: options.terrain,
    size: unusual.size,
    river: unusual.river,
    road: options.road,
    swimmer: options.swimmer,
    site: options.site,
    find: options.find,
    high: options.highGround === undefined ? undefined : COMPASS[options.highGround]?.toLowerCase(),
    water: unusual.water,
    sea: options.sea,
    population: unusual.population,
    number: options.ground?.number,
    foe: foe && shortenFoe(foe),
    surprise: edited.surprise,
    usual: edited.usual,
    light: edited.lightWoods,
    dense: edited.denseWoods,
    distance,
    seed,
  });
}

function shortenFoe(foe: string): string {
  return [...foe.trim()].slice(0, LONGEST_FOE).join('');
}

function distanceParam(params: URLSearchParams, name: string): string | undefined {
  // A plus sign that was typed into an address arrives as a space.
  const dice = params
    .get(name)
    ?.trim()
    .replace(/(\d) (?=[\dd])/g, '$1+');
  if (dice === undefined) return undefined;
  if (!isDistance(dice)) throw badParam(name, dice, 'dice that always make 1 or more, like 4d6x10');
  return dice;
}

function sightingParams(params: URLSearchParams): SightingRules | undefined {
  const given: Partial<SightingRules> = compact({
    surprise: wholeParam(params, 'surprise', 1, 6),
    usual: distanceParam(params, 'usual'),
    lightWoods: distanceParam(params, 'light'),
    denseWoods: distanceParam(params, 'dense'),
  });
  return Object.keys(given).length > 0 ? { ...DEFAULT_SIGHTING, ...given } : undefined;
}

/** Nothing for plain `#/field`, which is the campaign's own. */
export function readFieldLink(params: URLSearchParams): FieldLink | undefined {
  if (!NAMES.some((name) => params.has(name))) return undefined;
  const seed = seedParam(params);
  const size = wholeParam(params, 'size', USUAL_SIZE, LARGEST_SIZE);
  const river = choiceParam(params, 'river', RIVER_SETTINGS);
  const terrain = required('terrain', choiceParam(params, 'terrain', TERRAINS));
  const site = choiceParam(params, 'site', LANDMARKS);
  const find = choiceParam(params, 'find', FIND_SYMBOLS);
  const high = choiceParam(params, 'high', COMPASS);
  const water = choiceParam(params, 'water', WATERS);
  const population = wholeParam(params, 'population', 1, LAST_POSITION);
  const number = wholeParam(params, 'number', 1, 100);
  const foe = shortenFoe(params.get('foe') ?? '');
  const options = optionsFor(terrain, {
    road: flagParam(params, 'road'),
    swimmer: flagParam(params, 'swimmer'),
    ...compact({ size, river, site, find, water, sea: flagParam(params, 'sea'), population }),
    ...(high && { highGround: COMPASS.indexOf(high) }),
    ...(number && { ground: groundAt(terrain, number, BUILT_IN_ONLY) }),
  });
  const sighting = sightingParams(params);
  const distance = wholeParam(params, 'distance', 1, FURTHEST);
  return { options, seed, ...compact({ foe, sighting, distance }) };
}

export function fieldOfLink(link: FieldLink & { seed: number }): EncounterField {
  const { options, seed, foe, sighting, distance } = link;
  const diced = { ...fieldFromSeed(options, seed, BUILT_IN_ONLY, sighting), ...(foe && { foe }) };
  return distance ? atDistance(diced, distance) : diced;
}

/** The field must be `linkable`. */
export function linkToField(encounterField: EncounterField): string {
  const { field, seed, foe, sightingRules: sighting } = encounterField;
  const distance = unusualDistance(encounterField);
  return fieldLink({ options: field.options, seed, foe, sighting, distance });
}

/** The address of a site's own field, in the open campaign. */
export function linkToSiteField(site: SiteName): string {
  return linkTo('field', typeof site === 'string' ? { of: site } : { hex: hexLabel(site) });
}

export function readSiteName(params: URLSearchParams): SiteName | undefined {
  const label = params.get('hex');
  if (label === null) return params.get('of') ?? undefined;
  const hex = hexOfLabel(label);
  if (!hex) throw badParam('hex', label, 'a hex’s label, such as 5049');
  return hex;
}
