// What start-up needs of storage. Waiting for the schemas would slow it by about a third, so it shows the open campaign
// as stored, if that looks like one that this release wrote. The session then checks it, as does every write.
import type { Place } from '../engine/campaign/places';
import { type EntryBase, FORMAT, type Head, newHead } from '../engine/campaign/records';
import { deriveSeed } from '../engine/chance/dice';
import { entryKey, headKey, OPEN_KEY, recordKey } from './keys';
import type { Store, Transaction } from './store';

/** The open campaign as a tab shows it. */
export interface Snapshot {
  head: Head;
  /** The name of the party's site, unless that is a secret. */
  place?: string;
  /** The titles of what Undo and Redo would act on. */
  undo?: string;
  redo?: string;
  /** The entry that this tab has just played, if that made the snapshot. */
  entry?: EntryBase;
}

/** `crypto.randomUUID` is missing at a plain-http address. */
export function newCampaignId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('');
}

export function createHead(name: string): Head {
  const id = newCampaignId();
  return newHead(id, name, deriveSeed(0, id), Date.now());
}

/** Undefined if a campaign is open already, as when another tab has just made one. */
export async function addFirstCampaign(transaction: Transaction): Promise<{ head: Head } | undefined> {
  if ((await transaction.get(OPEN_KEY)) !== undefined) return undefined;
  const head = createHead('My campaign');
  transaction.put(headKey(head.id), head);
  transaction.put(OPEN_KEY, head.id);
  return { head };
}

/** Undefined in any but the usual cases: no campaign yet, or one in the present format with nothing to redo and no named hex. */
export async function readFirstFrame(store: Store): Promise<Snapshot | undefined> {
  const found = await store.transact('readonly', async (transaction) => {
    const campaign = await transaction.get(OPEN_KEY);
    if (campaign === undefined) return 'none' as const;
    const read = async <Value>(key: string): Promise<Value> => Object(await transaction.get(key));
    const head = await read<Head>(headKey(String(campaign)));
    const { format, id, cursor, end, state } = head;
    if (format !== FORMAT || cursor !== end || !state?.site) return undefined;
    const [{ title }, { name }] = await Promise.all([
      read<Partial<EntryBase>>(entryKey(id, cursor)),
      read<Partial<Place>>(recordKey(id, 'place', state.site.id)),
    ]);
    // Only the hex's own record, upgraded, says whether its name is a secret.
    return name && state.site.hex ? undefined : { head, undo: title, place: name };
  });
  return found === 'none' ? store.transact('readwrite', addFirstCampaign) : found;
}
