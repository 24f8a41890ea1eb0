import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { JourneyPalette } from '../../../drawing/journey/inks';
import { type Chart, drawPartyLayer, drawView } from '../../../drawing/journey/view';
import { type HexBounds, type HexPosition, hexesApart, isSameHex } from '../../../engine/geometry/hex-grid';
import { Picture } from '../../kit/picture';

/** The view as it was when the camera last stopped, or left the block that was drawn. */
export interface DrawnPart {
  /** With a hex to spare on each side, so that a step or a short drag shows no blank. */
  bounds: HexBounds;
  scale: number;
  party: HexPosition;
}

interface MapLayersProps {
  chart: Chart;
  party: HexPosition;
  trail: readonly HexPosition[];
  selected?: HexPosition;
  route?: readonly HexPosition[];
  isForPlayers?: boolean;
  drawn: DrawnPart;
  palette: JourneyPalette;
}

/**
 * A step draws only the party, and its hex if that is new, so that it shows at once. The land around is blended
 * with it when the map has glided to a stop.
 */
export function MapLayers({
  chart,
  party,
  trail,
  selected,
  route,
  isForPlayers,
  drawn,
  palette,
}: MapLayersProps): VNode {
  const { scale } = drawn;
  // A new block is drawn when its hexes arrive, and not before.
  const read = useMemo(() => ({ ...chart, trail, bounds: drawn.bounds }), [chart]);
  const beneath = useRef(read);
  if (hexesApart(party, drawn.party) !== 1) beneath.current = read;

  const view = useMemo(
    () => drawView({ ...beneath.current, scale }, palette),
    [beneath.current, scale, palette],
  );
  const isUncovered = !beneath.current.hexes.some((hex) => isSameHex(hex, party));
  const partyLayer = useMemo(
    () => drawPartyLayer({ ...chart, scale, party, isUncovered, isForPlayers, selected, route }, palette),
    [chart, scale, isUncovered, palette, JSON.stringify([selected, route])],
  );
  return (
    <>
      <Picture drawing={view.land} />
      <Picture drawing={partyLayer} />
      <Picture drawing={view.lettering} />
    </>
  );
}
