// The files that a map can become.
import { drawMap } from '../../../drawing/map/map';
import { drawPage } from '../../../drawing/map/page';
import type { MapPalette } from '../../../drawing/map/palette';
import type { Shape } from '../../../drawing/shape';
import type { MapLayout } from '../../../engine/geometry/layout';
import { fileNameOf } from '../../../formats/file-name';
import { largestScale } from '../../../platform/png';
import { pngFile, svgFile } from '../../kit/picture-file';

interface MapExport {
  drawing: Shape;
  about: string;
  type: 'PNG' | 'SVG';
  file: () => Promise<File>;
}

const FINEST_SQUARE = 100;
const FOUNDRY_LEAST_SQUARE = 20;
const PICTURE_ENLARGEMENT = 2.5;

function picture(layout: MapLayout, palette: MapPalette, grid: boolean): MapExport {
  const drawing = drawPage(layout, palette, { grid });
  const [width, height] = [Number(drawing.attributes.width), Number(drawing.attributes.height)];
  const factor = Math.min(PICTURE_ENLARGEMENT, largestScale(width, height));
  return {
    drawing,
    about: 'The map with its key, to send to the other players.',
    type: 'PNG',
    file: () => pngFile(fileNameOf(layout.title, 'png'), drawing, width * factor, height * factor),
  };
}

function tabletop(layout: MapLayout, palette: MapPalette, grid: boolean): MapExport {
  const { title, width, height } = layout;
  const drawing = drawMap(layout, palette, { grid, bare: true });
  const square = Math.min(FINEST_SQUARE, Math.floor(largestScale(width, height)));
  const name = fileNameOf(title, 'png', `${width}x${height}-${square}px`);
  const warning =
    square < FOUNDRY_LEAST_SQUARE
      ? ` Foundry needs ${FOUNDRY_LEAST_SQUARE}, so enlarge it there or use the SVG.`
      : '';
  return {
    drawing,
    about: `The ground alone, for a virtual tabletop: ${width} by ${height} squares of ${square} pixels.${warning}`,
    type: 'PNG',
    file: () => pngFile(name, drawing, width * square, height * square),
  };
}

function svg(layout: MapLayout, palette: MapPalette, grid: boolean): MapExport {
  const drawing = drawPage(layout, palette, { grid });
  return {
    drawing,
    about: 'The map with its key, sharp at any size, for a drawing program.',
    type: 'SVG',
    file: async () => svgFile(fileNameOf(layout.title, 'svg'), drawing),
  };
}

export const EXPORTS = { Picture: picture, Tabletop: tabletop, SVG: svg };
