// Land that is settled before the party comes: by the referee, by a lead, or by an imported map.
import type { Water } from '../environment/water';
import type { Find, Town } from '../finds/find';
import type { HexDirection, HexPosition } from '../geometry/hex-grid';
import type { Terrain } from '../terrain/terrain';
import type { HexRiver } from './hex';

/** Each part outranks locks, landform and cards, which give the parts that are missing. It lasts until the party arrives. */
export interface PreparedHex extends HexPosition {
  elevation?: number;
  terrain?: Terrain;
  sea?: boolean;
  water?: Water;
  /** Village or more founds a settlement, however near another is. */
  population?: number;
  /** Of the settlement if there is one, and otherwise of the hex. */
  name?: string;
  find?: Find;
  /** The details of a settlement that a lead has told of. */
  town?: Town;
  river?: HexRiver;
  roads?: HexDirection[];
  /** It is from another map, so the landforms around must give way to it. */
  imported?: boolean;
}

/** Whether it has been given anything that cannot be at sea. */
export function isPreparedDry({
  sea,
  elevation,
  terrain,
  water,
  population,
  roads,
  find,
}: PreparedHex): boolean {
  return !sea && Boolean(elevation ?? terrain ?? water ?? population ?? roads ?? find);
}
