import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fieldOnShow } from '../../../engine/encounter/site-meetings';
import { backToScene, newField, saveField } from '../../../engine/field/commands';
import type { EncounterField } from '../../../engine/field/encounter-field';
import {
  type FieldLink,
  fieldLink,
  fieldOfLink,
  linkToField,
  readFieldLink,
} from '../../../formats/links/field';
import { Button } from '../../kit/button';
import type { ScreenProps } from '../../kit/frame';
import { play } from '../../session/actions';
import { campaign } from '../../session/campaign';
import { freshSeed, type Source, type Subject, useSource } from '../../session/source';
import { MapActions, saveToJournal } from '../../views/map/map-actions';
import { originOf } from '../../views/map/map-page';
import { MapScreen } from '../../views/map/map-screen';
import { FieldView, useFieldMap } from './field-view';
import { FieldOptionsSheet } from './options-sheet';
import { SectionSheet } from './section-sheet';
import { SightingSheet } from './sighting-sheet';

const FIELD: Subject<FieldLink, EncounterField> = {
  route: 'field',
  noun: 'field',
  readLink: readFieldLink,
  writeLink: fieldLink,
  fromLink: fieldOfLink,
  fromEntry: (id, { entry }) => entry(id, 'field')?.outcome,
  fromCampaign: fieldOnShow,
  adopt: (field) => [saveField(field)],
};

const ORIGINS = { scene: 'From the scene', changed: 'From the scene, with changes', own: 'Made on its own' };

interface LoadedProps {
  source: Source<FieldLink, EncounterField>;
  encounterField: EncounterField;
}

function LoadedField({ source, encounterField }: LoadedProps): VNode {
  const [sheet, setSheet] = useState<'options' | 'sighting'>();
  const [selected, setSelected] = useState<number>();
  const map = useFieldMap(encounterField);
  const { field, linkable, origin } = encounterField;
  const { ground: _, ...options } = field.options;
  const isOwn = source.from === 'campaign';
  const saved = isOwn && campaign.value?.head.state.site.field !== undefined;
  const close = (): void => setSheet(undefined);
  return (
    <MapScreen
      kind="field"
      shared={{ ...map, link: linkable ? linkToField(encounterField) : undefined }}
      actions={
        <MapActions
          source={source}
          main="New field"
          onMain={() => play(newField(options))}
          onAnother={() => source.relink({ seed: freshSeed(), distance: undefined })}
        />
      }
      onSave={isOwn && !saved ? () => saveToJournal(saveField()) : undefined}
      onOptions={isOwn ? () => setSheet('options') : undefined}
    >
      <FieldView
        encounterField={encounterField}
        map={map}
        origin={originOf(source, ORIGINS[origin], saved)}
        selected={selected}
        onSelect={setSelected}
        onEditSighting={isOwn ? () => setSheet('sighting') : undefined}
      >
        {isOwn && origin !== 'scene' && (
          <Button icon={RotateCcw} onClick={() => play(backToScene)}>
            Back to the scene’s field
          </Button>
        )}
      </FieldView>
      {selected !== undefined && field.sections[selected] && (
        <SectionSheet
          encounterField={encounterField}
          index={selected}
          linked={!isOwn}
          onChange={isOwn ? play : source.adopt}
          onClose={() => setSelected(undefined)}
        />
      )}
      {sheet === 'options' && (
        <FieldOptionsSheet encounterField={encounterField} present={options} onClose={close} />
      )}
      {sheet === 'sighting' && <SightingSheet onClose={close} />}
    </MapScreen>
  );
}

export default function FieldScreen({ params }: ScreenProps): VNode {
  const source = useSource(FIELD, params);
  return source.result ? (
    <LoadedField source={source} encounterField={source.result} />
  ) : (
    <MapScreen kind="field" />
  );
}
