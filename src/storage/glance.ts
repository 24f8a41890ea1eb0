// The first frame has no time for schemas or upgrades. So start-up shows the open campaign as it is stored, if it
// looks like one that this release wrote, and checks it once that is painted. Every write checks it first.
import type { Place } from '../engine/campaign/places';
import { type EntryBase, FORMAT, type Head } from '../engine/campaign/records';
import { addFirstCampaign } from './fresh-campaign';
import { entryKey, headKey, OPEN_KEY, recordKey } from './keys';
import type { Snapshot } from './snapshot';
import type { Store } from './store';

/** Undefined in any but the usual cases: no campaign yet, or one in the present format with nothing to redo. */
export async function glanceAtOpenCampaign(store: Store): Promise<Snapshot | undefined> {
  const found = await store.transact('readonly', async (transaction) => {
    const campaign = await transaction.get(OPEN_KEY);
    if (campaign === undefined) return 'none' as const;
    const read = async <Value>(key: string): Promise<Value> => Object(await transaction.get(key));
    const head = await read<Head>(headKey(String(campaign)));
    const { format, id, cursor, end, state } = head;
    if (format !== FORMAT || cursor !== end || !state?.site) return undefined;
    const [{ title }, { name }] = await Promise.all([
      read<Partial<EntryBase>>(entryKey(id, cursor)),
      read<Partial<Place>>(recordKey(id, 'place', state.site.id)),
    ]);
    return { head, undo: title, place: name };
  });
  return found === 'none' ? store.transact('readwrite', addFirstCampaign) : found;
}
