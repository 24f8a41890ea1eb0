// The state holds the site that the party is at. One that it leaves gets a record if anything happened there.

import type { Scene } from '../environment/scene';
import { type HexPosition, hexLabel } from '../geometry/hex-grid';
import { compact } from '../lists';
import type { Context, Effects, Write } from './command';
import { type EntryBase, type Site, type State, sortableId } from './records';

/** The part of a scene that stays when the sky changes. */
export interface Land
  extends Pick<
    Scene,
    | 'seed'
    | 'water'
    | 'ground'
    | 'highland'
    | 'settlement'
    | 'road'
    | 'riverInHex'
    | 'sea'
    | 'coast'
    | 'lands'
    | 'find'
  > {
  population: number;
  elevation: number;
}

export interface SiteWithLand extends Site {
  land: Land;
}

/** The land has its water even while Major water is switched off. */
export function landOf(scene: Scene): Land {
  const {
    seed,
    markers,
    hiddenWater,
    ground,
    highland,
    settlement,
    road,
    riverInHex,
    sea,
    coast,
    lands,
    find,
  } = scene;
  const { population, elevation } = markers;
  const water = hiddenWater ?? scene.water;
  return {
    seed,
    population,
    elevation,
    water,
    ...compact({ ground, highland, settlement, road, riverInHex, sea, coast, lands, find }),
  };
}

export function isSameLand(one: Scene, other: Scene): boolean {
  return JSON.stringify(landOf(one)) === JSON.stringify(landOf(other));
}

/** The land under the sky of another scene. */
export function sceneOn({ population, elevation, ...land }: Land, sky: Scene): Scene {
  return { ...land, markers: { ...sky.markers, population, elevation } };
}

export function siteIn({ site, scene }: Pick<State, 'site' | 'scene'>): SiteWithLand {
  return { ...site, land: landOf(scene) };
}

/** A site as it is now, given how it was at any earlier time. */
export function siteNow(earlier: SiteWithLand, { state, record }: Context): SiteWithLand {
  return earlier.id === state.site.id ? siteIn(state) : (record('site', earlier.id) ?? earlier);
}

/** For the command that finds it. */
export function newSite({ entryId }: Context): Site {
  return { id: String(entryId), since: entryId };
}

function saveSiteOnLeave({ state }: Context): Write<'site'>[] {
  const { id, field, lair, meetings, altered } = state.site;
  const isWorthKeeping = field || lair || meetings || altered;
  return isWorthKeeping ? [{ collection: 'site', id, value: siteIn(state) }] : [];
}

/** Stands for the site of a hex that has none yet. */
export function keyOfHex(position: HexPosition): string {
  return `hex-${hexLabel(position)}`;
}

/** The site whose story an entry and its note belong to. */
export function findSubject({ about, state }: EntryBase): string {
  return about ?? state.site.id;
}

/** Has a site's story take in the run of entries that starts with this one. */
export function fileVisit(siteId: string, since: number): Write<'visit'> {
  return { collection: 'visit', id: `${siteId}/${sortableId(since)}`, value: { since } };
}

/** Puts the party at a site. Every change of site goes through here. */
export function moveTo(site: Site, scene: Scene, context: Context): Required<Effects> {
  const { state, cursor, entryId } = context;
  if (site.id === state.site.id) return { changes: { scene }, writes: [] };
  const visit = fileVisit(site.id, entryId);
  const reached = site.meetings ? { ...site, meetingsOver: site.meetings } : site;
  return {
    changes: { scene, site: reached, cameFrom: state.scene.ground ? cursor : undefined },
    writes: site.since === entryId ? saveSiteOnLeave(context) : [...saveSiteOnLeave(context), visit],
  };
}

/** The site after its land has been set by hand, which gives it a fresh field. */
export function withLandAltered({ field: _, ...site }: Site): Site {
  return { ...site, altered: true };
}
