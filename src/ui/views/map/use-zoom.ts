// At rest the map is part of the page, and a drag or the wheel scrolls past it. Zoomed in, it takes them over.
import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

const BUTTON_STEP = 2;
const KEY_STEP_PX = 60;
const AT_REST = 1.02;
const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Zoom {
  /** For the element that moves. Its parent is the window that it is seen through. */
  sheet: RefObject<HTMLDivElement | null>;
  zoomedIn: boolean;
  atClosest: boolean;
  zoomIn: () => void;
  zoomOut: () => void;
  panByKey: (event: KeyboardEvent) => void;
}

function attach(sheet: HTMLElement, maxScale: number, signal: AbortSignal): PanzoomObject {
  const panzoom = Panzoom(sheet, {
    canvas: true,
    contain: 'outside',
    minScale: 1,
    maxScale,
    panOnlyWhenZoomed: true,
    pinchAndPan: true,
    step: 0.7,
    // The style sheet sets these, by whether the map is zoomed.
    cursor: '',
    touchAction: '',
    // The default would keep a tap from moving the focus.
    handleStartEvent: () => undefined,
  });
  const options = { passive: false, signal };
  sheet.parentElement?.addEventListener(
    'wheel',
    // A pinch on a trackpad arrives as the wheel with Ctrl.
    (event) => (event.ctrlKey || panzoom.getScale() > AT_REST) && panzoom.zoomWithWheel(event, { step: 0.4 }),
    options,
  );
  // Or the browser would take a pinch that drifts for a scroll.
  sheet.parentElement?.addEventListener(
    'touchmove',
    (event) => event.touches.length > 1 && event.preventDefault(),
    options,
  );
  return panzoom;
}

/** Starts again from the whole map when `shape` changes. */
export function useZoom(maxScale: number, shape: string): Zoom {
  const sheet = useRef<HTMLDivElement>(null);
  const panzoom = useRef<PanzoomObject>(undefined);
  const [zoomedIn, setZoomedIn] = useState(false);
  const [atClosest, setAtClosest] = useState(false);

  useEffect(() => {
    if (!sheet.current) return undefined;
    const listening = new AbortController();
    const own = attach(sheet.current, maxScale, listening.signal);
    const report = (): void => {
      setZoomedIn(own.getScale() > AT_REST);
      setAtClosest(own.getScale() >= maxScale);
    };
    sheet.current.addEventListener('panzoomchange', report, { signal: listening.signal });
    panzoom.current = own;
    return () => {
      listening.abort();
      own.destroy();
    };
  }, [maxScale, shape]);

  const zoomBy = (factor: number): void => {
    const animate = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    panzoom.current?.zoom(panzoom.current.getScale() * factor, { animate });
  };
  return {
    sheet,
    zoomedIn,
    atClosest,
    zoomIn: () => zoomBy(BUTTON_STEP),
    zoomOut: () => zoomBy(1 / BUTTON_STEP),
    panByKey(event) {
      const arrow = ARROWS[event.key];
      if (!arrow || !zoomedIn || !panzoom.current) return;
      event.preventDefault();
      const step = KEY_STEP_PX / panzoom.current.getScale();
      panzoom.current.pan(arrow[0] * step, arrow[1] * step, { relative: true });
    },
  };
}
