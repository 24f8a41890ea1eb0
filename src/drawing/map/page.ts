// A map that stands alone, with its title and key.
import type { MapLayout } from '../../engine/geometry/layout';
import type { Box } from '../../engine/geometry/point';
import { rectAttributes, shortened, textShape, textWidth, wrapped } from '../pen';
import { type Drawn, type Shape, shape } from '../shape';
import { type KeyEntry, keyOf, SWATCH } from './key';
import { canvas, drawMap, extentOf, type MapOptions } from './map';
import type { MapPalette } from './palette';

/** Fits both A4 and US Letter. */
export const PAGE = { width: 720, height: 960 };
export const TITLE_HEIGHT = 44;
const KEY = { columns: 4, row: 32, type: 12, letters: 18 };
export const GAP = 14;

export function placedOnPage(drawing: Shape, box: Box): Shape {
  return { ...drawing, attributes: { ...drawing.attributes, ...rectAttributes(box) } };
}

function titled(title: string, palette: MapPalette): Drawn {
  const text = shortened(title, 80);
  const size = Math.min(24, (PAGE.width - 2 * GAP) / textWidth(text, 1.1));
  return textShape(text, { x: PAGE.width / 2, y: TITLE_HEIGHT / 2 + 2 }, size, {
    fill: palette.ink,
    'font-weight': 700,
  });
}

function keyHeight(key: KeyEntry[]): number {
  return Math.ceil(key.length / KEY.columns) * KEY.row + GAP;
}

function keyAt(key: KeyEntry[], top: number, palette: MapPalette): Drawn {
  return key.map(({ name, swatch }, index) => {
    const x = GAP + ((index % KEY.columns) * (PAGE.width - 2 * GAP)) / KEY.columns;
    const y = top + Math.floor(index / KEY.columns) * KEY.row;
    return [
      placedOnPage(swatch, { ...SWATCH, x, y }),
      wrapped(shortened(name, 36), KEY.letters).map((text, line, lines) =>
        textShape(
          text,
          { x: x + SWATCH.width + 6, y: y + SWATCH.height / 2 + (line - (lines.length - 1) / 2) * KEY.type },
          KEY.type,
          { fill: palette.ink, 'text-anchor': 'start' },
        ),
      ),
    ];
  });
}

/** A sheet of the page's width, with the title at its head. */
export function titledPage(title: string, height: number, palette: MapPalette, ...content: Drawn[]): Shape {
  const page = { x: 0, y: 0, width: PAGE.width, height };
  const paper = shape('rect', { ...page, fill: palette.paper });
  return placedOnPage(canvas(page, shape('title', {}, title), paper, titled(title, palette), content), page);
}

/** The map and its key, from under the title. The map shrinks if they would pass `lowest`. */
export function mapWithKey(
  layout: MapLayout,
  palette: MapPalette,
  options: MapOptions,
  lowest = Infinity,
): { drawn: Drawn; bottom: number } {
  const key = keyOf(layout, palette);
  const extent = extentOf(layout);
  const width = PAGE.width - 2 * GAP;
  const room = lowest - TITLE_HEIGHT - GAP / 2 - keyHeight(key);
  const height = Math.min((width * extent.height) / extent.width, room);
  const keyTop = TITLE_HEIGHT + height + GAP / 2;
  const map = placedOnPage(drawMap(layout, palette, options), { x: GAP, y: TITLE_HEIGHT, width, height });
  return { drawn: [map, keyAt(key, keyTop, palette)], bottom: keyTop + keyHeight(key) };
}

/** It is as tall as the map needs. */
export function drawPage(layout: MapLayout, palette: MapPalette, options: MapOptions): Shape {
  const { drawn, bottom } = mapWithKey(layout, palette, options);
  return titledPage(layout.title, Math.ceil(bottom), palette, drawn);
}
