// The open campaign's journal and its notes, which are too long to read through a query.
import type { Entry, Head, Site } from '../../engine/campaign/records';
import type { Progress } from '../../formats/backup/parts';
import type { JournalRow } from '../../formats/journal-row';
import * as journal from '../../storage/journal';
import * as sites from '../../storage/site-story';
import { useLoaded } from '../kit/use-loaded';
import { change } from './actions';
import { openHead, store, useHead } from './campaign';

export type NoteDraft = journal.NoteDraft;
export type SiteEvent = sites.SiteEvent;

/** The rows from entry `top` back. */
export function readJournalPage(head: Head, top: number, search?: string): Promise<journal.JournalPage> {
  return journal.readPage(store, head, top, search);
}

/** Rows that were read at `revision`, as they are now. Undefined until the campaign has changed. */
export function useChangedRows(rows: JournalRow[], revision: number): JournalRow[] | undefined {
  const head = useHead();
  return useLoaded(
    async () => (head.revision === revision ? undefined : journal.readRowsAgain(store, head, rows)),
    [head.revision],
  );
}

/** The last entry made on or before a day, or 0 if there is none. */
export function findEndOfDay(day: number): Promise<number> {
  return journal.endOfDay(store, openHead(), day);
}

/** Oldest first, in batches. */
export function readWholeJournal(progress: Progress): AsyncIterable<JournalRow[]> {
  return journal.readOldestFirst(store, openHead(), progress);
}

/** The entry is missing if it is damaged or has been dropped. */
export function useNotedEntry(id: number): { entry?: Entry; note?: string } | undefined {
  const head = useHead();
  return useLoaded(() => journal.readNoted(store, head.id, id), [head.revision]);
}

/** Says whether it was saved. `onRevived` is called if the note has put back an entry that had been dropped. */
export function saveNote(draft: NoteDraft, onRevived: () => void): Promise<boolean> {
  return change(async () => {
    if ((await journal.saveNote(store, draft)).revived) onRevived();
  });
}

export function readSiteStory(site: Site): Promise<sites.SiteStory> {
  return sites.readSiteStory(store, openHead(), site);
}

export function useSiteStory(site: Site): sites.SiteStory | undefined {
  return useLoaded(() => readSiteStory(site), [site.id, useHead().revision]);
}

export function readNotedSubjects(): Promise<Set<string>> {
  return sites.readNotedSubjects(store, openHead());
}
