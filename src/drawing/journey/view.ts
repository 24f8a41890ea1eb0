// The journey's map as the screen shows it: a block of hexes with the party, and the scale and north arrow over it.
import {
  boundsAround,
  type HexBounds,
  type HexPosition,
  hexesApart,
  isInBounds,
} from '../../engine/geometry/hex-grid';
import type { NamedHex } from '../../engine/journey/hex';
import { knownAmong } from '../../engine/journey/hex';
import { clamp } from '../../engine/numbers';
import { northArrow } from '../map/footer';
import { canvas } from '../map/map';
import { placedOnPage } from '../map/page';
import { fill, layers, translateTo } from '../pen';
import { type Drawn, type Shape, shape } from '../shape';
import { buildingSize } from './buildings';
import { drawScale } from './compass';
import { ROW_HEIGHT } from './grid';
import type { JourneyPalette } from './inks';
import { drawHexLand, drawHexNumbers } from './land';
import { drawNames } from './names';
import { drawInvitations, drawParty, drawRoute, outlineHex } from './party';

export interface JourneyView {
  hexes: readonly NamedHex[];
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
export function drawView(
  { hexes, bounds, scale, trail }: JourneyView,
  palette: JourneyPalette,
): { land: Shape; lettering: Shape } {
  const shown = hexes.filter((hex) => isInBounds(hex, bounds));
  const enlargement = enlargementAt(scale);
  return {
    land: layerOf(drawHexLand({ hexes, bounds, trail, enlargement }, palette)),
    lettering: layerOf(
      scale >= LEAST_SCALE_FOR_NUMBERS && drawHexNumbers(shown, palette),
      drawNames(shown, palette, enlargement),
    ),
  };
}

interface PartyView {
  hexes: readonly NamedHex[];
  scale: number;
  party: HexPosition;
  /** The party's hex is not in the land beneath yet, and so is drawn here. */
  isUncovered: boolean;
  selected?: HexPosition;
  route?: readonly HexPosition[];
}

export function drawPartyLayer(view: PartyView, palette: JourneyPalette): Shape {
  const { hexes, scale, party, isUncovered, selected, route = [] } = view;
  const known = knownAmong(hexes);
  const hex = known(party);
  const enlargement = enlargementAt(scale);
  const near = hexes.filter((other) => hexesApart(party, other) <= 1);
  return layerOf(
    hex && isUncovered && drawHexLand({ hexes: near, bounds: boundsAround(party, 0), enlargement }, palette),
    hex && [drawInvitations(party, known, palette), outlineHex(party, palette.party, palette)],
    selected && outlineHex(selected, palette.accent, palette),
    drawRoute(route, known, palette),
    drawParty(party, known, palette, buildingSize(enlargement) * 1.05),
    hex && isUncovered && drawNames([hex], palette, enlargement),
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
    37,
    29,
    palette,
    shape('g', { transform: translateTo({ x: 24, y: 15 }) }, northArrow(palette)),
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
