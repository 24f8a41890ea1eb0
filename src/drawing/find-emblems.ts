// The symbols of finds, seen from the side. One set serves the journey's map, the field, the picture and the card.
import type { FindSymbol } from '../engine/geometry/layout';
import { fill, outlined, pathShape, stroke } from './pen';
import type { Drawn } from './shape';

/** Each is about this wide, about its middle, and stands on the line `EMBLEM_FOOT`. */
export const EMBLEM_WIDTH = 20;
export const EMBLEM_FOOT = 5;

type Part = 'walls' | 'roofs' | 'leaves' | 'shade' | 'openings' | 'poles';

const EMBLEMS: Record<FindSymbol, Partial<Record<Part, string>>> = {
  ruin: {
    walls: 'M-8.5 5v-11l1.6-1.6 1.2 2 1.6-.6v3.4l2.4.6 1.4 2.4 2.2-.4v-3.6l1.6-1.4 1.8 1.8v4.2l2.2 1.4v2.8z',
    shade: 'M3.7 5v-10l1.6 1.6v4.2l2.2 1.4v2.8z',
    openings: 'M-6.9-1v-2.2a.7.7 0 0 1 1.4 0v2.2zm3 6v-2.8a1.5 1.5 0 0 1 3 0v2.8z',
  },
  tower: {
    walls: 'M-4 5l.9-11-1.3-1.4v-3h1.9v1.4h1.5v-1.4h2v1.4h1.5v-1.4h1.9v3l-1.3 1.4.9 11z',
    shade: 'M1.6 5l-.2-11h1.7l.9 11z',
    openings: 'M-1.3 5v-2.8a1.1 1.1 0 0 1 2.2 0v2.8zm.6-7.4v-2.4h1v2.4z',
  },
  lair: {
    walls: 'M-10 5l2-5.6 2.4-1 1.8-4 4.4-1.4 4 2.4 1.2 3.4 2.4 1.4 1.8 4.8z',
    shade: 'M.6-7l4 2.4 1.2 3.4 2.4 1.4 1.8 4.8h-5l-1.4-7z',
    openings: 'M-4.6 5l.6-5 1.4-2 .8 2 .9-2.8h1l.9 2.8.8-2 1.4 2 .6 5z',
  },
  camp: {
    walls: 'M-9 5l5.5-10 5.5 10z',
    roofs: 'M-3.5-5l7 1.2 5.5 8-7 .8z',
    openings: 'M-5.4 5l1.9-5.4 1.9 5.4z',
    poles: 'M-4.8-7.4l1.3 2.4 1.3-2.4',
  },
  house: {
    walls: 'M-6.5 5l.4-6h12.2l.4 6zM2.6-5v-4h2v4z',
    roofs: 'M-8.4-.6l3.6-6.6 4.4.8 5-.4 3.8 6.2z',
    shade: 'M3.6 5v-5.6h2.6l.3 5.6z',
    openings: 'M-4 5v-4h2.4v4zM.4 2.8v-1.8h2v1.8z',
  },
  shrine: {
    walls: 'M-7.5 5v-1.6h1.7v-6.4h11.6v6.4h1.7v1.6z',
    roofs: 'M-6.4-3c0-7 12.8-7 12.8 0z',
    shade: 'M4.4 3.4v-6.4h1.4v6.4z',
    openings: 'M-1.3 3.4v-4a1.3 1.3 0 0 1 2.6 0v4zM-4.4 3.4v-4.6h1.4v4.6zM3 3.4v-4.6h1.4v4.6z',
    poles: 'M0-8.4v-2.6',
  },
  tomb: {
    walls: 'M-4 5v-6h-1v-2.2h10v2.2h-1v6z',
    leaves: 'M-10 5c2-15.5 18-15.5 20 0z',
    shade: 'M2.2 5v-6h1.8v6z',
    openings: 'M-2 5v-6h4v6z',
  },
  stones: {
    walls:
      'M-5 5l.5-9.6h2.8l.3 9.6zM1.6 5l.2-9.6h2.8l.5 9.6zM-6-4.4l.3-2.8 11.4-.3.4 3.1zM-10 5l.6-5 2-.8.8 5.8zM7 5l.6-4 2 .4.6 3.6z',
    shade: 'M-2.7 5v-9.4h1l.3 9.4zM3.8 5l-.2-9.4h1l.5 9.4z',
  },
  tree: {
    walls: 'M-5 5q2.6-2 2-8h6q-.6 6 2 8z',
    shade: 'M1.4 5v-7h1.6q-.4 5 2 7z',
    openings: 'M-1.3 5v-3a1.2 1.2 0 0 1 2.4 0v3z',
    leaves: 'M-6-1.6a3.3 3.3 0 0 1-.8-6.2a4 4 0 0 1 5.6-2.8a4 4 0 0 1 6.8 1.8a3.7 3.7 0 0 1 .6 7.2z',
  },
  well: {
    walls: 'M-5.4 5v-4.6h10.8v4.6z',
    roofs: 'M-7-4.8l2.4-3.8h9.2l2.4 3.8z',
    shade: 'M2.8 5v-4.6h2.6v4.6z',
    openings: 'M-1-.6l-.3-2h2.6l-.3 2z',
    poles: 'M-4.4.4v-5.2M4.4.4v-5.2M0-4.8v2.2M-5.4 2.7h10.8M-2 .4v2.3M2 .4v2.3M0 2.7v2.3',
  },
};

export interface EmblemColours {
  wall: string;
  roof: string;
  leaves: string;
  /** Of outlines, openings and shade. */
  dark: string;
  pole: string;
}

/** About the origin. `edge` is the width of its outline. */
export function drawEmblem(symbol: FindSymbol, colours: EmblemColours, edge = 0.5): Drawn {
  const { walls = '', roofs = '', leaves = '', shade = '', openings = '', poles = '' } = EMBLEMS[symbol];
  return [
    pathShape(leaves, outlined(colours.leaves, colours.dark, edge)),
    pathShape(walls, outlined(colours.wall, colours.dark, edge)),
    pathShape(roofs, outlined(colours.roof, colours.dark, edge)),
    pathShape(shade, fill(colours.dark, 0.24)),
    pathShape(openings, fill(colours.dark)),
    pathShape(poles, stroke(colours.pole, 0.6)),
  ];
}
