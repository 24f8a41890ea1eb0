// What lies round the table: a border to measure by, the entry points, the scale bar and the north arrow.
import type { Edge, EntryPoint, MapLayout } from '../../engine/geometry/layout';
import { type Box, cornersOf, grown, moveAlong, type Point, plus } from '../../engine/geometry/point';
import { range } from '../../engine/lists';
import { formatCount } from '../../engine/words';
import {
  fill,
  outlined,
  path,
  pathShape,
  polygon,
  roundToTenth,
  stroke,
  textShape,
  textWidth,
  translateTo,
} from '../pen';
import { type Drawn, shape } from '../shape';
import { badge } from './overlays';
import type { MapPalette } from './palette';
import type { MapStyle, Measure } from './plan';
import { SURVEY_MARK } from './relief';

const BORDER = 3;
const PLAIN_MARGIN = 6;
const ENTRY_MARGIN = 19;
const FOOTER_HEIGHT = 28;

/** The whole drawing, with the table's northwest corner at the origin. */
export function sheetOf({ entries = [] }: MapLayout, { table, margin }: Measure): Box {
  const beside = (edge: Edge): number =>
    margin * (entries.some((entry) => entry.edge === edge) ? ENTRY_MARGIN : PLAIN_MARGIN);
  return {
    x: -beside('west'),
    y: -beside('north'),
    width: table.width + beside('west') + beside('east'),
    height: table.height + beside('north') + beside('south') + FOOTER_HEIGHT * margin,
  };
}

/** The inches in one chequer of the border, and of the scale bar. */
function chequerOf({ width }: MapLayout): number {
  return [2, 3, 6, 12].find((inches) => width / inches <= 12) ?? 24;
}

function chequers(length: number, step: number): [from: number, to: number][] {
  return range(0, Math.ceil(length / step / 2 - 1e-6) - 1).map((pair) => [
    2 * pair * step,
    Math.min(length, (2 * pair + 1) * step),
  ]);
}

/** Round a box whose northwest corner is at the origin, in chequers `step` long. */
export function chequeredBorder(table: Box, step: number, margin: number, palette: MapPalette): Drawn {
  const depth = BORDER * margin;
  const bars = [
    ...chequers(table.width, step).flatMap(([from, to]) =>
      [-depth, table.height].map((y) => ({ x: from, y, width: to - from, height: depth })),
    ),
    ...chequers(table.height, step).flatMap(([from, to]) =>
      [-depth, table.width].map((x) => ({ x, y: from, width: depth, height: to - from })),
    ),
  ];
  return [
    pathShape(
      bars.map((bar) => polygon(cornersOf(bar))),
      fill(palette.softInk, 0.8),
    ),
    pathShape(
      [table, grown(table, depth)].map((box) => polygon(cornersOf(box))),
      stroke(palette.softInk, 0.7 * margin),
    ),
  ];
}

export function border(layout: MapLayout, { table, margin, dotsPerInch, palette }: MapStyle): Drawn {
  return chequeredBorder(table, chequerOf(layout) * dotsPerInch, margin, palette);
}

const INWARDS: Record<Edge, Point> = {
  north: { x: 0, y: 1 },
  east: { x: -1, y: 0 },
  south: { x: 0, y: -1 },
  west: { x: 1, y: 0 },
};

/** A pointed flag, lettered with who comes on. */
function arrivalFlag(text: string, at: Point, inwards: Point, palette: MapPalette): Drawn {
  const [length, half] = [textWidth(text, 9) + 9, 7];
  const way = inwards.x || 1;
  const root = inwards.x ? at : { x: at.x - length / 2, y: at.y + inwards.y * (half + 2) };
  const corner = (along: number, y: number): Point => plus(root, { x: along * way, y });
  const flag = [
    corner(0, -half),
    corner(length, -half),
    corner(length + 7, 0),
    corner(length, half),
    corner(0, half),
  ];
  return [
    pathShape(polygon(flag), outlined(palette.accent, palette.paper, 0.8)),
    textShape(text, corner(length / 2 + 1, 0), 9, { fill: palette.paper, 'font-weight': 700 }),
  ];
}

export function entryPoints(entries: EntryPoint[], { table, margin, dotsPerInch, palette }: MapStyle): Drawn {
  return entries.map(({ edge, along, text, arrival }) => {
    const inwards = INWARDS[edge];
    const at = inwards.x
      ? { x: edge === 'west' ? 0 : table.width, y: along * dotsPerInch }
      : { x: along * dotsPerInch, y: edge === 'north' ? 0 : table.height };
    return [
      arrival && arrivalFlag(arrival, at, inwards, palette),
      badge(text, moveAlong(at, inwards, -11 * margin), 9 * margin, palette, Boolean(arrival)),
    ];
  });
}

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
