import { Ellipsis, LifeBuoy, Plus, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../../../engine/words';
import { Button, IconButton } from '../../kit/button';
import { dateLabel } from '../../kit/dates';
import { toast } from '../../kit/messages';
import { rescue } from '../../session/backups';
import { type Listing, openCampaign, useCampaignList } from '../../session/campaign-list';
import { Vignette } from '../../views/scene/vignette';
import { Bin } from './bin';
import { CampaignSheet, NewCampaignSheet } from './campaign-sheets';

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
