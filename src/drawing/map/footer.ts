// The strip under a map: its scale bar and north arrow.
import type { MapLayout } from '../../engine/geometry/layout';
import { cornersOf } from '../../engine/geometry/point';
import { fill, line, pathShape, polygon, roundToTenth, stroke, textShape, translateTo } from '../pen';
import { type Drawn, shape } from '../shape';
import { chequerOf, FOOTER_HEIGHT, sheetOf } from './margins';
import type { MapPalette } from './palette';
import type { Measure } from './plan';
import { SURVEY_MARK } from './relief';

const FIGURES = new Intl.NumberFormat('en-GB');

function scaleBar(layout: MapLayout, { margin, dotsPerInch }: Measure, palette: MapPalette): Drawn {
  const { scale } = layout;
  const inches = 2 * chequerOf(layout);
  const length = (inches * dotsPerInch) / margin;
  const ground = scale ? ` = ${FIGURES.format(inches * scale.perInch)} ${scale.unit}` : '';
  const bar = (width: number): string => polygon(cornersOf({ x: 0, y: -1.5, width, height: 3 }));
  return [
    pathShape(bar(length / 2), fill(palette.ink)),
    pathShape(
      [
        bar(length),
        ...[0, length].map((x) =>
          line([
            { x, y: -4 },
            { x, y: 4 },
          ]),
        ),
      ],
      stroke(palette.ink, 0.7),
    ),
    textShape(`${inches} in${ground}`, { x: length + 6, y: 0 }, 10.5, {
      fill: palette.ink,
      'text-anchor': 'start',
      'font-style': 'italic',
    }),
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
  return [
    pathShape(SURVEY_MARK, fill(palette.ink)),
    textShape('levels', { x: 1, y: 0 }, 10.5, {
      fill: palette.ink,
      'text-anchor': 'start',
      'font-style': 'italic',
    }),
  ];
}

export function footer(layout: MapLayout, measure: Measure, palette: MapPalette): Drawn {
  const { table, margin } = measure;
  const sheet = sheetOf(layout, measure);
  const y = roundToTenth(sheet.y + sheet.height - (FOOTER_HEIGHT / 2 + 1) * margin);
  const at = (x: number, drawn: Drawn): Drawn =>
    shape('g', { transform: translateTo({ x, y }, margin) }, drawn);
  const hasRelief = layout.pieces.some(({ kind }) => kind === 'hill' || kind === 'slope');
  return [
    at(2 * margin, scaleBar(layout, measure, palette)),
    hasRelief && at(table.width - 88 * margin, heightNote(palette)),
    at(table.width - 11 * margin, northArrow(palette)),
  ];
}
