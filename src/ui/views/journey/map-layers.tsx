import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { JourneyPalette } from '../../../drawing/journey/inks';
import { type Chart, drawPartyLayer } from '../../../drawing/journey/view';
import type { Shape } from '../../../drawing/shape';
import { type HexPosition, hexesApart, isSameHex } from '../../../engine/geometry/hex-grid';
import { Picture } from '../../kit/picture';
import { type DrawnPart, useLayers } from './drawn-part';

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

function hide(drawing: Shape): Shape {
  return { ...drawing, attributes: { ...drawing.attributes, visibility: 'hidden' } };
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
  const read = useMemo(() => ({ ...chart, trail, bounds: drawn.bounds, spare: drawn.spare }), [chart]);
  const beneath = useRef(read);
  if (hexesApart(party, drawn.party) !== 1) beneath.current = read;

  const view = useMemo(() => ({ ...beneath.current, scale }), [beneath.current, scale]);
  const { shown, coming } = useLayers(view, palette);
  const isUncovered = !shown.view.hexes.some((hex) => isSameHex(hex, party));
  const partyLayer = useMemo(
    () => drawPartyLayer({ ...chart, scale, party, isUncovered, isForPlayers, selected, route }, palette),
    [chart, scale, isUncovered, palette, JSON.stringify([selected, route])],
  );
  const show = (layer: 'land' | 'lettering'): VNode[] => [
    <Picture key={shown.key} drawing={shown[layer]} />,
    ...(coming ? [<Picture key={coming.key} drawing={hide(coming[layer])} />] : []),
  ];
  return (
    <>
      {show('land')}
      <Picture drawing={partyLayer} />
      {show('lettering')}
    </>
  );
}
