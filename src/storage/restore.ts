// A campaign comes in under a new id, in many transactions, with its head last: until then no screen can see it.
// A marker says that it is under way, and when it was last heard of.

import * as v from 'valibot';
import { type Head, newHead } from '../engine/campaign/records';
import { deriveSeed } from '../engine/chance/dice';
import { salvageHead } from '../engine/migrations/migrations';
import { Refusal } from '../engine/refusal';
import type { BackupPart, BackupParts, Progress } from '../formats/backup/parts';
import { copyCampaign } from './backup';
import { nameOf, unusedName } from './campaigns';
import { readable, SPAN } from './entries';
import { newCampaignId } from './first-frame';
import { runBackfills } from './head';
import {
  campaignRange,
  entryIdOf,
  entryKey,
  entryRange,
  headKey,
  IMPORTS,
  OPEN_KEY,
  recordKey,
} from './keys';
import type { Store, Transaction } from './store';

const ABANDONED_AFTER_MS = 60 * 60 * 1000;
const LAST_ID = 1e10 - 1;

function discard(transaction: Transaction, campaign: string): void {
  transaction.delete(campaignRange(campaign));
  transaction.delete(IMPORTS.from + campaign);
}

/** Clears up after imports that were killed. One under way in another tab keeps its marker fresh. */
export function sweepImports(store: Store, now: number): Promise<void> {
  return store.transact('readwrite', async (transaction) => {
    for (const { key, value } of await transaction.list(IMPORTS)) {
      if (now - Number(value) > ABANDONED_AFTER_MS) discard(transaction, key.slice(IMPORTS.from.length));
    }
  });
}

async function write(transaction: Transaction, id: string, parts: BackupPart[]): Promise<Head | undefined> {
  const marker = IMPORTS.from + id;
  if ((await transaction.get(marker)) === undefined)
    throw new Refusal('The import was left unfinished for too long. Start it again.');
  transaction.put(marker, Date.now());
  for (const part of parts) {
    if ('entry' in part) transaction.put(entryKey(id, part.entry.id), part.entry);
    else if ('record' in part)
      transaction.put(recordKey(id, part.record.collection, part.record.id), part.record.value);
    else {
      const head = { ...part.head, id, name: await unusedName(transaction, part.head.name) };
      transaction.put(headKey(id), head);
      transaction.put(OPEN_KEY, id);
      transaction.delete(marker);
      return runBackfills(transaction, head, []);
    }
  }
  return undefined;
}

/** Adds a campaign and makes it the open one. If the parts end in an error, nothing of them is kept. */
export async function addCampaign(store: Store, parts: BackupParts): Promise<Head> {
  const id = newCampaignId();
  await store.transact('readwrite', async (transaction) => transaction.put(IMPORTS.from + id, Date.now()));
  try {
    for await (const batch of parts) {
      const head = await store.transact('readwrite', (transaction) => write(transaction, id, batch));
      if (head) return head;
    }
    throw new Error('The campaign came without its head');
  } catch (error) {
    // If storage is out of reach, or the head was written after all, the marker is left to say so.
    await store
      .transact('readwrite', async (transaction) => {
        if ((await transaction.get(headKey(id))) === undefined) discard(transaction, id);
      })
      .catch(() => undefined);
    throw error;
  }
}

/** Every entry holds the whole state, so the last good one is as good as a head. */
async function rebuiltHead(transaction: Transaction, campaign: string): Promise<Head> {
  const damaged = await transaction.get(headKey(campaign));
  const created = v.is(v.object({ created: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) }), damaged)
    ? damaged.created
    : Date.now();
  const blank = newHead(campaign, `${nameOf(damaged)} (rescued)`, deriveSeed(0, campaign), created);
  const [first] = await transaction.list(entryRange(campaign, 1, LAST_ID), { limit: 1 });
  const salvaged = { ...blank, ...salvageHead(damaged, first?.value) };
  let lastId = 0;
  for (let below = LAST_ID; ; ) {
    const stored = await transaction.list(entryRange(campaign, 1, below), { reverse: true, limit: SPAN });
    const ids = stored.map(({ key }) => entryIdOf(key));
    lastId = Math.max(lastId, ...ids);
    const last = stored.map(readable).find((entry) => entry && !entry.undone);
    if (last || stored.length < SPAN)
      return { ...salvaged, cursor: last?.id ?? 0, end: lastId, lastId, state: last?.state ?? blank.state };
    below = Math.min(...ids) - 1;
  }
}

/** Copies what can be read of a campaign that will not open, and leaves the original as it is. */
export async function rescueCampaign(
  store: Store,
  campaign: string,
  progress: Progress,
): Promise<{ head: Head; losses: string[] }> {
  const { parts, losses } = await copyCampaign(store, campaign, progress, rebuiltHead);
  return { head: await addCampaign(store, parts), losses };
}
