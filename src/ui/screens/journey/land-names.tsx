import { Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Query } from '../../../engine/campaign/command';
import { saveName, type Typed } from '../../../engine/campaign/versions';
import { LAND_KINDS, type LandKind, type LandNames } from '../../../engine/environment/scene';
import { currentLandName, landId, renamedLands, renameLand } from '../../../engine/journey/named-lands';
import { MenuItem } from '../../kit/menu';
import { edit } from '../../session/actions';
import { useQuery } from '../../session/queries';
import { NameForm } from '../../views/history/draft';

/** The named lands that a hex is part of. A tap renames one. */
export function LandNamesList({ names }: { names: LandNames | undefined }): VNode | null {
  const renamed = useQuery(renamedLands);
  const [renaming, setRenaming] = useState<LandKind>();
  if (!names || !renamed) return null;
  const nameOf = (kind: LandKind): string => currentLandName(kind, names[kind] ?? '', renamed);

  if (renaming) {
    const first = names[renaming] ?? '';
    const id = landId(renaming, first);
    const readName: Query<string> = (context) => currentLandName(renaming, first, renamedLands(context));
    const save = async (typed: Typed): Promise<boolean> => {
      const isSaved = await edit(saveName(typed, readName, (name) => renameLand(id, name)));
      if (isSaved) setRenaming(undefined);
      return isSaved;
    };
    return (
      <NameForm
        keptAs={id}
        label={`Name of the ${renaming}`}
        action="Save name"
        saved={nameOf(renaming)}
        onSave={save}
      />
    );
  }
  return (
    <ul class="menu" aria-label="Named lands">
      {LAND_KINDS.filter((kind) => names[kind]).map((kind) => (
        <MenuItem
          key={kind}
          icon={Pencil}
          label={`The ${nameOf(kind)}`}
          hint={`Rename this ${kind}`}
          onClick={() => setRenaming(kind)}
        />
      ))}
    </ul>
  );
}
