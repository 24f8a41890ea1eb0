// The journey's map with what was played and written on it, which takes a query and a look through the journal.
import { sortableId } from '../../engine/campaign/records';
import { type HexBounds, type HexPosition, positionOf } from '../../engine/geometry/hex-grid';
import { hexId } from '../../engine/geometry/hex-id';
import type { Hex } from '../../engine/journey/hex';
import { listInBounds } from '../../engine/journey/stored-map';
import { listSitesWithStories, readAtlas } from '../../engine/players/secrets';
import type { Atlas, HexStory } from '../../engine/players/view';
import { openHead } from './campaign';
import { readNotedSubjects, readSiteStory } from './journal';
import { ask } from './queries';

async function loadStories(hexes: readonly Hex[], bounds?: HexBounds): Promise<HexStory[]> {
  const stories = new Map<string, HexStory>();
  function add(position: HexPosition, story: Omit<HexStory, keyof HexPosition>): void {
    const earlier = stories.get(hexId(position))?.notes ?? [];
    stories.set(hexId(position), { ...positionOf(position), ...story, notes: [...earlier, ...story.notes] });
  }
  for (const note of await ask((context) => listInBounds('hex-note', bounds, context)))
    add(note, { notes: [note] });
  for (const { hex, site, lair } of await ask(listSitesWithStories(hexes, await readNotedSubjects()))) {
    const events = (await readSiteStory(site)).events.toReversed();
    const noted = events.flatMap(({ id, note }) => (note ? sortableId(id) : []));
    const notes = noted.length > 0 ? await ask(({ records }) => records('note', noted)) : [];
    add(hex, {
      lair,
      notes: notes.flatMap((note) => note ?? []),
      encounters: events.flatMap(({ day, met }) => (met ? `Day ${day}: ${met}` : [])),
    });
  }
  return [...stories.values()];
}

/** A block of the map, or all of it, as the referee knows it. */
export function loadAtlas(bounds?: HexBounds): Promise<Atlas> {
  return ask(readAtlas(openHead().name, bounds));
}

/** The stories take longer to read than the map, and a picture needs none. */
export async function addStories(atlas: Atlas, bounds?: HexBounds): Promise<Atlas> {
  return { ...atlas, stories: await loadStories(atlas.hexes, bounds) };
}
