import { List, LocateFixed, ZoomIn, ZoomOut } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { boundsShownBy, hexCentre, hexUnder, ROW_HEIGHT, widened } from '../../../drawing/journey/grid';
import { JOURNEY_PALETTES } from '../../../drawing/journey/inks';
import { type Chart, drawNorth, drawScaleStrip } from '../../../drawing/journey/view';
import { type HexBounds, type HexPosition, hexLabel } from '../../../engine/geometry/hex-grid';
import { clamp } from '../../../engine/numbers';
import { theme } from '../../../platform/theme';
import { IconButton } from '../../kit/button';
import { lazy } from '../../kit/lazy';
import { Picture } from '../../kit/picture';
import { type Motion, useCamera } from '../map/use-camera';
import { choosePart, type DrawnPart } from './drawn-part';
import { MapLayers } from './map-layers';
import './hex-map.css';

const KeySheet = lazy(() => import('./key-sheet'));

interface HexMapProps {
  /** The block last asked for by `onView`: a new object after each read or move, and the old one until then. */
  chart: Chart;
  /** The map follows it. */
  party: HexPosition;
  /** Oldest first. */
  trail: readonly HexPosition[];
  milesPerHex: number;
  /** It invites no move, and has a zoom of its own that shows more land. */
  isForPlayers?: boolean;
  /** Outlined. */
  selected?: HexPosition;
  /** A way to pick out, from its first hex to its last. */
  route?: readonly HexPosition[];
  /** The map goes there whenever this is a new position. */
  focus?: HexPosition;
  /** It opens from far off, and its zoom is not kept for other maps. */
  isOverview?: boolean;
  /** The text equivalent of the picture. */
  description: string;
  /** A tap on any hex. Offer a keyboard another way to do the same. */
  onTap: (position: HexPosition) => void;
  /** The block of hexes that the map needs now. */
  onView: (bounds: HexBounds) => void;
}

const ZOOM_STEP = 1.5;
/** Scales are pixels for each dot of the drawing. */
const CLOSEST = 3;
const FURTHEST = 0.3;
const OVERVIEW = 0.4;
/** In square dots, about 600 hexes: a large window cannot be zoomed out as far as a phone. */
const LARGEST_VIEW = 2_500_000;

/** Kept while the app is open, so that a look at another tab does not undo a zoom. */
let lastScale = 0;

function scaleForPlayers({ height }: { height: number }): number {
  return Math.max(0.75, height / (7 * ROW_HEIGHT));
}

function limitScale(wanted: number, { width, height }: { width: number; height: number }): number {
  // The party and its neighbours are three hexes deep.
  const scale = wanted || lastScale || clamp(height / (3.2 * ROW_HEIGHT), 0.8, 1.3);
  return clamp(scale, Math.max(FURTHEST, Math.sqrt((width * height) / LARGEST_VIEW)), CLOSEST);
}

/** Fills its parent, and draws only what is in view. */
export function HexMap(props: HexMapProps): VNode {
  const { party, milesPerHex, focus, isForPlayers, description, isOverview, onTap, onView } = props;
  const palette = JOURNEY_PALETTES[theme.value];
  const sheet = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<DrawnPart>();
  const [isKeyOpen, setKeyOpen] = useState(false);

  const onChange = (motion: Motion): void => {
    if (!isOverview && !isForPlayers) lastScale = camera.scale();
    const now = { bounds: boundsShownBy(camera.view()), scale: camera.scale(), party };
    setDrawn((old) => choosePart(now, motion, old));
  };
  const camera = useCamera(sheet, {
    start: hexCentre(focus ?? party),
    step: ZOOM_STEP,
    limitScale: (wanted, size) =>
      limitScale(wanted || (isOverview ? OVERVIEW : isForPlayers ? scaleForPlayers(size) : 0), size),
    onChange,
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
    const point = camera.findTap(event);
    if (point) onTap(hexUnder(point));
  };
  const pressKey = (event: KeyboardEvent): void => {
    if (event.key === 'Home') {
      event.preventDefault();
      backToParty();
    } else camera.pressKey(event);
  };

  return (
    <>
      <figure class="hex-map" style={{ background: palette.unexplored }} onKeyDown={pressKey}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the screen has buttons for all that a tap does */}
        <div class="hex-map-window" role="img" aria-label={description} onClick={tap}>
          <div ref={sheet} class="hex-map-sheet" data-drawn-at={drawn && hexLabel(drawn.party)}>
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
