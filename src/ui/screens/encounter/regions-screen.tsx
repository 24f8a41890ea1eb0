import { Pencil, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { hasClash, hashVersion, type Version } from '../../../engine/campaign/versions';
import {
  BLANK_REGION,
  columnOf,
  DELETABLE_REGIONS,
  type OwnRegion,
  STARTING_POINTS,
  saveRegion,
} from '../../../engine/encounter/own-region';
import { checksInWords } from '../../../engine/encounter/regions';
import { ownRegionSchema } from '../../../engine/encounter/schema';
import { changeChoices } from '../../../engine/encounter/whereabouts';
import { nameGiver } from '../../../engine/tables/draft';
import { idOfName } from '../../../engine/tables/table';
import { counted } from '../../../engine/words';
import { unstoredDrafts, validDraft } from '../../../platform/drafts';
import { Button, IconButton } from '../../kit/button';
import { Screen } from '../../kit/frame';
import { Alert } from '../../kit/message-area';
import { toast } from '../../kit/messages';
import { navigate } from '../../kit/navigate';
import { edit, play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { findSetAside, keepTyped, setAside } from '../../session/kept';
import { useRecords } from '../../session/queries';
import { Bin, moveToBin } from '../../views/history/bin';
import { Clash } from '../../views/history/clash';
import { Discarded } from '../../views/history/draft';
import { TableView } from '../../views/rolls/why';
import { RegionEditor } from './region-editor';
import './screen.css';

/** A region being edited, with the version that it was begun from. */
type RegionDraft = OwnRegion & { opened?: Version };

const draftSchema = v.intersect([ownRegionSchema, v.object({ opened: v.optional(v.number()) })]);

function makeRegionId(): string {
  return `own-${Date.now().toString(36)}`;
}

async function use({ id }: OwnRegion): Promise<void> {
  if (await play(changeChoices({ picked: id }))) navigate('#/encounter');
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
        <IconButton
          icon={Trash2}
          label={`Delete ${name}`}
          onClick={() => moveToBin(DELETABLE_REGIONS, [region.id])}
        />
      </div>
    </li>
  );
}

export function RegionsScreen(): VNode {
  const draftName = `region/${useHead().id}`;
  const regions = useRecords('region');
  const draft: RegionDraft | undefined = validDraft(draftName, draftSchema);
  const setDraft = (region?: RegionDraft): void => keepTyped(draftName, region);
  const start = (from: Omit<OwnRegion, 'id'>): void => setDraft({ ...from, id: makeRegionId() });
  const saved = regions?.find(({ id }) => id === draft?.id);

  function saveAsNew(region: OwnRegion): Promise<void> {
    const name = nameGiver((regions ?? []).map(({ name }) => idOfName(name)))(region.name.trim());
    return save({ ...region, id: makeRegionId(), name });
  }

  async function save({ opened, ...region }: RegionDraft): Promise<void> {
    if (!(await edit(saveRegion(region, opened)))) return;
    setDraft(undefined);
    toast(`Saved “${region.name.trim()}”`);
  }

  function discard(region: RegionDraft): void {
    const { opened, ...edited } = region;
    setDraft(undefined);
    if (hashVersion(edited) !== (opened ?? hashVersion({ ...BLANK_REGION, id: region.id })))
      setAside(draftName, region);
  }

  if (draft) {
    return (
      <RegionEditor
        region={draft}
        onChange={setDraft}
        onSave={() => save(draft)}
        onCancel={() => discard(draft)}
      >
        {saved && hasClash(saved, draft.opened) && (
          <Clash
            what={`“${saved.name}”`}
            onBoth={() => saveAsNew(draft)}
            onMine={() => save({ ...draft, opened: hashVersion(saved) })}
            onSaved={() => discard(draft)}
          >
            <details>
              <summary>See the saved one</summary>
              <TableView table={columnOf(saved)} />
            </details>
          </Clash>
        )}
        {unstoredDrafts.value.includes(draftName) && (
          <Alert>The browser has no room to keep this draft. Save it before you close the app.</Alert>
        )}
      </RegionEditor>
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
        <Discarded kept={{ discarded: findSetAside<RegionDraft>(draftName, draftSchema), keep: setDraft }} />
        <ul class="stack">
          {regions?.map((region) => (
            <RegionRow
              key={region.id}
              region={region}
              onEdit={() => setDraft({ ...region, opened: hashVersion(region) })}
            />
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
        <Bin of={DELETABLE_REGIONS} />
      </div>
    </Screen>
  );
}
