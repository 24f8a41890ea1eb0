// Ways of filling and edging outlines, which treat those that overlap as one region.

import { stationsAlong, stretchesWhere } from '../../engine/geometry/path';
import { type Box, boxAround, boxesMeet, inBox, type Point } from '../../engine/geometry/point';
import { closed, inOutline } from '../../engine/geometry/polygon';
import { itemAt } from '../../engine/lists';
import { noise, noiseAt } from './noise';

/** The stretches of an east-west line that lie inside the outline. */
export function spansAt(outline: readonly Point[], y: number): [west: number, east: number][] {
  const cuts: number[] = [];
  let from = itemAt(outline, outline.length - 1);
  for (const to of outline) {
    if (from.y > y !== to.y > y) cuts.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
    from = to;
  }
  cuts.sort((a, b) => a - b);
  const spans: [number, number][] = [];
  for (let index = 1; index < cuts.length; index += 2)
    spans.push([itemAt(cuts, index - 1), itemAt(cuts, index)]);
  return spans;
}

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
  luck: number;
}

export interface ScatterOptions {
  spacing: number;
  /** From 0, in ranks and files, to 1, anywhere in its own cell. */
  disorder: number;
  /** The share of places that are filled. */
  share?: number;
  /** How far inside the outline they stay. */
  inset?: number;
  /** From 0, evenly spread, to 1, in drifts with bare ground between. */
  drift?: number;
}

/** Spots in a row, each out of line by up to half of `stray`. */
export function spotsAlong(path: readonly Point[], spacing: number, seed: number, stray: number): Spot[] {
  return stationsAlong(path, spacing).map(({ at }, index) => ({
    x: at.x + (noise(seed, index, 1) - 0.5) * stray,
    y: at.y + (noise(seed, index, 2) - 0.5) * stray,
    luck: noise(seed, index),
  }));
}

const ROW_PITCH = 0.8;

/** Spots on one staggered lattice for the whole table, so that patches which overlap are sown only once. */
export function scatter(
  patches: readonly { outline: readonly Point[]; seed: number }[],
  table: Box,
  { spacing, disorder, share = 1, inset = 0, drift = 0 }: ScatterOptions,
): Spot[] {
  const spots = new Map<number, Spot>();
  const pitch = spacing * (disorder ? ROW_PITCH : 1);
  for (const { outline, seed } of patches) {
    const box = boxAround(outline);
    // A small patch has no ground to spare for bare stretches.
    const drifting = drift * Math.min(1, (box.width * box.height) / (11 * spacing) ** 2);
    const south = Math.min(table.height + pitch, box.y + box.height - inset);
    for (let row = Math.max(0, Math.ceil((box.y + inset) / pitch)); row * pitch < south; row++) {
      const stagger = disorder ? (row % 2) / 2 : 0;
      for (const [west, east] of spansAt(outline, row * pitch)) {
        const last = Math.min(table.width + spacing, east - inset) / spacing - stagger;
        for (
          let column = Math.max(0, Math.ceil((west + inset) / spacing - stagger));
          column < last;
          column++
        ) {
          const cell = row * 4096 + column;
          const thinned = drifting && drifting * noiseAt(seed, column / 2.6, row / 3);
          if (spots.has(cell) || noise(seed, cell) >= share + thinned) continue;
          const x = (column + stagger + (noise(seed, cell, 1) - 0.5) * disorder) * spacing;
          const y = (row + (noise(seed, cell, 2) - 0.5) * disorder) * pitch;
          if (disorder < 0.5 || inOutline({ x, y }, outline))
            spots.set(cell, { x, y, luck: noise(seed, cell, 3) });
        }
      }
    }
  }
  return [...spots.values()];
}
