import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import {
  type Area,
  areaInWords,
  faultOf,
  isListed,
  type KnownArea,
  LONGEST_AREA_NAME,
  warningOf,
} from '../../../engine/area/area';
import { DELETABLE_AREAS, saveArea } from '../../../engine/area/campaign-boards';
import { knownAreaSchema } from '../../../engine/area/schema';
import { EFFECT_NAMES, TERRAIN_TYPES, type TerrainType, typeName } from '../../../engine/area/types';
import type { Edit } from '../../../engine/campaign/command';
import { assertUnchanged, hasClash, hashVersion, type Version } from '../../../engine/campaign/versions';
import { nameGiver } from '../../../engine/tables/draft';
import { idOfName } from '../../../engine/tables/table';
import { capitalised } from '../../../engine/words';
import { IconButton } from '../../kit/button';
import { Select, TextField, Toggle } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { Alert } from '../../kit/message-area';
import { edit } from '../../session/actions';
import { useKept } from '../../session/kept';
import { moveToBin } from '../../views/history/bin';
import { Clash } from '../../views/history/clash';
import { DraftNotice } from '../../views/history/draft';

interface AreaFormProps {
  start: Area;
  /** The player's areas, as they are stored now. */
  own: readonly KnownArea[];
  onClose: () => void;
}

/** An area being edited, with the version that it was begun from. */
type AreaDraft = Area & { opened?: Version };

const draftSchema: v.GenericSchema<AreaDraft> = v.object({
  ...v.partial(knownAreaSchema, ['id']).entries,
  opened: v.optional(v.number()),
});

/** One that was deleted meanwhile is saved anew. */
function saveDraft({ opened, ...area }: AreaDraft): Edit {
  return (context) => {
    const saved = area.id && context.record('area', area.id);
    if (saved) assertUnchanged(`“${saved.name}”`, saved, opened);
    return saveArea(area)(context);
  };
}

function named(type: TerrainType): string {
  return capitalised(typeName(type));
}

export function AreaForm({ start, own, onClose }: AreaFormProps): VNode {
  const kept = useKept('area', start.id ?? 'new', draftSchema);
  const saved = own.find(({ id }) => id === start.id);
  const draft: AreaDraft = kept.value ?? { ...(saved ?? start), opened: hashVersion(saved) };
  const area = { ...draft, excluded: draft.excluded.filter((type) => !isListed(draft, type)) };
  const [first, second] = area.optional;
  const fault = faultOf(area);
  const warning = warningOf(area);
  const change = (changes: Partial<Area>): void => kept.keep({ ...area, ...changes });

  const freeName = (name: string): string => nameGiver(own.map((each) => idOfName(each.name)))(name.trim());

  async function save(changes?: Partial<AreaDraft>): Promise<void> {
    if (!(await edit(saveDraft({ ...area, ...changes })))) return;
    kept.keep();
    onClose();
  }

  async function remove(): Promise<void> {
    if (!start.id || !(await moveToBin(DELETABLE_AREAS, [start.id]))) return;
    kept.discard();
    onClose();
  }

  return (
    <FormSheet
      title={saved ? 'Change the area' : 'New area'}
      action="Save area"
      disabled={fault !== undefined}
      onSubmit={save}
      onClose={onClose}
      otherActions={saved && <IconButton look="plain" icon={Trash2} label="Delete area" onClick={remove} />}
    >
      {saved && hasClash(saved, draft.opened) && (
        <Clash
          what={`“${saved.name}”`}
          onBoth={() => save({ id: undefined, name: freeName(area.name) })}
          onMine={() => save({ opened: hashVersion(saved) })}
          onSaved={kept.discard}
        >
          <p class="clash-saved">
            <span class="label">Saved now</span> {areaInWords(saved)}
          </p>
        </Clash>
      )}
      <DraftNotice kept={kept} />
      <TextField
        label="Name"
        maxLength={LONGEST_AREA_NAME}
        value={area.name}
        onInput={(name) => change({ name })}
      />
      <Select
        label="Compulsory"
        options={TERRAIN_TYPES}
        value={area.compulsory}
        describe={named}
        onChange={(compulsory) => change({ compulsory })}
      />
      <div class="row fill">
        <Select
          label="First optional"
          options={TERRAIN_TYPES}
          value={first}
          describe={named}
          onChange={(type) => change({ optional: [type, second] })}
        />
        <Select
          label="Second optional"
          options={TERRAIN_TYPES}
          value={second}
          describe={named}
          onChange={(type) => change({ optional: [first, type] })}
        />
      </div>
      {fault ? <Alert>{fault}</Alert> : warning && <p class="panel hint">{warning}</p>}
      <details>
        <summary>Exclusions ({area.excluded.length})</summary>
        {EFFECT_NAMES.filter((type) => !isListed(area, type)).map((type) => (
          <Toggle
            key={type}
            label={`Never ${typeName(type)}`}
            checked={area.excluded.includes(type)}
            onChange={(never) =>
              change({
                excluded: never ? [...area.excluded, type] : area.excluded.filter((each) => each !== type),
              })
            }
          />
        ))}
      </details>
    </FormSheet>
  );
}
