import type { Shape } from '../drawing/shape';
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

export async function pngOf(drawing: Shape, width: number, height: number): Promise<Blob> {
  const sized = {
    ...drawing,
    attributes: { ...drawing.attributes, width, height, preserveAspectRatio: 'none' },
  };
  const image = new Image();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  image.src = URL.createObjectURL(new Blob([svgText(sized)], { type: 'image/svg+xml' }));
  try {
    await image.decode();
    canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
    if (png) return png;
    throw new Refusal(FAILED);
  } catch {
    throw new Refusal(FAILED);
  } finally {
    URL.revokeObjectURL(image.src);
    // Safari counts a canvas against its memory until it is emptied.
    canvas.width = 0;
  }
}
