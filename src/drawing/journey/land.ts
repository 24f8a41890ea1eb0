// The explored and the seen land of a journey, drawn hex by hex. Each hex's drawing is kept, so a move draws only the new hex
// and its neighbours afresh.

import {
  HEX_DIRECTIONS,
  type HexBounds,
  type HexPosition,
  hexLabel,
  isInBounds,
  neighbourOf,
} from '../../engine/geometry/hex-grid';
import { hexId } from '../../engine/geometry/hex-id';
import type { Point } from '../../engine/geometry/point';
import { knownAmong, type NamedHex, type SeenHex } from '../../engine/journey/hex';
import { layers, textShape, translateTo } from '../pen';
import { type Drawn, finishSteps, type Steps, shape } from '../shape';
import { buildingSize, drawHexSettlement } from './buildings';
import { drawFind } from './finds';
import { hexCentre, ROW_HEIGHT } from './grid';
import { Inking, type JourneyPalette } from './inks';
import { wayThrough } from './party';
import { type ChartedHex, isExplored, type Plot, plotOf } from './plot';
import { drawTile } from './tile';

/** Enough for the widest view. */
const MOST_KEPT = 2000;

/** By hex, with the text of the records that each was made from. */
type Kept<Made> = Map<string, { from: string; made: Made }>;
const keptPlots: Kept<Plot> = new Map();
const keptTiles: Kept<Inking> = new Map();

function keep<Made>(kept: Kept<Made>, id: string, from: string, make: () => Made): Made {
  const old = kept.get(id);
  if (old?.from === from) return old.made;
  if (kept.size >= MOST_KEPT) kept.clear();
  const made = make();
  kept.set(id, { from, made });
  return made;
}

/** A hex with the text of its record, by which its drawing is kept. */
interface KeyedHex {
  hex: ChartedHex;
  id: string;
  text: string;
}

function plotFor({ hex, id, text }: KeyedHex): Plot {
  return keep(keptPlots, id, text, () => plotOf(hex));
}

function tileFor(own: KeyedHex, all: Map<string, KeyedHex>): Inking {
  const near = [own];
  for (const direction of HEX_DIRECTIONS) {
    const other = all.get(hexId(neighbourOf(own.hex, direction)));
    if (other) near.push(other);
  }
  return keep(keptTiles, own.id, near.map(({ text }) => text).join(), () =>
    drawTile(plotFor(own), near.map(plotFor)),
  );
}

function drawBuildings({ hex, hub, findAt }: Plot, palette: JourneyPalette, size: number): Drawn {
  const at = (point: Point, drawn: Drawn): Drawn =>
    shape('g', { transform: translateTo(point, size) }, drawn);
  return [
    hex.settlement && at(hub, drawHexSettlement(hex.population, hex.seed, palette)),
    hex.find && at(findAt, drawFind(hex.find, palette)),
  ];
}

export interface HexLand {
  /** Those just outside the bounds shape the ones within, and should be given too. */
  hexes: readonly NamedHex[];
  seen?: readonly SeenHex[];
  /** The part to draw, if not all. */
  bounds?: HexBounds;
  trail?: readonly HexPosition[];
  /** More than 1 for a distant view, in which buildings, roads and rivers are drawn bolder. */
  enlargement?: number;
}

export function drawHexLand(land: HexLand, palette: JourneyPalette): Drawn {
  return finishSteps(drawHexLandInSteps(land, palette));
}

export function* drawHexLandInSteps(
  { hexes, seen = [], bounds, trail = [], enlargement = 1 }: HexLand,
  palette: JourneyPalette,
): Steps<Drawn> {
  const all = new Map(
    [...seen, ...hexes].map((hex) => [hexId(hex), { hex, id: hexId(hex), text: JSON.stringify(hex) }]),
  );
  const shown = [...all.values()]
    .filter(({ hex }) => !bounds || isInBounds(hex, bounds))
    .sort((a, b) => a.hex.row - b.hex.row || a.hex.column - b.hex.column);
  const inking = new Inking();
  for (const [index, each] of shown.entries()) {
    inking.addAll(tileFor(each, all));
    yield (index + 1) / shown.length;
  }
  const way = wayThrough(trail, knownAmong(shown.map(({ hex }) => hex).filter(isExplored)));
  inking.add('trailHalo', way);
  inking.add('trail', way);
  const built = shown.filter(({ hex }) => isExplored(hex) && (hex.settlement || hex.find));
  const buildings: Drawn[] = [];
  for (const each of built) {
    yield;
    buildings.push(drawBuildings(plotFor(each), palette, buildingSize(enlargement)));
  }
  return layers(inking.shapes(palette, enlargement), buildings);
}

export function drawHexNumbers(
  hexes: readonly HexPosition[],
  palette: JourneyPalette,
  enlargement = 1,
): Drawn {
  const numbers = hexes.map((hex) => {
    const { x, y } = hexCentre(hex);
    return textShape(hexLabel(hex), { x, y: y - ROW_HEIGHT / 2 + 5.5 }, 7 * enlargement, {});
  });
  return shape(
    'g',
    {
      fill: palette.softInk,
      stroke: palette.halo,
      'stroke-width': 2.2,
      'stroke-opacity': 0.8,
      'paint-order': 'stroke',
    },
    numbers,
  );
}
