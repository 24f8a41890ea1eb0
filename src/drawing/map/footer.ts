// The strip under a map: its scale bar and north arrow.
import type { MapLayout } from '../../engine/geometry/layout';
import { cornersOf } from '../../engine/geometry/point';
import { formatCount } from '../../engine/words';
import { fill, path, pathShape, polygon, roundToTenth, stroke, textShape, translateTo } from '../pen';
import { type Drawn, shape } from '../shape';
import { chequerOf, FOOTER_HEIGHT, sheetOf } from './margins';
import type { MapPalette } from './palette';
import type { MapStyle } from './plan';
import { SURVEY_MARK } from './relief';

function drawCaption(text: string, x: number, { ink }: MapPalette): Drawn {
  return textShape(text, { x, y: 0 }, 10.5, { fill: ink, 'text-anchor': 'start', 'font-style': 'italic' });
}

function scaleBar(layout: MapLayout, { margin, dotsPerInch, palette }: MapStyle): Drawn {
  const { scale } = layout;
  const inches = 2 * chequerOf(layout);
  const length = (inches * dotsPerInch) / margin;
  const ground = scale ? ` = ${formatCount(inches * scale.perInch)} ${scale.unit}` : '';
  const bar = (width: number): string => polygon(cornersOf({ x: 0, y: -1.5, width, height: 3 }));
  const ticks = [0, length].map((x) => path`M${x} -4 ${x} 4`);
  return [
    pathShape(bar(length / 2), fill(palette.ink)),
    pathShape([bar(length), ...ticks], stroke(palette.ink, 0.7)),
    drawCaption(`${inches} in${ground}`, length + 6, palette),
  ];
}

export function northArrow(palette: MapPalette): Drawn {
  return [
    textShape('N', { x: 0, y: -7.5 }, 10.5, { fill: palette.ink, 'font-weight': 700 }),
    pathShape('M0-2l5 13-5-3.5-5 3.5z', { ...fill(palette.paper), ...stroke(palette.ink, 0.6) }),
    pathShape('M0-2l5 13-5-3.5z', fill(palette.accent)),
  ];
}

/** Says what the figure on a hill or slope counts. */
function heightNote(palette: MapPalette): Drawn {
  return [pathShape(SURVEY_MARK, fill(palette.ink)), drawCaption('levels', 1, palette)];
}

export function footer(layout: MapLayout, style: MapStyle): Drawn {
  const { table, margin, palette } = style;
  const sheet = sheetOf(layout, style);
  const y = roundToTenth(sheet.y + sheet.height - (FOOTER_HEIGHT / 2 + 1) * margin);
  const at = (x: number, drawn: Drawn): Drawn =>
    shape('g', { transform: translateTo({ x, y }, margin) }, drawn);
  const hasRelief = layout.pieces.some(({ kind }) => kind === 'hill' || kind === 'slope');
  return [
    at(2 * margin, scaleBar(layout, style)),
    hasRelief && at(table.width - 88 * margin, heightNote(palette)),
    at(table.width - 11 * margin, northArrow(palette)),
  ];
}
