import { Ellipsis, LifeBuoy, Plus, Trash2, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../../../engine/words';
import { Button, IconButton } from '../../kit/button';
import { Toggle } from '../../kit/controls';
import { dateLabel } from '../../kit/dates';
import { ShortForm } from '../../kit/form-sheet';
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
import { Vignette } from '../../views/scene/vignette';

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
  const [sheet, setSheet] = useState<Listing | 'new'>();
  const close = (): void => setSheet(undefined);
  const all = useCampaignList();
  if (!all) return <div class="settings-waiting" />;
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
      {all.bin.length > 0 && <Bin binned={all.bin} />}
      {sheet === 'new' && (
        <NewCampaignSheet
          from={all.kept.find(({ open, trouble }) => open && trouble !== 'newer')}
          onClose={close}
        />
      )}
      {typeof sheet === 'object' && <CampaignSheet listing={sheet} onClose={close} />}
    </section>
  );
}
