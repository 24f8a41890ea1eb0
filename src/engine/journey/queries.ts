// What the Journey screen asks of the map.
import type { Context, Query } from '../campaign/command';
import type { Journey } from '../campaign/journey-state';
import { allPlaces } from '../campaign/places';
import type { Entry } from '../campaign/records';
import type { SiteWithLand } from '../campaign/site';
import {
  boundsAround,
  HEX_DIRECTIONS,
  type HexBounds,
  type HexDirection,
  type HexPosition,
  hexesApart,
  neighbourOf,
  oppositeOf,
  positionOf,
} from '../geometry/hex-grid';
import { itemAt, recordOf } from '../lists';
import { journeyOf } from './commands';
import { type Hex, hexId, knownAmong, type NamedHex } from './hex';
import { siteOfHex } from './hex-site';
import { hexesIn, mapAround } from './stored-map';
import { leastMinutes, positionsAlong, quickestWay, USUAL_HOURS, type Way } from './travel';

function withNames(hexes: Hex[], { list }: Context): NamedHex[] {
  const names = new Map(list('place').map(({ site, name }) => [site.id, name]));
  return hexes.map((hex) => (names.has(hex.site) ? { ...hex, name: names.get(hex.site) } : hex));
}

/** The hexes of a block, or else all of them, with the player's names. */
export function namedHexes(bounds?: HexBounds): Query<NamedHex[]> {
  return (context) => withNames(bounds ? hexesIn(bounds, context) : context.list('hex'), context);
}

/** These hexes as they are once an entry has been played. A move adds and changes hexes, and removes none. */
export function hexesAfter({ written = [] }: Entry, hexes: readonly NamedHex[]): NamedHex[] {
  const byId = new Map(hexes.map((hex) => [hexId(hex), hex]));
  for (const { collection, id, after } of written) {
    const name = byId.get(id)?.name;
    if (collection === 'hex' && after) byId.set(id, { ...(after as Hex), ...(name && { name }) });
  }
  return [...byId.values()];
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
      : hexesIn({ from: corner(Math.min, -margin), to: corner(Math.max, margin) }, context);
    const way = quickestWay(knownAmong(hexes), from, to, hours);
    if (isWholeMap || (way && way.minutes <= 2 * margin * leastMinutes(hours))) return way;
  }
}

export interface Neighbourhood {
  hex: NamedHex;
  neighbours: Record<HexDirection, NamedHex | undefined>;
}

/** Undefined if the hex is not among these. */
export function neighbourhoodOf(
  position: HexPosition,
  hexes: readonly NamedHex[],
): Neighbourhood | undefined {
  const known = knownAmong(hexes.filter((hex) => hexesApart(position, hex) <= 1));
  const hex = known(position);
  return hex && { hex, neighbours: recordOf(HEX_DIRECTIONS, (edge) => known(neighbourOf(hex, edge))) };
}

export interface HexPage extends Neighbourhood {
  site: SiteWithLand;
}

export function hexPage(position: HexPosition): Query<HexPage | undefined> {
  return (context) => {
    const around = neighbourhoodOf(position, namedHexes(boundsAround(position, 1))(context));
    return around && { ...around, site: siteOfHex(around.hex, mapAround(position, context).known, context) };
  };
}

/** The hexes that the party last passed through, ending where it is. */
export function trailOf({ hex, trail = '' }: Journey): HexPosition[] {
  const backwards = [...trail].reverse().map((digit) => oppositeOf(itemAt(HEX_DIRECTIONS, Number(digit))));
  return positionsAlong(hex, backwards).reverse();
}

export interface MapPlace extends HexPosition {
  name: string;
  /** Its population, if it is a settlement. */
  population?: number;
}

/** The settlements and the named hexes, nearest to the party first. */
export const placesOnMap: Query<MapPlace[]> = (context) => {
  const party = journeyOf(context).hex;
  const bySite = new Map<string, MapPlace>(context.list('settlement').map((each) => [each.site, each]));
  const named = allPlaces(context).flatMap(({ name, site: { id, hex } }) => (hex ? { name, id, hex } : []));
  const hexes = context.records(
    'hex',
    named.map(({ hex }) => hexId(hex)),
  );
  for (const [index, { name, id, hex }] of named.entries())
    if (hexes[index]?.site === id) bySite.set(id, { ...bySite.get(id), ...positionOf(hex), name });
  return [...bySite.values()].sort((one, other) => hexesApart(party, one) - hexesApart(party, other));
};
