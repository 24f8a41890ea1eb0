import { Grid3x3, ZoomIn, ZoomOut } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { keyOf } from '../../../drawing/map/key';
import { drawBadges, drawMap, extentOf, viewBoxOf } from '../../../drawing/map/map';
import { MAP_PALETTES } from '../../../drawing/map/palette';
import type { MapLayout } from '../../../engine/geometry/layout';
import { type Box, centreOf, inBox, type Point, plus, times } from '../../../engine/geometry/point';
import { clamp } from '../../../engine/numbers';
import { theme } from '../../../platform/theme';
import { IconButton } from '../../kit/button';
import { Picture } from '../../kit/picture';
import { showGrid } from './choices';
import { useCamera } from './use-camera';
import './map-view.css';

interface MapViewProps {
  /** Drawn again whenever it is a new object, so memoise it. */
  layout: MapLayout;
  /** The text equivalent of the picture. */
  description: string;
  /** A tap on the table, in inches. Offer a keyboard another way to do the same. */
  onTap?: (at: Point) => void;
  /** Outlines to pick out, such as the selected section or piece. */
  highlight?: Point[][];
  /** Dims everything but the highlight, and leaves out the key. */
  spotlight?: boolean;
  /** Outlines to mark as at fault. */
  flagged?: Point[][];
  /** The map is scrolled into view whenever this takes a new value, as when a piece is picked from a list. */
  revealFor?: number;
  /** Leaves the key the whole width. A tall map does so anyway. */
  toolsAtSide?: boolean;
}

const ZOOM_STEP = 2;
/** Zooming stops when about this many inches fill the window. */
const CLOSEST_INCHES = 12;
/** A map this much taller than it is wide has its buttons at its side, since its foot is out of sight. */
const TALL = 1.15;
/** On a phone. A screen can use `--key-rows` to leave room for the key. */
const KEY_ENTRIES_IN_A_ROW = 3;

function makePath(outline: readonly Point[]): string {
  return `M${outline.map(({ x, y }) => `${x} ${y}`).join(' ')}z`;
}

function Dimmed({ extent, lit }: { extent: Box; lit: Point[][] }): VNode {
  const id = useId();
  return (
    <>
      <mask id={id}>
        <rect {...extent} fill="#fff" />
        {lit.map((outline, index) => (
          <path key={index} d={makePath(outline)} fill="#000" />
        ))}
      </mask>
      <rect class="map-dimmed" {...extent} mask={`url(#${id})`} />
    </>
  );
}

function Outlines({ outlines = [], look }: { outlines?: Point[][]; look: string }): VNode | null {
  const d = outlines.map(makePath).join('');
  return d ? (
    <g class={look}>
      <path d={d} />
      <path d={d} />
    </g>
  ) : null;
}

export function MapView({
  layout,
  description,
  onTap,
  highlight,
  spotlight,
  flagged,
  revealFor,
  toolsAtSide,
}: MapViewProps): VNode {
  const [palette, grid] = [MAP_PALETTES[theme.value], showGrid.value];
  const picture = useMemo(
    () => <Picture drawing={drawMap(layout, palette, { grid })} />,
    [layout, palette, grid],
  );
  const key = useMemo(
    () =>
      keyOf(layout, palette).map(({ name, swatch }) => (
        <li key={name}>
          <Picture drawing={swatch} />
          {name}
        </li>
      )),
    [layout, palette],
  );
  const extent = extentOf(layout);
  const closest = clamp(layout.width / CLOSEST_INCHES, 4, 16);
  const sheet = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState<'whole' | 'part' | 'closest'>('whole');
  const camera = useCamera(sheet, {
    hasEdges: true,
    step: ZOOM_STEP,
    limitScale: (wanted) => clamp(wanted, 1, closest),
    onChange: () => setZoom(camera.scale() === 1 ? 'whole' : camera.scale() < closest ? 'part' : 'closest'),
  });
  // A map of another shape starts again from the whole.
  useLayoutEffect(() => {
    if (zoom !== 'whole') camera.zoomBy(0);
  }, [layout.width, layout.height]);
  useEffect(() => {
    if (revealFor !== undefined) sheet.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [revealFor]);

  const tap = (event: MouseEvent): void => {
    const point = camera.findTap(event);
    if (!point || !sheet.current) return;
    const at = plus(centreOf(extent), times(point, extent.width / sheet.current.offsetWidth));
    if (inBox(at, { x: 0, y: 0, width: layout.width, height: layout.height })) onTap?.(at);
  };

  return (
    <figure
      class="map-view"
      data-tall={toolsAtSide || extent.height > extent.width * TALL || undefined}
      style={{ '--key-rows': Math.ceil(key.length / KEY_ENTRIES_IN_A_ROW) }}
      onKeyDown={camera.pressKey}
    >
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: each screen lists what can be tapped, as buttons */}
      <div
        class="map-window"
        role="img"
        aria-label={description}
        data-zoomed={zoom !== 'whole' || undefined}
        data-tappable={onTap ? true : undefined}
        style={{ '--map-ratio': extent.width / extent.height }}
        onClick={tap}
      >
        <div ref={sheet} class="map-sheet">
          {picture}
          <svg viewBox={viewBoxOf(extent)} aria-hidden="true">
            {spotlight && highlight && <Dimmed extent={extent} lit={highlight} />}
            <Outlines outlines={flagged} look="map-flagged" />
            <Outlines outlines={highlight} look="map-highlight" />
          </svg>
          {Boolean(highlight?.length || flagged?.length) && <Picture drawing={drawBadges(layout, palette)} />}
        </div>
      </div>
      <div class="map-tools" data-repeatable>
        <IconButton
          icon={ZoomIn}
          label="Zoom in"
          aria-disabled={zoom === 'closest'}
          onClick={() => camera.zoomBy(ZOOM_STEP)}
        />
        <IconButton
          icon={ZoomOut}
          label="Zoom out"
          aria-disabled={zoom === 'whole'}
          onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton
          icon={Grid3x3}
          label="One-inch grid"
          aria-pressed={grid}
          onClick={() => {
            showGrid.value = !grid;
          }}
        />
      </div>
      {!spotlight && (
        <figcaption class="map-key">
          <ul aria-label="Key">{key}</ul>
        </figcaption>
      )}
    </figure>
  );
}
