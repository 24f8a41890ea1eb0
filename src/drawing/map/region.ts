// Outlines that overlap count as one region. These find its edge, and scatter symbols over it.
import { noise, noiseAt, pickByFraction } from '../../engine/geometry/noise';
import { pointsAlong, stretchesWhere } from '../../engine/geometry/path';
import { type Box, boxAround, boxesMeet, inBox, type Point } from '../../engine/geometry/point';
import { closed, inOutline, spansAt } from '../../engine/geometry/polygon';
import { formatPoint, pathShape } from '../pen';
import { type Attributes, type Drawn, shape } from '../shape';
import type { Glyph } from './glyphs';

/** The edge of the region: each outline, less what lies inside another. */
export function edgesOf(outlines: readonly Point[][]): Point[][] {
  const boxed = outlines.map((outline) => ({ outline, box: boxAround(outline) }));
  return boxed.flatMap((own) => {
    const near = boxed.filter((other) => other !== own && boxesMeet(own.box, other.box));
    const exposed = (point: Point): boolean =>
      !near.some(({ box, outline }) => inBox(point, box) && inOutline(point, outline));
    return stretchesWhere(closed(own.outline), exposed);
  });
}

/** Where a symbol stands, with a fraction that chooses its look. */
export interface Spot extends Point {
  variant: number;
}

export interface ScatterOptions {
  spacing: number;
  /** From 0, on a square grid, to 1, anywhere in its own cell. */
  disorder: number;
  /** The share of places that are filled. */
  share?: number;
  /** How far inside the outline they stay. */
  inset?: number;
  /** From 0, evenly spread, to 1, in drifts with bare ground between. */
  drift?: number;
}

/** Spots in a row, each out of line by up to half of `jitter`. */
export function spotsAlong(path: readonly Point[], spacing: number, seed: number, jitter: number): Spot[] {
  return pointsAlong(path, spacing).map((at, index) => ({
    x: at.x + (noise(seed, index, 1) - 0.5) * jitter,
    y: at.y + (noise(seed, index, 2) - 0.5) * jitter,
    variant: noise(seed, index),
  }));
}

const ROW_PITCH = 0.8;

/** Spots on one staggered lattice for the whole table, so that patches which overlap get one set of symbols. */
export function scatter(
  patches: readonly { outline: readonly Point[]; seed: number }[],
  table: Box,
  { spacing, disorder, share = 1, inset = 0, drift = 0 }: ScatterOptions,
): Spot[] {
  const spots = new Map<number, Spot>();
  const pitch = spacing * (disorder ? ROW_PITCH : 1);
  for (const { outline, seed } of patches) {
    const box = boxAround(outline);
    // A small patch would look empty with bare stretches.
    const drifting = drift * Math.min(1, (box.width * box.height) / (11 * spacing) ** 2);
    const south = Math.min(table.height + pitch, box.y + box.height - inset);
    for (let row = Math.max(0, Math.ceil((box.y + inset) / pitch)); row * pitch < south; row++) {
      const stagger = disorder ? (row % 2) / 2 : 0;
      for (const [west, east] of spansAt(outline, row * pitch)) {
        const first = Math.max(0, Math.ceil((west + inset) / spacing - stagger));
        const last = Math.min(table.width + spacing, east - inset) / spacing - stagger;
        for (let column = first; column < last; column++) {
          const cell = row * 4096 + column;
          const thinned = drifting && drifting * noiseAt(seed, column / 2.6, row / 3);
          if (spots.has(cell) || noise(seed, cell) >= share + thinned) continue;
          const x = (column + stagger + (noise(seed, cell, 1) - 0.5) * disorder) * spacing;
          const y = (row + (noise(seed, cell, 2) - 0.5) * disorder) * pitch;
          if (disorder < 0.5 || inOutline({ x, y }, outline))
            spots.set(cell, { x, y, variant: noise(seed, cell, 3) });
        }
      }
    }
  }
  return [...spots.values()];
}

/** A kind of symbol: the glyphs that it may take, and the ink for each of their parts. */
export interface Stamp {
  glyphs: readonly Glyph[];
  inks: Partial<Record<keyof Glyph, Attributes>>;
  /** Symbols that overlap are drawn in ranks of this depth, from the north, so that nearer ones hide those behind. */
  rank?: number;
}

function ranksOf(spots: readonly Spot[], depth: number): Spot[][] {
  const ranks = new Map<number, Spot[]>();
  for (const each of spots) {
    const index = Math.round(each.y / depth);
    if (!ranks.get(index)?.push(each)) ranks.set(index, [each]);
  }
  return [...ranks].sort(([a], [b]) => a - b).map(([, rank]) => rank);
}

export function stamped(spots: readonly Spot[], { glyphs, inks, rank = Infinity }: Stamp): Drawn {
  const print = (some: readonly Spot[], parts: (keyof Glyph)[]): Drawn => {
    const placed = some.map((each) => ({
      move: `M${formatPoint(each)}`,
      glyph: pickByFraction(glyphs, each.variant),
    }));
    return parts.map((part) => {
      const ink = inks[part];
      if (!ink) return undefined;
      let path = '';
      for (const { move, glyph } of placed) if (glyph[part]) path += move + glyph[part];
      return pathShape(path, ink);
    });
  };
  return (
    spots.length > 0 &&
    shape(
      'g',
      {},
      print(spots, ['shadow', 'stem']),
      ranksOf(spots, rank).map((some) => print(some, ['body', 'light', 'detail'])),
    )
  );
}
