// The key lists just what is on the map. Each swatch is a tiny map, drawn by the same code as the real one.
import type { MapLayout, Piece } from '../../engine/geometry/layout';
import { organicOutline } from '../../engine/geometry/organic';
import { smoothed } from '../../engine/geometry/path';
import { centreOf, cornersOf, grown } from '../../engine/geometry/point';
import { keysOf } from '../../engine/lists';
import { capitalised, counted } from '../../engine/words';
import { type Drawn, type Shape, shape } from '../shape';
import { canvas, terrain } from './map';
import { cornerTokens, guideLines, sightLine, tokens } from './overlays';
import type { MapPalette } from './palette';
import { planOf } from './plan';

/** In dots, as are the sample pieces that fill one. */
export const SWATCH = { x: 0, y: 0, width: 36, height: 26 };
const MIDDLE = centreOf(SWATCH);
const ACROSS = { from: { x: 0, y: MIDDLE.y }, to: { x: SWATCH.width, y: MIDDLE.y } };
const WINDING = smoothed([
  { x: 0, y: 17 },
  { x: 12, y: 9 },
  { x: 24, y: 17 },
  { x: 36, y: 9 },
]);
const TREE_ROW = [7, 29].map((x) => ({ x, y: 12 }));
const NORTH_TO_SOUTH = [0, SWATCH.height].map((y) => ({ x: MIDDLE.x, y }));
const HOUSES = [
  { x: 10, y: 10 },
  { x: 25, y: 16 },
];
const WIDTHS = { river: 13, stream: 6, brook: 2.5, road: 6 };
/** Any seed would do: this one gives clear samples. */
const seed = 5;

/** The figure that the map writes on a hill. */
function heightOf(piece: Piece): number | undefined {
  return piece.kind === 'hill' ? (piece.base ?? 0) + piece.levels : undefined;
}

/** A piece of the same kind that fills a swatch. */
function makeSample(piece: Piece): Piece[] {
  const blob = organicOutline(grown(SWATCH, -1.5), seed, { roughness: 0.3, fullness: 0.5 });
  switch (piece.kind) {
    case 'hill':
      // It has the hill's own figure, though there is room to draw only its top level.
      return [{ ...piece, seed, outline: blob, levels: 1, base: (heightOf(piece) ?? 1) - 1 }];
    case 'slope':
      return [{ ...piece, seed, path: [ACROSS.from, ACROSS.to], width: 18, levels: 1, facing: 'right' }];
    case 'river':
    case 'stream':
    case 'brook':
      return [{ ...piece, seed, path: WINDING, width: WIDTHS[piece.kind], swamp: piece.swamp && 12 }];
    case 'road':
      return [{ ...piece, path: WINDING, width: WIDTHS.road }];
    case 'tree-row':
      return [{ ...piece, seed, path: TREE_ROW }];
    case 'bridge':
    case 'ford':
      return [
        { kind: 'river', seed, path: NORTH_TO_SOUTH, width: 14 },
        { ...piece, at: MIDDLE, heading: { x: 1, y: 0 }, span: 14 },
      ];
    case 'buildings':
      return [{ ...piece, seed, outline: blob, houses: HOUSES }];
    case 'castle':
    case 'city':
    case 'dungeon':
    case 'find':
      return [{ ...piece, at: { x: 18, y: 15 }, size: 26 }];
    case 'marker':
      return [{ ...piece, at: { x: 15, y: 14 }, text: '' }];
    case 'clumps':
    case 'pond':
      return [{ ...piece, seed, outline: blob }];
    case 'fields':
      return [{ ...piece, seed, outline: cornersOf(grown(SWATCH, -3)) }];
    case 'lake':
      return [{ ...piece, seed, outline: organicOutline({ x: -20, y: 5, width: 80, height: 60 }, seed) }];
    default:
      return [{ ...piece, seed, outline: cornersOf(grown(SWATCH, 8)) }];
  }
}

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
  find: 'Find',
  marker: 'Your own feature',
};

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
  { pieces, tokens: sides = [], standoff, sight, guides = [] }: MapLayout,
  palette: MapPalette,
): KeyEntry[] {
  const style = { table: SWATCH, dotsPerInch: 1, margin: 1, type: 1, palette };
  const entries = new Map<string, Shape>();
  const add = (name: string, look: string, draw: () => Drawn): void => {
    if (!entries.has(name)) entries.set(name, swatchOf(look, palette, draw));
  };
  for (const kind of keysOf(NAMES))
    for (const [name, piece] of named(pieces.filter((each) => each.kind === kind)))
      add(name, `${usualName(piece)} ${piece.kind === 'find' ? piece.symbol : heightOf(piece)}`, () =>
        terrain(planOf({ seed: 0, pieces: makeSample(piece) }, style), { plainGround: true }),
      );
  const at = { x: 18, y: 14 };
  for (const { side } of sides) {
    const name = `${capitalised(side)}${standoff ? ', when sighted' : ''}`;
    add(name, side, () => tokens([{ side, at }], style));
  }
  for (const { side } of standoff ? sides : []) {
    const name = side === 'party' ? 'Party comes on' : 'Monsters come on';
    add(name, name, () => cornerTokens([{ side, at }], style));
  }
  if (sight) {
    const name = sight.clear ? 'Clear sight' : 'Blocked sight';
    add(name, name, () => sightLine({ ...sight, ...ACROSS }, style));
  }
  for (const guide of guides) {
    if (guide.kind === 'start')
      add('Start line', 'start', () => guideLines([{ ...guide, ...ACROSS }], style));
    if (guide.kind === 'circle')
      add(guide.name, 'circle', () => guideLines([{ ...guide, centre: MIDDLE, radius: 10 }], style));
  }
  return [...entries].map(([name, swatch]) => ({ name, swatch }));
}
