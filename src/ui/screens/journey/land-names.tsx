import { Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LAND_KINDS, type LandKind, type LandNames } from '../../../engine/environment/scene';
import { currentLandName, landId, renamedLands, renameLand } from '../../../engine/journey/named-lands';
import { ShortForm } from '../../kit/form-sheet';
import { MenuItem } from '../../kit/menu';
import { edit } from '../../session/actions';
import { useQuery } from '../../session/queries';

/** The named lands that a hex is part of. A tap renames one. */
export function LandNamesList({ names }: { names: LandNames | undefined }): VNode | null {
  const renamed = useQuery(renamedLands);
  const [renaming, setRenaming] = useState<LandKind>();
  if (!names || !renamed) return null;
  const nameOf = (kind: LandKind): string => currentLandName(kind, names[kind] ?? '', renamed);

  if (renaming) {
    const save = async (typed: string): Promise<void> => {
      if (await edit(renameLand(landId(renaming, names[renaming] ?? ''), typed))) setRenaming(undefined);
    };
    return (
      <ShortForm
        label={`Name of the ${renaming}`}
        action="Save name"
        initial={nameOf(renaming)}
        onSubmit={save}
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
