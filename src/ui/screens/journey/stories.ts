// What the gazetteer says was played in each hex.
import type { Query } from '../../../engine/campaign/command';
import type { Site } from '../../../engine/campaign/records';
import type { Hex } from '../../../engine/journey/hex';
import type { HexStory } from '../../../formats/gazetteer';
import { readNotedSites, readSiteStory } from '../../../storage/site-story';
import { openHead, store } from '../../session/campaign';
import { ask } from '../../session/queries';

/** Only a site with a check, a lair or a note has a story, so the journal of the rest is never read. */
function sitesWithStories(hexes: readonly Hex[], noted: Site[]): Query<{ site: Site; lair?: string }[]> {
  return ({ state, list, entries, entry }) => {
    const wanted = new Set(hexes.map(({ site }) => site));
    const played = [...list('site'), state.site].filter(({ meetings, lair }) => meetings || lair);
    const sites = [...new Map([...noted, ...played].map((site) => [site.id, site])).values()].filter(
      ({ id }) => wanted.has(id),
    );
    // One fetch for all of them.
    entries(sites.flatMap(({ lair }) => lair ?? []));
    return sites.map((site) => ({ site, lair: entry(site.lair, 'lair')?.summary }));
  };
}

export async function loadStories(hexes: readonly Hex[]): Promise<Map<string, HexStory>> {
  const head = openHead();
  const stories = new Map<string, HexStory>();
  for (const { site, lair } of await ask(sitesWithStories(hexes, await readNotedSites(store, head)))) {
    const events = (await readSiteStory(store, head, site)).events.toReversed();
    stories.set(site.id, {
      lair,
      notes: events.flatMap(({ note }) => note ?? []),
      encounters: events.flatMap(({ day, met }) => (met ? `Day ${day}: ${met}` : [])),
    });
  }
  return stories;
}
