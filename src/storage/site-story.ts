import { isMarkOfCorrection } from '../engine/campaign/draws';
import { isInPlay } from '../engine/campaign/history';
import { type Entry, type Head, type RecordOf, type Site, sortableId } from '../engine/campaign/records';
import { findSubject, keyOfHex } from '../engine/campaign/site';
import { meetingsOf } from '../engine/encounter/site-meetings';
import { groupsInWords } from '../engine/encounter/words';
import { validRecord } from '../engine/kinds';
import { listed } from '../engine/words';
import { readable } from './entries';
import { withCampaign } from './head';
import { collectionRange, entryIdOf, entryKey, entryRange, noteKey, recordKey, visitRange } from './keys';
import type { Store, Transaction } from './store';

/** Most visits are a few entries long. */
const FIRST_READ = 4;

export interface SiteEvent {
  id: number;
  day: number;
  title: string;
  /** Who was met, in words. */
  met?: string;
  note?: string;
}

export interface SiteStory {
  /** The encounters and notes, newest first. */
  events: SiteEvent[];
  /** Its last entry. */
  last?: number;
}

async function entriesOfVisit(
  transaction: Transaction,
  head: Head,
  site: string,
  since: number,
): Promise<Entry[]> {
  const found: Entry[] = [];
  for (let first = since, limit = FIRST_READ; ; limit *= 2) {
    const stored = await transaction.list(entryRange(head.id, first, head.lastId), { limit });
    for (const entry of stored.map(readable)) {
      if (!entry) continue;
      if (findSubject(entry) === site) found.push(entry);
      else if (entry.state.site.id !== site && !entry.undone) return found;
    }
    const last = stored[limit - 1];
    if (!last) return found;
    first = entryIdOf(last.key) + 1;
  }
}

function metIn(entry: Entry): string | undefined {
  const meetings = meetingsOf(entry)?.meetings ?? [];
  return listed(meetings.map(({ groups }) => groupsInWords(groups))) || undefined;
}

async function eventOf(
  transaction: Transaction,
  head: Head,
  entry: Entry,
  isAmended: boolean,
): Promise<SiteEvent> {
  const { id, title, state } = entry;
  const [note, replaced] = await Promise.all([
    transaction.get(noteKey(head.id, id)),
    transaction.get(recordKey(head.id, 'replaced', sortableId(id))),
  ]);
  const mark = validRecord('replaced', replaced);
  const isReplaced = mark && !isMarkOfCorrection(mark.label);
  const met = isInPlay(entry, head) && !isReplaced && !isAmended ? metIn(entry) : undefined;
  return { id, day: state.day, title, met, note: validRecord('note', note)?.text };
}

export function readSiteStory(
  store: Store,
  { id: campaign }: Head,
  { id, since, hex }: Site,
): Promise<SiteStory> {
  return withCampaign(store, 'readonly', campaign, async (transaction, head) => {
    async function listVisits(site: string): Promise<Required<RecordOf<'visit'>>[]> {
      const stored = await transaction.list(visitRange(head.id, site));
      return stored
        .flatMap(({ value }) => validRecord('visit', value) ?? [])
        .map((each) => ({ ...each, site: each.site ?? site }));
    }
    // What was done to its hex before it was explored is part of its story.
    const later = await Promise.all((hex ? [id, keyOfHex(hex)] : [id]).map(listVisits));
    const visits = await Promise.all(
      [{ site: id, since }, ...later.flat()].map((visit) =>
        entriesOfVisit(transaction, head, visit.site, visit.since),
      ),
    );
    const entries = [...new Map(visits.flat().map((entry) => [entry.id, entry])).values()];
    entries.sort((one, other) => other.id - one.id);
    const amended = new Set(
      entries.map((entry) => entry.kind === 'encounter' && isInPlay(entry, head) && entry.outcome.amends),
    );
    const events = await Promise.all(
      entries.map((entry) => eventOf(transaction, head, entry, amended.has(entry.id))),
    );
    return {
      events: events.filter(({ met, note }) => met || note),
      last: entries.find((entry) => isInPlay(entry, head))?.id,
    };
  });
}

/** The `findSubject` of each entry that has a note. */
export function readNotedSubjects(store: Store, head: Head): Promise<Set<string>> {
  return store.transact('readonly', async (transaction) => {
    const notes = await transaction.list(collectionRange(head.id, 'note'));
    const keys = notes.map(({ key }) => entryKey(head.id, entryIdOf(key)));
    const entries = await Promise.all(
      keys.map(async (key) => readable({ key, value: await transaction.get(key) })),
    );
    return new Set(entries.flatMap((entry) => (entry ? findSubject(entry) : [])));
  });
}
