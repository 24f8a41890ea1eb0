// What is drawn over the ground but is not part of it: the grid, guide lines, tokens and lettering.
import type { Guide, Label, MapLayout, Token } from '../../engine/geometry/layout';
import {
  between,
  boxAt,
  distance,
  headingTo,
  moveAlong,
  type Point,
  rightOf,
  times,
} from '../../engine/geometry/point';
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
import type { MapStyle } from './plan';

/** Every sixth line is heavier, to count by. It is ruled in inches, so that it meets a virtual tabletop's own. */
export function inchGrid({ width, height }: MapLayout, { dotsPerInch, palette }: MapStyle): Drawn {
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

export function guideLines(guides: Guide[], { dotsPerInch, type, palette }: MapStyle): Drawn {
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
export function sightLine(sight: MapLayout['sight'], { dotsPerInch, type, palette }: MapStyle): Drawn {
  if (!sight) return undefined;
  const [from, to] = [times(sight.from, dotsPerInch), times(sight.to, dotsPerInch)];
  const dashes = (sight.clear ? [6, 4] : [0.1, 4]).map((dash) => (dash * type).toFixed(1)).join(' ');
  return [
    pathShape(line([from, to]), stroke(palette.paper, 3.2 * type, 0.7, dashes)),
    pathShape(line([from, to]), stroke(palette.accent, (sight.clear ? 1.2 : 1.7) * type, 1, dashes)),
  ];
}

export const PARTY_SHIELD = 'M-8-8.5q4 .5 8-1.5 4 2 8 1.5v8q0 7-8 11-8-4-8-11z';

const TOKENS: Record<Token['side'], { figure: string; letter: string; ink: 'party' | 'accent' }> = {
  party: { figure: PARTY_SHIELD, letter: 'P', ink: 'party' },
  monsters: {
    figure: 'M-7.5-4q-3-3-2-8 1.5 3.5 5 4.2a9 9 0 0 1 9 0q3.5-.7 5-4.2 1 5-2 8a8.7 8.7 0 1 1-15 0z',
    letter: 'M',
    ink: 'accent',
  },
};

/** A shield and a horned head, which differ in shape and letter as well as colour. */
export function tokens(all: Token[], { dotsPerInch, type, palette }: MapStyle): Drawn {
  return all.map(({ side, at }) =>
    shape(
      'g',
      { transform: translateTo(times(at, dotsPerInch), type) },
      pathShape(TOKENS[side].figure, { ...fill(palette.shadow, 0.35), transform: 'translate(1.6 2)' }),
      pathShape(TOKENS[side].figure, outlined(palette[TOKENS[side].ink], palette.paper, 1.2)),
      textShape(TOKENS[side].letter, { x: 0, y: 0 }, 11, { fill: palette.paper, 'font-weight': 700 }),
    ),
  );
}

/** Hollow and small: where the sides come on, once they stand somewhere else. */
export function cornerTokens(all: Token[], { dotsPerInch, type, palette }: MapStyle): Drawn {
  return all.map(({ side, at }) => {
    const colour = palette[TOKENS[side].ink];
    return shape(
      'g',
      { transform: translateTo(times(at, dotsPerInch), type * 0.75) },
      pathShape(TOKENS[side].figure, { ...fill(palette.paper, 0.85), ...stroke(colour, 1.4) }),
      textShape(TOKENS[side].letter, { x: 0, y: 0 }, 11, { fill: colour, 'font-weight': 700 }),
    );
  });
}

/** Dots from where a side stands to the middle of its token. */
const SET_BACK = 13;

/** Two pins and a rule, to scale. Each token stands back from its pin, so that even an inch apart can be seen. */
export function drawStandoff(standoff: MapLayout['standoff'], style: MapStyle): Drawn {
  if (!standoff) return undefined;
  const { dotsPerInch, type, palette } = style;
  const [party, monsters] = standoff.figures;
  const along = headingTo(party.at, monsters.at);
  const shift = (at: Point, way: Point, dots: number): Point =>
    moveAlong(at, way, (dots * type) / dotsPerInch);
  const figures = [
    { ...party, at: shift(party.at, along, -SET_BACK) },
    { ...monsters, at: shift(monsters.at, along, SET_BACK) },
  ];
  const pins = standoff.figures.map(({ at }) => times(at, dotsPerInch));
  const heads = pins.map((pin) => disc(pin, 1.7 * type));
  // The foe's name goes beyond the monsters, and the distance beside the rule, on the side away from that name.
  const beyond = { x: 0, y: along.y < 0 ? -1 : 1 };
  const aside = times(rightOf(along), rightOf(along).y * beyond.y > 0 ? -1 : 1);
  const isShort = distance(party.at, monsters.at) * dotsPerInch < 70 * type;
  const clearance = isShort ? 14 + Math.abs(aside.x) * textWidth(standoff.apart, 9) * 0.7 : 0;
  const lettering: Label[] = [
    { at: shift(shift(monsters.at, along, SET_BACK), beyond, 19), text: standoff.foe, look: 'note' },
    { at: shift(between(party.at, monsters.at), aside, clearance), text: standoff.apart, look: 'badge' },
  ];
  return [
    pathShape(line(pins), stroke(palette.paper, 3.4 * type, 0.85)),
    pathShape(heads, outlined(palette.ink, palette.paper, 0.8 * type)),
    pathShape(line(pins), stroke(palette.ink, 1.3 * type)),
    labels(lettering, style),
    tokens(figures, style),
  ];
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

export function labels(all: Label[], { dotsPerInch, type, table, palette }: MapStyle): Drawn {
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
