import { Download, Printer, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type MeasureText, SERIF } from '../../drawing/pen';
import type { Shape } from '../../drawing/shape';
import { svgText } from '../../formats/svg';
import { makePng, type Pace } from '../../platform/png';
import { canShare, download, share } from '../../platform/share';
import { Button } from './button';
import { attempt } from './messages';
import { createNode } from './picture';
import { useLoaded } from './use-loaded';
import './sharing.css';

const MEDIA_TYPES = { PNG: 'image/png', SVG: 'image/svg+xml' };

/** On average, for each unit of a wide font's size. */
const WIDEST_LETTER = 0.65;

/** This device prints or paints the picture, so its own font is the one to measure. */
export function makeTextMeasurer(): MeasureText {
  const canvas = document.createElement('canvas').getContext('2d');
  return (text, bold) => {
    if (!canvas) return text.length * WIDEST_LETTER;
    canvas.font = `${bold ? 700 : 400} 100px ${SERIF}`;
    return canvas.measureText(text).width / 100;
  };
}

export async function pngFile(
  name: string,
  drawing: Shape,
  width: number,
  height: number,
  pace?: Pace,
): Promise<File> {
  return new File([await makePng(drawing, Math.round(width), Math.round(height), pace)], name, {
    type: MEDIA_TYPES.PNG,
  });
}

export function svgFile(name: string, drawing: Shape): File {
  return new File([svgText(drawing)], name, { type: MEDIA_TYPES.SVG });
}

interface PictureFileButtonsProps {
  type: keyof typeof MEDIA_TYPES;
  /** Called whenever it is a new function, so memoise it. */
  make: () => Promise<File>;
}

/** The file is made before it is asked for, since a share sheet opens only straight after a tap. */
export function PictureFileButtons({ type, make }: PictureFileButtonsProps): VNode {
  const ready = useLoaded(async () => ({ make, file: await attempt(make) }), [make]);
  const file = ready?.make === make ? ready.file : undefined;
  const sample = new File([], `picture.${type.toLowerCase()}`, { type: MEDIA_TYPES[type] });
  return (
    <div class="row fill">
      <Button icon={Download} disabled={!file} onClick={() => file && download(file)}>
        Download {type}
      </Button>
      {canShare({ files: [sample] }) && (
        <Button
          icon={Share2}
          disabled={!file}
          onClick={() => file && attempt(() => share({ files: [file] }))}
        >
          Share {type}
        </Button>
      )}
    </div>
  );
}

/** Prints each drawing as one page, in place of the app. */
export function PrintButton({ pages }: { pages: Shape[] }): VNode {
  // The pages stay for as long as the button, since a phone goes on printing after `print` has returned.
  useLayoutEffect(() => {
    const holder = Object.assign(document.createElement('div'), { className: 'map-print' });
    document.body.appendChild(holder).append(...pages.map(createNode));
    return () => holder.remove();
  }, [pages]);
  return (
    <Button icon={Printer} onClick={() => print()}>
      Print
    </Button>
  );
}
