import { bumpRevision } from '../engine/campaign/history';
import { noteOf, textOfNote } from '../engine/campaign/notes';
import { type Entry, sortableId } from '../engine/campaign/records';
import { readable, writeRecord } from './entries';
import { withCampaign } from './head';
import { entryKey, headKey, noteKey } from './keys';
import type { Store } from './store';

/** A note on its way to being saved. */
export interface NoteDraft {
  campaign: string;
  id: number;
  text: string;
  /** As it was when the note was begun, since another tab may undo and drop it meanwhile. */
  entry?: Entry;
}

/** The entry is missing if it is damaged or has been dropped. */
export function readNoted(
  store: Store,
  campaign: string,
  id: number,
): Promise<{ entry?: Entry; note?: string }> {
  return store.transact('readonly', async (transaction) => {
    const key = entryKey(campaign, id);
    const [value, note] = await Promise.all([transaction.get(key), transaction.get(noteKey(campaign, id))]);
    return { entry: readable({ key, value }), note: textOfNote(note) };
  });
}

/** An entry that was dropped while its note was being typed is put back, marked as undone. */
export function saveNote(
  store: Store,
  { campaign, id, text, entry }: NoteDraft,
): Promise<{ revived: boolean }> {
  return withCampaign(store, 'readwrite', campaign, async (transaction, head) => {
    const note = noteOf(text);
    writeRecord(transaction, campaign, { collection: 'note', id: sortableId(id), value: note });
    transaction.put(headKey(campaign), bumpRevision(head));
    const revived = Boolean(note && entry) && (await transaction.get(entryKey(campaign, id))) === undefined;
    if (revived) transaction.put(entryKey(campaign, id), { ...entry, undone: true });
    return { revived };
  });
}
