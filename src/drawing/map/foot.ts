// The strip under a map: its scale bar and north arrow.
import type { MapLayout } from '../../engine/geometry/layout';
import { cornersOf } from '../../engine/geometry/point';
import { type Drawn, shape } from '../shape';
import { lettered } from './lettering';
import { chequerOf, FOOT, sheetOf } from './margins';
import type { Palette } from './palette';
import { inked, line, movedTo, nib, polygon, tenth, wash } from './pen';
import type { Measure } from './plan';
import { SURVEY_MARK } from './relief';

const FIGURES = new Intl.NumberFormat('en-GB');

function scaleBar(layout: MapLayout, { margin, dotsPerInch }: Measure, palette: Palette): Drawn {
  const { scale } = layout;
  const inches = 2 * chequerOf(layout);
  const length = (inches * dotsPerInch) / margin;
  const ground = scale ? ` = ${FIGURES.format(inches * scale.perInch)} ${scale.unit}` : '';
  const bar = (width: number): string => polygon(cornersOf({ x: 0, y: -1.5, width, height: 3 }));
  return [
    inked(bar(length / 2), wash(palette.ink)),
    inked(
      [
        bar(length),
        ...[0, length].map((x) =>
          line([
            { x, y: -4 },
            { x, y: 4 },
          ]),
        ),
      ],
      nib(palette.ink, 0.7),
    ),
    lettered(`${inches} in${ground}`, { x: length + 6, y: 0 }, 10.5, {
      fill: palette.ink,
      'text-anchor': 'start',
      'font-style': 'italic',
    }),
  ];
}

function northArrow(palette: Palette): Drawn {
  return [
    shape('circle', { r: 6.5, cy: 1.5, ...nib(palette.softInk, 0.5) }),
    inked('M-9.5 1.5l9.5-1.8 9.5 1.8-9.5 1.8z', wash(palette.softInk)),
    inked('M0-12l3.2 13.5-3.2 9.5-3.2-9.5z', { ...wash(palette.paper), ...nib(palette.ink, 0.6) }),
    inked('M0 1.5h-3.2l3.2 9.5z', wash(palette.ink)),
    inked('M0-12l3.2 13.5h-3.2z', wash(palette.accent)),
    lettered('N', { x: -16, y: 0 }, 10.5, { fill: palette.ink, 'font-weight': 700 }),
  ];
}

/** Says what the figure on a hill or slope counts. */
function heightNote(palette: Palette): Drawn {
  return [
    inked(SURVEY_MARK, wash(palette.ink)),
    lettered('levels', { x: 1, y: 0 }, 10.5, {
      fill: palette.ink,
      'text-anchor': 'start',
      'font-style': 'italic',
    }),
  ];
}

export function foot(layout: MapLayout, measure: Measure, palette: Palette): Drawn {
  const { table, margin } = measure;
  const sheet = sheetOf(layout, measure);
  const y = tenth(sheet.y + sheet.height - (FOOT / 2 + 1) * margin);
  const at = (x: number, drawn: Drawn): Drawn => shape('g', { transform: movedTo({ x, y }, margin) }, drawn);
  const hasRelief = layout.pieces.some(({ kind }) => kind === 'hill' || kind === 'slope');
  return [
    at(2 * margin, scaleBar(layout, measure, palette)),
    hasRelief && at(table.width - 88 * margin, heightNote(palette)),
    at(table.width - 11 * margin, northArrow(palette)),
  ];
}
