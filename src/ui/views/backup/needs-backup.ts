import type { Head } from '../../../engine/campaign/records';

/** Two or three evenings of play. */
export const CHANGES_BEFORE_REMINDER = 50;

export function entriesSinceBackup({ lastId, backedUp = 0 }: Head): number {
  return lastId - backedUp;
}

/** Every write counts: entries, notes, names, tables and Undo. */
export function changesSinceBackup(head: Head): number {
  const { revision, backedUp, backedUpRevision } = head;
  if (backedUpRevision === undefined && backedUp !== undefined) return entriesSinceBackup(head);
  return Math.max(entriesSinceBackup(head), revision - (backedUpRevision ?? 0));
}

export function needsBackup(head: Head): boolean {
  return changesSinceBackup(head) >= CHANGES_BEFORE_REMINDER;
}
