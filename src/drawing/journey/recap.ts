// A recap as one picture, the shape of half a page: the route or the last scene, and the words under it.
import type { Outlook } from '../../engine/environment/scene';
import type { HexPosition } from '../../engine/geometry/hex-grid';
import { type Box, boxAround, boxAt, centreOf, cornersOf, grown } from '../../engine/geometry/point';
import { knownAmong } from '../../engine/journey/hex';
import { clamp } from '../../engine/numbers';
import { drawLandscape } from '../landscape/landscape';
import { LANDSCAPE_PALETTES } from '../landscape/palette';
import { canvas } from '../map/map';
import { placedOnPage } from '../map/page';
import {
  disc,
  fill,
  type MeasureText,
  outlined,
  pathShape,
  polygon,
  roundToTenth,
  shortened,
  stroke,
  textShape,
} from '../pen';
import { type Drawn, finishSteps, type Shape, shape } from '../shape';
import { buildingSize } from './buildings';
import { drawUnexplored } from './finds';
import { boundsShownBy, HEX_RADIUS, hexCentre } from './grid';
import { JOURNEY_PALETTES, type JourneyPalette } from './inks';
import { drawHexLand } from './land';
import { drawAllNames } from './land-names';
import { drawParty, drawRoute, placeShield } from './party';
import { type Chart, cropChart, drawNorth, drawScaleStrip } from './view';

/** `name` is set in bold, and `rest` goes straight on from it. */
export interface RecapLine {
  name: string;
  rest: string;
}

export interface RouteMap extends Chart {
  milesPerHex: number;
  trail: readonly HexPosition[];
}

export interface RecapPage {
  title: string;
  caption: string;
  opening: string;
  sections: { heading: string; lines: RecapLine[] }[];
  picture: { map: RouteMap } | { outlook: Outlook };
}

const PAGE = { width: 580, margin: 28, heading: 76 };
const INNER = PAGE.width - 2 * PAGE.margin;
/** `foot` keeps the scale bar off the route. */
const PICTURE = { least: 190, most: 270, foot: 20, largestScale: 1.05 };
const TYPE = { size: 12, leading: 16, heading: 9.5, indent: 11 };

function drawRouteMap(map: RouteMap, width: number, palette: JourneyPalette): Shape {
  const { trail } = map;
  const land = grown(boxAround(trail.map(hexCentre)), HEX_RADIUS * 1.5);
  const scale = Math.min(
    PICTURE.largestScale,
    width / land.width,
    (PICTURE.most - PICTURE.foot) / land.height,
  );
  const frame = {
    x: 0,
    y: 0,
    width: width,
    height: Math.round(clamp(land.height * scale + PICTURE.foot, PICTURE.least, PICTURE.most)),
  };
  const view = boxAt(
    centreOf({ ...land, height: land.height + PICTURE.foot / scale }),
    frame.width / scale,
    frame.height / scale,
  );
  const bounds = boundsShownBy(view);
  const shown = cropChart(map, bounds);
  const known = knownAmong(map.hexes);
  const enlargement = clamp(0.9 / scale, 1, 2.6);
  const [start, party] = [trail[0], trail.at(-1)];
  const chart = canvas(
    view,
    drawHexLand({ hexes: map.hexes, seen: map.seen, bounds, enlargement }, palette),
    drawRoute(trail, known, palette, enlargement * 0.7),
    start &&
      !known(start)?.settlement &&
      !known(start)?.find &&
      pathShape(
        disc(placeShield(start, known), 4 * enlargement),
        outlined(palette.halo, palette.party, 2 * enlargement),
      ),
    party && drawParty(party, known, palette, buildingSize(enlargement) * 1.2),
    finishSteps(drawAllNames({ ...shown, party, enlargement, frame: view }, palette)),
    drawUnexplored(shown, palette, enlargement),
  );
  const inCorner = (slip: Shape, x: number, y: number): Shape => ({
    ...slip,
    attributes: { ...slip.attributes, x, y },
  });
  const drawing = canvas(
    frame,
    shape('rect', { ...frame, fill: palette.unexplored }),
    placedOnPage(chart, frame),
    inCorner(drawScaleStrip(scale, map.milesPerHex, palette), 4, frame.height - 22),
    inCorner(drawNorth(palette), frame.width - 41, 4),
  );
  return placedOnPage(drawing, frame);
}

/** It has a width and a height. */
export function drawRecapPicture({ picture }: RecapPage, theme: 'light' | 'dark', width = INNER): Shape {
  if ('map' in picture) return drawRouteMap(picture.map, width, JOURNEY_PALETTES[theme]);
  const frame = { x: 0, y: 0, width: width, height: width / 2 };
  return placedOnPage(
    canvas(frame, placedOnPage(drawLandscape(picture.outlook, LANDSCAPE_PALETTES[theme]), frame)),
    frame,
  );
}

/** Breaks at spaces, and after 20 letters in a word that is longer. */
function breakLine({ name, rest }: RecapLine, ems: number, widthOf: MeasureText): RecapLine[] {
  const lines: RecapLine[] = [];
  for (const { 0: word, index } of `${name}${rest}`.matchAll(/ ?[^ ]{1,20}/gu)) {
    const bold = Math.max(0, name.length - index);
    const next = { name: word.slice(0, bold), rest: word.slice(bold) };
    const last = lines.at(-1);
    const longer = last && { name: last.name + next.name, rest: last.rest + next.rest };
    if (longer && widthOf(longer.name, true) + widthOf(longer.rest, false) <= ems)
      lines[lines.length - 1] = longer;
    else
      lines.push(
        next.name ? { ...next, name: next.name.trimStart() } : { ...next, rest: next.rest.trimStart() },
      );
  }
  return lines;
}

/** The words from `top` down, and where they end. */
function drawWords(
  { opening, sections }: RecapPage,
  top: number,
  widthOf: MeasureText,
  palette: JourneyPalette,
): { drawn: Drawn; bottom: number } {
  const drawn: Drawn[] = [];
  let y = top;
  function write(text: RecapLine, indent: number): void {
    for (const { name, rest } of breakLine(text, (INNER - indent) / TYPE.size, widthOf)) {
      y += TYPE.leading;
      const at = { x: PAGE.margin + indent, y: roundToTenth(y) };
      drawn.push(shape('text', at, name !== '' && shape('tspan', { 'font-weight': 700 }, name), rest));
    }
  }
  write({ name: '', rest: opening }, 0);
  for (const { heading, lines } of sections) {
    y += TYPE.leading + 7;
    const text = heading.toUpperCase();
    const ruleFrom = PAGE.margin + (widthOf(text, true) + 0.12 * text.length) * TYPE.heading + 4;
    const ink = {
      fill: palette.accent,
      'font-size': TYPE.heading,
      'font-weight': 700,
      'letter-spacing': 1.1,
    };
    drawn.push(
      shape('text', { x: PAGE.margin, y, ...ink }, text),
      pathShape(
        `M${roundToTenth(ruleFrom)} ${y - 3}H${PAGE.width - PAGE.margin}`,
        stroke(palette.accent, 0.5, 0.5),
      ),
    );
    y += 1;
    for (const each of lines) {
      drawn.push(
        pathShape(
          `M${PAGE.margin + 3} ${y + TYPE.leading - 6.5}l2.5 2.5-2.5 2.5-2.5-2.5z`,
          fill(palette.softInk),
        ),
      );
      write(each, TYPE.indent);
    }
  }
  return {
    drawn: shape(
      'g',
      { fill: palette.ink, 'font-size': TYPE.size, 'text-rendering': 'geometricPrecision' },
      drawn,
    ),
    bottom: y,
  };
}

function drawFrame(box: Box, palette: JourneyPalette): Drawn {
  return [
    pathShape(polygon(cornersOf(box)), stroke(palette.ink, 0.6)),
    pathShape(polygon(cornersOf(grown(box, 2.6))), stroke(palette.ink, 1.3)),
  ];
}

/** It has a width and a height. */
export function drawRecap(page: RecapPage, widthOf: MeasureText): Shape {
  const palette = JOURNEY_PALETTES.light;
  const picture = drawRecapPicture(page, 'light');
  const frame = { x: PAGE.margin, y: PAGE.heading, width: INNER, height: Number(picture.attributes.height) };
  const words = drawWords(page, frame.y + frame.height + 10, widthOf, palette);
  const sheet = { x: 0, y: 0, width: PAGE.width, height: Math.ceil(words.bottom + PAGE.margin) };
  const title = shortened(page.title, 60);
  const middle = PAGE.width / 2;
  const drawing = canvas(
    sheet,
    shape('title', {}, page.title),
    shape('rect', { ...sheet, fill: palette.paper }),
    textShape(title, { x: middle, y: 32 }, Math.min(25, INNER / widthOf(title, true)), {
      fill: palette.ink,
      'font-weight': 700,
    }),
    textShape(page.caption, { x: middle, y: 56 }, 11.5, { fill: palette.softInk, 'font-style': 'italic' }),
    placedOnPage(picture, frame),
    drawFrame(frame, palette),
    words.drawn,
  );
  return placedOnPage(drawing, sheet);
}
