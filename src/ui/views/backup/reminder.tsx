import type { VNode } from 'preact';
import { formatCount } from '../../../engine/words';
import { campaign } from '../../session/campaign';
import { changesSinceBackup, entriesSinceBackup, needsBackup } from './needs-backup';
import './reminder.css';

export default function Reminder(): VNode | null {
  const head = campaign.value?.head;
  if (!head || !needsBackup(head)) return null;
  const [entries, changes] = [entriesSinceBackup(head), changesSinceBackup(head)];
  return (
    <p class="hint backup-reminder">
      {formatCount(changes)} {changes === entries ? 'entries' : 'changes'} are in no backup yet.
      <a class="button quiet" href="#/settings">
        Back up
      </a>
    </p>
  );
}
