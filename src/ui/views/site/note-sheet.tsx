import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { findNoteFault } from '../../../engine/campaign/notes';
import type { SiteWithLand } from '../../../engine/campaign/site';
import { hashVersion } from '../../../engine/campaign/versions';
import { makeRoomForNote } from '../../../engine/play/other-site';
import { keepDraft, validDraft } from '../../../platform/drafts';
import { TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { attempt, problem } from '../../kit/messages';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { readSiteStory, saveNote } from '../../session/journal';

/** A note belongs to an entry: the site's last, unless that has one already. */
async function findEntryForNote(site: SiteWithLand): Promise<number | undefined> {
  const { last, events } = await readSiteStory(site);
  const isFree = last && !events.some(({ id, note }) => id === last && note);
  return isFree ? last : (await play(makeRoomForNote(site)))?.id;
}

/** A new note on a site. What is typed is kept as a draft until it is saved. */
export function SiteNoteSheet({ site, onClose }: { site: SiteWithLand; onClose: () => void }): VNode {
  const campaign = useHead().id;
  const draft = `site-note/${campaign}/${site.id}`;
  const text = validDraft(draft, v.string()) ?? '';
  const box = useRef<HTMLDivElement>(null);
  const isSaving = useRef(false);
  useEffect(() => box.current?.querySelector('textarea')?.focus(), []);

  async function save(): Promise<void> {
    problem.value = findNoteFault(text);
    if (problem.value || isSaving.current) return;
    isSaving.current = true;
    const id = await attempt(() => findEntryForNote(site));
    const isSaved = id && (await saveNote({ campaign, id, text, opened: hashVersion() }, () => undefined));
    isSaving.current = false;
    if (!isSaved) return;
    keepDraft(draft);
    onClose();
  }

  return (
    <FormSheet
      title="Add a note"
      action="Save note"
      disabled={!text.trim()}
      onSubmit={save}
      onClose={onClose}
    >
      <div ref={box}>
        <TextField
          label="Note"
          bare
          rows={3}
          value={text}
          onInput={(typed) => keepDraft(draft, typed || undefined)}
        />
      </div>
    </FormSheet>
  );
}
