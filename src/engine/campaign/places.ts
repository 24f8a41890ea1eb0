// A place is a site with a name. The name is the player's, so it is a record of its own that Undo never touches.

import { positionLabel } from '../environment/trackers';
import { waterLabel } from '../environment/water';
import { hexId } from '../geometry/hex-id';
import { itemAt } from '../lists';
import { Refusal } from '../refusal';
import { nameGiver } from '../tables/draft';
import { idOfName } from '../tables/table';
import { type Deletable, deleteRecords, putInBin } from './bin';
import type { Context, Edit, Query } from './command';
import { checkedName } from './notes';
import type { Site } from './records';
import { type Land, landOf, type SiteWithLand, siteNow } from './site';

/** Kept under its site's id. */
export interface Place {
  name: string;
  /** As it was found, so that the place outlasts an Undo of the draw that found it. */
  site: SiteWithLand;
}

export function placeName(siteId: string, { record }: Context): string | undefined {
  return record('place', siteId)?.name;
}

/** The name of a hex is as secret as the referee's find there, until that is revealed. */
export function isNameSecret(hex: { find?: { hidden?: boolean } } | undefined): boolean {
  return Boolean(hex?.find?.hidden);
}

/** The name for whatever the players hear or see, which is none if it is secret. */
export function readSpokenName({ id, hex }: Pick<Site, 'id' | 'hex'>, context: Context): string | undefined {
  const name = placeName(id, context);
  return name && hex && isNameSecret(context.record('hex', hexId(hex))) ? undefined : name;
}

/** What the players call a hex, given the `name` that the player has typed for it. A settlement's own is never secret. */
export function nameHexAloud(
  hex: { settlement?: string; label?: string; find?: { hidden?: boolean } },
  name: string | undefined,
): string | undefined {
  return isNameSecret(hex) ? hex.settlement : (name ?? hex.settlement ?? hex.label);
}

/** "Village · Hills · Stream or river". */
export function landInWords({ population, elevation, water, sea }: Land): string {
  if (sea) return 'Open sea';
  const land = [positionLabel('population', population), positionLabel('elevation', elevation)];
  return (water === 'none' ? land : [...land, waterLabel(water)]).join(' · ');
}

/** By name, each with its site as it is now. */
export const allPlaces: Query<Place[]> = (context) => {
  const places = context.list('place').sort((one, other) => one.name.localeCompare(other.name, 'en'));
  const ids = places.map(({ site }) => site.id);
  // One fetch for all of them.
  context.records('site', ids);
  return places.map(({ name, site }) => ({ name, site: siteNow(site, context) }));
};

/** Whether Undo has taken back the finding of a site, and the party has not been there since. */
function isUndone({ id, since }: Site, { state, cursor, record, entry }: Context): boolean {
  if (since === 0 || id === state.site.id || record('site', id)) return false;
  const finding = entry(since);
  return since > cursor || !finding || finding.undone === true;
}

/** A settlement's name is free once the player has given it another. */
function findSettlement(name: string, { record }: Context): { name: string; site: string } | undefined {
  const settlement = record('settlement', idOfName(name));
  return settlement && !record('place', settlement.site) ? settlement : undefined;
}

function findPlace(name: string, { list }: Context): Place | undefined {
  return list('place').find((place) => idOfName(place.name) === idOfName(name));
}

/** The place or settlement in play that goes by a name. */
export function findNamesake(name: string, context: Context): { name: string; site: string } | undefined {
  const place = findPlace(name, context);
  return place && !isUndone(place.site, context)
    ? { ...place, site: place.site.id }
    : findSettlement(name, context);
}

export function assertNameIsFree(name: string, context: Context, siteId?: string): void {
  const namesake = findNamesake(name, context);
  if (namesake && namesake.site !== siteId)
    throw new Refusal(`There is already a place called “${namesake.name}”.`);
}

/** A site that has a name takes the new one. If the name was an undone place's, that place goes to the bin. */
export function namePlace(typed: string, { id, since, hex, altered, land: named }: SiteWithLand): Edit {
  return (context) => {
    // Land set by hand is in the site's record, which Undo can take back.
    const found = altered && context.entry(since)?.state;
    const land = found && found.site.id === id ? landOf(found.scene) : named;
    const name = checkedName(typed, 'place');
    assertNameIsFree(name, context, id);
    const former = findPlace(name, context)?.site.id ?? id;
    return [
      ...(former === id ? [] : deleteRecords(DELETABLE_PLACES, [former])(context)),
      { collection: 'place', id, value: { name, site: { id, since, ...(hex && { hex }), land } } },
    ];
  };
}

/** A site has one name, so one that it has been given meanwhile goes to the bin in its turn. */
export const DELETABLE_PLACES: Deletable<'place'> = {
  kind: 'place',
  describe(places) {
    const { name, site } = itemAt(places, 0);
    return { name, hint: landInWords(site.land) };
  },
  restore: (places) => (context) =>
    places.flatMap(({ name, site }) => {
      const others = [
        ...context.list('place').filter((other) => other.site.id !== site.id),
        ...context.list('settlement').filter((other) => other.site !== site.id),
      ];
      const value = { name: nameGiver(others.map((other) => idOfName(other.name)))(name), site };
      const newer = context.record('place', site.id);
      return [
        ...putInBin('place', newer ? [newer] : [], context),
        { collection: 'place', id: site.id, value },
      ];
    }),
};
