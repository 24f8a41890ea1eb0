import { RotateCcw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Command } from '../../engine/campaign/command';
import { backToScene, newField, saveField } from '../../engine/field/commands';
import { type Survey, sceneField, storedField, surveyOf } from '../../engine/field/survey';
import { type FieldLink, fieldLink, readFieldLink } from '../../formats/links/field';
import { Button } from '../kit/button';
import type { ScreenProps } from '../kit/frame';
import { useSeedInLink } from '../kit/seeded-link';
import { adopt, CampaignActions, LinkActions, saveToJournal } from '../map/map-actions';
import type { Origin } from '../map/map-page';
import { MapScreen } from '../map/map-screen';
import { play } from '../session/actions';
import { useQuery } from '../session/queries';
import { FieldView, useFieldMap } from './field-view';
import { OptionsSheet } from './options-sheet';
import { SectionSheet } from './section-sheet';
import { SightingSheet } from './sighting-sheet';

interface FrameProps {
  survey: Survey;
  origin: Origin;
  actions: ComponentChildren;
  onChange: (command: Command<Survey>) => void;
  onSave?: () => void;
  onOptions?: () => void;
  onEditSighting?: () => void;
  children?: ComponentChildren;
}

const ORIGINS = { scene: 'From the scene', changed: 'From the scene, with changes', own: 'Made on its own' };

function FieldFrame({ survey, origin, onChange, onEditSighting, children, ...screen }: FrameProps): VNode {
  const [selected, setSelected] = useState<number>();
  const map = useFieldMap(survey);
  const { field, seed, foe, linkable } = survey;
  const link = linkable ? fieldLink({ options: field.options, seed, foe }) : undefined;
  return (
    <MapScreen kind="field" shared={{ ...map, link }} {...screen}>
      <FieldView
        survey={survey}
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
          survey={survey}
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
    return { survey: stored ?? sceneField(context), saved: stored !== undefined };
  });
  if (!current) return <MapScreen kind="field" />;
  const { survey, saved } = current;
  const { ground: _, ...options } = survey.field.options;
  const close = (): void => setSheet(undefined);
  return (
    <>
      <FieldFrame
        survey={survey}
        origin={{ words: ORIGINS[survey.origin], saved }}
        actions={<CampaignActions main="New field" onMain={() => play(newField(options))} />}
        onChange={play}
        onSave={saved ? undefined : () => saveToJournal(saveField())}
        onOptions={() => setSheet('options')}
        onEditSighting={() => setSheet('sighting')}
      >
        {survey.origin !== 'scene' && (
          <Button icon={RotateCcw} onClick={() => play(backToScene)}>
            Back to the scene’s field
          </Button>
        )}
      </FieldFrame>
      {sheet === 'options' && <OptionsSheet survey={survey} present={options} onClose={close} />}
      {sheet === 'sighting' && <SightingSheet onClose={close} />}
    </>
  );
}

function SeededField({ link, seed }: { link: FieldLink; seed: number }): VNode {
  const survey = useMemo(
    () => ({ ...surveyOf(link.options, seed), ...(link.foe && { foe: link.foe }) }),
    [link, seed],
  );
  return (
    <FieldFrame
      survey={survey}
      origin={{ seed }}
      actions={
        <LinkActions
          noun="field"
          linkWith={(next) => fieldLink({ ...link, seed: next })}
          save={saveField(survey)}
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
