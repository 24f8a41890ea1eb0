// A map on paper, with its list in columns. Lines are broken by their real width, since fonts differ by a third.
import type { MapLayout } from '../../engine/geometry/layout';
import { sum } from '../../engine/lists';
import { type MeasureText, roundToTenth } from '../pen';
import { type Drawn, type Shape, shape } from '../shape';
import type { MapOptions } from './map';
import { GAP, mapWithKey, PAGE, TITLE_HEIGHT, titledPage } from './page';
import type { MapPalette } from './palette';

export interface PrintedList {
  /** Already in the player's unit. */
  items: { heading: string; text: string }[];
  widthOf: MeasureText;
}

/** The first `bold` letters of a line are part of its item's heading. */
interface Line {
  text: string;
  bold: number;
}

/** The lines of one item, which are never split between columns. */
type Block = Line[];

interface Setting {
  size: number;
  columns: number;
}

/** From the most legible. The smallest is about 6 points on paper. */
const UNDER_THE_MAP: Setting[] = [12, 11, 10, 9.5, 9, 8.5, 8].map((size) => ({
  size,
  columns: size > 10 ? 2 : 3,
}));
const ON_ITS_OWN: Setting = { size: 10, columns: 3 };
/** The share of the map's page that the list may take. */
const LIST_SHARE = 0.36;
const LEADING = 1.3;
/** In lines. */
const BETWEEN_ITEMS = 0.35;

function columnWidthOf({ columns }: Setting): number {
  return (PAGE.width - GAP) / columns;
}

function blocksOf({ items, widthOf }: PrintedList, setting: Setting): Block[] {
  const room = (columnWidthOf(setting) - GAP) / setting.size;
  const fits = ({ text, bold }: Line): boolean =>
    widthOf(text.slice(0, bold), true) + widthOf(text.slice(bold), false) <= room;
  // A word that is too long for any line is broken after 20 letters.
  const wordsOf = (text: string): string[] => text.match(/[^ \n]{1,20}/gu) ?? [];
  return items.map(({ heading, text }) => {
    const lines: Line[] = [];
    const headingWords = wordsOf(heading);
    for (const [index, word] of [...headingWords, ...wordsOf(text)].entries()) {
      const isBold = index < headingWords.length;
      const last = lines.at(-1);
      const joined = `${last?.text} ${word}`;
      const longer = last && { text: joined, bold: isBold ? joined.length : last.bold };
      if (longer && fits(longer)) lines[lines.length - 1] = longer;
      else lines.push({ text: word, bold: isBold ? word.length : 0 });
    }
    return lines;
  });
}

function depthOf(blocks: readonly Block[], { size }: Setting): number {
  return sum(blocks.map((lines) => (lines.length + BETWEEN_ITEMS) * size * LEADING));
}

/** As many columns as it takes, each filled to `depth`. */
function columnsOf(blocks: readonly Block[], setting: Setting, depth: number): Block[][] {
  const columns: Block[][] = [];
  for (const block of blocks) {
    const last = columns.at(-1);
    if (last && depthOf([...last, block], setting) <= depth) last.push(block);
    else columns.push([block]);
  }
  return columns;
}

/** The shallowest columns that hold the whole list, in the largest type that leaves the map its room. */
function underTheMap(list: PrintedList): { setting: Setting; columns: Block[][]; depth: number } | undefined {
  for (const setting of UNDER_THE_MAP) {
    const blocks = blocksOf(list, setting);
    const deepest = Math.max(0, ...blocks.map((block) => depthOf([block], setting)));
    const least = Math.max(deepest, depthOf(blocks, setting) / setting.columns);
    for (let depth = least; depth <= PAGE.height * LIST_SHARE; depth += setting.size) {
      const columns = columnsOf(blocks, setting, depth);
      if (columns.length <= setting.columns) return { setting, columns, depth };
    }
  }
  return undefined;
}

function listAt(columns: readonly Block[][], setting: Setting, top: number, palette: MapPalette): Drawn {
  const lines = columns.map((blocks, column) =>
    blocks.map((block, index) =>
      block.map(({ text, bold }, line) => {
        const y = top + depthOf(blocks.slice(0, index), setting) + (line + 1) * setting.size * LEADING;
        return shape(
          'text',
          { x: roundToTenth(GAP + column * columnWidthOf(setting)), y: roundToTenth(y) },
          bold > 0 && shape('tspan', { 'font-weight': 700 }, text.slice(0, bold)),
          text.slice(bold),
        );
      }),
    ),
  );
  // Without this a browser fits letters to whole pixels, and their widths no longer scale with the page.
  const precise = { 'text-rendering': 'geometricPrecision' };
  return shape('g', { fill: palette.ink, 'font-size': setting.size, ...precise }, lines);
}

/** One page, unless the list is too long to read under the map. Then it has pages of its own. */
export function drawPrint(
  layout: MapLayout,
  palette: MapPalette,
  options: MapOptions,
  list: PrintedList,
): Shape[] {
  const page = (...content: Drawn[]): Shape => titledPage(layout.title, PAGE.height, palette, ...content);
  const under = underTheMap(list);
  const map = mapWithKey(layout, palette, options, PAGE.height - GAP / 2 - (under?.depth ?? 0));
  if (under) return [page(map.drawn, listAt(under.columns, under.setting, map.bottom - GAP / 2, palette))];

  const pages = [page(map.drawn)];
  const columns = columnsOf(blocksOf(list, ON_ITS_OWN), ON_ITS_OWN, PAGE.height - TITLE_HEIGHT - GAP);
  while (columns.length > 0)
    pages.push(page(listAt(columns.splice(0, ON_ITS_OWN.columns), ON_ITS_OWN, TITLE_HEIGHT, palette)));
  return pages;
}
