// The lie of the land: a smooth, pure function of a seed and a position, from which the cards make each hex.
// Journeys under way depend on every constant here.
import { deriveSeed } from '../chance/dice';
import { LAST_POSITION, PLAIN } from '../environment/trackers';
import { type HexPosition, hexesApart, positionsWithin, southing } from '../geometry/hex-grid';
import { noise, noiseAt } from '../geometry/noise';
import { clamp } from '../numbers';

export interface Landform {
  elevation: number;
  forest?: boolean;
  sea?: boolean;
}

const ROLLING = 4;

/** The sea lies lowest, and has the elevation of its shore for every other rule. */
export const OPEN_SEA: Landform = { elevation: 1, sea: true };

/** Columns of flat-topped hexes lie this far apart, in hexes. */
const COLUMN_WIDTH = 0.866;

/** Each layer of noise has its own seed and the width of its features, in hexes. */
const LAYERS = { ranges: 4.5, foothills: 2.2, forests: 3.5, groves: 1.7, seas: 13, bays: 4 };
const LAYER_NAMES = Object.keys(LAYERS);

const SEA_LEVEL = -0.43;
/** How far above the sea's level the land is still drawn down towards a Plain. */
const COASTAL = 0.33;
const TREE_LINE = 0.16;

/** From -1 to 1. */
function layerAt(seed: number, layer: keyof typeof LAYERS, position: HexPosition): number {
  const index = LAYER_NAMES.indexOf(layer);
  const [east, south] = [position.column * COLUMN_WIDTH, southing(position)];
  // Each layer is turned and shifted, so that its lattice lines up with neither the map nor the first hex.
  const turn = index % 2 === 0 ? 0.6 : -0.6;
  const across = (0.8 * east + turn * south) / LAYERS[layer] + noise(seed, index, 1);
  const down = (0.8 * south - turn * east) / LAYERS[layer] + noise(seed, index, 2);
  return noiseAt(Math.floor(noise(seed, index) * 2 ** 31), across, down);
}

export function landformAt(seed: number, position: HexPosition): Landform {
  const at = (layer: keyof typeof LAYERS): number => layerAt(seed, layer, position);
  const aboveSea = at('seas') + 0.22 * at('bays') - SEA_LEVEL;
  if (aboveSea < 0) return OPEN_SEA;
  const rise = 5.1 * at('ranges') + 1.2 * at('foothills');
  // Peaks are flattened a little, or High Mountains would take the share of Hills.
  const inland = ROLLING + 0.2 + Math.min(rise, 0.8 * rise);
  const lowered = clamp(1 - aboveSea / COASTAL, 0, 0.8);
  const elevation = clamp(Math.round(inland + (PLAIN - inland) * lowered), 1, LAST_POSITION);
  return at('forests') + 0.35 * at('groves') > TREE_LINE ? { elevation, forest: true } : { elevation };
}

/** No sea is made this near to the first hex, or to land that is older than the landforms. */
export const DRY_REACH = 2;

/** The first seed whose land fits this hex, with no sea near it. About one in twenty does. */
export function fitLandforms(seed: number, hex: HexPosition, { elevation, forest }: Landform): number {
  const around = positionsWithin(hex, DRY_REACH);
  for (let tries = 0; ; tries++) {
    const fitted = deriveSeed(seed, `landforms:${tries}`);
    const there = landformAt(fitted, hex);
    const fits = there.elevation === elevation && Boolean(there.forest) === Boolean(forest);
    if (fits && !around.some((position) => landformAt(fitted, position).sea)) return fitted;
  }
}

/** How far a landform's height may be from that of older land, one and two hexes away. */
const SLOPES = [0, 1, 3];

/** The landform within two hexes of land that it did not make: dry, and sloping to meet it. */
export function blendLandform(
  landform: Landform,
  position: HexPosition,
  older: readonly (HexPosition & { elevation?: number })[],
): Landform {
  if (older.length === 0) return landform;
  let elevation = landform.sea ? PLAIN : landform.elevation;
  // The nearest come last, and so count most.
  for (const hex of older.toSorted((one, other) => hexesApart(other, position) - hexesApart(one, position))) {
    const slope = SLOPES[hexesApart(hex, position)] ?? 0;
    if (hex.elevation) elevation = clamp(elevation, hex.elevation - slope, hex.elevation + slope);
  }
  return landform.forest ? { elevation, forest: true } : { elevation };
}
