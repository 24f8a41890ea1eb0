// Draws a layout as SVG. The result has no ids, filters or style sheet, so any number of maps can share
// a page, and a saved one looks the same in any program.
import type { MapLayout } from '../../engine/geometry/layout';
import { type Box, times } from '../../engine/geometry/point';
import { layers, rectAttributes, SERIF } from '../pen';
import { type Drawn, type Shape, shape } from '../shape';
import { buildings } from './buildings';
import { cover } from './cover';
import { fields } from './fields';
import { openGround } from './ground';
import { hills } from './hills';
import { landmarks, markers } from './landmarks';
import { border, entryPoints, footer, sheetOf } from './margins';
import { cornerTokens, drawStandoff, guideLines, inchGrid, labels, sightLine, tokens } from './overlays';
import type { MapPalette } from './palette';
import { type MapPlan, measureOf, planOf } from './plan';
import { spotHeights } from './relief';
import { crossings, roads } from './roads';
import { slopes } from './slopes';
import { waters } from './water';

/** Everything that is on the ground, bottom layer first. */
export function terrain(plan: MapPlan, { plainGround = false } = {}): Drawn[] {
  // Order matters: each marks the ground that it uses, and later ones keep off it.
  const [water, ways, bridges] = [waters(plan), roads(plan), crossings(plan)];
  const reliefs = [...slopes(plan), hills(plan)];
  const marks = [landmarks(plan), markers(plan), spotHeights(reliefs, plan)];
  const { yards, roofs } = buildings(plan);
  const { crops, hedges } = fields(plan);

  const { tints: coverTints, symbols } = cover(plan);
  const ground = plainGround ? undefined : openGround(plan);

  return [
    ground?.meadow,
    reliefs.map(({ tints }) => tints),
    ground?.grass,
    coverTints,
    crops,
    yards,
    reliefs.map(({ lines }) => lines),
    water,
    ways,
    bridges,
    hedges,
    symbols,
    roofs,
    marks,
  ];
}

export interface MapOptions {
  grid?: boolean;
  /** The ground alone, from edge to edge, for a virtual tabletop that has its own tokens. */
  bare?: boolean;
}

export function viewBoxOf({ x, y, width, height }: Box): string {
  return [x, y, width, height].map((value) => Number(value.toFixed(3))).join(' ');
}

/** The root of any drawing of a map, which sets what all its strokes and letters have in common. */
export function canvas(view: Box, ...children: Drawn[]): Shape {
  const common = {
    fill: 'none',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'font-family': SERIF,
  };
  return shape('svg', { viewBox: viewBoxOf(view), ...common }, children);
}

/** What the drawing shows, margins and all, in table inches: for laying things over it, and reading taps. */
export function extentOf(layout: MapLayout): Box {
  const measure = measureOf(layout);
  const { x, y, width, height } = sheetOf(layout, measure);
  const inches = (dots: number): number => dots / measure.dotsPerInch;
  return { x: inches(x), y: inches(y), width: inches(width), height: inches(height) };
}

/** The badges alone, to lay back over anything that is drawn on top of a map. */
export function drawBadges(layout: MapLayout, palette: MapPalette): Shape {
  const style = { ...measureOf(layout), palette };
  const badges = layout.labels?.filter(({ look }) => look === 'badge') ?? [];
  return canvas(sheetOf(layout, style), labels(badges, style));
}

const THUMBNAIL_DOTS = 150;

/** The ground alone, with few and large symbols. */
export function drawThumbnail(layout: MapLayout, palette: MapPalette): Shape {
  const { width, height, seed, pieces } = layout;
  const dotsPerInch = THUMBNAIL_DOTS / Math.sqrt(width * height);
  const table = { x: 0, y: 0, width: width * dotsPerInch, height: height * dotsPerInch };
  return canvas(
    table,
    terrain(planOf({ seed, pieces }, { table, dotsPerInch, margin: 1, type: 1, palette })),
  );
}

export function drawMap(layout: MapLayout, palette: MapPalette, { grid, bare }: MapOptions = {}): Shape {
  const style = { ...measureOf(layout), palette };
  // A virtual tabletop is seen from close up, where smaller figures will do.
  const plan = planOf(layout, bare ? { ...style, type: style.type * 0.6 } : style);
  const lettering = bare ? [] : [...(layout.tokens ?? []), ...(layout.labels ?? [])];
  for (const { at } of lettering) plan.taken.addDisc(times(at, style.dotsPerInch), 9 * style.type);
  const ground = [...terrain(plan), grid && inchGrid(layout, style)];
  if (bare) return canvas(style.table, ground);

  const sheet = sheetOf(layout, style);
  return canvas(
    sheet,
    shape('rect', { ...rectAttributes(sheet), fill: palette.paper }),
    // An inner svg cuts off what runs past the table, without the id that a clip path would need.
    shape('svg', rectAttributes(style.table), layers(...ground, guideLines(layout.guides ?? [], style))),
    layers(
      border(layout, style),
      sightLine(layout.sight, style),
      labels(layout.labels ?? [], style),
      (layout.standoff ? cornerTokens : tokens)(layout.tokens ?? [], style),
      drawStandoff(layout.standoff, style),
      entryPoints(layout.entries ?? [], style),
      footer(layout, style),
    ),
  );
}
