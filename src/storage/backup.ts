// Reads a whole campaign out, as it stood at one moment, without holding up play.
import type { Entry, Head } from '../engine/campaign/records';
import { COLLECTIONS } from '../engine/kinds';
import { Refusal } from '../engine/refusal';
import {
  type BackupPart,
  type BackupParts,
  isValid,
  mender,
  type Progress,
  type SavedRecord,
} from '../formats/backup/parts';
import { readable, SPAN } from './entries';
import { readHead } from './head';
import { collectionRange, entryIdOf, entryKey, entryRange } from './keys';
import type { Store, Stored, Transaction } from './store';

export interface Copy {
  head: Head;
  parts: BackupParts;
  /** What could not be read, in words. It is complete once the parts have been taken. */
  losses: string[];
}

/** All that play can change, short of undoing further back than `settled`. */
interface Moment {
  head: Head;
  records: SavedRecord[];
  settled: number;
  recent: Stored[];
}

export async function readRecords(
  transaction: Transaction,
  campaign: string,
  collections = COLLECTIONS as readonly SavedRecord['collection'][],
): Promise<SavedRecord[]> {
  const lists = collections.map(async (collection) => {
    const range = collectionRange(campaign, collection);
    const stored = await transaction.list(range);
    return stored.map(({ key, value }) => ({ collection, id: key.slice(range.from.length), value }));
  });
  return (await Promise.all(lists)).flat();
}

async function momentOf(transaction: Transaction, head: Head): Promise<Moment> {
  const played = await transaction.list(entryRange(head.id, 1, head.cursor), { reverse: true, limit: SPAN });
  const undone = await transaction.list(entryRange(head.id, head.cursor + 1, head.lastId));
  const oldest = played.at(-1);
  return {
    head,
    records: await readRecords(transaction, head.id),
    settled: oldest ? entryIdOf(oldest.key) - 1 : 0,
    recent: [...played.reverse(), ...undone],
  };
}

/** Nothing older than the oldest recent entry in play can have been dropped unless that one was too. */
async function assertSettled(store: Store, { head, recent, settled }: Moment): Promise<void> {
  const witness = recent.map(readable).find((entry) => entry && !entry.undone);
  if (settled === 0 || !witness || witness.id > head.cursor) return;
  const key = entryKey(head.id, witness.id);
  const now = readable({
    key,
    value: await store.transact('readonly', (transaction) => transaction.get(key)),
  });
  if (!now || now.undone)
    throw new Refusal('The campaign changed too much while it was being read. Try again.');
}

function recordInWords({ collection, id }: SavedRecord): string {
  return collection === 'note' ? `the note on journal entry ${Number(id)}` : `the ${collection} “${id}”`;
}

async function* partsOf(store: Store, moment: Moment, losses: string[], progress: Progress): BackupParts {
  const { head, records, settled, recent } = moment;
  const journal = mender(head, (id) => losses.push(`journal entry ${id}`));
  const asPart = (entry: Entry): BackupPart => ({ entry });
  const mended = (stored: Stored[]): BackupPart[] =>
    stored.flatMap((each) => journal.next(readable(each) ?? entryIdOf(each.key))).map(asPart);

  for (let start = 0; start < records.length; start += SPAN) {
    yield records.slice(start, start + SPAN).flatMap((record) => {
      if (isValid(record)) return { record };
      losses.push(recordInWords(record));
      return [];
    });
  }
  for (let after = 0; after < settled; ) {
    const stored = await store.transact('readonly', (transaction) =>
      transaction.list(entryRange(head.id, after + 1, settled), { limit: SPAN }),
    );
    const last = stored.at(-1);
    after = last ? entryIdOf(last.key) : settled;
    yield mended(stored);
    progress(after / head.lastId);
  }
  await assertSettled(store, moment);
  yield mended(recent);
  yield [...journal.finish().map(asPart), { head }];
}

/** `headOf` is for a rescue, which has no stored head to go by. */
export async function copyCampaign(
  store: Store,
  campaign: string,
  progress: Progress,
  headOf = readHead,
): Promise<Copy> {
  const moment = await store.transact('readonly', async (transaction) =>
    momentOf(transaction, await headOf(transaction, campaign)),
  );
  const losses: string[] = [];
  return { head: moment.head, parts: partsOf(store, moment, losses, progress), losses };
}
