// A cave mouth in a bank of layered rock, with eyes if it is lived in, its water, and a compass for its facing.

import { FLOODED, type Lair } from '../../engine/encounter/lair';
import { compassLabel } from '../../engine/environment/trackers';
import { type Drawn, type Shape, shape } from '../shape';
import type { EncounterPalette } from './pictures';

const GROUND = 100;
const UNITS_TO_THE_FOOT = 7;
const EYE = '#f2c14e';

const BANK = 'M6 100l14-16 10-3 8-20 16-6 8-17 26-9 22-11 34 2 26 8 14 14 20 6 8 19 16 9 14 24z';
const STRATA =
  'M64 41l30-3 16-6M150 32l22 5 12 7M42 62l30-3 10-4M172 55l18 4 16-1M31 81l22-1 18-4M180 74l24 3 20 0M24 92l40-2M186 90l40 2M76 40l-2 12M196 60l2 14M56 62l-3 16';
const TUFTS = 'M88 29l-3-7m3 7l1-9m-1 9l5-6M168 27l-3-7m3 7l1-8m-1 8l5-5M250 100l-3-8m3 8l1-10m-1 10l5-7';

const WATER_DEPTHS: Record<Lair['water'], number> = {
  Dry: 0,
  'Brackish pools': 3,
  'Knee-deep at high tide': 11,
  [FLOODED]: 24,
};

function eyes(x: number, y: number): Drawn {
  return [-1, 1].map((side) =>
    shape('ellipse', {
      rx: 2.6,
      ry: 1.4,
      fill: EYE,
      transform: `translate(${x + side * 4} ${y}) rotate(${side * -18})`,
    }),
  );
}

function water(depth: number, { water: colour, paper }: EncounterPalette): Drawn {
  const top = GROUND - depth;
  const swell = `M${86 + depth / 6} ${top}q6-3 12 0t12 0 12 0 12 0 12 0L${166 - depth / 6} ${top}`;
  return [
    shape('path', { d: `${swell}L166 100q34 5 10 9t-60 3-46-6 16-6z`, fill: colour }),
    shape('path', { d: 'M96 105h18M128 107h24', stroke: paper, 'stroke-linecap': 'round' }),
  ];
}

function compass(facing: number, { ink, soft, accent }: EncounterPalette): Shape {
  const letter = { 'text-anchor': 'middle', 'font-size': 9, 'font-weight': 700, fill: ink };
  return shape(
    'g',
    { transform: 'translate(282 52)' },
    shape('circle', { r: 22, fill: 'none', stroke: soft }),
    shape('path', { d: 'M0-22v4M0 22v-4M-22 0h4M22 0h-4', stroke: soft }),
    shape('path', { d: 'M0-18l7 26-7-5-7 5z', fill: accent, transform: `rotate(${facing * 45})` }),
    shape('text', { y: -26, ...letter }, compassLabel(0)),
  );
}

export function cavePicture(
  { dwellers, ceiling, facing, water: level }: Lair,
  palette: EncounterPalette,
): Shape {
  const { ink, soft, line, dark } = palette;
  const top = GROUND - ceiling * UNITS_TO_THE_FOOT;
  const pen = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  const mouth = `M86 100l3-22L97 ${top + 12}l14-9 6 5 4-8 18 2 3 7 4-5L157 ${top + 16}L163 80l3 20z`;
  return shape(
    'svg',
    { viewBox: '0 10 320 106' },
    shape('path', { ...pen, d: BANK, fill: line, stroke: ink, 'stroke-width': 1.5 }),
    shape('path', { ...pen, d: STRATA, stroke: soft }),
    shape('path', { ...pen, d: `${TUFTS}M0 100h270`, stroke: ink, 'stroke-width': 1.2 }),
    shape('path', { ...pen, d: mouth, fill: dark, stroke: ink, 'stroke-width': 1.5 }),
    dwellers && [eyes(126, 72), dwellers.count !== 1 && [eyes(106, 82), eyes(146, 80)]],
    WATER_DEPTHS[level] > 0 && water(WATER_DEPTHS[level], palette),
    compass(facing, palette),
  );
}
