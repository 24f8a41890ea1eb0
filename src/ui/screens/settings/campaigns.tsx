import { Ellipsis, LifeBuoy, Plus, Trash2, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Typed } from '../../../engine/campaign/versions';
import { formatCount } from '../../../engine/words';
import { Button, IconButton } from '../../kit/button';
import { Toggle } from '../../kit/controls';
import { dateLabel } from '../../kit/dates';
import { toast } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { rescue } from '../../session/backups';
import {
  type Binned,
  createCampaign,
  deleteCampaign,
  eraseCampaign,
  type Listing,
  openCampaign,
  renameCampaign,
  undeleteCampaign,
  useCampaignList,
} from '../../session/campaign-list';
import { type BinItem, BinList, offerBack } from '../../views/history/bin';
import { NameForm } from '../../views/history/draft';
import { Vignette } from '../../views/scene/vignette';

function makeBinItem({ id, name, deleted }: Binned): BinItem {
  return {
    id,
    name,
    hint: `Deleted ${dateLabel(deleted)}`,
    bringBack: () => undeleteCampaign(id),
    erase: () => eraseCampaign(id),
  };
}

function NewCampaignSheet({ from, onClose }: { from?: Listing; onClose: () => void }): VNode {
  const [bringing, setBringing] = useState(true);
  async function create({ text }: Typed): Promise<boolean> {
    const isMade = await createCampaign(text, bringing ? from?.id : undefined);
    if (isMade) toast('The new campaign is open');
    return isMade;
  }
  return (
    <Sheet title="New campaign" onClose={onClose}>
      <NameForm keptAs="new-campaign" label="Name" action="Start campaign" onSave={create}>
        {from && (
          <Toggle
            label="Bring my tables, regions, stat lines and areas"
            hint={`Copied from “${from.name}”`}
            checked={bringing}
            onChange={setBringing}
          />
        )}
      </NameForm>
    </Sheet>
  );
}

function CampaignSheet({ listing, onClose }: { listing: Listing; onClose: () => void }): VNode {
  const { id, name, head } = listing;
  async function rename(typed: Typed): Promise<boolean> {
    const isSaved = await renameCampaign(id, typed);
    if (isSaved) onClose();
    return isSaved;
  }
  async function remove(): Promise<void> {
    onClose();
    if (await deleteCampaign(id)) offerBack({ name, bringBack: () => undeleteCampaign(id) });
  }
  return (
    <Sheet title={name} onClose={onClose}>
      <div class="stack">
        {head && (
          <NameForm keptAs={`campaign/${id}`} label="Name" saved={name} action="Rename" onSave={rename} />
        )}
        <Button icon={Trash2} onClick={remove}>
          Delete campaign
        </Button>
        <p class="hint">A deleted campaign can be brought back until you erase it.</p>
      </div>
    </Sheet>
  );
}

function standing({ head, trouble }: Listing): string {
  if (!head) return trouble === 'newer' ? 'From a newer release. Update the app to open it.' : 'Damaged';
  const { day, draws } = head.state;
  return `Day ${formatCount(day)} · ${formatCount(draws)} ${draws === 1 ? 'draw' : 'draws'} · begun ${dateLabel(head.created)}`;
}

async function switchTo({ id, name }: Listing): Promise<void> {
  if (await openCampaign(id)) toast(`Opened “${name}”`);
}

function CampaignRow({ listing, onMore }: { listing: Listing; onMore: () => void }): VNode {
  const { id, name, head, open, trouble } = listing;
  return (
    <li class="vignette-item">
      <button
        type="button"
        aria-current={open || undefined}
        disabled={trouble === 'newer'}
        onClick={() => (open || !head ? onMore() : switchTo(listing))}
      >
        {head ? (
          <Vignette outlook={head.state} />
        ) : (
          <span class="vignette">
            <TriangleAlert aria-hidden />
          </span>
        )}
        <span>
          <strong>{name}</strong>
          <small>
            {standing(listing)} {open && head && <span class="badge">Open</span>}
          </small>
        </span>
      </button>
      {trouble !== 'newer' && <IconButton icon={Ellipsis} label={`Options for ${name}`} onClick={onMore} />}
      {trouble === 'damaged' && (
        <div class="stack settings-rescue">
          <p class="hint">
            What can be read of it can be copied to a new campaign. This one is left as it is.
          </p>
          <Button icon={LifeBuoy} onClick={() => rescue(id)}>
            Rescue
          </Button>
        </div>
      )}
    </li>
  );
}

export function Campaigns(): VNode {
  const [sheet, setSheet] = useState<{ id: string } | 'new'>();
  const close = (): void => setSheet(undefined);
  const all = useCampaignList();
  if (!all) return <div class="settings-waiting" />;
  // As it is now, since another tab may rename or delete it.
  const opened = all.kept.find(({ id }) => sheet !== 'new' && id === sheet?.id);
  return (
    <section class="stack" aria-label="Campaigns">
      <ul class="columns">
        {all.kept.map((listing) => (
          <CampaignRow key={listing.id} listing={listing} onMore={() => setSheet(listing)} />
        ))}
      </ul>
      <Button icon={Plus} onClick={() => setSheet('new')}>
        New campaign
      </Button>
      <BinList items={all.bin.map(makeBinItem)} />
      {sheet === 'new' && (
        <NewCampaignSheet
          from={all.kept.find(({ open, trouble }) => open && trouble !== 'newer')}
          onClose={close}
        />
      )}
      {opened && <CampaignSheet listing={opened} onClose={close} />}
    </section>
  );
}
