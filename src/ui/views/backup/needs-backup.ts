import type { Head } from '../../../engine/campaign/records';

/** Two or three evenings of play. */
const ENTRIES_BEFORE_REMINDER = 50;

export function entriesSinceBackup({ lastId, backedUp = 0 }: Head): number {
  return lastId - backedUp;
}

export function needsBackup(head: Head): boolean {
  return entriesSinceBackup(head) >= ENTRIES_BEFORE_REMINDER;
}
