import { type Head, newHead } from '../engine/campaign/records';
import { deriveSeed } from '../engine/chance/dice';
import { headKey, OPEN_KEY } from './keys';
import type { Transaction } from './store';

/** `crypto.randomUUID` is missing at a plain-http address. */
export function newCampaignId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('');
}

export function freshHead(name: string): Head {
  const id = newCampaignId();
  return newHead(id, name, deriveSeed(0, id), Date.now());
}

/** Undefined if a campaign is open already, as when another tab has just made one. */
export async function addFirstCampaign(transaction: Transaction): Promise<{ head: Head } | undefined> {
  if ((await transaction.get(OPEN_KEY)) !== undefined) return undefined;
  const head = freshHead('My campaign');
  transaction.put(headKey(head.id), head);
  transaction.put(OPEN_KEY, head.id);
  return { head };
}
