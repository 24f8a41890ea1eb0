import { signal } from '@preact/signals';
import * as v from 'valibot';
import { drafts, keepDraft } from '../../../platform/drafts';
import { type NoteDraft, saveNote } from '../../../storage/notes';
import { change } from '../../session/actions';
import { store } from '../../session/campaign';

const draftSchema = v.object({ campaign: v.string(), id: v.number(), text: v.string() });

/** Rises when a note puts back an entry that had been dropped, for which the list has no row. */
export const revivals = signal(0);

function nameOf({ campaign, id }: NoteDraft): string {
  return `note/${campaign}/${id}`;
}

/** The note being typed on an entry, or with no id, on any entry of the campaign. */
export function noteDraftOf(campaign: string, id?: number): NoteDraft | undefined {
  return Object.values(drafts.value)
    .filter((draft): draft is NoteDraft => v.is(draftSchema, draft))
    .find((draft) => draft.campaign === campaign && draft.id === (id ?? draft.id));
}

export function typeNote(draft: NoteDraft): void {
  keepDraft(nameOf(draft), draft);
}

/** The draft is dropped only once it is safely stored, and not if more has been typed since. */
export async function saveDraft(draft: NoteDraft): Promise<boolean> {
  const saved = await change(async () => {
    if ((await saveNote(store, draft)).revived) revivals.value++;
  });
  if (saved && noteDraftOf(draft.campaign, draft.id)?.text === draft.text) keepDraft(nameOf(draft));
  return saved;
}
