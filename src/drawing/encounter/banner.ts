import type { Banner } from '../../engine/encounter/banners';
import { type Shape, shape } from '../shape';
import type { EncounterPalette } from './pictures';

/** Cloth is the same colour in any light. */
const DYES: Record<Banner['colour'] | Banner['tincture'], string> = {
  red: '#b02a25',
  blue: '#24488f',
  green: '#2f6b35',
  gold: '#e5b53a',
  white: '#f7f2e6',
  purple: '#63307f',
  orange: '#e07f26',
  'sky blue': '#8fc1e6',
  grey: '#6f7276',
  brown: '#6b4425',
  'sea green': '#23857a',
  rose: '#e69aae',
  black: '#1c1a1a',
};

/** Each fills about 28 units round the origin. A `line` is stroked, and the rest are filled. */
const DEVICES: Record<Banner['device'], { fill?: string; line?: string }> = {
  tower: { fill: 'M-10-14h5v4h2.5v-4h5v4h2.5v-4h5v8l-3 3 2 17h-6v-6a3 3 0 0 0-6 0v6h-6l2-17-3-3z' },
  star: { fill: 'M0-15l3.5 10.5h11l-9 6.5 3.5 11-9-6.8-9 6.8 3.5-11-9-6.5h11z' },
  chevron: { fill: 'M0-12l16 15v10l-16-15-16 15v-10z' },
  cross: { fill: 'M-3.5-15h7v11.5h11.5v7h-11.5v11.5h-7v-11.5h-11.5v-7h11.5z' },
  saltire: { fill: 'M-14-10l4-4 10 10 10-10 4 4-10 10 10 10-4 4-10-10-10 10-4-4 10-10z' },
  crown: { fill: 'M-14-9l7 8 7-12 7 12 7-8-3 15h-22zM-11 8h22v4h-22z' },
  key: { line: 'M0-4a5 5 0 1 1 .1 0zv18h7M0 8h5' },
  anchor: { line: 'M0-14v27M-6-8h12M-12 3q2 10 12 10t12-10' },
  crescent: { fill: 'M-6-12a13.5 13.5 0 1 0 12 0 9.5 9.5 0 1 1-12 0z' },
  wheel: { line: 'M0-12a12 12 0 1 0 .1 0zv24M-10-6l20 12M10-6l-20 12' },
  wave: {
    line: 'M-14-8q4.7-6 9.3 0t9.4 0 9.3 0M-14 1q4.7-6 9.3 0t9.4 0 9.3 0M-14 10q4.7-6 9.3 0t9.4 0 9.3 0',
  },
  lozenge: { fill: 'M0-15l11 15-11 15-11-15z' },
  axe: { line: 'M-5-14v29', fill: 'M-5-10q8 1 13-4 6 9 0 19-5-6-13-6z' },
};

export function bannerPicture({ colour, tincture, device }: Banner, { ink }: EncounterPalette): Shape {
  const { fill, line } = DEVICES[device];
  const rounded = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return shape(
    'svg',
    { viewBox: '-30 -38 60 92' },
    shape('path', { d: 'M0-30v83M-26-24h52', stroke: ink, 'stroke-width': 2.2, ...rounded }),
    shape('path', { d: 'M0-38l3.5 7-3.5 3-3.5-3z', fill: ink }),
    shape('path', { d: 'M-22-23h44v62l-22-13-22 13z', fill: DYES[colour], stroke: ink, ...rounded }),
    fill && shape('path', { d: fill, fill: DYES[tincture] }),
    line && shape('path', { d: line, fill: 'none', stroke: DYES[tincture], 'stroke-width': 3.2, ...rounded }),
  );
}
