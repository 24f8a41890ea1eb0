import type { VNode } from 'preact';
import { formatCount } from '../../../engine/words';
import { campaign } from '../../session/campaign';
import { CHANGES_BEFORE_REMINDER, changesSinceBackup, entriesSinceBackup, needsBackup } from './needs-backup';

export default function Reminder(): VNode | null {
  const head = campaign.value?.head;
  if (!head || !needsBackup(head)) return null;
  const entries = entriesSinceBackup(head);
  const count =
    entries >= CHANGES_BEFORE_REMINDER
      ? `${formatCount(entries)} entries`
      : `${formatCount(changesSinceBackup(head))} changes`;
  return (
    <p class="hint row apart backup-reminder">
      {count} are in no backup yet.
      <a class="button quiet" href="#/settings">
        Back up
      </a>
    </p>
  );
}
