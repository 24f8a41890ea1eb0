import { ClipboardPaste, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Head } from '../../../engine/campaign/records';
import { formatCount } from '../../../engine/words';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { ExportSheet } from '../../kit/export-sheet';
import { JobProgress } from '../../kit/job';
import { Sheet } from '../../kit/sheet';
import { importBackup, makeBackup } from '../../session/backups';
import { campaign } from '../../session/campaign';
import { changesSinceBackup, entriesSinceBackup } from '../../views/backup/needs-backup';

/** A text area lays out all that it is given, which takes seconds for a long backup. */
const LONGEST_SHOWN = 20_000;

function standing(head: Head): string {
  const [entries, changes] = [entriesSinceBackup(head), changesSinceBackup(head)];
  if (head.backedUp === undefined) return 'has not been backed up yet';
  if (entries > 0)
    return `has ${formatCount(entries)} new ${entries === 1 ? 'entry' : 'entries'} since its last backup`;
  if (head.backedUpRevision === undefined)
    return 'has no new entries since its last backup, but notes or tables may have changed';
  return changes > 0
    ? 'has changed since its last backup'
    : 'has no new entries since its last backup, nor any other change';
}

function PasteSheet({ onClose }: { onClose: () => void }): VNode {
  const [text, setText] = useState('');
  function takeLongPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    setText(pasted);
  }
  return (
    <Sheet
      title="Paste a backup"
      onClose={onClose}
      actions={
        <>
          <JobProgress />
          <Button look="primary" onClick={() => importBackup(new Blob([text]))}>
            Import
          </Button>
        </>
      }
    >
      <div class="stack" onPaste={takeLongPaste}>
        {text.length > LONGEST_SHOWN ? (
          <p class="panel row apart">
            {formatCount(text.length)} characters pasted
            <Button look="quiet" onClick={() => setText('')}>
              Clear
            </Button>
          </p>
        ) : (
          <TextField label="Backup text" rows={5} value={text} onInput={setText} />
        )}
        <p class="hint">It is added as a campaign of its own. Nothing here is overwritten.</p>
      </div>
    </Sheet>
  );
}

export function Backups(): VNode {
  const [sheet, setSheet] = useState<'share' | 'paste'>();
  const close = (): void => setSheet(undefined);
  const head = campaign.value?.head;
  return (
    <section class="stack">
      <h2>Backups</h2>
      {head && (
        <p>
          “{head.name}” {standing(head)}.
        </p>
      )}
      <p class="hint">
        A backup is one text file with a whole campaign: its journal, deck, map, places, tables and areas. It
        is the referee’s, with every secret. Importing one adds a campaign, and overwrites nothing.
      </p>
      <div class="row fill">
        <Button icon={Share2} disabled={!head} onClick={() => setSheet('share')}>
          Share or copy
        </Button>
        <Button icon={ClipboardPaste} onClick={() => setSheet('paste')}>
          Paste a backup
        </Button>
      </div>
      {sheet === 'share' && (
        <ExportSheet title="Share or copy a backup" make={makeBackup} onClose={close}>
          It is the referee’s, with every secret. Keep it somewhere other than this device, such as your email
          or a cloud drive.
        </ExportSheet>
      )}
      {sheet === 'paste' && <PasteSheet onClose={close} />}
    </section>
  );
}
