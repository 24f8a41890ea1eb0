import { oddsOf } from '../../engine/chance/odds';
import { LOWEST_TOTAL, RARITY_DICE } from '../../engine/encounter/rarity';
import { type Shape, shape } from '../shape';
import type { EncounterPalette } from './palette';

const BAR = 5;
const HEIGHT = 26;
const SCALE = 240;

/** The odds of d12+d8 as bars, with a dot over each marked total. */
export function curvePicture(marked: readonly number[], { line, accent }: EncounterPalette): Shape {
  const bars = [...oddsOf(RARITY_DICE)].map(([total, chance]) => {
    const x = (total - LOWEST_TOTAL) * BAR + 1;
    const height = Number((chance * SCALE).toFixed(1));
    const y = HEIGHT - height;
    return [
      shape('rect', { x, y, width: BAR - 1, height, rx: 1, fill: marked.includes(total) ? accent : line }),
      marked.includes(total) && shape('circle', { cx: x + 2, cy: y - 3.5, r: 1.8, fill: accent }),
    ];
  });
  return shape('svg', { viewBox: `0 0 ${bars.length * BAR + 1} ${HEIGHT}` }, bars);
}
