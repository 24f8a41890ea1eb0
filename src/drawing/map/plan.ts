// A layout is in inches, and the drawing in dots: about a pixel each on a phone. Symbols and strokes then
// have one size in dots, and read equally well on a small board and a large table.
import type { MapLayout, Piece } from '../../engine/geometry/layout';
import { type Box, grown, headingTo, inBox, moveAlong, type Point, times } from '../../engine/geometry/point';
import { itemAt } from '../../engine/lists';
import { Mask } from './mask';
import type { MapPalette } from './palette';

const PHONE_DOTS = 320;
const WIDEST_AT_A_GLANCE = 72;

export interface MapPlan extends MapStyle {
  seed: number;
  fine?: boolean;
  pieces: Piece[];
  /** Filled in as the drawing goes: water and roads first, so that roofs and trees can keep off them. */
  taken: Mask;
  /** The sides of hills and slopes, where symbols are thinned so that the hachures show. */
  flanks: Mask;
}

export interface Measure {
  dotsPerInch: number;
  /** How much the margins are enlarged, to look the same whenever the whole map is in view. */
  margin: number;
  /** How much lettering on the ground is enlarged: less, since it would hide what it stands on. */
  type: number;
  table: Box;
}

/** All that is needed to draw over the ground, or round it. */
export interface MapStyle extends Measure {
  palette: MapPalette;
}

const FINE_AT_TWO_FEET = 1.1;

/** A table wider than six feet gets more dots, as detail for zooming in on. A fine map gets them at any width. */
export function measureOf({ width, height, fine }: MapLayout): Measure {
  const margin = fine
    ? FINE_AT_TWO_FEET * (width / 24) ** 0.6
    : Math.max(1, width / WIDEST_AT_A_GLANCE) ** 0.75;
  const dotsPerInch = (PHONE_DOTS * margin) / width;
  const table = { x: 0, y: 0, width: PHONE_DOTS * margin, height: height * dotsPerInch };
  return { dotsPerInch, margin, type: fine ? margin ** 0.85 : Math.sqrt(margin), table };
}

function scaled(piece: Piece, factor: number): Piece {
  const place = (point: Point): Point => times(point, factor);
  const copy = { ...piece };
  if ('outline' in copy) copy.outline = copy.outline.map(place);
  if ('path' in copy) copy.path = copy.path.map(place);
  if ('houses' in copy) copy.houses = copy.houses?.map(place);
  if ('at' in copy) copy.at = place(copy.at);
  if ('width' in copy) copy.width *= factor;
  if ('swamp' in copy && copy.swamp) copy.swamp *= factor;
  if ('span' in copy) copy.span *= factor;
  if ('size' in copy) copy.size *= factor;
  return copy;
}

/** A band that ends at the edge is carried on past it, or it would stop short on one side. */
function extendedPastEdge(piece: Piece, table: Box): Piece {
  if (!('width' in piece)) return piece;
  const beyond = (path: Point[]): Point[] => {
    const end = itemAt(path, 0);
    if (inBox(end, grown(table, -0.5))) return [];
    const outwards = headingTo(itemAt(path, 1), end);
    return [1, 0.1].map((share) => moveAlong(end, outwards, share * (piece.width + 6)));
  };
  const path = [...beyond(piece.path), ...piece.path, ...beyond(piece.path.toReversed()).reverse()];
  return { ...piece, path };
}

function hasExtent(piece: Piece): boolean {
  if ('outline' in piece) return piece.outline.length > 2;
  return !('path' in piece) || piece.path.length > 1;
}

export function planOf(
  { seed, fine, pieces }: Pick<MapLayout, 'seed' | 'fine' | 'pieces'>,
  style: MapStyle,
): MapPlan {
  const { table, dotsPerInch } = style;
  return {
    ...style,
    seed,
    fine,
    pieces: pieces.filter(hasExtent).map((piece) => extendedPastEdge(scaled(piece, dotsPerInch), table)),
    taken: new Mask(table),
    flanks: new Mask(table),
  };
}

type PieceOf<Kind, Each = Piece> = Each extends { kind: infer Own }
  ? Kind extends Own
    ? Each
    : never
  : never;

export function piecesOfKind<Kind extends Piece['kind']>(plan: MapPlan, ...kinds: Kind[]): PieceOf<Kind>[] {
  return plan.pieces.filter((piece): piece is PieceOf<Kind> => (kinds as string[]).includes(piece.kind));
}
