import { List, LocateFixed, ZoomIn, ZoomOut } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { boundsShownBy, hexCentre, hexUnder, widened } from '../../../drawing/journey/grid';
import { JOURNEY_PALETTES } from '../../../drawing/journey/inks';
import { drawNorth, drawScaleStrip } from '../../../drawing/journey/view';
import {
  type HexBounds,
  type HexPosition,
  hexesApart,
  isInBounds,
  isSameHex,
} from '../../../engine/geometry/hex-grid';
import type { Point } from '../../../engine/geometry/point';
import type { NamedHex } from '../../../engine/journey/hex';
import { theme } from '../../../platform/theme';
import { IconButton } from '../../kit/button';
import { lazy } from '../../kit/lazy';
import { Picture } from '../../kit/picture';
import { type DrawnPart, MapLayers } from './map-layers';
import { useCamera } from './use-camera';
import './hex-map.css';

const KeySheet = lazy(() => import('./key-sheet'));

interface HexMapProps {
  /** The block last asked for by `onView`: a new list after each read or move, and the old one until then. */
  hexes: readonly NamedHex[];
  /** The map follows it. */
  party: HexPosition;
  /** Oldest first. */
  trail: readonly HexPosition[];
  milesPerHex: number;
  /** Outlined. */
  selected?: HexPosition;
  /** A way to pick out, from its first hex to its last. */
  route?: readonly HexPosition[];
  /** The map goes there whenever this is a new position. */
  focus?: HexPosition;
  /** The text equivalent of the picture. */
  description: string;
  /** A tap on a known hex, or on a neighbour of the party. Offer a keyboard another way to do the same. */
  onTap: (position: HexPosition) => void;
  /** The block of hexes that the map needs now. */
  onView: (bounds: HexBounds) => void;
}

const ZOOM_STEP = 1.5;
const PANS: Record<string, Point> = {
  ArrowLeft: { x: -70, y: 0 },
  ArrowRight: { x: 70, y: 0 },
  ArrowUp: { x: 0, y: -70 },
  ArrowDown: { x: 0, y: 70 },
};

/** Fills its parent, and draws only what is in view. */
export function HexMap(props: HexMapProps): VNode {
  const { hexes, party, milesPerHex, focus, description, onTap, onView } = props;
  const palette = JOURNEY_PALETTES[theme.value];
  const sheet = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<DrawnPart>();
  const [isKeyOpen, setKeyOpen] = useState(false);

  const camera = useCamera(sheet, hexCentre(focus ?? party), (isAtRest) => {
    const shown = boundsShownBy(camera.view());
    setDrawn((old) => {
      if (old && !isAtRest && isInBounds(shown.from, old.bounds) && isInBounds(shown.to, old.bounds))
        return old;
      const next = { bounds: widened(shown, 1), scale: old && !isAtRest ? old.scale : camera.scale(), party };
      return JSON.stringify(next) === JSON.stringify(old) ? old : next;
    });
  });
  const backToParty = (): void => camera.glideTo(hexCentre(party));
  useLayoutEffect(backToParty, [party.column, party.row]);
  useLayoutEffect(() => focus && camera.glideTo(hexCentre(focus)), [focus?.column, focus?.row]);
  // A hex is shaped by its neighbours, so one more ring is read than is drawn.
  useLayoutEffect(() => drawn && onView(widened(drawn.bounds, 1)), [JSON.stringify(drawn?.bounds)]);

  const margins = useMemo(
    () =>
      drawn && (
        <>
          <Picture drawing={drawNorth(palette)} />
          <Picture drawing={drawScaleStrip(drawn.scale, milesPerHex, palette)} />
        </>
      ),
    [drawn?.scale, milesPerHex, palette],
  );

  const tap = (event: MouseEvent): void => {
    const point = camera.tappedBy(event);
    if (!point) return;
    const position = hexUnder(point);
    if (hexesApart(position, party) <= 1 || hexes.some((hex) => isSameHex(hex, position))) onTap(position);
  };
  const pressKey = (event: KeyboardEvent): void => {
    const pan = PANS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (pan) camera.panBy(pan);
    else if (event.key === '+' || event.key === '=') camera.zoomBy(ZOOM_STEP);
    else if (event.key === '-') camera.zoomBy(1 / ZOOM_STEP);
    else if (event.key === 'Home') backToParty();
    else return;
    event.preventDefault();
  };

  return (
    <>
      <figure class="hex-map" style={{ background: palette.unexplored }} onKeyDown={pressKey}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the screen has buttons for all that a tap does */}
        <div class="hex-map-window" role="img" aria-label={description} onClick={tap}>
          <div ref={sheet} class="hex-map-sheet">
            {drawn && <MapLayers {...props} drawn={drawn} palette={palette} />}
          </div>
        </div>
        <div class="hex-map-margins">{margins}</div>
        <div class="hex-map-tools" data-repeatable>
          <IconButton icon={ZoomIn} label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)} />
          <IconButton icon={ZoomOut} label="Zoom out" onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
          <IconButton icon={LocateFixed} label="Back to the party" onClick={backToParty} />
          <IconButton icon={List} label="Key" onClick={() => setKeyOpen(true)} />
        </div>
      </figure>
      {isKeyOpen && <KeySheet palette={palette} onClose={() => setKeyOpen(false)} />}
    </>
  );
}
