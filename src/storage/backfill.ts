// Runs the backfills of engine/migrations on a stored campaign.
import type { Collection, Head, RecordOf } from '../engine/campaign/records';
import { validRecord } from '../engine/kinds';
import { pendingBackfills } from '../engine/migrations/migrations';
import type { Backfill, StoredCampaign } from '../engine/migrations/step';
import { readable, SPAN, writeRecord } from './entries';
import { collectionRange, entryKey, entryRange, headKey } from './keys';
import type { Transaction } from './store';

function openStoredCampaign(transaction: Transaction, { id: campaign, lastId }: Head): StoredCampaign {
  return {
    async readEntry(id) {
      const key = entryKey(campaign, id ?? 0);
      return readable({ key, value: await transaction.get(key) });
    },
    async *readJournal() {
      for (let first = 1; first <= lastId; first += SPAN) {
        const stored = await transaction.list(entryRange(campaign, first, first + SPAN - 1));
        yield* stored.flatMap((each) => readable(each) ?? []);
      }
    },
    async readRecords<Name extends Collection>(collection: Name) {
      const range = collectionRange(campaign, collection);
      const records = new Map<string, RecordOf<Name>>();
      for (const { key, value } of await transaction.list(range)) {
        const record = validRecord(collection, value);
        if (record) records.set(key.slice(range.from.length), record);
      }
      return records;
    },
    writeEntry: (entry) => transaction.put(entryKey(campaign, entry.id), entry),
    writeRecord: (write) => writeRecord(transaction, campaign, write),
  };
}

/** The backfills that must run before these collections are read. */
export function dueBackfills(head: Head, needs: readonly Collection[]): [string, Backfill][] {
  return pendingBackfills(head).filter(
    ([, { neededBy }]) => neededBy.length === 0 || neededBy.some((each) => needs.includes(each)),
  );
}

/** The revision stays, since the player has changed nothing. */
export async function runBackfills(
  transaction: Transaction,
  stored: Head,
  needs: readonly Collection[],
): Promise<Head> {
  let head = stored;
  for (const [name, { run }] of dueBackfills(stored, needs)) {
    const { backfills = [], ...filled } = await run(head, openStoredCampaign(transaction, head));
    const pending = backfills.filter((each) => each !== name);
    head = pending.length > 0 ? { ...filled, backfills: pending } : filled;
    transaction.put(headKey(head.id), head);
  }
  return head;
}
