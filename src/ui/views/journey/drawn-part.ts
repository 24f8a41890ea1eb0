// Which block of the map is on the page, and how a new one is drawn without holding up a drag.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { widened } from '../../../drawing/journey/grid';
import type { JourneyPalette } from '../../../drawing/journey/inks';
import { drawView, drawViewInSteps, type JourneyView, type ViewLayers } from '../../../drawing/journey/view';
import { type Shape, shape, splitIntoCoats } from '../../../drawing/shape';
import {
  type HexBounds,
  type HexPosition,
  hexesApart,
  isInBounds,
  isSameHex,
} from '../../../engine/geometry/hex-grid';
import { clamp } from '../../../engine/numbers';
import { NEXT_FRAME, runBetweenFrames } from '../../../platform/frames';
import type { Motion } from '../map/use-camera';

/** The view as it was when the camera last stopped, or neared the edge of the block that was drawn. */
export interface DrawnPart {
  bounds: HexBounds;
  scale: number;
  party: HexPosition;
  /** For a drag, the hexes to spare on each side. Otherwise there is one, so that a step shows no blank. */
  spare?: number;
}

/** A block takes a while to draw, so a drag gets one about this many hexes wide, which lasts a good way. */
const DRAG_BLOCK_SIDE = 19;

/** `shown` is what the window shows now. */
export function choosePart(shown: DrawnPart, motion: Motion, old?: DrawnPart): DrawnPart {
  const covers = ({ bounds }: DrawnPart, room: number): boolean =>
    Object.values(widened(shown.bounds, room)).every((corner) => isInBounds(corner, bounds));
  if (old && motion === 'follow') {
    if (covers(old, old.spare ? Math.floor(old.spare / 3) : 1)) return old;
    const { from, to } = shown.bounds;
    const side = Math.sqrt((to.column - from.column + 1) * (to.row - from.row + 1));
    const spare = clamp(Math.floor((DRAG_BLOCK_SIDE - side) / 2), 2, 6);
    return { ...shown, bounds: widened(shown.bounds, spare), scale: old.scale, spare };
  }
  const isOnlyDragged = old?.spare && old.scale === shown.scale && isSameHex(old.party, shown.party);
  if (old && motion === 'glide' && hexesApart(old.party, shown.party) === 1) return old;
  if (old && (motion === 'glide' || isOnlyDragged) && covers(old, 0)) return old;
  const next = {
    ...shown,
    bounds: widened(shown.bounds, 1),
    scale: old && motion === 'glide' ? old.scale : shown.scale,
  };
  return JSON.stringify(next) === JSON.stringify(old) ? (old ?? next) : next;
}

/** As a drag begins, this many of the spare hexes are shown before the rest are drawn. */
const SPARE_AT_FIRST = 3;
/** About as many letters of path as a slow phone can lay out in a frame. */
const LETTERS_A_FRAME = 40_000;
const BLANK = shape('svg', {});

type View = JourneyView & Pick<DrawnPart, 'spare'>;

interface Layers extends ViewLayers {
  view: View;
  palette: JourneyPalette;
  /** Layers with the same key have the same elements. */
  key: number;
}

/** The drawing with one coat, then with two, and so on to the whole. */
function listStages(drawing: Shape): Shape[] {
  const coats = splitIntoCoats(drawing, LETTERS_A_FRAME).map(({ children }) => children);
  return coats.map((_, index) => ({ ...drawing, children: coats.slice(0, index + 1).flat() }));
}

/** All that a view draws within a block, as text to compare. */
function describeWithin({ bounds, spare: _, ...view }: View, block: HexBounds): string {
  const isDrawn = (hex: HexPosition): boolean => isInBounds(hex, bounds) && isInBounds(hex, block);
  return JSON.stringify(
    Object.values(view).map((part) => (Array.isArray(part) ? part.filter(isDrawn) : part)),
  );
}

/**
 * The layers on show, and any that are being put on the page unseen to take their place. A block for a drag is drawn
 * that way, a little in each frame. Any other is drawn at once.
 */
export function useLayers(view: View, palette: JourneyPalette): { shown: Layers; coming?: Layers } {
  const last = useRef<Layers>(undefined);
  const [coming, setComing] = useState<Layers>();
  const drawNow = (): Layers => ({ ...drawView(view, palette), view, palette, key: last.current?.key ?? 0 });
  const atOnce = useMemo(() => (view.spare ? undefined : drawNow()), [view, palette]);
  const shown = atOnce ?? last.current ?? drawNow();
  last.current = shown;

  useLayoutEffect(() => {
    let { key } = shown;
    function* draw(bounds: HexBounds): Generator<unknown> {
      const drawn = yield* drawViewInSteps({ ...view, bounds }, palette);
      let layers: Layers = { land: BLANK, lettering: BLANK, view: { ...view, bounds }, palette, key: ++key };
      for (const layer of ['land', 'lettering'] as const)
        for (const stage of listStages(drawn[layer])) {
          layers = { ...layers, [layer]: stage };
          setComing(layers);
          yield NEXT_FRAME;
        }
      last.current = layers;
      setComing(undefined);
      yield NEXT_FRAME;
    }
    function* drawOutwards(spare: number): Generator<unknown> {
      // Most drags on a small map come to no land that is not drawn already.
      const [wanted, drawn] = [view, shown.view].map((each) => describeWithin(each, view.bounds));
      if (wanted === drawn && palette === shown.palette) return;
      if (!shown.view.spare && spare > SPARE_AT_FIRST)
        yield* draw(widened(view.bounds, SPARE_AT_FIRST - spare));
      yield* draw(view.bounds);
    }
    setComing(undefined);
    return view.spare ? runBetweenFrames(drawOutwards(view.spare)) : undefined;
  }, [view, palette]);

  return { shown, coming };
}
