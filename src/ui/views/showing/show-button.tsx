import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EncounterField } from '../../../engine/field/encounter-field';
import { Button, IconButton } from '../../kit/button';
import { lazy } from '../../kit/lazy';

const StageSheet = lazy(() => import('./stage'));

const LABEL = 'Show the players';

/** Opens the players' view on a field, or else on the journey's map, where there is room only for an icon. */
export function ShowButton({ field }: { field?: EncounterField }): VNode {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  return (
    <>
      {field ? (
        <Button icon={Eye} onClick={open}>
          {LABEL}
        </Button>
      ) : (
        <IconButton icon={Eye} label={LABEL} onClick={open} />
      )}
      {isOpen && <StageSheet field={field} onClose={() => setOpen(false)} />}
    </>
  );
}
