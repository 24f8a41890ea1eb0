// Everything that Find a place can find. It is for the referee, so hidden and prepared finds are among them.
import type { Query } from '../campaign/command';
import { allPlaces } from '../campaign/places';
import { positionLabel } from '../environment/trackers';
import { type Find, SYMBOL_KINDS } from '../finds/find';
import { type HexPosition, hexesApart, positionOf } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { capitalised } from '../words';
import { journeyOf } from './commands';
import { currentLandName, renamedLands } from './named-lands';
import type { PreparedHex } from './prepared';

export interface MapPlace extends HexPosition {
  name: string;
  sort: 'settlement' | 'place' | 'land' | 'lead' | 'find';
  /** Words that say what it is, which a search matches too: "Village", "Watchtower, cleared". */
  what?: string;
}

/** The settlements, named hexes, named lands and open leads. */
export const placesOnMap: Query<MapPlace[]> = (context) => {
  const { list, records } = context;
  const bySite = new Map<string, MapPlace>(
    list('settlement').map(({ site, population, ...place }) => [
      site,
      { ...place, sort: 'settlement', what: positionLabel('population', population) },
    ]),
  );
  const named = allPlaces(context).flatMap(({ name, site: { id, hex } }) => (hex ? { name, id, hex } : []));
  const hexes = records(
    'hex',
    named.map(({ hex }) => hexId(hex)),
  );
  for (const [index, { name, id, hex }] of named.entries())
    if (hexes[index]?.site === id)
      bySite.set(id, { sort: 'place', ...bySite.get(id), ...positionOf(hex), name });
  const renamed = renamedLands(context);
  const lands = list('land').map(
    ({ kind, ...land }): MapPlace =>
      kind
        ? { ...land, name: currentLandName(kind, land.name, renamed), sort: 'land', what: capitalised(kind) }
        : { ...land, sort: 'place' },
  );
  const leads = list('lead').map(
    (lead): MapPlace => ({ ...positionOf(lead), name: lead.name, sort: 'lead', what: `Lead: ${lead.kind}` }),
  );
  return sortByDistance([...bySite.values(), ...lands, ...leads], journeyOf(context).hex);
};

function describeFind(position: HexPosition, find: Find | undefined, isPrepared: boolean): MapPlace[] {
  if (!find) return [];
  const { name, kind, symbol, status, hidden } = find;
  const what = [
    `${capitalised(kind)}${kind.includes(SYMBOL_KINDS[symbol]) ? '' : ` (${SYMBOL_KINDS[symbol]})`}`,
    status,
    (hidden || isPrepared) && 'secret',
  ];
  return [{ ...positionOf(position), name, sort: 'find', what: what.filter(Boolean).join(', ') }];
}

function describePrepared(hex: PreparedHex): MapPlace[] {
  const { name, find } = hex;
  const place: MapPlace[] = name ? [{ ...positionOf(hex), name, sort: 'place', what: 'Unexplored' }] : [];
  return [...place, ...describeFind(hex, find, true)];
}

/** The finds, and the names that wait in unexplored hexes. This reads the whole map, so the search shows the rest first. */
export const findsOnMap: Query<MapPlace[]> = ({ list }) => {
  const leads = new Set(list('lead').map(hexId));
  const prepared = list('prepared').filter((hex) => !leads.has(hexId(hex)));
  return [
    ...list('hex').flatMap((hex) => describeFind(hex, hex.find, false)),
    ...prepared.flatMap(describePrepared),
  ];
};

/** Nearest to the party first. */
export function sortByDistance(places: readonly MapPlace[], party: HexPosition): MapPlace[] {
  return places.toSorted((one, other) => hexesApart(party, one) - hexesApart(party, other));
}
