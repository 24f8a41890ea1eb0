// Format 1 kept no record of a site, a visit or a board. One pass through the journal makes those records, and
// tells the entries that would have written them, so that Undo and Redo keep them right. No result or word changes.
import { hasSameTypes } from '../area/area';
import { fileBoard } from '../area/campaign-boards';
import {
  type Entry,
  type Head,
  type RecordChange,
  type RecordOf,
  type Site,
  type State,
  sortableId,
} from '../campaign/records';
import { type Land, landOf, type SiteWithLand, siteIn } from '../campaign/site';
import { idOfName } from '../tables/table';
import { areOnTable, describeFieldLand, goesBySeed } from './backfills';
import { dropUndefined, type StoredCampaign } from './step';

/** What the journal has told so far. */
interface Memory {
  /** By seed: the site as it last was. */
  sites: Map<number, Site>;
  /** By `describeFieldLand`. */
  fields: Map<string, number>;
  /** By seed: each run of entries at one site. */
  visits: Map<number, { since: number; site: string }[]>;
  /** By collection and id: the last change to each board, and to each site that goes by a seed. */
  changes: Map<string, RecordChange>;
  battle?: Entry;
  forces?: Entry;
}

function hasStory({ field, lair, meetings }: Site): boolean {
  return Boolean(field || lair || meetings);
}

function addStory<Known extends Site>(site: Known, land: Land, { sites, fields }: Memory): Known {
  if (!goesBySeed(site.id, land)) return site;
  const { lair, meetings } = sites.get(land.seed) ?? {};
  const field = site.altered ? undefined : fields.get(describeFieldLand(land));
  return dropUndefined({
    ...site,
    field: site.field ?? field,
    lair: site.lair ?? lair,
    meetings: site.meetings ?? meetings,
  });
}

function restoreState(state: State, memory: Memory): State {
  const { current } = state;
  const hasForces = current.armies !== undefined && areOnTable(memory.forces, memory.battle);
  return {
    ...state,
    site: addStory(state.site, landOf(state.scene), memory),
    current: hasForces ? { ...current, forces: current.forces ?? current.armies } : current,
  };
}

/** The changes that an entry should have made to sites, given the state before it. */
function restoreSiteChanges(
  { state, written = [] }: Entry,
  before: State | undefined,
  memory: Memory,
): RecordChange[] {
  const restore = (record?: object): SiteWithLand | undefined => {
    const site = record as SiteWithLand | undefined;
    return site && addStory(site, site.land, memory);
  };
  const changes = written.map((change) =>
    change.collection === 'site'
      ? { ...change, before: restore(change.before), after: restore(change.after) }
      : change,
  );
  if (!before || before.site.id === state.site.id || !hasStory(before.site)) return changes;
  const isSaved = changes.some(({ collection, id }) => collection === 'site' && id === before.site.id);
  return isSaved ? changes : [...changes, { collection: 'site', id: before.site.id, after: siteIn(before) }];
}

/** A board of format 1 takes the place of the one before it. A saved area of its name is the likeliest owner. */
function fileOldBoard(entry: Entry<'area'>, areas: Map<string, RecordOf<'area'>>, replaced?: number): Entry {
  const { board } = entry.outcome;
  const { id: guess = '', name } = board.area;
  const saved = areas.get(idOfName(name));
  const isSaved = saved && (!guess.startsWith('example:') || hasSameTypes(saved, board.area));
  const area = { ...board.area, id: isSaved ? saved.id : guess };
  const { collection, id, value } = fileBoard(entry.id, area, entry.id);
  return {
    ...entry,
    outcome: { ...entry.outcome, board: { ...board, area } },
    written: [
      ...(replaced ? [{ collection, id: sortableId(replaced) }] : []),
      { collection, id, after: value },
    ],
  };
}

function restoreEntry(entry: Entry, before: State | undefined, memory: Memory): Entry {
  if (entry.kind === 'battle' || entry.kind === 'forces') memory[entry.kind] = entry;
  const state = restoreState(entry.state, memory);
  const written = restoreSiteChanges(entry, before, memory).map((change) => {
    const key = `${change.collection}/${change.id}`;
    const restored = dropUndefined({ ...change, before: change.before ?? memory.changes.get(key)?.after });
    if (change.collection === 'board' || (change.collection === 'site' && change.id.startsWith('seed-')))
      memory.changes.set(key, restored);
    return restored;
  });
  return { ...entry, state, ...(written.length > 0 && { written }) };
}

function remember({ id, state: { site, scene } }: Entry, before: State | undefined, memory: Memory): void {
  if (!goesBySeed(site.id, scene)) return;
  if (hasStory(site)) memory.sites.set(scene.seed, site);
  if (site.field) memory.fields.set(describeFieldLand(landOf(scene)), site.field);
  // Format 1 took each draw for an arrival, even under Stay here.
  if (site.id === before?.site.id && site.since === before.site.since) return;
  const visit = { since: id, site: site.id };
  if (!memory.visits.get(scene.seed)?.push(visit)) memory.visits.set(scene.seed, [visit]);
}

/** A site's story includes all that was played on its seed, also before its land was set by hand. */
function writeVisits(places: SiteWithLand[], { visits }: Memory, { writeRecord }: StoredCampaign): void {
  const revisited = [...visits].flatMap(([seed, runs]) =>
    runs.length > 1 ? runs.map(({ site }) => [site, seed] as const) : [],
  );
  for (const [id, seed] of new Map([
    ...revisited,
    ...places.map(({ id, land }) => [id, land.seed] as const),
  ])) {
    for (const { since, site } of visits.get(seed) ?? []) {
      const value = { since, ...(site !== id && { site }) };
      writeRecord({ collection: 'visit', id: `${id}/${sortableId(since)}`, value });
    }
  }
}

/** The records as they stand at the cursor. A place that shares its land with another was never left. */
function writeRecords(
  places: SiteWithLand[],
  here: Site,
  memory: Memory,
  { writeRecord }: StoredCampaign,
): void {
  for (const { collection, id, after } of memory.changes.values())
    writeRecord({ collection, id, value: after });
  for (const place of places) {
    const value = addStory(place, place.land, memory);
    if (place.id !== here.id && hasStory(value) && !memory.changes.has(`site/${place.id}`))
      writeRecord({ collection: 'site', id: place.id, value });
  }
}

/** The head has the story of a site that the last draw found, but not of one that the party has come back to. */
export function isBackAtOldSite({ state: { site, scene, current } }: Head): boolean {
  return goesBySeed(site.id, scene) && (site.since !== current.draw || scene.causes?.population === 'stay');
}

export async function restoreStories(head: Head, campaign: StoredCampaign): Promise<Head> {
  const [named, areas] = await Promise.all([campaign.readRecords('place'), campaign.readRecords('area')]);
  const places = [...named.values()].map(({ site }) => site).filter(({ id, land }) => goesBySeed(id, land));
  const memory: Memory = { sites: new Map(), fields: new Map(), visits: new Map(), changes: new Map() };
  let { state } = head;
  let before: State | undefined;
  for await (const stored of campaign.readJournal()) {
    if (stored.undone) continue;
    const isOldBoard = stored.kind === 'area' && !stored.written;
    const entry = restoreEntry(
      isOldBoard ? fileOldBoard(stored, areas, before?.current.board) : stored,
      before,
      memory,
    );
    if (JSON.stringify(entry) !== JSON.stringify(stored)) campaign.writeEntry(entry);
    remember(entry, before, memory);
    before = entry.state;
    if (entry.id !== head.cursor) continue;
    state = restoreState(state, memory);
    writeRecords(places, state.site, memory, campaign);
  }
  writeVisits(places, memory, campaign);
  return { ...head, state };
}
