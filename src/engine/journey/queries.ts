// What the Journey screen asks of the map.

import { type Context, type Query, withNeeds } from '../campaign/command';
import type { Journey } from '../campaign/journey-state';
import type { EntryBase, RecordOf } from '../campaign/records';
import type { SiteWithLand } from '../campaign/site';
import type { Lead } from '../finds/find';
import {
  boundsAround,
  HEX_DIRECTIONS,
  type HexBounds,
  type HexDirection,
  type HexPosition,
  hexesApart,
  neighbourOf,
  oppositeOf,
} from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { itemAt, recordOf } from '../lists';
import { journeyOf } from './commands';
import { type Hex, knownAmong, type NamedHex, type SeenHex } from './hex';
import { siteOfHex } from './hex-site';
import { type Renamed, renamedLands } from './named-lands';
import type { PreparedHex } from './prepared';
import { listInBounds, mapAround } from './stored-map';
import { leastMinutes, positionsAlong, quickestWay, USUAL_HOURS, type Way } from './travel';

function withName(hex: Hex, name = hex.label): NamedHex {
  return name === undefined ? hex : { ...hex, name };
}

function withNames(hexes: Hex[], { list }: Context): NamedHex[] {
  const names = new Map(list('place').map(({ site, name }) => [site.id, name]));
  return hexes.map((hex) => withName(hex, names.get(hex.site)));
}

/** A block of the map, or all of it. */
export interface MapWindow {
  hexes: readonly NamedHex[];
  seen: readonly SeenHex[];
  /** These two are the referee's secrets. */
  prepared: readonly PreparedHex[];
  noted: readonly RecordOf<'hex-note'>[];
  renamed: Renamed;
  /** All the open ones, wherever they are. */
  leads: readonly Lead[];
}

export function mapWindow(bounds?: HexBounds): Query<MapWindow> {
  const parts = {
    hexes: (context: Context) => listInBounds('hex', bounds, context),
    seen: (context: Context) => listInBounds('seen', bounds, context),
    prepared: (context: Context) => listInBounds('prepared', bounds, context),
    noted: (context: Context) => listInBounds('hex-note', bounds, context),
    leads: ({ list }: Context) => list('lead'),
  };
  return withNeeds(
    () => ({ always: [...Object.values(parts), renamedLands, ({ list }) => list('place')] }),
    (context) => ({
      hexes: withNames(parts.hexes(context), context),
      seen: parts.seen(context),
      prepared: parts.prepared(context),
      noted: parts.noted(context),
      renamed: renamedLands(context),
      leads: parts.leads(context),
    }),
  );
}

/** The window as it is once an entry has been played. */
export function windowAfter({ written = [] }: EntryBase, window: MapWindow): MapWindow {
  function update<Each extends HexPosition>(name: string, before: readonly Each[]): Each[] {
    const byId = new Map(before.map((each) => [hexId(each), each]));
    for (const { id, after } of written.filter(({ collection }) => collection === name)) {
      if (after) byId.set(id, after as Each);
      else byId.delete(id);
    }
    return [...byId.values()];
  }
  const before = knownAmong(window.hexes);
  return {
    ...window,
    hexes: update('hex', window.hexes).map((hex) => (hex.name ? hex : withName(hex, before(hex)?.name))),
    seen: update('seen', window.seen),
    prepared: update('prepared', window.prepared),
    leads: update('lead', window.leads),
  };
}

const FIRST_MARGIN = 4;

/** Searches the block that holds both ends, and a wider one for as long as a way outside it could be quicker. */
export function wayBetween(from: HexPosition, to: HexPosition, context: Context): Way | undefined {
  const { count, hours = USUAL_HOURS } = journeyOf(context);
  for (let margin = FIRST_MARGIN; ; margin *= 4) {
    const corner = (pick: typeof Math.min, beyond: number): HexPosition => ({
      column: pick(from.column, to.column) + beyond,
      row: pick(from.row, to.row) + beyond,
    });
    const isWholeMap = margin * margin >= count;
    const hexes = isWholeMap
      ? context.list('hex')
      : listInBounds('hex', { from: corner(Math.min, -margin), to: corner(Math.max, margin) }, context);
    const way = quickestWay(knownAmong(hexes), from, to, hours);
    if (isWholeMap || (way && way.minutes <= 2 * margin * leastMinutes(hours))) return way;
  }
}

export interface Neighbourhood {
  hex: NamedHex;
  neighbours: Record<HexDirection, NamedHex | undefined>;
  /** The neighbours that have been seen and not entered. */
  seen: Record<HexDirection, SeenHex | undefined>;
}

/** Undefined if the hex is not among these. */
export function neighbourhoodOf(
  position: HexPosition,
  window: Pick<MapWindow, 'hexes' | 'seen'>,
): Neighbourhood | undefined {
  const isNear = (hex: HexPosition): boolean => hexesApart(position, hex) <= 1;
  const [known, seen] = [knownAmong(window.hexes.filter(isNear)), knownAmong(window.seen.filter(isNear))];
  const hex = known(position);
  return (
    hex && {
      hex,
      neighbours: recordOf(HEX_DIRECTIONS, (edge) => known(neighbourOf(hex, edge))),
      seen: recordOf(HEX_DIRECTIONS, (edge) => seen(neighbourOf(hex, edge))),
    }
  );
}

export interface HexPage extends Neighbourhood {
  site: SiteWithLand;
}

export function hexPage(position: HexPosition): Query<HexPage | undefined> {
  return (context) => {
    const around = neighbourhoodOf(position, mapWindow(boundsAround(position, 1))(context));
    return around && { ...around, site: siteOfHex(around.hex, mapAround(position, context), context) };
  };
}

/** The hexes that the party last passed through, ending where it is. */
export function trailOf({ hex, trail = '' }: Journey): HexPosition[] {
  const backwards = [...trail].reverse().map((digit) => oppositeOf(itemAt(HEX_DIRECTIONS, Number(digit))));
  return positionsAlong(hex, backwards).reverse();
}
