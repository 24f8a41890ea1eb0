// The open campaign as a tab shows it, upgraded and checked.

import { isNameSecret } from '../engine/campaign/places';
import type { EntryBase, Head } from '../engine/campaign/records';
import { DamagedData } from '../engine/campaign/schema';
import { hexId } from '../engine/geometry/hex-id';
import { checkedEntryBase, validRecord } from '../engine/kinds';
import { addFirstCampaign, type Snapshot } from './first-frame';
import { readEntryBase, withCampaign } from './head';
import { entryIdOf, entryRange, OPEN_KEY, recordKey } from './keys';
import type { Store, Transaction } from './store';

export async function readEntryToRedo(
  transaction: Transaction,
  head: Head,
): Promise<(EntryBase & { kind: string }) | undefined> {
  for (let after = head.cursor; ; ) {
    const [next] = await transaction.list(entryRange(head.id, after + 1, head.end), { limit: 1 });
    const entry = next && checkedEntryBase(next.value, entryIdOf(next.key));
    if (!entry?.undone) return entry;
    after = entry.id;
  }
}

/** A damaged entry must not stop play, since the head holds the whole state. */
async function titleOf(reading: Promise<EntryBase | undefined>): Promise<string | undefined> {
  try {
    return (await reading)?.title;
  } catch (error) {
    if (error instanceof DamagedData) return 'A damaged entry';
    throw error;
  }
}

export async function readPlaceName(
  transaction: Transaction,
  { id, state }: Head,
): Promise<string | undefined> {
  const { name } = Object(await transaction.get(recordKey(id, 'place', state.site.id)));
  if (typeof name !== 'string') return undefined;
  const hex = state.site.hex && (await transaction.get(recordKey(id, 'hex', hexId(state.site.hex))));
  return isNameSecret(validRecord('hex', hex)) ? undefined : name;
}

export async function snapshotOf(transaction: Transaction, head: Head): Promise<Snapshot> {
  const [place, undo, redo] = await Promise.all([
    readPlaceName(transaction, head),
    titleOf(readEntryBase(transaction, head, head.cursor)),
    titleOf(readEntryToRedo(transaction, head)),
  ]);
  return { head, place, undo, redo };
}

export async function readOpenCampaign(store: Store): Promise<Snapshot | undefined> {
  const campaign = await store.transact('readonly', (transaction) => transaction.get(OPEN_KEY));
  return campaign === undefined ? undefined : withCampaign(store, 'readonly', String(campaign), snapshotOf);
}

/** Makes a first campaign, unless another tab has just done so. */
export async function startFirstCampaign(store: Store): Promise<Snapshot> {
  const started = (await store.transact('readwrite', addFirstCampaign)) ?? (await readOpenCampaign(store));
  return started ?? startFirstCampaign(store);
}
