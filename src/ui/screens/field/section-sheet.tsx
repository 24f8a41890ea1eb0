import type { VNode } from 'preact';
import type { Command } from '../../../engine/campaign/command';
import { rerollSection, resizeSection, type SectionChoice, setSection } from '../../../engine/field/commands';
import type { EncounterField } from '../../../engine/field/encounter-field';
import { isRollOf } from '../../../engine/field/generate';
import { sectionName } from '../../../engine/field/grid';
import { additionsFor, hasGrade, hasSize } from '../../../engine/field/sections';
import { GRADES } from '../../../engine/field/tables';
import { itemAt } from '../../../engine/lists';
import { FEATURES, featureOfRow } from '../../../engine/terrain/terrain';
import { capitalised } from '../../../engine/words';
import { Choices, Select } from '../../kit/controls';
import { PartSheet } from '../../views/map/map-page';

interface SectionSheetProps {
  encounterField: EncounterField;
  index: number;
  linked?: boolean;
  onChange: (command: Command<'field'>) => void;
  onClose: () => void;
}

/** A gentle hill is a hill, with its grade chosen. */
const CHOOSABLE = FEATURES.filter((feature) => feature !== 'Gentle Hill');

const SIZES = ['small', undefined, 'large'] as const;

export function SectionSheet({ encounterField, index, linked, onChange, onClose }: SectionSheetProps): VNode {
  const { sections, options } = encounterField.field;
  const { text, feature, addition, grade, size } = itemAt(sections, index);
  const base = linked ? encounterField : undefined;
  const additions = additionsFor(feature);
  const set = (choice: Partial<SectionChoice>): void => {
    const chosen = choice.feature ?? (feature === 'Gentle Hill' ? 'Hill' : feature);
    if (chosen) onChange(setSection(index, { addition, grade, size, ...choice, feature: chosen }, base));
  };
  return (
    <PartSheet
      title={`${sectionName(index, options.size)} section`}
      rolls={encounterField.rolls.filter((roll) => isRollOf(index, roll))}
      canUndo={!linked}
      again="Roll again"
      onAgain={() => onChange(rerollSection(index, base))}
      onClose={onClose}
    >
      <div class="row fill">
        <Select
          label="Feature"
          options={[...new Set([...CHOOSABLE, text])]}
          value={text}
          onChange={(row) => set({ feature: featureOfRow({ text: row }) })}
        />
        {additions.length > 0 && (
          <Select
            label="With"
            options={[undefined, ...additions]}
            value={addition}
            describe={(each) => each ?? 'Nothing more'}
            onChange={(chosen) => set({ addition: chosen })}
          />
        )}
      </div>
      {hasGrade(feature) && (
        <Choices label="Grade" options={GRADES} value={grade} onChange={(chosen) => set({ grade: chosen })} />
      )}
      {hasSize(feature) && (
        <Choices
          label="Size"
          options={SIZES}
          value={size}
          describe={(each) => capitalised(each ?? 'as rolled')}
          onChange={(chosen) => onChange(resizeSection(index, chosen, base))}
        />
      )}
    </PartSheet>
  );
}
