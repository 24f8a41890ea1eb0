// Sharing notes, and reading a map with all that `playerView` must choose from.
import type { Edit, Query } from '../campaign/command';
import { type Site, sortableId } from '../campaign/records';
import { keyOfHex } from '../campaign/site';
import { lairInWords } from '../encounter/lair';
import type { HexBounds, HexPosition } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { journeyOf } from '../journey/commands';
import { detailTown } from '../journey/finds';
import type { Hex } from '../journey/hex';
import { findBareSite } from '../journey/hex-site';
import { mapWindow, trailOf } from '../journey/queries';
import { Refusal } from '../refusal';
import { makeLairId, readRevealed } from './revealed';
import type { Atlas, Secret } from './view';

/** A note is on a journal entry, or on a hex that was unexplored when it was written. */
export type NoteOwner = number | HexPosition;

export function readNote(owner: NoteOwner): Query<Secret | undefined> {
  return ({ record }) =>
    typeof owner === 'number' ? record('note', sortableId(owner)) : record('hex-note', hexId(owner));
}

export function shareNote(owner: NoteOwner, shared: boolean): Edit {
  return (context) => {
    const note = readNote(owner)(context);
    if (!note) throw new Refusal('That note has been deleted.');
    const value = { ...note, shared };
    return typeof owner === 'number'
      ? [{ collection: 'note', id: sortableId(owner), value }]
      : [{ collection: 'hex-note', id: hexId(owner), value: { ...owner, ...value } }];
  };
}

/** Only a site with a record or a note has a story, so the journal of the rest is never read. */
export function listSitesWithStories(
  hexes: readonly Hex[],
  noted: ReadonlySet<string>,
): Query<{ hex: Hex; site: Site; lair?: Secret }[]> {
  return (context) => {
    const { state, list, entries, entry } = context;
    const sites = new Map<string, Site>([...list('site'), state.site].map((site) => [site.id, site]));
    const revealed = readRevealed(context);
    const found = hexes.flatMap((hex) => {
      const isNoted = noted.has(hex.site) || noted.has(keyOfHex(hex));
      const site = sites.get(hex.site) ?? (isNoted && findBareSite(hex));
      return site ? { hex, site } : [];
    });
    // One fetch for all of them.
    entries(found.flatMap(({ site }) => site.lair ?? []));
    return found.map(({ hex, site }) => {
      const lair = entry(site.lair, 'lair')?.outcome;
      const text = lair && `${lairInWords(lair.result)}${lair.cleared ? ' Cleared.' : ''}`;
      return { hex, site, lair: text ? { text, shared: revealed.has(makeLairId(lair.seed)) } : undefined };
    });
  };
}

/** A block of the map, or all of it. Settlements that were founded without details have those of their seed. */
export function readAtlas(title: string, bounds?: HexBounds): Query<Atlas> {
  return (context) => {
    const journey = journeyOf(context);
    const { hexes, seen, renamed, leads } = mapWindow(bounds)(context);
    return {
      title,
      milesPerHex: journey.milesPerHex,
      party: journey.hex,
      trail: trailOf(journey),
      hexes: hexes.map((hex) =>
        hex.settlement ? { ...hex, town: detailTown(hex, context.state.rules) } : hex,
      ),
      seen,
      renamed,
      leads,
    };
  };
}
