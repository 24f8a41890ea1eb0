import { signal } from '@preact/signals';
import * as v from 'valibot';
import { drafts, keepDraft, unstoredDrafts } from '../../../platform/drafts';
import { toast } from '../../kit/messages';
import { type NoteDraft, saveNote } from '../../session/journal';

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

function storeNote(draft: NoteDraft): Promise<boolean> {
  return saveNote(draft, () => revivals.value++);
}

/** Where the browser has no room for a draft, the note itself is saved at each key. */
export function typeNote(draft: NoteDraft): void {
  const isUnstored = (): boolean => unstoredDrafts.peek().includes(nameOf(draft));
  const wasTold = isUnstored();
  keepDraft(nameOf(draft), draft);
  if (!isUnstored()) return;
  if (!wasTold) toast('This browser has no room for a draft, so your note is saved as you type');
  storeNote(draft);
}

/** The draft is dropped only once it is safely stored, and not if more has been typed since. */
export async function saveDraft(draft: NoteDraft): Promise<boolean> {
  const saved = await storeNote(draft);
  if (saved && noteDraftOf(draft.campaign, draft.id)?.text === draft.text) keepDraft(nameOf(draft));
  return saved;
}
