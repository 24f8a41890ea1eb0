// Pan and zoom over a map that has no edges. Panzoom, which the other maps use, needs a sheet of a fixed size.
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { ROW_HEIGHT } from '../../../drawing/journey/grid';
import {
  type Box,
  between,
  boxAt,
  centreOf,
  distance,
  minus,
  type Point,
  plus,
  times,
} from '../../../engine/geometry/point';
import { clamp } from '../../../engine/numbers';

/** Scales are pixels for each dot of the drawing. */
const CLOSEST = 3;
const FURTHEST = 0.3;
/** In square dots, about 600 hexes: a large window cannot be zoomed out as far as a phone. */
const LARGEST_VIEW = 2_500_000;
/** A press that moves further than this is a drag. */
const TAP_SLOP_PX = 8;
const PIXELS_TO_DOUBLE = 300;
const GLIDE_MS = 220;

/** Kept while the app is open, so that a look at another tab does not undo a zoom. 0 before the first look. */
let scale = 0;

export interface Camera {
  /** What the window shows, in dots. */
  view: () => Box;
  scale: () => number;
  glideTo: (centre: Point) => void;
  panBy: (pixels: Point) => void;
  zoomBy: (factor: number) => void;
  /** The place on the drawing that a click was on, unless it ended a drag or a pinch. */
  tappedBy: (click: MouseEvent) => Point | undefined;
}

/** `sheet` is the element that moves, in the middle of its window. `isAtRest` is false during a gesture or a glide. */
export function useCamera(
  sheet: RefObject<HTMLElement | null>,
  start: Point,
  onChange: (isAtRest: boolean) => void,
): Camera {
  const report = useRef(onChange);
  report.current = onChange;
  const { camera, attach } = useMemo(() => createCamera(start, (isAtRest) => report.current(isAtRest)), []);
  useLayoutEffect(() => (sheet.current ? attach(sheet.current) : undefined), []);
  return camera;
}

function createCamera(
  start: Point,
  onChange: (isAtRest: boolean) => void,
): { camera: Camera; attach: (sheet: HTMLElement) => () => void } {
  let centre = start;
  let size = { width: 0, height: 0 };
  let sheet: HTMLElement | undefined;
  let resting: ReturnType<typeof setTimeout> | undefined;
  let dragged = 0;
  const pointers = new Map<number, Point>();

  const limited = (wanted: number): number =>
    clamp(wanted, Math.max(FURTHEST, Math.sqrt((size.width * size.height) / LARGEST_VIEW)), CLOSEST);
  /** From the middle of the window, in pixels. */
  const offsetOf = ({ x, y }: Point): Point =>
    minus({ x, y }, sheet?.parentElement ? centreOf(sheet.parentElement.getBoundingClientRect()) : { x, y });

  function show(motion: 'glide' | 'follow' | 'none'): void {
    if (!sheet) return;
    sheet.dataset.motion = motion;
    sheet.style.transform = `scale(${scale}) translate(${-centre.x}px, ${-centre.y}px)`;
    clearTimeout(resting);
    if (motion !== 'none') resting = setTimeout(show, GLIDE_MS, 'none');
    onChange(motion === 'none');
  }

  /** Zooms, and carries the place that was under one offset to another. */
  function carry(from: Point, to: Point, factor: number): void {
    const held = plus(centre, times(from, 1 / scale));
    scale = limited(scale * factor);
    centre = minus(held, times(to, 1 / scale));
  }

  function drag(event: PointerEvent): void {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = offsetOf(event);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    dragged += other ? Infinity : distance(from, to);
    pointers.set(event.pointerId, to);
    if (other)
      carry(
        between(from, other),
        between(to, other),
        (distance(to, other) || 1) / (distance(from, other) || 1),
      );
    else carry(from, to, 1);
    show('follow');
  }

  function attach(element: HTMLElement): () => void {
    sheet = element;
    const frame = element.parentElement ?? element;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    const press = (event: PointerEvent): void => {
      if (event.button !== 0) return;
      if (event.isPrimary) dragged = 0;
      pointers.set(event.pointerId, offsetOf(event));
      frame.setPointerCapture(event.pointerId);
    };
    const turnWheel = (event: WheelEvent): void => {
      event.preventDefault();
      // A pinch on a trackpad arrives as the wheel with Ctrl, in much smaller steps.
      const pixels = clamp(event.deltaY * (event.ctrlKey || event.deltaMode ? 5 : 1), -120, 120);
      carry(offsetOf(event), offsetOf(event), 2 ** (-pixels / PIXELS_TO_DOUBLE));
      show('follow');
    };
    const measure = (): void => {
      size = { width: frame.clientWidth, height: frame.clientHeight };
      // The party and its neighbours are three hexes deep.
      scale = limited(scale || clamp(size.height / (3.2 * ROW_HEIGHT), 0.8, 1.3));
      show('none');
    };
    frame.addEventListener('pointerdown', press, options);
    frame.addEventListener('pointermove', drag, options);
    frame.addEventListener('lostpointercapture', (event) => pointers.delete(event.pointerId), options);
    frame.addEventListener('wheel', turnWheel, options);
    const observer = new ResizeObserver(measure);
    observer.observe(frame);
    measure();
    return () => {
      listening.abort();
      observer.disconnect();
      clearTimeout(resting);
    };
  }

  const MIDDLE = { x: 0, y: 0 };
  const camera: Camera = {
    view: () => boxAt(centre, size.width / scale, size.height / scale),
    scale: () => scale,
    glideTo(point) {
      centre = point;
      show('glide');
    },
    panBy(pixels) {
      carry(pixels, MIDDLE, 1);
      show('glide');
    },
    zoomBy(factor) {
      carry(MIDDLE, MIDDLE, factor);
      show('glide');
    },
    tappedBy: (click) =>
      dragged > TAP_SLOP_PX ? undefined : plus(centre, times(offsetOf(click), 1 / scale)),
  };
  return { camera, attach };
}
