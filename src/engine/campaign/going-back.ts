// Going back to a site: by its name, or along the way that the party came.

import type { Scene } from '../environment/scene';
import { sceneOnReturn } from '../environment/scene-changes';
import { Refusal } from '../refusal';
import type { Context, Effects } from './command';
import { openingState, type Site, sortableId } from './records';
import { moveTo, type SiteWithLand, sceneOn, siteIn, siteNow } from './site';

/** Where an entry left the party. A correction keeps one, as a `reworked` record, for each entry that it overtakes. */
export interface Stop {
  scene: Scene;
  site: Site;
  /** The site that a correction replaced with this one, if something was played there. Going back leads to it. */
  played?: SiteWithLand;
}

/** As last corrected. Entry 0 is the start of the campaign. */
export function stopAfter(entryId: number, { state, entry, record }: Context): Stop {
  const then = entryId === 0 ? openingState(state.seed) : entry(entryId)?.state;
  if (!then) throw new Refusal(`Journal entry ${entryId} is damaged, so the way back is lost.`);
  const { scene, site } = then;
  return record('reworked', sortableId(entryId)) ?? { scene, site };
}

/** The site before this one, and the last entry at the site before that. */
export function previousSite(context: Context): { site: SiteWithLand; cameFrom?: number } {
  const { cameFrom } = context.state;
  if (cameFrom === undefined) throw new Refusal('There is no earlier site to go back to.');
  const stop = stopAfter(cameFrom, context);
  return { site: stop.played ?? siteIn(stop), cameFrom: context.entry(cameFrom)?.state.cameFrom };
}

/** Puts the party back at a site, as it was left, under today's sky. */
export function moveBackTo(earlier: SiteWithLand, context: Context): Required<Effects> & { scene: Scene } {
  const { land, ...site } = siteNow(earlier, context);
  const { scene: today, rules } = context.state;
  const scene = sceneOnReturn(sceneOn(land, today), today, rules);
  return { ...moveTo(site, scene, context), scene };
}
