import { RotateCcw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Command } from '../../../engine/campaign/command';
import { backToScene, newField, saveField } from '../../../engine/field/commands';
import {
  type EncounterField,
  fieldFromSeed,
  sceneField,
  storedField,
} from '../../../engine/field/encounter-field';
import { type FieldLink, fieldLink, readFieldLink } from '../../../formats/links/field';
import { Button } from '../../kit/button';
import type { ScreenProps } from '../../kit/frame';
import { play } from '../../session/actions';
import { useQuery } from '../../session/queries';
import { useSeedInLink } from '../../session/seeded-link';
import { adopt, CampaignActions, LinkActions, saveToJournal } from '../../views/map/map-actions';
import type { Origin } from '../../views/map/map-page';
import { MapScreen } from '../../views/map/map-screen';
import { FieldView, useFieldMap } from './field-view';
import { FieldOptionsSheet } from './options-sheet';
import { SectionSheet } from './section-sheet';
import { SightingSheet } from './sighting-sheet';

interface FrameProps {
  encounterField: EncounterField;
  origin: Origin;
  actions: ComponentChildren;
  onChange: (command: Command<EncounterField>) => void;
  onSave?: () => void;
  onOptions?: () => void;
  onEditSighting?: () => void;
  children?: ComponentChildren;
}

const ORIGINS = { scene: 'From the scene', changed: 'From the scene, with changes', own: 'Made on its own' };

function FieldFrame({
  encounterField,
  origin,
  onChange,
  onEditSighting,
  children,
  ...screen
}: FrameProps): VNode {
  const [selected, setSelected] = useState<number>();
  const map = useFieldMap(encounterField);
  const { field, seed, foe, linkable } = encounterField;
  const link = linkable ? fieldLink({ options: field.options, seed, foe }) : undefined;
  return (
    <MapScreen kind="field" shared={{ ...map, link }} {...screen}>
      <FieldView
        encounterField={encounterField}
        map={map}
        origin={origin}
        selected={selected}
        onSelect={setSelected}
        onEditSighting={onEditSighting}
      >
        {children}
      </FieldView>
      {selected !== undefined && field.sections[selected] && (
        <SectionSheet
          encounterField={encounterField}
          index={selected}
          linked={'seed' in origin}
          onChange={onChange}
          onClose={() => setSelected(undefined)}
        />
      )}
    </MapScreen>
  );
}

function CampaignField(): VNode {
  const [sheet, setSheet] = useState<'options' | 'sighting'>();
  const current = useQuery((context) => {
    const stored = storedField(context);
    return { encounterField: stored ?? sceneField(context), saved: stored !== undefined };
  });
  if (!current) return <MapScreen kind="field" />;
  const { encounterField, saved } = current;
  const { ground: _, ...options } = encounterField.field.options;
  const close = (): void => setSheet(undefined);
  return (
    <>
      <FieldFrame
        encounterField={encounterField}
        origin={{ words: ORIGINS[encounterField.origin], saved }}
        actions={<CampaignActions main="New field" onMain={() => play(newField(options))} />}
        onChange={play}
        onSave={saved ? undefined : () => saveToJournal(saveField())}
        onOptions={() => setSheet('options')}
        onEditSighting={() => setSheet('sighting')}
      >
        {encounterField.origin !== 'scene' && (
          <Button icon={RotateCcw} onClick={() => play(backToScene)}>
            Back to the scene’s field
          </Button>
        )}
      </FieldFrame>
      {sheet === 'options' && (
        <FieldOptionsSheet encounterField={encounterField} present={options} onClose={close} />
      )}
      {sheet === 'sighting' && <SightingSheet onClose={close} />}
    </>
  );
}

function SeededField({ link, seed }: { link: FieldLink; seed: number }): VNode {
  const encounterField = useMemo(
    () => ({ ...fieldFromSeed(link.options, seed), ...(link.foe && { foe: link.foe }) }),
    [link, seed],
  );
  return (
    <FieldFrame
      encounterField={encounterField}
      origin={{ seed }}
      actions={
        <LinkActions
          noun="field"
          linkWith={(next) => fieldLink({ ...link, seed: next })}
          save={saveField(encounterField)}
        />
      }
      onChange={(command) => adopt('field', command)}
    />
  );
}

function LinkedField({ link }: { link: FieldLink }): VNode | null {
  useSeedInLink(link.seed === undefined, (seed) => fieldLink({ ...link, seed }));
  return link.seed === undefined ? null : <SeededField link={link} seed={link.seed} />;
}

export default function FieldScreen({ params }: ScreenProps): VNode {
  const link = useMemo(() => readFieldLink(params), [params]);
  return link ? <LinkedField link={link} /> : <CampaignField />;
}
