import { useMemo, useState } from 'preact/hooks';
import type { Entry } from '../../../engine/campaign/records';
import {
  boundsAround,
  type HexBounds,
  type HexPosition,
  isInBounds,
} from '../../../engine/geometry/hex-grid';
import type { NamedHex } from '../../../engine/journey/hex';
import { mapWindow, type Neighbourhood, neighbourhoodOf, windowAfter } from '../../../engine/journey/queries';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';

interface MapInView {
  hexes: readonly NamedHex[];
  /** The party's hex and those beside it, wherever the view is. */
  around?: Neighbourhood;
  /** Whether the view has been read yet. */
  isRead: boolean;
  onView: (bounds: HexBounds) => void;
  /** Shows what a move has written in the same frame as its cards, without waiting for the next read. */
  onMove: (entry: Entry | undefined) => void;
}

const NONE: readonly NamedHex[] = [];

function hasNeighbours(position: HexPosition, view: HexBounds | undefined): boolean {
  const { from, to } = boundsAround(position, 1);
  return view !== undefined && isInBounds(from, view) && isInBounds(to, view);
}

/** Reads only the block of the map that is on screen. */
export function useMapInView(party: HexPosition): MapInView {
  const { cursor } = useHead();
  const [view, onView] = useState<HexBounds>();
  const [move, onMove] = useState<Entry>();
  const read = useQuery(
    (context) => {
      const window = mapWindow(view ?? boundsAround(party, 1))(context);
      const beside =
        !view || hasNeighbours(party, view) ? window : mapWindow(boundsAround(party, 1))(context);
      return { cursor: context.cursor, view, window, around: neighbourhoodOf(party, beside) };
    },
    [view],
  );
  const unread = move?.id === cursor && move.previous === read?.cursor ? move : undefined;
  const shown = useMemo(() => {
    if (!read || !unread || !hasNeighbours(party, read.view)) return read;
    const window = windowAfter(unread, read.window);
    return { window, around: neighbourhoodOf(party, window) };
  }, [read, unread]);
  return {
    hexes: shown?.window.hexes ?? NONE,
    around: shown?.around,
    isRead: read?.view !== undefined,
    onView,
    onMove,
  };
}
