import { type Attributes, type Drawn, shape } from '../shape';
import type { Glyph } from './glyphs';
import { pickByFraction } from './noise';
import { formatPoint, pathShape } from './pen';
import type { Spot } from './region';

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
      glyph: pickByFraction(glyphs, each.luck),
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
