// What the party sees of land that it has not entered. Seeing uses no card.

import type { TimeOfDay } from '../environment/climate';
import { type HouseRules, terrainAt } from '../environment/house-rules';
import type { Ahead, LandNames } from '../environment/scene';
import { HEAVY_RAIN, HILLS, MIST, PLAIN } from '../environment/trackers';
import {
  HEX_DIRECTIONS,
  type HexPosition,
  hexesApart,
  neighbourOf,
  positionsWithin,
} from '../geometry/hex-grid';
import { leastBy } from '../lists';
import { type Hex, type SeenHex, terrainOfHex } from './hex';
import { blendLandform, DRY_REACH, type Landform, landformAt, OPEN_SEA } from './landform';
import type { MapDraft, MapLayers } from './map-draft';
import { isPreparedDry, type PreparedHex } from './prepared';

export const FARTHEST_SIGHT = 3;

/** In hexes. */
export function sightFrom(elevation: number, weather: number, time: TimeOfDay | undefined): number {
  if (time === 'night') return 0;
  if (weather === MIST || weather >= HEAVY_RAIN || elevation < HILLS) return 1;
  return elevation === HILLS ? 2 : FARTHEST_SIGHT;
}

/** A forest covers only these heights, and a Country or a player's mapping outranks it. */
export function mayBeForest(elevation: number, rules: HouseRules): boolean {
  return Boolean(rules.forests) && !rules.terrains && elevation >= PLAIN && elevation <= HILLS;
}

function blendedLandformAt(seed: number, position: HexPosition, map: MapLayers): Landform {
  const older: (Hex | PreparedHex)[] = [];
  for (const near of positionsWithin(position, DRY_REACH)) {
    const [hex, prepared] = [map.known(near), map.prepared.at(near)];
    const land = hex?.shaped ? undefined : (hex ?? (prepared?.imported ? prepared : undefined));
    if (land && !land.sea) older.push(land);
  }
  return blendLandform(landformAt(seed, position), position, older);
}

/**
 * How an unexplored hex looks, whether or not it has been seen. What has been seen stays so.
 * `seed` is missing while Landforms is off, and then only seen and prepared land has a look.
 */
export function lookOfHex(
  position: HexPosition,
  map: MapLayers,
  seed: number | undefined,
  rules: HouseRules,
): SeenHex | undefined {
  const seen = map.seen.at(position);
  if (seen) return seen;
  const { column, row } = position;
  const prepared = map.prepared.at(position);
  const landform = seed === undefined ? undefined : blendedLandformAt(seed, position, map);
  if (prepared?.sea || (landform?.sea && !(prepared && isPreparedDry(prepared))))
    return { column, row, ...OPEN_SEA, terrain: 'clear' };
  const elevation = prepared?.elevation ?? (landform?.sea ? PLAIN : landform?.elevation);
  if (elevation === undefined) return undefined;
  const isWooded = landform?.forest && mayBeForest(elevation, rules);
  return {
    column,
    row,
    elevation,
    terrain: prepared?.terrain ?? (isWooded ? 'wooded' : terrainAt(elevation, rules)),
    ...(landform?.forest && { forest: true }),
    ...(prepared?.water && prepared.water !== 'none' && { water: prepared.water }),
  };
}

/** Marks as seen those of the positions that are neither known nor seen, and gives them. */
export function seeHexes(map: MapDraft, positions: readonly HexPosition[]): SeenHex[] {
  const unseen = positions.filter((position) => !map.known(position) && !map.seen.at(position));
  const seen = unseen.flatMap((position) => map.landformAt(position) ?? []);
  for (const hex of seen) map.seen.put(hex);
  return seen;
}

/** Most striking first. */
const SIGHTS: [
  kind: Ahead['kind'],
  land: keyof LandNames | undefined,
  is: (hex: Hex | SeenHex) => boolean,
][] = [
  ['sea', 'sea', ({ sea }) => Boolean(sea)],
  ['mountains', 'range', ({ elevation }) => elevation > HILLS],
  ['forest', 'forest', (hex) => terrainOfHex(hex) === 'wooded'],
  ['hills', undefined, ({ elevation }) => elevation === HILLS],
  ['marsh', undefined, (hex) => terrainOfHex(hex) === 'marshy'],
];

/** The known and seen hexes that the party could have in view. */
export function hexesInView(map: MapLayers, party: HexPosition): (Hex | SeenHex)[] {
  return positionsWithin(party, FARTHEST_SIGHT).flatMap((each) => map.known(each) ?? map.seen.at(each) ?? []);
}

/** The most striking of the hexes just seen, if its kind of land, or its name, was not in view `before`. */
export function findSightAhead(
  party: Hex,
  justSeen: readonly SeenHex[],
  before: readonly (Hex | SeenHex)[],
): Ahead | undefined {
  for (const [kind, land, is] of SIGHTS) {
    const nameOf = (hex: Hex | SeenHex): string | undefined => land && hex.lands?.[land];
    const earlier = before.filter(is).map(nameOf);
    const isNews = (hex: SeenHex): boolean =>
      earlier.length === 0 || (nameOf(hex) !== undefined && !earlier.includes(nameOf(hex)));
    const news = is(party) ? [] : justSeen.filter((hex) => is(hex) && isNews(hex));
    if (news.length === 0) continue;
    const nearest = leastBy(news, (hex) => hexesApart(party, hex));
    const way = leastBy(HEX_DIRECTIONS, (edge) => hexesApart(neighbourOf(party, edge), nearest));
    const name = nameOf(nearest);
    return { kind, way, hexes: hexesApart(party, nearest), ...(name && { name }) };
  }
  return undefined;
}
