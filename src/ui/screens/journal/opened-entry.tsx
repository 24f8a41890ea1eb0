import { signal } from '@preact/signals';
import { MapPinPlus } from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { isInPlay } from '../../../engine/campaign/history';
import { findNoteFault } from '../../../engine/campaign/notes';
import type { Entry } from '../../../engine/campaign/records';
import { siteIn } from '../../../engine/campaign/site';
import { hashVersion } from '../../../engine/campaign/versions';
import { formatCount } from '../../../engine/words';
import { drafts, keepDraft, unstoredDrafts } from '../../../platform/drafts';
import { Boundary } from '../../kit/boundary';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { Alert } from '../../kit/message-area';
import { problem, toast } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { useHead } from '../../session/campaign';
import { type NoteDraft, saveNote, useNotedEntry } from '../../session/journal';
import { findSetAside, keepTyped, setAside } from '../../session/kept';
import { TextClash } from '../../views/history/clash';
import { Discarded } from '../../views/history/draft';
import { NoteSwitch } from '../../views/players/secret-switch';
import PlaceForm from '../../views/site/site-view';
import { DAMAGED, Looks } from './row';

const draftSchema = v.object({
  campaign: v.string(),
  id: v.number(),
  text: v.string(),
  opened: v.optional(v.number()),
});

/** Rises when a note puts back an entry that had been dropped, for which the list has no row. */
export const revivals = signal(0);

function nameOf({ campaign, id }: Pick<NoteDraft, 'campaign' | 'id'>): string {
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

function isUnstored(draft: NoteDraft): boolean {
  return unstoredDrafts.value.includes(nameOf(draft));
}

/** Where the browser has no room for a draft, the note itself is saved at each key. */
async function typeNote(draft: NoteDraft): Promise<void> {
  const wasTold = isUnstored(draft);
  keepTyped(nameOf(draft), draft);
  problem.value = findNoteFault(draft.text);
  if (problem.value || !isUnstored(draft) || !draft.text.trim()) return;
  if (!wasTold) toast('This browser has no room for a draft, so your note is saved as you type');
  // Saves wait their turn, so the next key's will find this one's text.
  keepDraft(nameOf(draft), { ...draft, opened: hashVersion(draft.text) });
  if (await storeNote(draft)) return;
  const latest = noteDraftOf(draft.campaign, draft.id);
  if (latest?.opened === hashVersion(draft.text))
    keepDraft(nameOf(draft), { ...latest, opened: draft.opened });
}

/** The draft is dropped only once it is safely stored, and not if more has been typed since. */
async function saveDraft(draft: NoteDraft): Promise<boolean> {
  const saved = await storeNote(draft);
  if (saved && noteDraftOf(draft.campaign, draft.id)?.text === draft.text) keepDraft(nameOf(draft));
  return saved;
}

function restoreNote(draft: NoteDraft): Promise<boolean> {
  keepTyped(nameOf(draft), draft);
  return saveDraft(draft);
}

function Body({ entry }: { entry: Entry }): VNode {
  const View = useContext(Looks)?.[entry.kind].View as ComponentType<{ entry: Entry }> | undefined;
  const summary = <p class="journal-summary">{entry.summary}</p>;
  const fallback = (message: string): VNode => (
    <>
      {summary}
      <Alert>{message}</Alert>
    </>
  );
  return <Boundary fallback={fallback}>{View ? <View entry={entry} /> : summary}</Boundary>;
}

function NamePlace({ entry }: { entry: Entry }): VNode {
  const [naming, setNaming] = useState(false);
  const close = (): void => setNaming(false);
  return (
    <>
      <Button look="quiet" icon={MapPinPlus} onClick={() => setNaming(true)}>
        Name this place
      </Button>
      {naming && (
        <Sheet title="Name this place" onClose={close}>
          <PlaceForm site={siteIn(entry.state)} onDone={close} />
        </Sheet>
      )}
    </>
  );
}

export interface Opened {
  id: number;
  /** Puts the cursor in the note. */
  writing?: boolean;
}

/** Leaving it in any way saves the note, unless that would remove it. Should that fail, the draft is still there next time. */
export default function OpenedEntry({
  id,
  writing,
  onClose,
}: Opened & { onClose: () => void }): VNode | null {
  const head = useHead();
  const stored = useNotedEntry(id);
  const draft = noteDraftOf(head.id, id);
  const key = nameOf({ campaign: head.id, id });
  const editor = useRef<HTMLDivElement>(null);

  // The entry stays on show if another tab drops it, and goes back with the note.
  const seen = useRef<Entry | undefined>(undefined);
  seen.current ??= stored?.entry ?? draft?.entry;
  const entry = seen.current;

  const loaded = stored !== undefined;
  useEffect(() => {
    if (writing) editor.current?.querySelector('textarea')?.focus();
  }, [loaded]);
  useEffect(
    () => () => {
      const unsaved = noteDraftOf(head.id, id);
      if (unsaved?.text.trim()) saveDraft(unsaved);
      else if (unsaved) keepDraft(key);
    },
    [],
  );
  if (!stored) return null;

  async function save(): Promise<void> {
    const before = stored?.note;
    if (draft && !(await saveDraft(draft))) return;
    if (draft && before && !draft.text.trim()) {
      const removed = { ...draft, text: before, opened: hashVersion() };
      setAside(key, removed);
      toast('The note is removed', { label: 'Bring back', run: () => restoreNote(removed) });
    }
    onClose();
  }

  function discard(): void {
    setAside(key, draft);
    keepDraft(key);
  }

  const typed = {
    text: draft?.text ?? stored.note ?? '',
    opened: (draft ? draft.opened : hashVersion(stored.note)) ?? hashVersion(),
  };
  const isSavedAsTyped = draft && isUnstored(draft) && !problem.value;
  const noteEditor = (
    <div ref={editor} class="journal-editor">
      <TextField
        label="Note"
        bare
        rows={2}
        placeholder="Your note"
        value={typed.text}
        onInput={(text) => typeNote({ campaign: head.id, id, entry, ...typed, text })}
      />
      <NoteSwitch owner={id} />
      <Button look="primary" aria-label="Save note" onClick={save}>
        Save
      </Button>
    </div>
  );
  return (
    <Sheet title={(entry ?? DAMAGED).title} onClose={onClose} actions={noteEditor}>
      {!isSavedAsTyped && (
        <TextClash
          what="This note"
          saved={stored.note}
          typed={typed}
          onChange={(chosen) => typeNote({ campaign: head.id, id, entry, ...chosen })}
          onDiscard={discard}
        />
      )}
      <Discarded
        kept={{
          discarded: findSetAside<NoteDraft>(key, draftSchema),
          keep: (back) => back && typeNote(back),
        }}
      />
      {entry ? (
        <div class="stack journal-entry">
          <div class="row apart">
            <p class="hint">
              Day {formatCount(entry.state.day)}{' '}
              {!(stored.entry && isInPlay(stored.entry, head)) && <span class="badge">Undone</span>}
            </p>
            {'input' in entry && <NamePlace entry={entry} />}
          </div>
          <Body entry={entry} />
        </div>
      ) : (
        <p>{DAMAGED.summary}</p>
      )}
    </Sheet>
  );
}
