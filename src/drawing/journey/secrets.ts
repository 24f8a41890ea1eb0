// What the referee has prepared and the players have not yet learnt. It is only ever drawn on the referee's screen.

import { USUAL_TERRAINS } from '../../engine/environment/house-rules';
import { positionLabel } from '../../engine/environment/trackers';
import { type HexBounds, type HexPosition, isInBounds } from '../../engine/geometry/hex-grid';
import { knownAmong, type SeenHex } from '../../engine/journey/hex';
import { OPEN_SEA } from '../../engine/journey/landform';
import type { PreparedHex } from '../../engine/journey/prepared';
import { itemAt } from '../../engine/lists';
import { disc, fill, outlined, pathShape, polygon, shortened, stroke, textShape, translateTo } from '../pen';
import { type Drawn, shape } from '../shape';
import { hexCentre, hexCorners } from './grid';
import type { JourneyPalette } from './inks';

export interface Secrets {
  prepared?: readonly PreparedHex[];
  /** The hexes that have a note. */
  noted?: readonly HexPosition[];
}

interface Charted {
  hexes: readonly HexPosition[];
  seen?: readonly HexPosition[];
  leads?: readonly HexPosition[];
}

const LONGEST_NAME = 16;

/** The unexplored hexes in a block that still hold a secret. One that a lead tells of keeps its question mark. */
export function listSecretHexes(
  { prepared = [], noted = [], ...chart }: Secrets & Charted,
  bounds: HexBounds,
): PreparedHex[] {
  const [known, seen, leadTo] = [
    knownAmong(chart.hexes),
    knownAmong(chart.seen ?? []),
    knownAmong(chart.leads ?? []),
  ];
  const [preparedAt, noteAt] = [knownAmong(prepared), knownAmong(noted)];
  const isSecret = (hex: PreparedHex): boolean =>
    !seen(hex) || Boolean(hex.name ?? hex.population ?? hex.find ?? noteAt(hex));
  return [...prepared, ...noted.filter((hex) => !preparedAt(hex))].filter(
    (hex) => isInBounds(hex, bounds) && !known(hex) && !leadTo(hex) && isSecret(hex),
  );
}

/** Prepared land as it will look from afar, where it has a height to draw. */
export function sketchPrepared({ column, row, sea, elevation, terrain, water }: PreparedHex): SeenHex[] {
  if (sea) return [{ column, row, ...OPEN_SEA, terrain: 'clear' }];
  return elevation
    ? [
        {
          column,
          row,
          elevation,
          ...(water && { water }),
          terrain: terrain ?? itemAt(USUAL_TERRAINS, elevation - 1),
        },
      ]
    : [];
}

/** An eye struck through, about the origin. */
export function drawSecretMark(palette: JourneyPalette): Drawn {
  return [
    pathShape(disc({ x: 0, y: 0 }, 7), fill(palette.accent)),
    pathShape('M-4.6 0q4.6-5.4 9.2 0q-4.6 5.4-9.2 0zM-3.6 3.8l7.2-7.6', stroke(palette.halo, 1.1)),
  ];
}

export function drawSecrets(
  hexes: readonly PreparedHex[],
  palette: JourneyPalette,
  enlargement: number,
): Drawn {
  if (hexes.length === 0) return undefined;
  const outlines = hexes.map((hex) => polygon(hexCorners(hex, 0.92)));
  const size = 9.5 * Math.min(enlargement, 1.6);
  return [
    pathShape(outlines, { ...fill(palette.accent, 0.06), ...stroke(palette.accent, 1.1, 0.8, '5 3') }),
    hexes.map((hex) => {
      const { x, y } = hexCentre(hex);
      const words =
        hex.name ??
        (hex.population && hex.population <= 4 ? positionLabel('population', hex.population) : '');
      return [
        shape(
          'g',
          { transform: translateTo({ x, y: y - 21 }, Math.min(enlargement, 1.6)) },
          drawSecretMark(palette),
        ),
        words &&
          textShape(shortened(words, LONGEST_NAME), { x, y: y + 20 }, size, {
            ...outlined(palette.accent, palette.halo, size * 0.2),
            'font-style': 'italic',
          }),
      ];
    }),
  ];
}
