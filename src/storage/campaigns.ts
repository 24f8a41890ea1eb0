import * as v from 'valibot';
import { revised } from '../engine/campaign/history';
import { checkedName } from '../engine/campaign/notes';
import type { Head } from '../engine/campaign/records';
import { checkedHead, NewerData } from '../engine/campaign/schema';
import { PORTABLE } from '../engine/kinds';
import { Refusal } from '../engine/refusal';
import { readRecords } from './backup';
import { readHead, withCampaign } from './head';
import { ALL_HEADS, BIN, campaignRange, headKey, OPEN_KEY, recordKey } from './keys';
import { freshHead } from './snapshot';
import type { Store, Transaction } from './store';

export const DAYS_IN_BIN = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

export type Listing = { id: string; name: string; open: boolean } & (
  | { head: Head; trouble?: undefined }
  | { head?: undefined; trouble: 'damaged' | 'newer' }
);

export interface Binned {
  id: string;
  name: string;
  daysLeft: number;
}

interface BinRecord {
  head: unknown;
  deleted: number;
}

/** Even a damaged head may still have its name. */
export function nameOf(head: unknown): string {
  return v.is(v.object({ name: v.string() }), head) ? head.name : 'Unnamed campaign';
}

function listingOf(id: string, value: unknown, open: boolean): Listing {
  const known = { id, name: nameOf(value), open };
  try {
    return { ...known, head: checkedHead(value) };
  } catch (error) {
    return { ...known, trouble: error instanceof NewerData ? 'newer' : 'damaged' };
  }
}

/** By name. The open one is among them even if its head is gone. */
async function listings(transaction: Transaction): Promise<Listing[]> {
  const open = await transaction.get(OPEN_KEY);
  const stored = await transaction.list(ALL_HEADS);
  const heads = new Map(stored.map(({ key, value }) => [key.slice(ALL_HEADS.from.length), value]));
  if (typeof open === 'string' && !heads.has(open)) heads.set(open, undefined);
  return [...heads]
    .map(([id, value]) => listingOf(id, value, id === open))
    .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
}

async function binned(transaction: Transaction, now: number): Promise<Binned[]> {
  return (await transaction.list(BIN)).map(({ key, value }) => {
    const { head, deleted } = value as BinRecord;
    const daysLeft = DAYS_IN_BIN - Math.max(0, Math.floor((now - deleted) / DAY_MS));
    return { id: key.slice(BIN.from.length), name: nameOf(head), daysLeft };
  });
}

export function listCampaigns(store: Store, now: number): Promise<{ kept: Listing[]; bin: Binned[] }> {
  return store.transact('readonly', async (transaction) => ({
    kept: await listings(transaction),
    bin: await binned(transaction, now),
  }));
}

/** "Borderlands (2)", if there is a "Borderlands" already. */
export async function unusedName(transaction: Transaction, wanted: string): Promise<string> {
  const taken = new Set((await transaction.list(ALL_HEADS)).map(({ value }) => nameOf(value)));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
  return name;
}

/** Opens it too. Given another campaign, it starts with copies of that one's tables, regions and areas. */
export function createCampaign(store: Store, name: string, bringFrom?: string): Promise<Head> {
  return store.transact('readwrite', async (transaction) => {
    const head = freshHead(await unusedName(transaction, checkedName(name, 'campaign')));
    const brought = bringFrom ? await readRecords(transaction, bringFrom, PORTABLE) : [];
    for (const { collection, id, value } of brought)
      transaction.put(recordKey(head.id, collection, id), value);
    transaction.put(headKey(head.id), head);
    transaction.put(OPEN_KEY, head.id);
    return head;
  });
}

export function openCampaign(store: Store, campaign: string): Promise<void> {
  return store.transact('readwrite', async (transaction) => {
    transaction.put(OPEN_KEY, (await readHead(transaction, campaign)).id);
  });
}

function amend(store: Store, campaign: string, changes: () => Partial<Head>): Promise<void> {
  return withCampaign(store, 'readwrite', campaign, async (transaction, head) => {
    transaction.put(headKey(campaign), revised({ ...head, ...changes() }));
  });
}

export function renameCampaign(store: Store, campaign: string, name: string): Promise<void> {
  return amend(store, campaign, () => ({ name: checkedName(name, 'campaign') }));
}

export function markBackedUp(store: Store, { id, lastId }: Head): Promise<void> {
  return amend(store, id, () => ({ backedUp: lastId }));
}

/** If it was the open one, another opens. With none left, the session starts a first campaign again. */
export function deleteCampaign(store: Store, campaign: string, now: number): Promise<void> {
  return store.transact('readwrite', async (transaction) => {
    const all = await listings(transaction);
    const doomed = all.find(({ id }) => id === campaign);
    if (!doomed) return;
    const record: BinRecord = { head: await transaction.get(headKey(campaign)), deleted: now };
    transaction.put(BIN.from + campaign, record);
    transaction.delete(headKey(campaign));
    if (!doomed.open) return;
    const next = all.find(({ id, head }) => head && id !== campaign);
    if (next) transaction.put(OPEN_KEY, next.id);
    else transaction.delete(OPEN_KEY);
  });
}

/** Opens it too, unless it cannot be opened. */
export function undeleteCampaign(store: Store, campaign: string): Promise<void> {
  return store.transact('readwrite', async (transaction) => {
    const record = (await transaction.get(BIN.from + campaign)) as BinRecord | undefined;
    if (!record) throw new Refusal('That campaign is no longer among the deleted ones.');
    transaction.put(headKey(campaign), record.head ?? null);
    transaction.delete(BIN.from + campaign);
    if (listingOf(campaign, record.head, false).head) transaction.put(OPEN_KEY, campaign);
  });
}

/** Erases the deleted campaigns that are chosen, for good. */
export function emptyBin(store: Store, now: number, chosen: (binned: Binned) => boolean): Promise<void> {
  return store.transact('readwrite', async (transaction) => {
    for (const { id } of (await binned(transaction, now)).filter(chosen)) {
      transaction.delete(campaignRange(id));
      transaction.delete(BIN.from + id);
    }
  });
}
