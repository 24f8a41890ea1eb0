// A map that stands alone, with its title and key, and on paper its list too.
import type { MapLayout } from '../../engine/geometry/layout';
import type { Box } from '../../engine/geometry/point';
import { sum } from '../../engine/lists';
import { type Drawn, type Shape, shape } from '../shape';
import { type KeyEntry, keyOf } from './key';
import { shortened, textShape, textWidth, wrapped } from './lettering';
import { canvas, drawMap, extentOf, type MapOptions } from './map';
import type { MapPalette } from './palette';
import { rectAttributes, roundToTenth } from './pen';
import { SWATCH } from './samples';

/** One item of the list, already in the player's unit. */
interface ListItem {
  heading: string;
  text: string;
}

/** Fits both A4 and US Letter. */
const PAGE = { width: 720, height: 960 };
const TITLE_HEIGHT = 44;
const KEY = { columns: 4, row: 32, type: 12 };
const GAP = 14;
const LEADING = 1.3;
/** The average width of a letter in running text, for each unit of its size. */
const PROSE_LETTER = 0.5;

export function placed(drawing: Shape, box: Box): Shape {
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
      placed(swatch, { ...SWATCH, x, y }),
      wrapped(shortened(name, 40), 21).map((text, line, lines) =>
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

interface Setting {
  size: number;
  columnWidth: number;
  /** Each line's text, the first `bold` letters of which are its heading. */
  columns: { text: string; bold: number; y: number }[][];
  height: number;
}

/** The list in columns of about equal depth, with no item split between two. */
function setIn(items: ListItem[], size: number): Setting {
  const count = Math.max(2, Math.round(24 / size));
  const columnWidth = (PAGE.width - GAP) / count;
  const letters = Math.floor((columnWidth - GAP) / (size * PROSE_LETTER));
  const blocks = items.map(({ heading, text }) => ({
    heading,
    lines: wrapped(`${heading} ${text}`, letters),
  }));
  const depthOf = (lines: string[]): number => (lines.length + 0.35) * size * LEADING;
  const share = sum(blocks.map(({ lines }) => depthOf(lines))) / count;
  const columns: Setting['columns'] = [[]];
  let [y, height] = [0, 0];
  for (const { heading, lines } of blocks) {
    if (y > 0 && y + depthOf(lines) / 2 > share && columns.length < count) {
      columns.push([]);
      y = 0;
    }
    let bold = heading.length;
    for (const [index, text] of lines.entries()) {
      columns.at(-1)?.push({ text, bold: Math.max(0, bold), y: y + (index + 1) * size * LEADING });
      bold -= text.length + 1;
    }
    y += depthOf(lines);
    height = Math.max(height, y);
  }
  return { size, columnWidth, columns, height };
}

/** The largest type in which the list takes no more than its room. */
function fitted(items: ListItem[], room: number, size = 12): Setting {
  const setting = setIn(items, size);
  return setting.height <= room || size < 2 ? setting : fitted(items, room, size * 0.94);
}

function listAt({ size, columnWidth, columns }: Setting, top: number, palette: MapPalette): Drawn {
  const lines = columns.flatMap((column, index) =>
    column.map(({ text, bold, y }) =>
      shape(
        'text',
        { x: roundToTenth(GAP + index * columnWidth), y: roundToTenth(top + y) },
        bold > 0 && shape('tspan', { 'font-weight': 700 }, text.slice(0, bold)),
        text.slice(bold),
      ),
    ),
  );
  return shape('g', { fill: palette.ink, 'font-size': roundToTenth(size) }, lines);
}

/** Without a list it is as tall as the map needs. With one it is a single page, and the map gives way to fit. */
export function drawPage(
  layout: MapLayout,
  palette: MapPalette,
  options: MapOptions,
  items?: ListItem[],
): Shape {
  const key = keyOf(layout, palette);
  const extent = extentOf(layout);
  const width = PAGE.width - 2 * GAP;
  const room = PAGE.height - TITLE_HEIGHT - keyHeight(key) - 2 * GAP;
  const list = items && fitted(items, room * (items.length > 40 ? 0.55 : 0.36));
  const height = Math.min((width * extent.height) / extent.width, list ? room - list.height : Infinity);
  const keyTop = TITLE_HEIGHT + height + GAP / 2;
  const page = {
    x: 0,
    y: 0,
    width: PAGE.width,
    height: list ? PAGE.height : Math.ceil(keyTop + keyHeight(key)),
  };
  const drawing = canvas(
    page,
    shape('title', {}, layout.title),
    shape('rect', { ...page, fill: palette.paper }),
    titled(layout.title, palette),
    placed(drawMap(layout, palette, options), { x: GAP, y: TITLE_HEIGHT, width, height }),
    keyAt(key, keyTop, palette),
    list && listAt(list, keyTop + keyHeight(key) - GAP / 2, palette),
  );
  return placed(drawing, page);
}
