// The journey's map as the screen shows it: a block of hexes with the party, and the scale and north arrow over it.
import { type HexBounds, type HexPosition, knownAmong } from '../../engine/journey/hex';
import { clamp } from '../../engine/numbers';
import { northArrow } from '../map/footer';
import { canvas } from '../map/map';
import { placed } from '../map/page';
import { fill, layers, translateTo } from '../map/pen';
import { type Drawn, type Shape, shape } from '../shape';
import { buildingSize } from './buildings';
import { isInBounds, ROW_HEIGHT } from './grid';
import type { JourneyPalette } from './inks';
import { drawHexNumbers, drawLand } from './land';
import { drawNames } from './names';
import { drawInvitations, drawParty, drawRoute, outlineHex } from './party';
import type { NamedHex } from './plot';
import { drawScale } from './scale';

export interface JourneyView {
  hexes: readonly NamedHex[];
  bounds: HexBounds;
  /** Pixels for each dot. */
  scale: number;
  party: HexPosition;
  trail: readonly HexPosition[];
  selected?: HexPosition;
  route?: readonly HexPosition[];
}

/** From further off, hex numbers cannot be read. */
const LEAST_SCALE_FOR_NUMBERS = 0.7;

/** In the map's own dots, overflowing a box of one dot at the origin. */
export function drawView(view: JourneyView, palette: JourneyPalette): Shape {
  const { hexes, bounds, scale, party, trail, selected, route = [] } = view;
  const shown = hexes.filter((hex) => isInBounds(hex, bounds));
  const known = knownAmong(hexes);
  const enlargement = clamp(0.9 / scale, 1, 2.6);
  const hasParty = known(party) !== undefined;
  return canvas(
    { x: 0, y: 0, width: 1, height: 1 },
    layers(
      drawLand({ hexes, bounds, trail, enlargement }, palette),
      [
        hasParty && outlineHex(party, palette.party, palette),
        selected && outlineHex(selected, palette.accent, palette),
      ],
      hasParty && drawInvitations(party, known, palette),
      drawRoute(route, known, palette),
      scale >= LEAST_SCALE_FOR_NUMBERS && drawHexNumbers(shown, palette),
      drawParty(party, known, palette, buildingSize(enlargement) * 1.05),
      drawNames(shown, palette, enlargement),
    ),
  );
}

function onSlip(width: number, height: number, palette: JourneyPalette, drawn: Drawn): Shape {
  const box = { x: 0, y: 0, width, height };
  return placed(canvas(box, shape('rect', { ...box, rx: 4, ...fill(palette.unexplored, 0.85) }), drawn), box);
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
