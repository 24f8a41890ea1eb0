// The backfills whose cost does not grow with the journal.
import { type Entry, type Head, type State, siteIdOfSeed } from '../campaign/records';
import { type Land, landOf } from '../campaign/site';
import { idOfName } from '../tables/table';
import { dropUndefined, type StoredCampaign } from './step';

/** Format 1 had no sites, so those that the upgrade makes go by their scene's seed. */
export function goesBySeed(siteId: string, { seed }: { seed: number }): boolean {
  return `${siteId}-`.startsWith(`${siteIdOfSeed(seed)}-`);
}

/** Format 1 kept a field for as long as these stayed the same. */
export function describeFieldLand({ seed, water, population, ground }: Land): string {
  return [seed, water, population, ground?.terrain, ground?.number, ground?.row.text].join();
}

/** Format 1 tied forces to their table by its seed. Undefined for forces that were stored later. */
export function areOnTable(forces: Entry | undefined, battle: Entry | undefined): boolean | undefined {
  const { tableSeed } = Object(forces?.kind === 'forces' && forces.outcome);
  return tableSeed === undefined ? undefined : battle?.kind !== 'battle' || tableSeed === battle.outcome.seed;
}

/** Format 1 named the newest entry of each kind, wherever it was made. */
async function dropWhatIsElsewhere(state: State, { readEntry }: StoredCampaign): Promise<State> {
  const { site, current, scene } = state;
  if (!goesBySeed(site.id, scene)) return state;
  const ids = [site.field, site.lair, site.meetings, current.battle, current.forces];
  const [field, lair, meetings, battle, forces] = await Promise.all(ids.map(readEntry));
  const ifHere = (entry?: Entry): number | undefined =>
    entry?.state.scene.seed === scene.seed ? entry.id : undefined;
  const hasField = field && describeFieldLand(landOf(field.state.scene)) === describeFieldLand(landOf(scene));
  return {
    ...state,
    site: dropUndefined({
      ...site,
      field: hasField ? field.id : undefined,
      lair: ifHere(lair),
      meetings: ifHere(meetings),
    }),
    current: dropUndefined({
      ...current,
      forces: areOnTable(forces, battle) === false ? undefined : forces?.id,
    }),
  };
}

/** Format 1 kept places by name, and let one piece of land have several. Each after the first gets its own site. */
async function filePlacesBySite({ readRecords, writeRecord }: StoredCampaign): Promise<void> {
  const places = await readRecords('place');
  const misfiled = [...places].filter(([id, { site }]) => id !== site.id);
  for (const [id] of misfiled) {
    places.delete(id);
    writeRecord({ collection: 'place', id });
  }
  for (const [, { name, site }] of misfiled) {
    let { id } = site;
    for (let copy = 2; places.has(id); copy++) id = `${site.id}-${copy}`;
    const value = { name, site: { ...site, id } };
    places.set(id, value);
    writeRecord({ collection: 'place', id, value });
  }
}

/** What the first screen of a format 1 campaign needs. */
export async function prepareOpening(head: Head, campaign: StoredCampaign): Promise<Head> {
  const [state] = await Promise.all([dropWhatIsElsewhere(head.state, campaign), filePlacesBySite(campaign)]);
  return { ...head, state };
}

/** Format 1 had no index of tables by name. */
export async function indexTableNames(
  head: Head,
  { readRecords, writeRecord }: StoredCampaign,
): Promise<Head> {
  const [tables, index] = await Promise.all([readRecords('table'), readRecords('table-name')]);
  for (const [table, { name }] of tables) {
    const id = idOfName(name);
    if (!index.has(id)) writeRecord({ collection: 'table-name', id, value: { table } });
  }
  return head;
}
