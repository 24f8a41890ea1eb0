import { type Shape, splitIntoCoats } from '../drawing/shape';
import { Refusal } from '../engine/refusal';
import { svgText } from '../formats/svg';

/** Older iPhones give a blank picture from a canvas of more pixels, whatever its shape, without a word. */
const MOST_PIXELS = 4096 * 4096;

/** The most pixels to a unit that a picture of this size can have. A pixel each way is kept for rounding. */
export function largestScale(width: number, height: number): number {
  const scale = Math.sqrt(MOST_PIXELS / (width * height));
  return scale - 1 / Math.min(width, height);
}

const FAILED = 'This browser could not make the picture. Try the SVG instead.';

/** The browser reads and paints a picture without a pause, so it is given about this much of one at a time. */
const LETTERS_AT_ONCE = 150_000;

/** Hears how much is done, from 0 to 1. The work waits for it, and stops if it throws. */
export type Pace = (done: number) => Promise<void>;

async function paint(canvas: HTMLCanvasElement, coat: Shape): Promise<void> {
  const { width, height } = canvas;
  const sized = { ...coat, attributes: { ...coat.attributes, width, height, preserveAspectRatio: 'none' } };
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svgText(sized)], { type: 'image/svg+xml' }));
  try {
    await image.decode();
    const context = canvas.getContext('2d', { willReadFrequently: true });
    context?.drawImage(image, 0, 0, width, height);
    // Or the browser would put off all the painting until the end.
    context?.getImageData(0, 0, 1, 1);
  } catch {
    throw new Refusal(FAILED);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** With a `pace`, it is painted a little at a time. */
export async function makePng(drawing: Shape, width: number, height: number, pace?: Pace): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const coats = pace ? splitIntoCoats(drawing, LETTERS_AT_ONCE) : [drawing];
  try {
    for (const [index, coat] of coats.entries()) {
      await pace?.(index / coats.length);
      await paint(canvas, coat);
    }
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
    if (!png) throw new Refusal(FAILED);
    return png;
  } finally {
    // Safari counts a canvas against its memory until it is emptied.
    canvas.width = 0;
  }
}
