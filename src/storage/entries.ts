import { type Collection, type Entry, FORMAT } from '../engine/campaign/records';
import { checkedEntry } from '../engine/kinds';
import { Refusal } from '../engine/refusal';
import { entryIdOf, recordKey } from './keys';
import type { Stored, Transaction } from './store';

/** Ids read in one transaction: few enough that neither the page nor a draw is kept waiting. */
export const SPAN = 250;

/** Undefined for an entry that this release cannot read, so that the rest can be. */
export function readable({ key, value }: Stored): Entry | undefined {
  try {
    return checkedEntry(value, entryIdOf(key));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** With no value, it deletes the record. */
export function writeRecord(
  transaction: Transaction,
  campaign: string,
  { collection, id, value }: { collection: Collection; id: string; value?: object },
): void {
  const key = recordKey(campaign, collection, id);
  if (value) transaction.put(key, { ...value, format: FORMAT });
  else transaction.delete(key);
}
