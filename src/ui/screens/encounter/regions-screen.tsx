import { Pencil, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  BLANK_REGION,
  deleteRegion,
  type OwnRegion,
  restoreRegion,
  STARTING_POINTS,
  saveRegion,
} from '../../../engine/encounter/own-region';
import { checksInWords } from '../../../engine/encounter/regions';
import { ownRegionSchema } from '../../../engine/encounter/schema';
import { changeChoices } from '../../../engine/encounter/whereabouts';
import { counted } from '../../../engine/words';
import { keepDraft, unstoredDrafts, validDraft } from '../../../platform/drafts';
import { Button, IconButton } from '../../kit/button';
import { Screen } from '../../kit/frame';
import { toast } from '../../kit/messages';
import { edit, play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useRecords } from '../../session/queries';
import { navigate } from '../../session/route';
import { RegionEditor } from './region-editor';
import './regions.css';

async function use({ id }: OwnRegion): Promise<void> {
  if (await play(changeChoices({ picked: id }))) navigate('#/encounter');
}

async function remove(region: OwnRegion): Promise<void> {
  if (!(await edit(deleteRegion(region)))) return;
  toast(`Deleted “${region.name}”`, { label: 'Put back', run: () => edit(restoreRegion(region)) });
}

function RegionRow({ region, onEdit }: { region: OwnRegion; onEdit: () => void }): VNode {
  const { name, creatures } = region;
  return (
    <li class="panel row apart regions-row">
      <div>
        <h2>{name}</h2>
        <p class="hint">
          {counted(Object.values(creatures).flat().length, 'creature')} · {checksInWords(region)}
        </p>
      </div>
      <div class="row">
        <Button aria-label={`Use ${name}`} onClick={() => use(region)}>
          Use
        </Button>
        <IconButton icon={Pencil} label={`Edit ${name}`} onClick={onEdit} />
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => remove(region)} />
      </div>
    </li>
  );
}

export default function RegionsScreen(): VNode {
  const draftName = `region/${useHead().id}`;
  const regions = useRecords('region');
  const draft = validDraft(draftName, ownRegionSchema);
  const setDraft = (region?: OwnRegion): void => keepDraft(draftName, region);
  const start = (from: Omit<OwnRegion, 'id'>): void =>
    setDraft({ ...from, id: `own-${Date.now().toString(36)}` });

  async function save(region: OwnRegion): Promise<void> {
    if (!(await edit(saveRegion(region, regions ?? [])))) return;
    setDraft(undefined);
    toast(`Saved “${region.name.trim()}”`);
  }

  function discard(region: OwnRegion): void {
    setDraft(undefined);
    toast('Nothing was saved', { label: 'Keep editing', run: () => setDraft(region) });
  }

  if (draft) {
    return (
      <RegionEditor
        region={draft}
        isAtRisk={unstoredDrafts.value.includes(draftName)}
        onChange={setDraft}
        onSave={() => save(draft)}
        onCancel={() => discard(draft)}
      />
    );
  }
  return (
    <Screen
      key="list"
      title="Your own regions"
      actions={
        <Button look="primary" icon={Plus} onClick={() => start(BLANK_REGION)}>
          New region
        </Button>
      }
    >
      <div class="stack">
        <p>
          Sort creatures into common, uncommon, rare and very rare, and the app makes a d12+d8 table of them.
          The region then appears in the picker on <a href="#/encounter">Encounter</a>.
        </p>
        <ul class="stack">
          {regions?.map((region) => (
            <RegionRow key={region.id} region={region} onEdit={() => setDraft(region)} />
          ))}
        </ul>
        <p class="label">Start from a Hekselannen region</p>
        <div class="row fill">
          {STARTING_POINTS.map((region) => (
            <Button key={region.name} onClick={() => start({ ...region, name: `My ${region.name}` })}>
              {region.name}
            </Button>
          ))}
        </div>
      </div>
    </Screen>
  );
}
