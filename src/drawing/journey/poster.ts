// The journey's map as a sheet that stands alone, for a file or the wall.

import type { HexBounds, HexPosition } from '../../engine/geometry/hex-grid';
import {
  type Box,
  boxAround,
  centreOf,
  distance,
  grown,
  minus,
  type Point,
  plus,
  times,
} from '../../engine/geometry/point';
import { knownAmong } from '../../engine/journey/hex';
import { leastBy, range } from '../../engine/lists';
import { clamp } from '../../engine/numbers';
import { counted, formatCount } from '../../engine/words';
import { canvas } from '../map/map';
import { northArrow } from '../map/margins';
import { placedOnPage } from '../map/page';
import { translateTo } from '../pen';
import { type Drawn, type Shape, type Steps, shape } from '../shape';
import { buildingSize } from './buildings';
import { drawRhumbLines, drawRose, drawScale, ROSE_RADIUS } from './compass';
import { drawUnexplored } from './finds';
import { boundsOfHexes, boxOfBlock, HEX_RADIUS, hexCentre, ROW_HEIGHT } from './grid';
import type { JourneyPalette } from './inks';
import { journeyKey } from './key';
import { drawHexLandInSteps, drawHexNumbers } from './land';
import { drawAllNames } from './land-names';
import { drawParty } from './party';
import { drawBorder, drawHeading, drawKey, keyDepth, POSTER } from './poster-margins';
import { type Chart, cropChart } from './view';

export interface Poster extends Chart {
  title: string;
  /** The part to show, if not all. */
  bounds?: HexBounds;
  milesPerHex: number;
  party?: HexPosition;
  trail?: readonly HexPosition[];
  /** As tall as a page, whatever the shape of the land. */
  fillsPage?: boolean;
}

const SCALE_DEPTH = 34;
const LEAST_FRAME_HEIGHT = 420;
/** Between the land and the border, for the names of its outermost places. */
const LAND_MARGIN = { x: 30, y: 18 };
/** So that a map of a few hexes is not blown up out of all proportion. */
const LARGEST_SCALE = 1.7;

/** The frame on the page, and the scale and origin that put the land in the middle of it. */
function fitted(
  ofCentres: Box,
  tallest: number,
  fillsPage?: boolean,
): { frame: Box; scale: number; origin: Point } {
  const land = grown(ofCentres, HEX_RADIUS + 10);
  const width = POSTER.width - 2 * POSTER.margin;
  const scale = Math.min(
    LARGEST_SCALE,
    (width - 2 * LAND_MARGIN.x) / land.width,
    (tallest - 2 * LAND_MARGIN.y) / land.height,
  );
  const needed = Math.round(land.height * scale) + 4 * LAND_MARGIN.y;
  const height = fillsPage ? tallest : clamp(needed, LEAST_FRAME_HEIGHT, tallest);
  const frame = { x: POSTER.margin, y: POSTER.heading, width, height };
  return { frame, scale, origin: minus(centreOf(frame), times(centreOf(land), scale)) };
}

/** The emptiest place in the frame, and the size of compass rose that it has room for, if any. */
function placeForRose(
  frame: Box,
  centres: Point[],
  hexRadius: number,
): { at: Point; size: number } | undefined {
  const STEPS = 24;
  const spots = range(1, STEPS - 1).flatMap((across) =>
    range(1, STEPS - 1).map((down) => {
      const [east, south] = [(frame.width * across) / STEPS, (frame.height * down) / STEPS];
      const at = { x: frame.x + east, y: frame.y + south };
      let room = Math.min(east, south, frame.width - east, frame.height - south);
      for (const centre of centres) room = Math.min(room, distance(at, centre) - hexRadius);
      return { at, size: (0.85 * room) / ROSE_RADIUS };
    }),
  );
  const { at, size } = leastBy(spots, (spot) => -spot.size);
  return size > 0.5 ? { at, size: Math.min(size, 1.2) } : undefined;
}

/** `scale` is how many of the page's units a dot of the map takes. */
export function* drawPosterInSteps(
  poster: Poster,
  palette: JourneyPalette,
): Steps<{ drawing: Shape; scale: number }> {
  const { title, bounds, milesPerHex } = poster;
  const { hexes: shown, seen, lands, leads } = cropChart(poster, bounds);
  const charted = [...shown, ...seen];
  const known = knownAmong(shown);
  const party = poster.party && known(poster.party);
  // Printed parts have the same key and frame, and so the same scale, so that they can be joined.
  const block = poster.fillsPage ? bounds : undefined;
  const key = block
    ? journeyKey(palette)
    : journeyKey(palette, charted, party !== undefined, leads.length > 0);
  const footDepth = SCALE_DEPTH + keyDepth(key) + POSTER.margin / 2;

  const framed = [...charted, ...leads];
  const centres = framed.map(hexCentre);
  const { frame, scale, origin } = fitted(
    block ? boxOfBlock(block) : boxAround(centres),
    POSTER.height - POSTER.heading - footDepth,
    poster.fillsPage,
  );
  const onPage = (point: Point): Point => plus(origin, times(point, scale));
  const rose = placeForRose(frame, centres.map(onPage), HEX_RADIUS * scale);
  yield;
  const enlargement = clamp(0.8 / scale, 1, 2.6);
  const at = (point: Point, drawn: Drawn, size = 1): Shape =>
    shape('g', { transform: translateTo(point, size) }, drawn);
  const inDots = {
    ...times(minus(frame, origin), 1 / scale),
    width: frame.width / scale,
    height: frame.height / scale,
  };
  const land = [
    yield* drawHexLandInSteps({ ...poster, enlargement }, palette),
    drawHexNumbers(shown, palette, Math.min(enlargement, 1.25)),
    party && drawParty(party, known, palette, buildingSize(enlargement) * 1.2),
    yield* drawAllNames({ hexes: shown, lands, party, enlargement, frame: inDots }, palette),
    drawUnexplored({ leads }, palette, enlargement),
  ];
  const chart = canvas(
    frame,
    shape('rect', { ...frame, fill: palette.unexplored }),
    rose && drawRhumbLines(rose.at, POSTER.height * 1.2, palette),
    at(origin, land, scale),
    rose && at(rose.at, drawRose(palette), rose.size),
  );

  const foot = frame.y + frame.height;
  const page = { x: 0, y: 0, width: POSTER.width, height: foot + footDepth };
  const count = `${formatCount(shown.length)} ${shown.length === 1 ? 'hex' : 'hexes'}`;
  const drawing = canvas(
    page,
    shape('title', {}, title),
    shape('rect', { ...page, fill: palette.paper }),
    drawHeading(
      title,
      `${count} explored${seen.length > 0 ? ` and ${formatCount(seen.length)} seen` : ''}, at ${counted(milesPerHex, 'mile')} to the hex`,
      palette,
    ),
    placedOnPage(chart, frame),
    drawBorder(frame, block ?? boundsOfHexes(framed), onPage, scale, palette),
    at({ x: frame.x, y: foot + 16 }, drawScale(ROW_HEIGHT * scale, 260, milesPerHex, palette).bar),
    !rose && at({ x: frame.x + frame.width - 12, y: foot + 19 }, northArrow(palette)),
    drawKey(key, foot + SCALE_DEPTH, palette),
  );
  return { drawing: placedOnPage(drawing, page), scale };
}
