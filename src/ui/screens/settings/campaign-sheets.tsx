import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/button';
import { Toggle } from '../../kit/controls';
import { ShortForm } from '../../kit/form-sheet';
import { toast } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { createCampaign, deleteCampaign, type Listing, renameCampaign } from '../../session/campaign-list';
import { undelete } from './bin';

export function NewCampaignSheet({ from, onClose }: { from?: Listing; onClose: () => void }): VNode {
  const [bringing, setBringing] = useState(true);
  async function create(name: string): Promise<void> {
    if (await createCampaign(name, bringing ? from?.id : undefined)) toast('The new campaign is open');
  }
  return (
    <Sheet title="New campaign" onClose={onClose}>
      <ShortForm label="Name" action="Start campaign" onSubmit={create}>
        {from && (
          <Toggle
            label="Bring my tables, regions, stat lines and areas"
            hint={`Copied from “${from.name}”`}
            checked={bringing}
            onChange={setBringing}
          />
        )}
      </ShortForm>
    </Sheet>
  );
}

export function CampaignSheet({ listing, onClose }: { listing: Listing; onClose: () => void }): VNode {
  const { id, name, head } = listing;
  async function rename(typed: string): Promise<void> {
    if (await renameCampaign(id, typed)) onClose();
  }
  async function remove(): Promise<void> {
    onClose();
    if (await deleteCampaign(id)) toast(`Deleted “${name}”`, { label: 'Undo', run: () => undelete(listing) });
  }
  return (
    <Sheet title={name} onClose={onClose}>
      <div class="stack">
        {head && <ShortForm label="Name" initial={name} action="Rename" onSubmit={rename} />}
        <Button icon={Trash2} onClick={remove}>
          Delete campaign
        </Button>
        <p class="hint">A deleted campaign can be brought back until you erase it.</p>
      </div>
    </Sheet>
  );
}
