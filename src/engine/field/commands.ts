import type { Command, Context, Step } from '../campaign/command';
import { seededDice } from '../chance/dice';
import { Refusal } from '../refusal';
import { createRoller, type Roller } from '../tables/roller';
import type { Feature } from '../terrain/terrain';
import { currentField, type EncounterField, fieldFromSeed, replotted, sceneField } from './encounter-field';
import { isRollOf } from './generate';
import { sectionName } from './grid';
import type { FieldOptions } from './options';
import { additionsFor, hasGrade, rollSection, type Section } from './sections';
import { sightingRules } from './sighting';
import type { Addition, Grade } from './tables';
import { fieldInWords, fieldTitle, sectionInWords } from './words';

/** Seeds of new fields are short enough to read out. */
const SEEDS = 1_000_000;

/** The field becomes that of the party's site. */
function stepOf({ state, entryId }: Context, title: string, outcome: EncounterField): Step<'field'> {
  const site = { ...state.site, field: entryId };
  return { kind: 'field', title, summary: fieldInWords(outcome), outcome, changes: { site } };
}

/** Stores the current field, or one from a link, which then becomes the current one. */
export function saveField(linked?: EncounterField): Command<'field'> {
  return (context) => {
    const encounterField = linked ?? currentField(context);
    return stepOf(context, fieldTitle(encounterField.field.options), encounterField);
  };
}

export function newField(options: FieldOptions): Command<'field'> {
  return (context) =>
    stepOf(
      context,
      fieldTitle(options),
      fieldFromSeed(options, context.seed % SEEDS, context.tables, sightingRules(context)),
    );
}

export const backToScene: Command<'field'> = (context) =>
  stepOf(context, 'Back to the scene’s field', sceneField(context));

export function fieldForEncounter(encounter: { foe: string; swimmer: boolean }): Command<'field'> {
  return (context) =>
    stepOf(context, `Field for ${encounter.foe}`, {
      ...currentField(context, encounter.swimmer),
      foe: encounter.foe,
    });
}

/** Whether a field can take these options and keep its sections. */
export function fits({ field }: EncounterField, { terrain, size }: FieldOptions): boolean {
  return terrain === field.options.terrain && size === field.options.size;
}

export function changeOptions(options: FieldOptions): Command<'field'> {
  return (context) => {
    const encounterField = currentField(context);
    if (!fits(encounterField, options)) throw new Refusal('Another terrain or size needs a new field.');
    const { ground } = encounterField.field.options;
    const changed = replotted(encounterField, sightingRules(context), {
      ...options,
      ...(ground && { ground }),
    });
    return stepOf(context, 'Change the field’s options', changed);
  };
}

interface Change {
  before: Section;
  lastEdit: number;
  options: FieldOptions;
  roller: Roller;
}

type Remake = (change: Change, context: Context) => Section;

function changeSection(
  verb: string,
  index: number,
  linked: EncounterField | undefined,
  remake: Remake,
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
    const section = remake(
      { before, lastEdit: Math.max(...sections.map(({ edit = 0 }) => edit)), options, roller },
      context,
    );
    const result = sections.with(index, section);
    const changed = replotted(encounterField, sightingRules(context), options, {
      result,
      rolls: roller.rolls,
    });
    const title = `${verb} ${sectionName(index, options.size)}: ${sectionInWords(section)}`;
    return stepOf(context, title, { ...changed, linkable: false });
  };
}

/** With `linked`, the change is made to that field, which becomes the current one. */
export function rerollSection(index: number, linked?: EncounterField): Command<'field'> {
  return changeSection('Reroll', index, linked, ({ before, lastEdit, options, roller }, { tables }) => ({
    ...rollSection(index, options, roller, tables),
    edit: lastEdit + 1,
    rerolls: (before.rerolls ?? 0) + 1,
  }));
}

export interface SectionChoice {
  feature: Feature;
  addition?: Addition;
  grade?: Grade;
}

/** An addition or a grade that the feature cannot have is dropped. */
export function setSection(
  index: number,
  { feature, addition, grade = 'Gentle' }: SectionChoice,
  linked?: EncounterField,
): Command<'field'> {
  return changeSection('Set', index, linked, ({ before, lastEdit, options, roller }) => {
    const added = addition && additionsFor(feature).includes(addition);
    const section = {
      text: feature,
      feature,
      ...(added && { addition }),
      ...(hasGrade(feature) && { grade }),
    };
    roller.note(`${sectionName(index, options.size)}: set by hand`, sectionInWords(section));
    // With only a new grade or addition it keeps its turn, so that nothing else moves.
    const edit = feature === before.feature ? before.edit : lastEdit + 1;
    return { ...section, ...(edit && { edit }), ...(before.rerolls && { rerolls: before.rerolls }) };
  });
}
