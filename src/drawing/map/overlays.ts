// What is drawn over the ground but is not part of it: the grid, guide lines, tokens and lettering.
import type { Guide, Label, MapLayout, Token } from '../../engine/geometry/layout';
import { boxAt, type Point, times } from '../../engine/geometry/point';
import { range } from '../../engine/lists';
import { clamp } from '../../engine/numbers';
import {
  disc,
  fill,
  line,
  outlined,
  pathShape,
  rectAttributes,
  roundToTenth,
  stroke,
  textShape,
  textWidth,
  translateTo,
} from '../pen';
import { type Attributes, type Drawn, shape } from '../shape';
import type { MapPalette } from './palette';
import type { Measure } from './plan';

/** Every sixth line is heavier, to count by. It is ruled in inches, so that it meets a virtual tabletop's own. */
export function inchGrid({ width, height }: MapLayout, { dotsPerInch }: Measure, palette: MapPalette): Drawn {
  const ruled = (every: number): string[] => [
    ...range(1, Math.ceil(width / every) - 1).map((step) => `M${step * every} 0V${height}`),
    ...range(1, Math.ceil(height / every) - 1).map((step) => `M0 ${step * every}H${width}`),
  ];
  return shape(
    'g',
    { transform: `scale(${dotsPerInch})` },
    pathShape(ruled(1), stroke(palette.ink, 0.05, 0.3)),
    pathShape(ruled(6), stroke(palette.ink, 0.08, 0.4)),
  );
}

export function guideLines(guides: Guide[], { dotsPerInch, type }: Measure, palette: MapPalette): Drawn {
  const inks: Record<Guide['kind'], Attributes> = {
    division: stroke(palette.ink, 0.6, 0.55, '6 3'),
    start: stroke(palette.accent, 1, 0.9, '7 3 0.1 3'),
    circle: stroke(palette.accent, type, 0.9, `${roundToTenth(4 * type)} ${roundToTenth(3.5 * type)}`),
  };
  const pathOf = (guide: Guide): string =>
    guide.kind === 'circle'
      ? disc(times(guide.centre, dotsPerInch), guide.radius * dotsPerInch)
      : line([times(guide.from, dotsPerInch), times(guide.to, dotsPerInch)]);
  return Object.entries(inks).map(([kind, ink]) => {
    const paths = guides.filter((guide) => guide.kind === kind).map(pathOf);
    // The pale casing keeps a line in sight across a dark wood.
    return [
      pathShape(paths, { ...ink, stroke: palette.ground, 'stroke-width': 2, 'stroke-opacity': 0.6 }),
      pathShape(paths, ink),
    ];
  });
}

/** Dashed when clear, and dotted when blocked. */
export function sightLine(
  sight: MapLayout['sight'],
  { dotsPerInch, type }: Measure,
  palette: MapPalette,
): Drawn {
  if (!sight) return undefined;
  const [from, to] = [times(sight.from, dotsPerInch), times(sight.to, dotsPerInch)];
  const dashes = (sight.clear ? [6, 4] : [0.1, 4]).map((dash) => (dash * type).toFixed(1)).join(' ');
  return [
    pathShape(line([from, to]), stroke(palette.paper, 3.2 * type, 0.7, dashes)),
    pathShape(line([from, to]), stroke(palette.accent, (sight.clear ? 1.2 : 1.7) * type, 1, dashes)),
  ];
}

export const PARTY_SHIELD = 'M-8-8.5q4 .5 8-1.5 4 2 8 1.5v8q0 7-8 11-8-4-8-11z';

const TOKENS: Record<Token['side'], { figure: string; letter: string }> = {
  party: { figure: PARTY_SHIELD, letter: 'P' },
  monsters: {
    figure: 'M-7.5-4q-3-3-2-8 1.5 3.5 5 4.2a9 9 0 0 1 9 0q3.5-.7 5-4.2 1 5-2 8a8.7 8.7 0 1 1-15 0z',
    letter: 'M',
  },
};

/** A shield and a horned head, which differ in shape and letter as well as colour. */
export function tokens(all: Token[], { dotsPerInch, type }: Measure, palette: MapPalette): Drawn {
  return all.map(({ side, at }) =>
    shape(
      'g',
      { transform: translateTo(times(at, dotsPerInch), type) },
      pathShape(TOKENS[side].figure, { ...fill(palette.shadow, 0.35), transform: 'translate(1.6 2)' }),
      pathShape(
        TOKENS[side].figure,
        outlined(side === 'party' ? palette.party : palette.accent, palette.paper, 1.2),
      ),
      textShape(TOKENS[side].letter, { x: 0, y: 0 }, 11, { fill: palette.paper, 'font-weight': 700 }),
    ),
  );
}

export function badge(text: string, at: Point, size: number, palette: MapPalette, strong = false): Drawn {
  const [height, width] = [size * 1.45, Math.max(size * 1.45, textWidth(text, size) + size * 0.6)];
  return [
    shape('rect', {
      ...rectAttributes(boxAt(at, width, height)),
      rx: roundToTenth(height / 2),
      ...fill(strong ? palette.accent : palette.paper, 0.94),
      ...stroke(strong ? palette.accent : palette.ink, size * 0.07),
    }),
    textShape(text, at, size, { fill: strong ? palette.paper : palette.ink, 'font-weight': 700 }),
  ];
}

export function labels(all: Label[], { dotsPerInch, type, table }: Measure, palette: MapPalette): Drawn {
  return all.map(({ at, text, look }) => {
    const size = (look === 'note' ? 10 : 9) * type;
    const half = (textWidth(text, size) + size) / 2;
    const place = {
      x: clamp(at.x * dotsPerInch, half, table.width - half),
      y: clamp(at.y * dotsPerInch, size, table.height - size),
    };
    if (look === 'badge') return badge(text, place, size, palette);
    const ink = { ...outlined(palette.ink, palette.paper, size * 0.13), 'stroke-opacity': 0.85 };
    return textShape(text, place, size, { ...ink, 'font-style': 'italic' });
  });
}
