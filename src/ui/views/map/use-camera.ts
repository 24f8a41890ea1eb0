// Pan and zoom for every map, by finger, mouse, wheel and key.
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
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

/** A press that moves further than this is a drag. */
const TAP_SLOP_PX = 8;
const PIXELS_TO_DOUBLE = 300;
const GLIDE_MS = 220;
const MIDDLE = { x: 0, y: 0 };
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -70, y: 0 },
  ArrowRight: { x: 70, y: 0 },
  ArrowUp: { x: 0, y: -70 },
  ArrowDown: { x: 0, y: 70 },
};

/** It glides for a button or a key, follows a finger or the wheel, and at rest has none. */
export type Motion = 'glide' | 'follow' | 'none';

interface CameraOptions {
  /**
   * The sheet is the size of its window, and never leaves a gap in it. While the whole of it shows, a drag or the
   * wheel scrolls the page. Any other sheet has no edges.
   */
  hasEdges?: boolean;
  start?: Point;
  /** The factor for a button or a key. */
  step: number;
  /** The nearest scale that a window of this size allows. `wanted` is 0 at first. */
  limitScale: (wanted: number, window: { width: number; height: number }) => number;
  onChange: (motion: Motion) => void;
}

/** Places are measured on the sheet, from its origin, which the style sheet puts in the middle of the window. */
export interface Camera {
  view: () => Box;
  scale: () => number;
  glideTo: (centre: Point) => void;
  zoomBy: (factor: number) => void;
  pressKey: (event: KeyboardEvent) => void;
  /** The place that a click was on, unless it ended a drag or a pinch. */
  findTap: (click: MouseEvent) => Point | undefined;
}

/** `sheet` is the element that moves, and its parent is the window that it is seen through. */
export function useCamera(sheet: RefObject<HTMLElement | null>, options: CameraOptions): Camera {
  const latest = useRef(options);
  latest.current = options;
  const { camera, attach } = useMemo(() => createCamera(sheet, () => latest.current), []);
  useLayoutEffect(() => (sheet.current?.parentElement ? attach(sheet.current.parentElement) : undefined), []);
  return camera;
}

function createCamera(
  sheet: RefObject<HTMLElement | null>,
  options: () => CameraOptions,
): { camera: Camera; attach: (frame: HTMLElement) => () => void } {
  const { hasEdges, start = MIDDLE, step } = options();
  let [centre, scale, dragged] = [start, 0, 0];
  let size = { width: 0, height: 0 };
  let motionNow: Motion = 'none';
  let layerScale: number | undefined;
  let resting: ReturnType<typeof setTimeout> | undefined;
  const pointers = new Map<number, Point>();

  const showsAll = (): boolean => Boolean(hasEdges) && scale === 1;

  /** From the middle of the window, in pixels. */
  function locate({ x, y }: Point): Point {
    const frame = sheet.current?.parentElement;
    return frame ? minus({ x, y }, centreOf(frame.getBoundingClientRect())) : MIDDLE;
  }

  function show(motion: Motion): void {
    if (!sheet.current) return;
    motionNow = motion;
    if (hasEdges) {
      const slack = times({ x: size.width, y: size.height }, (1 - 1 / scale) / 2);
      centre = { x: clamp(centre.x, -slack.x, slack.x), y: clamp(centre.y, -slack.y, slack.y) };
    }
    // A layer moves without being painted again. It is kept between drags, but would be blurred at a new scale.
    if (motion === 'follow') layerScale ??= scale;
    else if (scale !== layerScale) layerScale = undefined;
    Object.assign(sheet.current.style, {
      transform: `scale(${scale}) translate(${-centre.x}px, ${-centre.y}px)`,
      transitionDuration: `${motion === 'glide' ? GLIDE_MS - 20 : 0}ms`,
      willChange: layerScale ? 'transform' : '',
    });
    clearTimeout(resting);
    if (motion !== 'none') resting = setTimeout(show, GLIDE_MS, 'none');
    options().onChange(motion);
  }

  /** Zooms, and carries the place that was under one offset to another. */
  function carry(from: Point, to: Point, factor: number, motion: 'glide' | 'follow'): void {
    const held = plus(centre, times(from, 1 / scale));
    scale = options().limitScale(scale * factor, size);
    centre = minus(held, times(to, 1 / scale));
    show(motion);
  }

  function drag(event: PointerEvent): void {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = locate(event);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    dragged += other ? Infinity : distance(from, to);
    pointers.set(event.pointerId, to);
    const spread = other && (distance(to, other) || 1) / (distance(from, other) || 1);
    if (spread) carry(between(from, other), between(to, other), spread, 'follow');
    else if (!showsAll()) carry(from, to, 1, 'follow');
  }

  function turnWheel(event: WheelEvent): void {
    if (showsAll() && !event.ctrlKey) return;
    event.preventDefault();
    // A pinch on a trackpad arrives as the wheel with Ctrl, in much smaller steps.
    const pixels = clamp(event.deltaY * (event.ctrlKey || event.deltaMode ? 5 : 1), -120, 120);
    carry(locate(event), locate(event), 2 ** (-pixels / PIXELS_TO_DOUBLE), 'follow');
  }

  function attach(frame: HTMLElement): () => void {
    const listening = new AbortController();
    const active = { signal: listening.signal, passive: false };
    const press = (event: PointerEvent): void => {
      if (event.button !== 0) return;
      if (event.isPrimary) dragged = 0;
      pointers.set(event.pointerId, locate(event));
      frame.setPointerCapture(event.pointerId);
    };
    const measure = (): void => {
      const { width, height } = frame.getBoundingClientRect();
      // A sheet with edges grows with its window, and the place in view moves with it.
      if (hasEdges && size.width) centre = times(centre, width / size.width);
      size = { width, height };
      scale = options().limitScale(scale, size);
      // A move can resize the window, as when the keypad closes, and its glide goes on.
      show(motionNow);
    };
    frame.addEventListener('pointerdown', press, active);
    frame.addEventListener('pointermove', drag, active);
    frame.addEventListener('lostpointercapture', (event) => pointers.delete(event.pointerId), active);
    frame.addEventListener('wheel', turnWheel, active);
    // Or the browser would take a pinch that drifts for a scroll.
    frame.addEventListener(
      'touchmove',
      (event) => event.touches.length > 1 && event.preventDefault(),
      active,
    );
    const observer = new ResizeObserver(measure);
    observer.observe(frame);
    measure();
    return () => {
      listening.abort();
      observer.disconnect();
      clearTimeout(resting);
    };
  }

  const camera: Camera = {
    view: () => boxAt(centre, size.width / scale, size.height / scale),
    scale: () => scale,
    glideTo(point) {
      centre = point;
      show('glide');
    },
    zoomBy: (factor) => carry(MIDDLE, MIDDLE, factor, 'glide'),
    pressKey(event) {
      const arrow = ARROWS[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (arrow && !showsAll()) carry(arrow, MIDDLE, 1, 'glide');
      else if (event.key === '+' || event.key === '=') camera.zoomBy(step);
      else if (event.key === '-') camera.zoomBy(1 / step);
      else return;
      event.preventDefault();
    },
    findTap: (click) => (dragged > TAP_SLOP_PX ? undefined : plus(centre, times(locate(click), 1 / scale))),
  };
  return { camera, attach };
}
