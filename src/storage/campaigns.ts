import * as v from 'valibot';
import { bumpRevision } from '../engine/campaign/history';
import { checkedName } from '../engine/campaign/notes';
import type { Head } from '../engine/campaign/records';
import { NewerData } from '../engine/campaign/schema';
import { assertUnchanged, type Typed } from '../engine/campaign/versions';
import { checkedHead, PORTABLE } from '../engine/kinds';
import { Refusal } from '../engine/refusal';
import { idOfName } from '../engine/tables/table';
import { readRecords } from './backup';
import { createHead } from './first-frame';
import { readHead, withCampaign } from './head';
import { ALL_HEADS, BIN, campaignRange, headKey, OPEN_KEY, recordKey } from './keys';
import type { Store, Transaction } from './store';

export type Listing = { id: string; name: string; open: boolean } & (
  | { head: Head; trouble?: undefined }
  | { head?: undefined; trouble: 'damaged' | 'newer' }
);

export interface Binned {
  id: string;
  name: string;
  /** By the phone's clock, which may have been wrong. */
  deleted: number;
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

async function binned(transaction: Transaction): Promise<Binned[]> {
  return (await transaction.list(BIN)).map(({ key, value }) => {
    const { head, deleted } = value as BinRecord;
    return { id: key.slice(BIN.from.length), name: nameOf(head), deleted };
  });
}

export function listCampaigns(store: Store): Promise<{ kept: Listing[]; bin: Binned[] }> {
  return store.transact('readonly', async (transaction) => ({
    kept: await listings(transaction),
    bin: await binned(transaction),
  }));
}

/** "Borderlands (2)", if another campaign is "Borderlands" already, in any case. */
export async function unusedName(transaction: Transaction, wanted: string, own?: string): Promise<string> {
  const others = (await transaction.list(ALL_HEADS)).filter(({ key }) => !own || key !== headKey(own));
  const taken = new Set(others.map(({ value }) => idOfName(nameOf(value))));
  let name = wanted;
  for (let copy = 2; taken.has(idOfName(name)); copy++) name = `${wanted} (${copy})`;
  return name;
}

/** Opens it too. Given another campaign, it starts with copies of that one's tables, regions and areas. */
export async function createCampaign(store: Store, name: string, bringFrom?: string): Promise<Head> {
  const brought = bringFrom
    ? await withCampaign(store, 'readonly', bringFrom, (transaction) =>
        readRecords(transaction, bringFrom, PORTABLE),
      )
    : [];
  return store.transact('readwrite', async (transaction) => {
    const head = createHead(await unusedName(transaction, checkedName(name, 'campaign')));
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

export function renameCampaign(store: Store, campaign: string, { text, opened }: Typed): Promise<void> {
  return withCampaign(store, 'readwrite', campaign, async (transaction, head) => {
    assertUnchanged('This name', head.name, opened, text);
    const name = checkedName(text, 'campaign');
    if ((await unusedName(transaction, name, campaign)) !== name)
      throw new Refusal(`There is already a campaign called “${name}”.`);
    transaction.put(headKey(campaign), bumpRevision({ ...head, name }));
  });
}

/** `copied` is the head as the backup has it. Marking is no change to the campaign, though it is a revision. */
export function markBackedUp(store: Store, copied: Head): Promise<void> {
  return withCampaign(store, 'readwrite', copied.id, async (transaction, head) => {
    // One backup can be copied and then downloaded.
    if ((head.backedUpRevision ?? 0) > copied.revision) return;
    const marks = { backedUp: copied.lastId, backedUpRevision: copied.revision + 1 };
    transaction.put(headKey(head.id), bumpRevision({ ...head, ...marks }));
  });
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
    const opens = listingOf(campaign, record.head, false).head !== undefined;
    // Another campaign may have taken its name meanwhile.
    const name = await unusedName(transaction, nameOf(record.head));
    transaction.put(headKey(campaign), opens ? { ...Object(record.head), name } : (record.head ?? null));
    transaction.delete(BIN.from + campaign);
    if (opens) transaction.put(OPEN_KEY, campaign);
  });
}

/** Only the player erases a deleted campaign. A phone's clock cannot be trusted to say when it is time. */
export function eraseCampaign(store: Store, campaign: string): Promise<void> {
  return store.transact('readwrite', async (transaction) => {
    // Another tab may have brought it back.
    if ((await transaction.get(BIN.from + campaign)) === undefined) return;
    transaction.delete(campaignRange(campaign));
    transaction.delete(BIN.from + campaign);
  });
}
