import type { Command, Context, Step } from '../campaign/command';
import { seededDice } from '../chance/dice';
import { compact } from '../lists';
import { Refusal } from '../refusal';
import { createRoller, type Roll, type Roller } from '../tables/roller';
import type { TableLookup } from '../tables/table';
import type { Feature } from '../terrain/terrain';
import { currentField, type EncounterField, fieldFromSeed, replotted, sceneField } from './encounter-field';
import { isRollOf } from './generate';
import { sectionName } from './grid';
import type { FieldOptions } from './options';
import { additionsFor, type FeatureSize, hasGrade, hasSize, rollSection, type Section } from './sections';
import { type Sighting, sightingRules } from './sighting';
import type { Addition, Grade } from './tables';
import { fieldInWords, fieldTitle, sectionInWords } from './words';

/** Seeds of new fields are short enough to read out. */
const SEEDS = 1_000_000;

/** The field becomes that of the context's site: the party's, unless `atSite` names another. */
function fieldStep({ state, entryId }: Context, title: string, outcome: EncounterField): Step<'field'> {
  const site = { ...state.site, field: entryId };
  return { kind: 'field', title, summary: fieldInWords(outcome), outcome, changes: { site } };
}

/** Stores the current field, or one from a link, which then becomes the current one. */
export function saveField(linked?: EncounterField): Command<'field'> {
  return (context) => {
    const given = linked ?? currentField(context);
    const encounterField =
      given.seed === context.state.scene.seed ? given : { ...given, origin: 'own' as const };
    return fieldStep(context, fieldTitle(encounterField.field.options), encounterField);
  };
}

export function newField(options: FieldOptions): Command<'field'> {
  return (context) => {
    const made = fieldFromSeed(options, context.seed % SEEDS, context.tables, sightingRules(context));
    return fieldStep(context, fieldTitle(options), made);
  };
}

export const backToScene: Command<'field'> = (context) =>
  fieldStep(context, 'Back to the scene’s field', sceneField(context));

export function fieldForEncounter(encounter: {
  foe: string;
  swimmer: boolean;
  sighting?: Sighting;
}): Command<'field'> {
  return (context) =>
    fieldStep(context, `Field for ${encounter.foe}`, {
      ...currentField(context, encounter.swimmer),
      foe: encounter.foe,
      ...(encounter.sighting && { sighting: encounter.sighting }),
    });
}

/** Whether a field can take these options and keep its sections. */
export function fits({ field }: EncounterField, { terrain, size, sea }: FieldOptions): boolean {
  return sea === field.options.sea && terrain === field.options.terrain && size === field.options.size;
}

export function changeOptions(options: FieldOptions): Command<'field'> {
  return (context) => {
    const encounterField = currentField(context);
    if (!fits(encounterField, options)) throw new Refusal('Another terrain or size needs a new field.');
    const { ground } = encounterField.field.options;
    const changed = replotted(encounterField, sightingRules(context), { ...options, ...compact({ ground }) });
    return fieldStep(context, 'Change the field’s options', changed);
  };
}

interface Change {
  before: Section;
  /** The rolls that made it. */
  rolled: Roll[];
  lastEdit: number;
  options: FieldOptions;
  roller: Roller;
  tables: TableLookup;
}

function changeSection(
  verb: string,
  index: number,
  linked: EncounterField | undefined,
  remake: (change: Change) => Section,
): Command<'field'> {
  return (context) => {
    const encounterField = linked ?? currentField(context);
    const { options, sections } = encounterField.field;
    const before = sections[index];
    if (!before) throw new Refusal('That section is no longer on the field.');
    const roller = createRoller(
      seededDice(context.seed),
      `section:${index}`,
      encounterField.rolls.filter((roll) => !isRollOf(index, roll)),
    );
    const rolled = encounterField.rolls.filter((roll) => isRollOf(index, roll));
    const lastEdit = Math.max(...sections.map(({ edit = 0 }) => edit));
    const section = remake({ before, rolled, lastEdit, options, roller, tables: context.tables });
    const remade = { result: sections.with(index, section), rolls: roller.rolls };
    const changed = replotted(
      { ...encounterField, linkable: false },
      sightingRules(context),
      options,
      remade,
    );
    const title = `${verb} ${sectionName(index, options.size)}: ${sectionInWords(section)}`;
    return fieldStep(context, title, changed);
  };
}

/** With `linked`, the change is made to that field, which becomes the current one. */
export function rerollSection(index: number, linked?: EncounterField): Command<'field'> {
  return changeSection('Reroll', index, linked, ({ before, lastEdit, options, roller, tables }) => ({
    ...rollSection(index, options, roller, tables),
    edit: lastEdit + 1,
    rerolls: (before.rerolls ?? 0) + 1,
  }));
}

/** The section keeps its rolls and its words, and its feature its place. Without a size it is as rolled. */
export function resizeSection(
  index: number,
  size: FeatureSize | undefined,
  linked?: EncounterField,
): Command<'field'> {
  return changeSection('Resize', index, linked, ({ before: { size: _, ...section }, rolled, roller }) => {
    if (!hasSize(section.feature)) throw new Refusal(`${section.text} has no size to change.`);
    roller.rolls.push(...rolled);
    return { ...section, ...(size && { size }) };
  });
}

export interface SectionChoice {
  feature: Feature;
  addition?: Addition;
  grade?: Grade;
  size?: FeatureSize;
}

/** An addition, a grade or a size that the feature cannot have is dropped. */
export function setSection(
  index: number,
  { feature, addition, grade = 'Gentle', size }: SectionChoice,
  linked?: EncounterField,
): Command<'field'> {
  return changeSection('Set', index, linked, ({ before, lastEdit, options, roller }) => {
    const added = addition && additionsFor(feature).includes(addition);
    const section = {
      text: feature,
      feature,
      ...(added && { addition }),
      ...(hasGrade(feature) && { grade }),
      ...(size && hasSize(feature) && { size }),
    };
    roller.note(`${sectionName(index, options.size)}: set by hand`, sectionInWords(section));
    // With only a new grade, size or addition it keeps its place in the order of plotting, so that nothing else moves.
    const edit = feature === before.feature ? before.edit : lastEdit + 1;
    return { ...section, ...compact({ edit, rerolls: before.rerolls }) };
  });
}
