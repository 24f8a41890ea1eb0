import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../kit/button';
import { dateLabel } from '../../kit/dates';
import { toast } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { type Binned, eraseCampaign, undeleteCampaign } from '../../session/campaign-list';

export async function undelete({ id, name }: Pick<Binned, 'id' | 'name'>): Promise<void> {
  if (await undeleteCampaign(id)) toast(`“${name}” is back`);
}

/** The one thing in the app with no way back, and so the one that asks first. */
function EraseSheet({ doomed, onClose }: { doomed: Binned; onClose: () => void }): VNode {
  async function erase(): Promise<void> {
    onClose();
    if (await eraseCampaign(doomed.id)) toast(`Erased “${doomed.name}”`);
  }
  return (
    <Sheet title={`Erase “${doomed.name}”?`} onClose={onClose}>
      <div class="stack">
        <p>This frees its space now. Only a backup could bring it back.</p>
        <div class="row fill">
          <Button onClick={onClose}>Keep it</Button>
          <Button icon={Trash2} onClick={erase}>
            Erase for good
          </Button>
        </div>
      </div>
    </Sheet>
  );
}

export function Bin({ binned }: { binned: Binned[] }): VNode {
  const [doomed, setDoomed] = useState<Binned>();
  return (
    <div>
      <h2 class="label settings-label">Deleted, and kept until you erase them</h2>
      {binned.map((each) => (
        <div key={each.id} class="row apart settings-line">
          <p>
            {each.name}
            <small class="hint">Deleted {dateLabel(each.deleted)}</small>
          </p>
          <Button look="quiet" aria-label={`Bring back ${each.name}`} onClick={() => undelete(each)}>
            Bring back
          </Button>
          <IconButton icon={Trash2} label={`Erase ${each.name}`} onClick={() => setDoomed(each)} />
        </div>
      ))}
      {doomed && <EraseSheet doomed={doomed} onClose={() => setDoomed(undefined)} />}
    </div>
  );
}
