// What lies round the land on a map that stands alone: the title above, a numbered border, and the scale and key below.

import { FIRST_HEX, type HexBounds } from '../../engine/geometry/hex-grid';
import { type Box, centreOf, cornersOf, type Point } from '../../engine/geometry/point';
import { range } from '../../engine/lists';
import type { KeyEntry } from '../map/key';
import { chequeredBorder } from '../map/margins';
import { placedOnPage } from '../map/page';
import { fill, pathShape, polygon, shortened, stroke, textShape, translateTo } from '../pen';
import { type Drawn, shape } from '../shape';
import { COLUMN_WIDTH, hexCentre, ROW_HEIGHT } from './grid';
import type { JourneyPalette } from './inks';
import { emsOf } from './names';

/** Fits both A4 and US Letter. */
export const POSTER = { width: 720, height: 960, margin: 24, heading: 88 };
const KEY = { columns: 6, row: 27, type: 9.5, swatch: { width: 31, height: 22 } };

export function drawHeading(title: string, caption: string, palette: JourneyPalette): Drawn {
  const { width, margin } = POSTER;
  const text = shortened(title, 60);
  const size = Math.min(30, (width - 2 * margin) / emsOf(text, 700));
  const rule = width / 2 - margin - (emsOf(caption) * 11) / 2 - 16;
  return [
    textShape(text, { x: width / 2, y: 33 }, size, { fill: palette.ink, 'font-weight': 700 }),
    textShape(caption, { x: width / 2, y: 61 }, 11, { fill: palette.softInk, 'font-style': 'italic' }),
    pathShape(
      [
        `M${margin} 61l${rule.toFixed(1)}-.8 4-2.2 4 3-4 3-4-2.2z`,
        `M${width - margin} 61l${(-rule).toFixed(1)}-.8-4-2.2-4 3 4 3 4-2.2z`,
      ],
      fill(palette.accent),
    ),
  ];
}

/** Chequered in hexes, with the numbers of columns above it and of rows beside it. */
export function drawBorder(
  frame: Box,
  bounds: HexBounds,
  onPage: (point: Point) => Point,
  scale: number,
  palette: JourneyPalette,
): Drawn {
  const every = [1, 2, 5, 10, 50].find((step) => step * COLUMN_WIDTH * scale > 20) ?? 100;
  const figures = (part: 'column' | 'row'): Drawn =>
    range(bounds.from[part], bounds.to[part])
      .filter((number) => number % every === 0)
      .map((number) => {
        const { x, y } = onPage(hexCentre({ ...FIRST_HEX, [part]: number }));
        // A row zigzags, and the first hex is on its lower line.
        const at =
          part === 'column' ? { x, y: frame.y - 9.5 } : { x: frame.x - 13, y: y - (ROW_HEIGHT * scale) / 4 };
        return textShape(String(number), at, 7, {});
      });
  const chequer = ROW_HEIGHT * scale * (every > 2 ? every : 1);
  return [
    shape(
      'g',
      { transform: translateTo(frame) },
      chequeredBorder({ ...frame, x: 0, y: 0 }, chequer, 1.2, palette),
    ),
    shape('g', { fill: palette.softInk }, figures('column'), figures('row')),
  ];
}

export function keyDepth(key: KeyEntry[]): number {
  return Math.ceil(key.length / KEY.columns) * KEY.row;
}

export function drawKey(key: KeyEntry[], top: number, palette: JourneyPalette): Drawn {
  const columnWidth = (POSTER.width - 2 * POSTER.margin + 12) / KEY.columns;
  return key.map(({ name, swatch }, index) => {
    const x = POSTER.margin + (index % KEY.columns) * columnWidth;
    const box = { ...KEY.swatch, x, y: top + Math.floor(index / KEY.columns) * KEY.row };
    const words = { fill: palette.ink, 'text-anchor': 'start' };
    return [
      placedOnPage(swatch, box),
      pathShape(polygon(cornersOf(box)), stroke(palette.softInk, 0.4)),
      textShape(name, { x: x + box.width + 4, y: centreOf(box).y }, KEY.type, words),
    ];
  });
}
