import { useState } from 'preact/hooks';
import {
  boundsAround,
  type HexBounds,
  type HexPosition,
  isInBounds,
} from '../../../engine/geometry/hex-grid';
import type { NamedHex } from '../../../engine/journey/hex';
import { type Neighbourhood, namedHexes, neighbourhoodOf } from '../../../engine/journey/queries';
import { useQuery } from '../../session/queries';

interface MapInView {
  hexes: readonly NamedHex[];
  /** The party's hex and those beside it, wherever the view is. */
  around?: Neighbourhood;
  /** Whether `hexes` are those of the view. */
  isRead: boolean;
  onView: (bounds: HexBounds) => void;
}

const NONE: readonly NamedHex[] = [];

/** Reads only the block of the map that is on screen. */
export function useMapInView(party: HexPosition): MapInView {
  const [view, onView] = useState<HexBounds>();
  const read = useQuery(
    (context) => {
      const hexes = view ? namedHexes(view)(context) : NONE;
      const beside = boundsAround(party, 1);
      const isInView = view && isInBounds(beside.from, view) && isInBounds(beside.to, view);
      return {
        hexes,
        isRead: view !== undefined,
        around: neighbourhoodOf(party, isInView ? hexes : namedHexes(beside)(context)),
      };
    },
    [view],
  );
  return { hexes: NONE, isRead: false, ...read, onView };
}
