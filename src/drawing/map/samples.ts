// Pieces small enough for a swatch in the key, measured in dots.
import type { Piece } from '../../engine/geometry/layout';
import { organicOutline } from '../../engine/geometry/organic';
import { smoothed } from '../../engine/geometry/path';
import { centreOf, cornersOf, grown } from '../../engine/geometry/point';

export const SWATCH = { x: 0, y: 0, width: 36, height: 26 };
export const MIDDLE = centreOf(SWATCH);
export const ACROSS = { from: { x: 0, y: MIDDLE.y }, to: { x: SWATCH.width, y: MIDDLE.y } };
const WINDING = [
  { x: 0, y: 17 },
  { x: 12, y: 9 },
  { x: 24, y: 17 },
  { x: 36, y: 9 },
];
const WIDTHS = { river: 13, stream: 6, brook: 2.5, road: 6 };
const seed = 5;

/** The figure that the map writes on a hill. */
export function heightOf(piece: Piece): number | undefined {
  return piece.kind === 'hill' ? (piece.base ?? 0) + piece.levels : undefined;
}

/** A piece of the same kind that fills a swatch. */
export function sampleOf(piece: Piece): Piece[] {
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
      return [
        { ...piece, seed, path: smoothed(WINDING), width: WIDTHS[piece.kind], swamp: piece.swamp && 12 },
      ];
    case 'road':
      return [{ ...piece, path: smoothed(WINDING), width: WIDTHS.road }];
    case 'tree-row':
      return [
        {
          ...piece,
          seed,
          path: [
            { x: 7, y: 12 },
            { x: 29, y: 12 },
          ],
        },
      ];
    case 'bridge':
    case 'ford':
      return [
        {
          kind: 'river',
          seed,
          path: [
            { x: 18, y: 0 },
            { x: 18, y: 26 },
          ],
          width: 14,
        },
        { ...piece, at: MIDDLE, heading: { x: 1, y: 0 }, span: 14 },
      ];
    case 'buildings':
      return [
        {
          ...piece,
          seed,
          outline: blob,
          houses: [
            { x: 10, y: 10 },
            { x: 25, y: 16 },
          ],
        },
      ];
    case 'castle':
    case 'city':
    case 'dungeon':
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
