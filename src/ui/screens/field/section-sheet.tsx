import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Command } from '../../../engine/campaign/command';
import { rerollSection, resizeSection, type SectionChoice, setSection } from '../../../engine/field/commands';
import type { EncounterField } from '../../../engine/field/encounter-field';
import { isRollOf } from '../../../engine/field/generate';
import { sectionName } from '../../../engine/field/grid';
import { additionsFor, hasGrade, hasSize } from '../../../engine/field/sections';
import { GRADES } from '../../../engine/field/tables';
import { itemAt } from '../../../engine/lists';
import { FEATURES, type Feature, featureOfRow } from '../../../engine/terrain/terrain';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Choices, Select } from '../../kit/controls';
import { UndoButton } from '../../views/history/undo-redo';
import { PartSheet } from '../../views/map/map-actions';
import { RollList } from '../../views/rolls/why';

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
  const rows = [...new Set([...CHOOSABLE, text])];
  const featureNamed = (row: string): Feature | undefined => featureOfRow({ text: row });
  return (
    <PartSheet
      title={`${sectionName(index, options.size)} section`}
      onClose={onClose}
      actions={
        <>
          {!linked && <UndoButton />}
          <Button look="primary" icon={Dices} onClick={() => onChange(rerollSection(index, base))}>
            Roll again
          </Button>
        </>
      }
    >
      <div class="row fill">
        <Select
          label="Feature"
          options={rows}
          value={text}
          onChange={(row) => set({ feature: featureNamed(row) })}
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
      <RollList rolls={encounterField.rolls.filter((roll) => isRollOf(index, roll))} />
    </PartSheet>
  );
}
