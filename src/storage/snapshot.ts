// The open campaign as a tab shows it, upgraded and checked.
import { type EntryBase, type Head, newHead } from '../engine/campaign/records';
import { checkedEntryBase, DamagedData } from '../engine/campaign/schema';
import { deriveSeed } from '../engine/chance/dice';
import { readEntryBase, readHead, upgraded } from './head';
import { entryIdOf, entryRange, headKey, OPEN_KEY, recordKey } from './keys';
import type { Store, Transaction } from './store';

export interface Snapshot {
  head: Head;
  /** The name of the party's site. */
  place?: string;
  /** The titles of what Undo and Redo would act on. */
  undo?: string;
  redo?: string;
}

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
  return typeof name === 'string' ? name : undefined;
}

export async function snapshotOf(transaction: Transaction, head: Head): Promise<Snapshot> {
  const [place, undo, redo] = await Promise.all([
    readPlaceName(transaction, head),
    titleOf(readEntryBase(transaction, head, head.cursor)),
    titleOf(readEntryToRedo(transaction, head)),
  ]);
  return { head, place, undo, redo };
}

/** `crypto.randomUUID` is missing at a plain-http address. */
export function newCampaignId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('');
}

export function freshHead(name: string): Head {
  const id = newCampaignId();
  return newHead(id, name, deriveSeed(0, id), Date.now());
}

async function readOpen(transaction: Transaction): Promise<Snapshot | undefined> {
  const campaign = await transaction.get(OPEN_KEY);
  if (campaign === undefined) return undefined;
  return snapshotOf(...(await upgraded(transaction, await readHead(transaction, String(campaign)))));
}

export function readOpenCampaign(store: Store): Promise<Snapshot | undefined> {
  return store.transact('readonly', readOpen);
}

/** Makes a first campaign, unless another tab has just done so. */
export function startFirstCampaign(store: Store): Promise<Snapshot> {
  return store.transact('readwrite', async (transaction) => {
    const open = await readOpen(transaction);
    if (open) return open;
    const head = freshHead('My campaign');
    transaction.put(headKey(head.id), head);
    transaction.put(OPEN_KEY, head.id);
    return { head };
  });
}
