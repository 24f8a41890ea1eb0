// A field with all that a screen or a journal entry says about it, and how the current one is found.
import type { Context, Query } from '../campaign/command';
import { seededDice } from '../chance/dice';
import { keysOf } from '../lists';
import { createRoller, type Generated, type Roll } from '../tables/roller';
import { BUILT_IN_ONLY, type TableLookup } from '../tables/table';
import { TERRAIN_TABLES, tableOfTerrain } from '../terrain/terrain';
import { type Field, generateField, replotField } from './generate';
import { type FieldOptions, optionsOfScene } from './options';
import type { Section } from './sections';
import {
  DEFAULT_SIGHTING,
  distanceLabel,
  rollSighting,
  type Sighting,
  type SightingRules,
  sightingRules,
} from './sighting';

export interface EncounterField {
  seed: number;
  field: Field;
  sighting: Sighting;
  /** What it was sighted by, if a player has edited that. A link to the field carries it. */
  sightingRules?: SightingRules;
  rolls: Roll[];
  /** It is unedited and from the built-in tables, so its seed and options are enough to make it again. */
  linkable: boolean;
  /** The scene's field as it comes, the scene's field as the player has changed it, or one made on its own. */
  origin: 'scene' | 'changed' | 'own';
  /** Who the monsters are. */
  foe?: string;
}

const SIGHTING = 'sighting';

function addSighting(
  { sightingRules: _, ...encounterField }: Omit<EncounterField, 'sighting'>,
  rules: SightingRules,
): EncounterField {
  const isEdited = keysOf(DEFAULT_SIGHTING).some((name) => rules[name] !== DEFAULT_SIGHTING[name]);
  const otherRolls = encounterField.rolls.filter(({ stream }) => stream !== SIGHTING);
  const roller = createRoller(seededDice(encounterField.seed), SIGHTING, otherRolls);
  return {
    ...encounterField,
    ...(isEdited && { sightingRules: rules }),
    sighting: rollSighting(encounterField.field.cover, rules, roller),
    rolls: roller.rolls,
  };
}

/** Its distance, if a meeting, the weather or the hour has made that differ from what its own dice give. */
export function unusualDistance(encounterField: EncounterField): number | undefined {
  const { sighting, sightingRules = DEFAULT_SIGHTING } = encounterField;
  const diced = addSighting(encounterField, sightingRules).sighting;
  return sighting.distance === diced.distance ? undefined : sighting.distance;
}

/** The field at a distance that a link gives. */
export function atDistance(encounterField: EncounterField, distance: number): EncounterField {
  const sighting = { ...encounterField.sighting, distance };
  const rolls = encounterField.rolls.filter(({ stream, dice }) => stream !== SIGHTING || !dice);
  const given = { label: 'Sighting distance', result: distanceLabel(sighting), rule: 'The link gives this.' };
  return { ...encounterField, sighting, rolls: [...rolls, { ...given, stream: SIGHTING }] };
}

/** A field on its own. As a link makes it, unless a campaign's tables and rules are given. */
export function fieldFromSeed(
  options: FieldOptions,
  seed: number,
  tables: TableLookup = BUILT_IN_ONLY,
  rules = DEFAULT_SIGHTING,
): EncounterField {
  const { result: field, rolls } = generateField(options, seededDice(seed), tables);
  const builtIn = tableOfTerrain(options.terrain, tables) === TERRAIN_TABLES[options.terrain];
  const linkable = builtIn && !options.ground?.ownTable;
  return addSighting({ seed, field, rolls, linkable, origin: 'own' }, rules);
}

/**
 * The same field with other options or other sections. Its terrain and size must stay as they are.
 * The two sides keep their ground, unless the field has a link: it must then be just what that link makes.
 */
export function replotted(
  encounterField: EncounterField,
  rules: SightingRules,
  options: FieldOptions,
  sections: Generated<Section[]> = { result: encounterField.field.sections, rolls: encounterField.rolls },
): EncounterField {
  const standing = encounterField.linkable ? undefined : encounterField.field.tokens;
  const { result: field, rolls } = replotField(options, sections, seededDice(encounterField.seed), standing);
  const origin = encounterField.origin === 'own' ? 'own' : 'changed';
  return addSighting({ ...encounterField, field, rolls, origin }, rules);
}

export const sceneField: Query<EncounterField> = (context) => {
  const { scene, rules } = context.state;
  return {
    ...fieldFromSeed(optionsOfScene(scene, rules), scene.seed, context.tables, sightingRules(context)),
    origin: 'scene',
  };
};

/** What a hex can gain or lose while its land stays the same. */
const GAINS = ['road', 'river', 'find', 'population'] as const;

/** A field that was stored with no change goes on agreeing with its hex. Any other does so only in its find, which can be hidden. */
function followHex(stored: EncounterField, context: Context): EncounterField {
  const { site, scene, rules } = context.state;
  const { field, origin, seed } = stored;
  const isUnchanged = origin === 'scene' && seed === scene.seed;
  if (!isUnchanged && (!site.hex || field.options.sea)) return stored;
  const { road, river, find, population } = optionsOfScene(scene, rules);
  const gained = { ...field.options, find, ...(isUnchanged && { road, river, population }) };
  if (GAINS.every((name) => field.options[name] === gained[name])) return stored;
  return { ...replotted(stored, sightingRules(context), gained), origin };
}

/** The site's field as it was last changed or saved, if it has been. */
export const storedField: Query<EncounterField | undefined> = (context) => {
  const { site, scene, rules } = context.state;
  const entry = context.entry(site.field, 'field');
  if (!entry) return undefined;
  // A field stored before Major water was switched on or off has the wrong water.
  const hasWater = (scene.hiddenWater ?? scene.water) !== 'none';
  if (hasWater && !entry.state.rules.waterOff !== !rules.waterOff) return undefined;
  return addSighting(followHex(entry.outcome, context), sightingRules(context));
};

/** The field that Map shows. With `swimmer`, as it will be once a swimmer has brought the river on. */
export function currentField(context: Context, swimmer = false): EncounterField {
  const encounterField = storedField(context) ?? sceneField(context);
  const { options, river } = encounterField.field;
  const { origin } = encounterField;
  return swimmer && !river
    ? { ...replotted(encounterField, sightingRules(context), { ...options, swimmer }), origin }
    : encounterField;
}
