// The journey's map as the screen shows it: a block of hexes with the party, and the scale and north arrow over it.

import type { Lead } from '../../engine/finds/find';
import {
  boundsAround,
  type HexBounds,
  type HexPosition,
  hexesApart,
  isInBounds,
} from '../../engine/geometry/hex-grid';
import { knownAmong, type NamedHex, type SeenHex } from '../../engine/journey/hex';
import { landsIn, type NamedLand, type Renamed } from '../../engine/journey/named-lands';
import { clamp } from '../../engine/numbers';
import { canvas } from '../map/map';
import { northArrow } from '../map/margins';
import { placedOnPage } from '../map/page';
import { fill, layers, translateTo } from '../pen';
import { type Drawn, finishSteps, type Shape, type Steps, shape } from '../shape';
import { buildingSize } from './buildings';
import { drawScale } from './compass';
import { drawUnexplored } from './finds';
import { ROW_HEIGHT } from './grid';
import type { JourneyPalette } from './inks';
import { drawHexLand, drawHexLandInSteps, drawHexNumbers } from './land';
import { drawAllNames } from './land-names';
import { drawNames } from './names';
import { drawInvitations, drawParty, drawRoute, outlineHex } from './party';
import { drawSecrets, listSecretHexes, type Secrets, sketchPrepared } from './secrets';

/** What a map shows: the explored hexes, those that were only seen, and the player's names for lands. */
export interface Chart {
  hexes: readonly NamedHex[];
  seen?: readonly SeenHex[];
  renamed?: Renamed;
  /** The open ones. */
  leads?: readonly Lead[];
}

/** The part of a chart within a block, with its named lands. */
export function cropChart(
  { hexes, seen = [], renamed = {}, leads = [] }: Chart,
  bounds?: HexBounds,
): Required<Chart> & { lands: NamedLand[] } {
  const isShown = (hex: HexPosition): boolean => !bounds || isInBounds(hex, bounds);
  const part = {
    hexes: hexes.filter(isShown),
    seen: seen.filter(isShown),
    renamed,
    leads: leads.filter(isShown),
  };
  return { ...part, lands: landsIn(part) };
}

/** The secrets are only on the referee's own screen. */
export interface JourneyView extends Chart, Secrets {
  bounds: HexBounds;
  /** Pixels for each dot. */
  scale: number;
  trail: readonly HexPosition[];
}

/** From further off, hex numbers cannot be read. */
const LEAST_SCALE_FOR_NUMBERS = 0.7;

function enlargementAt(scale: number): number {
  return clamp(0.9 / scale, 1, 2.6);
}

/** Each layer is in the map's own dots, and overflows a box of one dot at the origin. */
function layerOf(...parts: Drawn[]): Shape {
  return canvas({ x: 0, y: 0, width: 1, height: 1 }, layers(...parts));
}

/** Two layers, so that the party can go between them. */
export interface ViewLayers {
  land: Shape;
  lettering: Shape;
}

export function drawView(view: JourneyView, palette: JourneyPalette): ViewLayers {
  return finishSteps(drawViewInSteps(view, palette));
}

export function* drawViewInSteps(view: JourneyView, palette: JourneyPalette): Steps<ViewLayers> {
  const { bounds, scale, trail, seen = [] } = view;
  const shown = cropChart(view, bounds);
  const enlargement = enlargementAt(scale);
  const secret = listSecretHexes(view, bounds);
  const finds = secret.flatMap(({ column, row, find }) => (find ? { column, row, find } : []));
  const seenAt = knownAmong(seen);
  const sketched = [...seen, ...secret.filter((hex) => !seenAt(hex)).flatMap(sketchPrepared)];
  return {
    land: layerOf(yield* drawHexLandInSteps({ ...view, seen: sketched, enlargement }, palette)),
    lettering: layerOf(
      scale >= LEAST_SCALE_FOR_NUMBERS && drawHexNumbers(shown.hexes, palette),
      yield* drawAllNames({ ...shown, party: trail.at(-1), enlargement }, palette),
      drawSecrets(secret, palette, enlargement),
      drawUnexplored({ leads: shown.leads, finds }, palette, enlargement),
    ),
  };
}

interface PartyView extends Chart {
  scale: number;
  party: HexPosition;
  /** The party's hex is not in the land beneath yet, and so is drawn here. */
  isUncovered: boolean;
  /** There are no arrows, since a tap moves nothing. */
  isForPlayers?: boolean;
  selected?: HexPosition;
  route?: readonly HexPosition[];
}

export function drawPartyLayer(view: PartyView, palette: JourneyPalette): Shape {
  const { hexes, seen = [], scale, party, isUncovered, selected, route = [] } = view;
  const known = knownAmong(hexes);
  const hex = known(party);
  const enlargement = enlargementAt(scale);
  const isNear = (other: HexPosition): boolean => hexesApart(party, other) <= 1;
  const near = { hexes: hexes.filter(isNear), seen: seen.filter(isNear) };
  return layerOf(
    hex && isUncovered && drawHexLand({ ...near, bounds: boundsAround(party, 0), enlargement }, palette),
    hex && !view.isForPlayers && drawInvitations(party, known, near.seen, palette),
    hex && outlineHex(party, palette.party, palette),
    selected && outlineHex(selected, palette.accent, palette),
    drawRoute(route, known, palette),
    drawParty(party, known, palette, buildingSize(enlargement) * 1.05),
    hex && isUncovered && drawNames([hex], palette, enlargement).drawn,
  );
}

function onSlip(width: number, height: number, palette: JourneyPalette, drawn: Drawn): Shape {
  const box = { x: 0, y: 0, width, height };
  return placedOnPage(
    canvas(box, shape('rect', { ...box, rx: 4, ...fill(palette.unexplored, 0.85) }), drawn),
    box,
  );
}

export function drawNorth(palette: JourneyPalette): Shape {
  return onSlip(
    22,
    31,
    palette,
    shape('g', { transform: translateTo({ x: 11, y: 16 }) }, northArrow(palette)),
  );
}

export function drawScaleStrip(scale: number, milesPerHex: number, palette: JourneyPalette): Shape {
  const { bar, width } = drawScale(ROW_HEIGHT * scale, 90, milesPerHex, palette);
  return onSlip(
    Math.ceil(width) + 10,
    18,
    palette,
    shape('g', { transform: translateTo({ x: 5, y: 7.5 }) }, bar),
  );
}
