// The key lists just what is on the map. Each swatch is a tiny map, drawn by the same code as the real one.
import type { MapLayout, Piece } from '../../engine/geometry/layout';
import { keysOf } from '../../engine/lists';
import { capitalised, counted } from '../../engine/words';
import { type Drawn, type Shape, shape } from '../shape';
import { canvas } from './map';
import { guideLines, sightLine, tokens } from './overlays';
import type { MapPalette } from './palette';
import { planOf } from './plan';
import { ACROSS, heightOf, MIDDLE, SWATCH, sampleOf } from './samples';
import { terrain } from './terrain';

export interface KeyEntry {
  name: string;
  swatch: Shape;
}

/** In the order of the key. */
const NAMES: Record<Piece['kind'], string> = {
  hill: 'Hill',
  slope: 'Slope',
  'dense-woods': 'Dense woods',
  'medium-woods': 'Medium woods',
  'light-woods': 'Light woods',
  'sparse-woods': 'Sparse woods',
  orchard: 'Orchard',
  clumps: 'Clumps of trees',
  'tree-row': 'Row of trees',
  brush: 'Brush',
  rough: 'Rough ground',
  impassable: 'Impassable ground',
  marsh: 'Marsh',
  pond: 'Pond',
  lake: 'Lake',
  river: 'River',
  stream: 'Stream',
  brook: 'Brook',
  road: 'Road',
  bridge: 'Bridge',
  ford: 'Ford',
  fields: 'Hedged field',
  buildings: 'Buildings',
  castle: 'Castle',
  city: 'City',
  dungeon: 'Dungeon',
  marker: 'Your own feature',
};

const MEASURE = { table: SWATCH, dotsPerInch: 1, margin: 1, type: 1 };

function usualName(piece: Piece): string {
  if (piece.kind === 'hill' && piece.steep) return 'Steep hill';
  return 'swamp' in piece && piece.swamp ? `${NAMES[piece.kind]} with swampy banks` : NAMES[piece.kind];
}

/** Hills of one name and several heights get a line for each height, lowest first. */
function named(pieces: readonly Piece[]): [name: string, piece: Piece][] {
  const nameOf = (piece: Piece): string => piece.name ?? usualName(piece);
  return pieces
    .toSorted((a, b) => (heightOf(a) ?? 0) - (heightOf(b) ?? 0))
    .map((piece) => {
      const [name, height] = [nameOf(piece), heightOf(piece)];
      const differ = height && pieces.some((other) => nameOf(other) === name && heightOf(other) !== height);
      return [differ ? `${name}, ${counted(height, 'level')}` : name, piece];
    });
}

const swatches = new WeakMap<MapPalette, Map<string, Shape>>();

/** Each look is drawn once, and serves every map after. */
function swatchOf(look: string, palette: MapPalette, draw: () => Drawn): Shape {
  const known = swatches.get(palette) ?? new Map<string, Shape>();
  const swatch =
    known.get(look) ?? canvas(SWATCH, shape('rect', { ...SWATCH, fill: palette.ground }), draw());
  swatches.set(palette, known.set(look, swatch));
  return swatch;
}

export function keyOf(
  { pieces, tokens: sides = [], sight, guides = [] }: MapLayout,
  palette: MapPalette,
): KeyEntry[] {
  const entries = new Map<string, Shape>();
  const add = (name: string, look: string, draw: () => Drawn): void => {
    if (!entries.has(name)) entries.set(name, swatchOf(look, palette, draw));
  };
  for (const kind of keysOf(NAMES))
    for (const [name, piece] of named(pieces.filter((each) => each.kind === kind)))
      add(name, `${usualName(piece)} ${heightOf(piece)}`, () =>
        terrain(planOf({ seed: 0, pieces: sampleOf(piece) }, MEASURE, palette), { plainGround: true }),
      );
  for (const { side } of sides)
    add(capitalised(side), side, () => tokens([{ side, at: { x: 18, y: 14 } }], MEASURE, palette));
  if (sight) {
    const name = sight.clear ? 'Clear sight' : 'Blocked sight';
    add(name, name, () => sightLine({ ...sight, ...ACROSS }, MEASURE, palette));
  }
  for (const guide of guides) {
    if (guide.kind === 'start')
      add('Start line', 'start', () => guideLines([{ ...guide, ...ACROSS }], MEASURE, palette));
    if (guide.kind === 'circle')
      add(guide.name, 'circle', () =>
        guideLines([{ ...guide, centre: MIDDLE, radius: 10 }], MEASURE, palette),
      );
  }
  return [...entries].map(([name, swatch]) => ({ name, swatch }));
}
