// The journey's map as a sheet that stands alone: title, border, compass rose, scale and key.
import {
  type Box,
  boxAround,
  centreOf,
  cornersOf,
  distance,
  grown,
  type Point,
} from '../../engine/geometry/point';
import { type HexBounds, type HexPosition, knownAmong } from '../../engine/journey/hex';
import { leastBy, range } from '../../engine/lists';
import { clamp } from '../../engine/numbers';
import { counted, formatCount } from '../../engine/words';
import { northArrow } from '../map/footer';
import type { KeyEntry } from '../map/key';
import { shortened, textShape } from '../map/lettering';
import { canvas } from '../map/map';
import { chequeredBorder } from '../map/margins';
import { placed } from '../map/page';
import { fill, pathShape, polygon, stroke, translateTo } from '../map/pen';
import { type Drawn, type Shape, shape } from '../shape';
import { drawRhumbLines, drawRose, ROSE_RADIUS } from './compass';
import { HEX_RADIUS, hexCentre, isInBounds, ROW_HEIGHT } from './grid';
import type { JourneyPalette } from './inks';
import { journeyKey } from './key';
import { drawHexNumbers, drawLand } from './land';
import { drawNames, emsOf } from './names';
import { drawParty } from './party';
import type { NamedHex } from './plot';
import { drawScale } from './scale';

export interface Poster {
  title: string;
  hexes: readonly NamedHex[];
  /** The part to show, if not all. */
  bounds?: HexBounds;
  milesPerHex: number;
  party?: HexPosition;
  trail?: readonly HexPosition[];
  /** As tall as a page, whatever the shape of the land. */
  fillsPage?: boolean;
}

/** Fits both A4 and US Letter. */
const PAGE = { width: 720, height: 960 };
const MARGIN = 22;
const HEADING_HEIGHT = 84;
const KEY = { columns: 6, row: 27, type: 9.5, swatch: { width: 31, height: 22 } };
const SCALE_HEIGHT = 34;
/** So that a map of a few hexes is not blown up out of all proportion. */
const LARGEST_SCALE = 1.7;

function drawHeading(title: string, caption: string, palette: JourneyPalette): Drawn {
  const text = shortened(title, 60);
  const middle = PAGE.width / 2;
  const rule = middle - MARGIN - 3 - (emsOf(caption) * 11) / 2 - 14;
  return [
    textShape(text, { x: middle, y: 35 }, Math.min(30, (PAGE.width - 4 * MARGIN) / emsOf(text)), {
      fill: palette.ink,
      'font-weight': 700,
    }),
    textShape(caption, { x: middle, y: 63 }, 11, { fill: palette.softInk, 'font-style': 'italic' }),
    pathShape(
      [
        `M${MARGIN + 3} 63l${rule - 8}-.8 4-2.2 4 3-4 3-4-2.2z`,
        `M${PAGE.width - MARGIN - 3} 63l${8 - rule}-.8-4-2.2-4 3 4 3 4-2.2z`,
      ],
      fill(palette.accent),
    ),
  ];
}

function drawKey(key: KeyEntry[], top: number, palette: JourneyPalette): Drawn {
  return key.map(({ name, swatch }, index) => {
    const x = MARGIN + ((index % KEY.columns) * (PAGE.width - 2 * MARGIN + 12)) / KEY.columns;
    const box = { ...KEY.swatch, x, y: top + Math.floor(index / KEY.columns) * KEY.row };
    const words = { fill: palette.ink, 'text-anchor': 'start' };
    return [
      placed(swatch, box),
      pathShape(polygon(cornersOf(box)), stroke(palette.softInk, 0.4)),
      textShape(name, { x: x + box.width + 4, y: centreOf(box).y }, KEY.type, words),
    ];
  });
}

/** The emptiest place on the paper, and how much room there is round it. */
function emptiestSpot(frame: Box, land: Point[], hexRadius: number): { at: Point; room: number } {
  const STEPS = 24;
  const spots = range(1, STEPS - 1).flatMap((across) =>
    range(1, STEPS - 1).map((down) => {
      const [east, south] = [(frame.width * across) / STEPS, (frame.height * down) / STEPS];
      const at = { x: frame.x + east, y: frame.y + south };
      let room = Math.min(east, south, frame.width - east, frame.height - south);
      for (const centre of land) room = Math.min(room, distance(at, centre) - hexRadius);
      return { at, room };
    }),
  );
  return leastBy(spots, ({ room }) => -room);
}

/** `scale` is how many of the page's units a dot of the map takes. */
export function drawPoster(poster: Poster, palette: JourneyPalette): { drawing: Shape; scale: number } {
  const { title, hexes, bounds, milesPerHex, party, trail = [] } = poster;
  const isShown = (position: HexPosition): boolean => !bounds || isInBounds(position, bounds);
  const shown = hexes.filter(isShown);
  const known = knownAmong(shown);
  const hasParty = party !== undefined && isShown(party);
  const key = journeyKey(palette, shown, hasParty);
  const footHeight = SCALE_HEIGHT + Math.ceil(key.length / KEY.columns) * KEY.row + MARGIN / 2;

  const land = grown(boxAround(shown.map(hexCentre)), HEX_RADIUS + 30);
  const [width, tallest] = [PAGE.width - 2 * MARGIN, PAGE.height - HEADING_HEIGHT - footHeight];
  const scale = Math.min(LARGEST_SCALE, width / land.width, tallest / land.height);
  const height = poster.fillsPage ? tallest : clamp(Math.round(land.height * scale), 420, tallest);
  const frame = { x: MARGIN, y: HEADING_HEIGHT, width, height };
  const [middle, landMiddle] = [centreOf(frame), centreOf(land)];
  const origin = { x: middle.x - landMiddle.x * scale, y: middle.y - landMiddle.y * scale };
  const onPage = ({ x, y }: Point): Point => ({ x: origin.x + x * scale, y: origin.y + y * scale });
  const rose = emptiestSpot(frame, shown.map(hexCentre).map(onPage), HEX_RADIUS * scale);
  const hasRoom = rose.room > ROSE_RADIUS * 0.6;
  const enlargement = clamp(0.85 / scale, 1, 2.6);

  const page = { x: 0, y: 0, width: PAGE.width, height: HEADING_HEIGHT + height + footHeight };
  const foot = HEADING_HEIGHT + height;
  const caption = `${formatCount(shown.length)} ${shown.length === 1 ? 'hex' : 'hexes'} explored, each ${counted(milesPerHex, 'mile')} across`;
  const drawing = canvas(
    page,
    shape('title', {}, title),
    shape('rect', { ...page, fill: palette.paper }),
    drawHeading(title, caption, palette),
    placed(
      canvas(
        frame,
        shape('rect', { ...frame, fill: palette.unexplored }),
        hasRoom && drawRhumbLines(rose.at, PAGE.height * 1.2, palette),
        shape(
          'g',
          { transform: translateTo(origin, scale) },
          drawLand(hexes, trail, palette, bounds),
          drawHexNumbers(shown, palette),
          drawNames(shown, palette, enlargement),
          hasParty && drawParty(party, known, palette, enlargement),
        ),
        hasRoom && drawRose(rose.at, Math.min(1.25, (rose.room * 0.85) / ROSE_RADIUS), palette),
      ),
      frame,
    ),
    shape(
      'g',
      { transform: translateTo(frame) },
      chequeredBorder({ ...frame, x: 0, y: 0 }, ROW_HEIGHT * scale, 1.2, palette),
    ),
    shape(
      'g',
      { transform: translateTo({ x: MARGIN, y: foot + 16 }) },
      drawScale(ROW_HEIGHT * scale, 260, milesPerHex, palette).bar,
    ),
    !hasRoom &&
      shape(
        'g',
        { transform: translateTo({ x: PAGE.width - MARGIN - 12, y: foot + 19 }) },
        northArrow(palette),
      ),
    drawKey(key, foot + SCALE_HEIGHT, palette),
  );
  return { drawing: placed(drawing, page), scale };
}
