import type { Head } from '../../engine/campaign/records';
import { counted, listed } from '../../engine/words';
import type { BackupParts, Progress } from '../../formats/backup/parts';
import { readBackup } from '../../formats/backup/read';
import { writeBackup } from '../../formats/backup/write';
import { fileNameOf } from '../../formats/file-name';
import { askToKeepData } from '../../platform/persistence';
import { download } from '../../platform/share';
import { copyCampaign } from '../../storage/backup';
import { markBackedUp } from '../../storage/campaigns';
import { addCampaign, rescueCampaign } from '../../storage/restore';
import type { Export } from '../kit/export-sheet';
import { runJob } from '../kit/job';
import { problem, toast } from '../kit/messages';
import { change, showChanges } from './actions';
import { openHead, store } from './campaign';

const LOSSES_NAMED = 5;

function reportLosses(losses: string[], saved: string): void {
  if (losses.length === 0) return;
  const more = losses.length > LOSSES_NAMED ? [counted(losses.length - LOSSES_NAMED, 'other')] : [];
  const lost = listed([...losses.slice(0, LOSSES_NAMED), ...more]);
  problem.value = `${saved} holds everything but ${lost}, which ${losses.length > 1 ? 'are' : 'is'} damaged.`;
}

/** "2026-03-14", by the player's own clock. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export async function makeBackup(progress: Progress): Promise<Required<Export>> {
  const { head, parts, losses } = await copyCampaign(store, openHead().id, progress);
  const name = fileNameOf(head.name, 'txt', `referee-backup-${today()}`);
  return {
    file: new File([await writeBackup(head.name, parts)], name, { type: 'text/plain' }),
    async onTaken() {
      // A backup matters most when storage is full, and is no worse for the reminder staying on.
      await change(() => markBackedUp(store, head).catch(() => undefined));
      reportLosses(losses, 'The backup');
    },
  };
}

export function exportBackup(): Promise<void> {
  return runJob('Backing up', async (progress) => {
    const { file, onTaken } = await makeBackup(progress);
    download(file);
    await onTaken();
    if (!problem.value) toast('Backup sent to your downloads');
  });
}

/** What has just come out of a backup is in one. */
async function* asBackedUp(parts: BackupParts): BackupParts {
  for await (const batch of parts)
    yield batch.map((part) =>
      'head' in part
        ? { head: { ...part.head, backedUp: part.head.lastId, backedUpRevision: part.head.revision } }
        : part,
    );
}

export function importBackup(file: Blob): Promise<Head | undefined> {
  return runJob('Importing', async (progress) => {
    const head = await addCampaign(store, asBackedUp(readBackup(file, progress)));
    await showChanges();
    toast(`Imported and opened “${head.name}”`);
    askToKeepData();
    return head;
  });
}

export function rescue(campaign: string): Promise<void> {
  return runJob('Rescuing', async (progress) => {
    const { head, losses } = await rescueCampaign(store, campaign, progress);
    await showChanges();
    toast(`Opened “${head.name}”`);
    reportLosses(losses, 'The rescued campaign');
  });
}
