import { oddsOf } from '../../engine/chance/odds';
import { LOWEST_TOTAL, RARITY_DICE } from '../../engine/encounter/rarity';
import { type Shape, shape } from '../shape';
/** Any CSS colours. The page passes its own tokens, so that the pictures follow the theme. */
export interface EncounterPalette {
  ink: string;
  soft: string;
  line: string;
  paper: string;
  accent: string;
  dark: string;
  water: string;
}

const FAR_HILLS = 'M0 62q30-22 62-14t58-6 60 2 66-4 74 18v46H0z';
const NEAR_HILLS = 'M0 78q50-16 104-6t96-8 120 12v28H0z';
const ROAD = 'M118 104q62-14 44-22t22-16q-28 8-10 15t-6 23z';
const BIRDS = 'M78 24q4-4 7 0 3-4 7 0M98 15q3-3 5 0 2-3 5 0';
const TUFTS = 'M48 92l-3-7m3 7l1-9m-1 9l5-6M250 90l-3-7m3 7l1-9m-1 9l5-6M280 97l-2-5m2 5l1-7m-1 7l4-4';

/** An empty road, for a day on which nothing comes. */
export function quietPicture({ soft, line, paper, accent }: EncounterPalette): Shape {
  return shape(
    'svg',
    { viewBox: '0 0 320 104', preserveAspectRatio: 'xMidYMax slice' },
    shape('circle', { cx: 232, cy: 34, r: 16, fill: accent, opacity: 0.85 }),
    shape('path', { d: FAR_HILLS, fill: line }),
    shape('path', { d: NEAR_HILLS, fill: soft, opacity: 0.35 }),
    shape('path', { d: ROAD, fill: paper }),
    shape('path', {
      d: BIRDS + TUFTS,
      fill: 'none',
      stroke: soft,
      'stroke-width': 1.3,
      'stroke-linecap': 'round',
    }),
  );
}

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
