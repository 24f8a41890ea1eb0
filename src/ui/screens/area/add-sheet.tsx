import type { VNode } from 'preact';
import { type Area, isExcluded, listedTypes } from '../../../engine/area/area';
import { isBadGoing, TERRAIN_TYPES, type TerrainType, typeName } from '../../../engine/area/types';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Sheet } from '../../kit/sheet';

interface AddSheetProps {
  area: Area;
  onAdd: (type: TerrainType) => void;
  onClear: () => void;
  onClose: () => void;
}

export function AddSheet({ area, onAdd, onClear, onClose }: AddSheetProps): VNode {
  const own = listedTypes(area);
  const others = TERRAIN_TYPES.filter((type) => !own.includes(type) && !isExcluded(area, type));
  const groups: [string, TerrainType[]][] = [
    ['This area’s types', own],
    ['Other bad going', others.filter(isBadGoing)],
    ['Other pieces', others.filter((type) => !isBadGoing(type))],
  ];
  return (
    <Sheet title="Add a piece" onClose={onClose}>
      <div class="stack">
        {groups
          .filter(([, types]) => types.length > 0)
          .map(([title, types]) => (
            <section key={title} aria-label={title}>
              <p class="label">{title}</p>
              <div class="area-types">
                {types.map((type) => (
                  <Button key={type} onClick={() => onAdd(type)}>
                    {capitalised(typeName(type))}
                  </Button>
                ))}
              </div>
            </section>
          ))}
        <Button look="quiet" onClick={onClear}>
          Start from an empty board
        </Button>
      </div>
    </Sheet>
  );
}
