// All the campaigns on this device. Each write says whether it was saved, and shows the cause if it was not.
import type { Typed } from '../../engine/campaign/versions';
import * as stored from '../../storage/campaigns';
import { sweepImports } from '../../storage/restore';
import { useLoaded } from '../kit/use-loaded';
import { change } from './actions';
import { campaign, changeCount, store } from './campaign';

export type Listing = stored.Listing;
export type Binned = stored.Binned;

export function useCampaignList(): { kept: Listing[]; bin: Binned[] } | undefined {
  return useLoaded(() => stored.listCampaigns(store), [changeCount.value, campaign.value]);
}

export function openCampaign(id: string): Promise<boolean> {
  return change(() => stored.openCampaign(store, id));
}

/** Given another campaign, it starts with copies of that one's tables, regions and areas. */
export function createCampaign(name: string, bringFrom?: string): Promise<boolean> {
  return change(() => stored.createCampaign(store, name, bringFrom));
}

export function renameCampaign(id: string, typed: Typed): Promise<boolean> {
  return change(() => stored.renameCampaign(store, id, typed));
}

export function deleteCampaign(id: string): Promise<boolean> {
  return change(() => stored.deleteCampaign(store, id, Date.now()));
}

export function undeleteCampaign(id: string): Promise<boolean> {
  return change(() => stored.undeleteCampaign(store, id));
}

export function eraseCampaign(id: string): Promise<boolean> {
  return change(() => stored.eraseCampaign(store, id));
}

/** Frees the space that an interrupted import took. If that fails, the next visit tries again. */
export function clearAbandonedImports(): void {
  sweepImports(store, Date.now()).catch(() => undefined);
}
