import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Command } from '../../../engine/campaign/command';
import { findSubject } from '../../../engine/campaign/site';
import { backToScene, newField, saveField } from '../../../engine/field/commands';
import { atSite, readSiteField, type SiteField } from '../../../engine/play/other-site';
import {
  type FieldLink,
  fieldLink,
  fieldOfLink,
  linkToField,
  linkToSiteField,
  readFieldLink,
  readSiteName,
} from '../../../formats/links/field';
import { Button } from '../../kit/button';
import type { ScreenProps } from '../../kit/frame';
import { navigate } from '../../kit/navigate';
import { play } from '../../session/actions';
import { freshSeed, type Source, type Subject, useSource } from '../../session/source';
import { Origin } from '../../views/map/map-page';
import { MapActions, MapScreen } from '../../views/map/map-screen';
import { ShowButton } from '../../views/showing/show-button';
import { FieldView, useFieldMap } from './field-view';
import { FieldOptionsSheet } from './options-sheet';
import { SectionSheet } from './section-sheet';
import { SightingSheet } from './sighting-sheet';

/** A link's field belongs to no site. */
type Shown = Pick<SiteField, 'encounterField'> & Partial<SiteField>;

const FIELD: Subject<FieldLink, Shown> = {
  route: 'field',
  noun: 'field',
  readLink: readFieldLink,
  writeLink: fieldLink,
  fromLink: (link) => ({ encounterField: fieldOfLink(link) }),
  fromEntry(id, context) {
    const entry = context.entry(id, 'field');
    return entry && { encounterField: entry.outcome, site: findSubject(entry) };
  },
  fromCampaign: readSiteField(),
  adopt: ({ encounterField }) => [saveField(encounterField)],
};

const ORIGINS = { scene: 'From the scene', changed: 'From the scene, with changes', own: 'Made on its own' };

interface LoadedProps {
  source: Source<FieldLink, Shown>;
  shown: Shown;
}

function LoadedField({ source, shown }: LoadedProps): VNode {
  const { encounterField, site, saved = false, elsewhere } = shown;
  const [sheet, setSheet] = useState<'options' | 'sighting'>();
  const [selected, setSelected] = useState<number>();
  const map = useFieldMap(encounterField);
  const { field, linkable, origin } = encounterField;
  const { ground: _, ...options } = field.options;
  const isOwn = source.from === 'campaign';
  const close = (): void => setSheet(undefined);
  const here = (command: Command<'field'>): Command<'field'> => (site ? atSite(site, command) : command);
  const change = (command: Command<'field'>): Promise<unknown> => play(here(command));

  /** A link's field is taken into the campaign by its first change. One from the journal goes back to its site. */
  async function changeSection(command: Command<'field'>): Promise<void> {
    if (!site) await source.adopt(command);
    else if ((await change(command)) && !isOwn) navigate(linkToSiteField(site));
  }

  return (
    <MapScreen
      kind="field"
      shared={{ ...map, link: linkable ? linkToField(encounterField) : undefined }}
      actions={
        <MapActions
          source={source}
          main="New field"
          onMain={() => change(newField(options))}
          onAnother={() => source.relink({ seed: freshSeed(), distance: undefined })}
        />
      }
      save={isOwn && !saved ? here(saveField()) : undefined}
      onOptions={isOwn ? () => setSheet('options') : undefined}
    >
      <FieldView
        encounterField={encounterField}
        map={map}
        origin={<Origin source={source} words={ORIGINS[origin]} saved={saved} />}
        elsewhere={elsewhere}
        selected={selected}
        onSelect={setSelected}
        onEditSighting={isOwn ? () => setSheet('sighting') : undefined}
      >
        {isOwn && <ShowButton field={encounterField} />}
        {isOwn && (origin !== 'scene' || options.swimmer) && (
          <Button icon={RotateCcw} onClick={() => change(backToScene)}>
            Back to the scene’s field
          </Button>
        )}
      </FieldView>
      {selected !== undefined && field.sections[selected] && (
        <SectionSheet
          encounterField={encounterField}
          index={selected}
          linked={!isOwn}
          onChange={changeSection}
          onClose={() => setSelected(undefined)}
        />
      )}
      {sheet === 'options' && (
        <FieldOptionsSheet
          encounterField={encounterField}
          present={options}
          onPlay={change}
          onClose={close}
        />
      )}
      {sheet === 'sighting' && <SightingSheet onClose={close} />}
    </MapScreen>
  );
}

export default function FieldScreen({ params }: ScreenProps): VNode {
  const source = useSource({ ...FIELD, fromCampaign: readSiteField(readSiteName(params)) }, params);
  return source.result ? <LoadedField source={source} shown={source.result} /> : <MapScreen kind="field" />;
}
