// Places shown by an emblem: a castle, city or dungeon seen from the side, and a player's own feature.
import type { FindSymbol, Landmark } from '../../engine/geometry/layout';
import { clamp } from '../../engine/numbers';
import { drawEmblem, EMBLEM_WIDTH } from '../find-emblems';
import {
  fill,
  outlined,
  pathShape,
  shortened,
  stroke,
  textShape,
  textWidth,
  translateTo,
  wrapped,
} from '../pen';
import { type Drawn, shape } from '../shape';
import { type MapPlan, piecesOfKind } from './plan';

/** Each is drawn 40 across, about its middle. */
const EMBLEM_SIZE = 40;

const EMBLEMS: Record<Landmark['kind'], { walls: string; shade: string; roofs: string; openings: string }> = {
  castle: {
    walls:
      'M-6 0v-14h2.4v2h2.4v-2h2.4v2h2.4v-2h2.4v14zM-10 13v-14h3v2h2.8v-2h2.8v2h2.8v-2h2.8v2h2.8v-2h3v14z' +
      'M-17 14l.6-20h7l.4 20zM9 14l.4-20h7l.6 20z',
    shade: 'M3-12h.6v-2h2.4v14h-3zM-12-6h2.6l.4 20h-3zM14-6h2.4l.6 20h-3z',
    roofs: 'M-18-6l5-9 5 9zM8-6l5-9 5 9zM0-14v-8l7 2-7 2z',
    openings: 'M-3 13v-5q3-5 6 0v5zM-13.7-2h1.4v4h-1.4zM12.3-2h1.4v4h-1.4zM-1.4-9h1.4v4h-1.4z',
  },
  city: {
    walls:
      'M-13 4v-10h8v10zM-3 4v-14h6v14zM5 4v-8h9v8zM-16 13v-10h32v10z' +
      'M-20 13v-13h2v1.5h2v-1.5h2v13zM14 13v-13h2v1.5h2v-1.5h2v13zM-5 14v-14h2v1.5h2v-1.5h2v1.5h2v-1.5h2v14z',
    shade: 'M1-10h2v10h-2zM-7-6h2v9h-2zM5 3h2.5v10h-2.5zM-14 3h2v10h-2zM18 0h2v13h-2z',
    roofs: 'M-14-6l5-6 5 6zM-4-10l4-12 4 12zM4-4l2.5-5h6l2.5 5z',
    openings: 'M-2.4 14v-5q2.4-4 4.8 0v5zM-1-7h1.4v3h-1.4zM-10.5-3.5h1.6v2.5h-1.6zM8.5-2h1.6v2.5h-1.6z',
  },
  dungeon: {
    walls: 'M-19 13l3-11 5-3 3-8 8-4 8 4 3 7 5 4 3 11zM-9 13v-10q9-16 18 0v10z',
    shade: 'M0-13l8 4 3 7 5 4 3 11h-10v-10q-3-6-7-7.5z',
    roofs: '',
    openings: 'M-6 8v-4q6-11.5 12 0v4zM-6 9h12v1.3h-12zM-6 11.5h12v.8h-12z',
  },
};

function drawSite(kind: Landmark['kind'], { palette }: MapPlan): Drawn {
  const { walls, shade, roofs, openings } = EMBLEMS[kind];
  const edge = stroke(palette.outline, 0.8);
  return [
    walls.split(/(?=M)/).map((wall) => pathShape(wall, { ...fill(palette.rock), ...edge })),
    pathShape(shade, fill(palette.rockShade, 0.7)),
    pathShape(roofs, { ...fill(palette.turret), ...edge }),
    pathShape(openings, fill(palette.outline)),
  ];
}

function drawFind(symbol: FindSymbol, { palette }: MapPlan): Drawn {
  const { rock: wall, turret: roof, grass: leaves, outline: dark, ink: pole } = palette;
  const transform = translateTo({ x: 0, y: 3 }, EMBLEM_SIZE / EMBLEM_WIDTH);
  return shape('g', { transform }, drawEmblem(symbol, { wall, roof, leaves, dark, pole }, 0.35));
}

export function landmarks(plan: MapPlan): Drawn {
  const { palette, taken } = plan;
  return piecesOfKind(plan, 'castle', 'city', 'dungeon', 'find').map((piece) => {
    const { at, size } = piece;
    taken.addDisc(at, size * 0.58);
    return shape(
      'g',
      { transform: translateTo(at, size / EMBLEM_SIZE) },
      shape('ellipse', { cx: 1, cy: 12, rx: 23, ry: 6, ...fill(palette.shadow, 0.2) }),
      piece.kind === 'find' ? drawFind(piece.symbol, plan) : drawSite(piece.kind, plan),
    );
  });
}

const MARKER_TYPE = 10;

/** A pennant, with the player's words under it. */
export function markers(plan: MapPlan): Drawn {
  const { palette, taken, table } = plan;
  return piecesOfKind(plan, 'marker').map(({ at, text }) => {
    taken.addDisc(at, 10);
    const lines = wrapped(shortened(text, 48), 18);
    const half = Math.max(0, ...lines.map((each) => textWidth(each, MARKER_TYPE))) / 2;
    const x = clamp(at.x, half, table.width - half);
    return [
      shape(
        'g',
        { transform: translateTo(at) },
        shape('ellipse', { cx: 1, cy: 6, rx: 5, ry: 1.8, ...fill(palette.shadow, 0.25) }),
        pathShape('M0 6v-14', stroke(palette.ink, 1.1)),
        pathShape('M0-8l10 3.2-10 3.2z', outlined(palette.accent, palette.ink, 0.4)),
      ),
      lines.map((each, index) =>
        textShape(each, { x, y: at.y + 14 + index * 11 }, MARKER_TYPE, {
          ...outlined(palette.ink, palette.paper, 1.3),
          'font-style': 'italic',
        }),
      ),
    ];
  });
}
