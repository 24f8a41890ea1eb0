import { useMemo, useState } from 'preact/hooks';
import {
  boundsAround,
  type HexBounds,
  type HexPosition,
  isInBounds,
} from '../../../engine/geometry/hex-grid';
import {
  type MapWindow,
  mapWindow,
  type Neighbourhood,
  neighbourhoodOf,
  windowAfter,
} from '../../../engine/journey/queries';
import { campaign } from '../../session/campaign';
import { useQuery } from '../../session/queries';

interface MapInView {
  chart: MapWindow;
  /** The party's hex and those beside it, wherever the view is. */
  around?: Neighbourhood;
  /** Whether the view has been read yet. */
  isRead: boolean;
  onView: (bounds: HexBounds) => void;
}

const BLANK: MapWindow = { hexes: [], seen: [], prepared: [], noted: [], renamed: {}, leads: [] };

function hasNeighbours(position: HexPosition, view: HexBounds | undefined): boolean {
  const { from, to } = boundsAround(position, 1);
  return view !== undefined && isInBounds(from, view) && isInBounds(to, view);
}

/** Reads only the block of the map that is on screen. */
export function useMapInView(party: HexPosition): MapInView {
  const [view, onView] = useState<HexBounds>();
  const read = useQuery(
    (context) => {
      const chart = view ? mapWindow(view)(context) : BLANK;
      const beside = hasNeighbours(party, view) ? chart : mapWindow(boundsAround(party, 1))(context);
      return { cursor: context.cursor, view, chart, around: neighbourhoodOf(party, beside) };
    },
    [view],
  );
  // What a move has written shows in the same frame as its cards, without waiting for the next read.
  const played = campaign.value?.entry;
  const unread = played?.previous === read?.cursor ? played : undefined;
  const shown = useMemo(() => {
    if (!read || !unread || !hasNeighbours(party, read.view)) return read;
    const chart = windowAfter(unread, read.chart);
    return { chart, around: neighbourhoodOf(party, chart) };
  }, [read, unread]);
  return {
    chart: shown?.chart ?? BLANK,
    around: shown?.around,
    isRead: read?.view !== undefined,
    onView,
  };
}
