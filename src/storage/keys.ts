import { type Collection, sortableId } from '../engine/campaign/records';
import type { KeyRange } from './store';

/** Holds the id of the open campaign. */
export const OPEN_KEY = 'open';

/** Every key that starts with the prefix, which ends in a slash: "0" is the next character after it. */
function under(prefix: `${string}/`): KeyRange {
  return { from: prefix, to: `${prefix.slice(0, -1)}0` };
}

export const ALL_HEADS = under('head/');

/** Deleting a campaign moves its head here, and leaves the rest where it is. */
export const BIN = under('deleted/');

/** Each import under way keeps here the time at which it last wrote. */
export const IMPORTS = under('importing/');

export function headKey(campaign: string): string {
  return `head/${campaign}`;
}

/** All of a campaign but its head. */
export function campaignRange(campaign: string): KeyRange {
  return under(`campaign/${campaign}/`);
}

export function entryKey(campaign: string, id: number): string {
  return `campaign/${campaign}/entry/${sortableId(id)}`;
}

export function entryRange(campaign: string, first: number, last: number): KeyRange {
  return { from: entryKey(campaign, first), to: entryKey(campaign, last) };
}

export function entryIdOf(key: string): number {
  return Number(key.slice(key.lastIndexOf('/') + 1));
}

export function recordKey(campaign: string, collection: Collection, id: string): string {
  return `campaign/${campaign}/${collection}/${id}`;
}

export function noteKey(campaign: string, entryId: number): string {
  return recordKey(campaign, 'note', sortableId(entryId));
}

export function collectionRange(campaign: string, collection: Collection): KeyRange {
  return under(`campaign/${campaign}/${collection}/`);
}

export function visitRange(campaign: string, site: string): KeyRange {
  return under(`campaign/${campaign}/visit/${site}/`);
}
