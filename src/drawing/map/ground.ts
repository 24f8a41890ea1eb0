// Open ground: uneven patches of green, with grass on them.

import { noise, pickByFraction } from '../../engine/geometry/noise';
import { type Box, between, cornersOf, grown, minus, type Point } from '../../engine/geometry/point';
import { sidesOf } from '../../engine/geometry/polygon';
import { itemAt, range } from '../../engine/lists';
import { curve, fill, formatPoint, loop, pathShape, stroke } from '../pen';
import { type Drawn, shape } from '../shape';
import { FLOWERS, GRASS_TUFTS, LONG_GRASS } from './glyphs';
import { Mask } from './mask';
import type { MapPlan } from './plan';
import { type Spot, scatter, stamped } from './region';

const BLOT_POINTS = 14;

/** An irregular blob, wider than it is tall. */
export function blot({ x, y, variant }: Spot, radius: number): Point[] {
  return range(1, BLOT_POINTS).map((step) => {
    const angle = (2 * Math.PI * step) / BLOT_POINTS;
    const reach = radius * (0.6 + variant * 0.5) * (0.6 + 0.6 * noise(variant * 1e6, step));
    return { x: x + Math.cos(angle) * reach * 1.35, y: y + Math.sin(angle) * reach };
  });
}

const MEADOW_SHAPES = 16;

/** Blots as relative paths, so that each can be used anywhere. Whole dots keep them short, since a map has hundreds. */
function blotPaths(radius: number): string[] {
  return range(1, MEADOW_SHAPES).map((each) => {
    const corners = blot({ x: 0, y: 0, variant: each / (MEADOW_SHAPES + 1) }, radius).map(({ x, y }) => ({
      x: 2 * Math.round(x / 2),
      y: 2 * Math.round(y / 2),
    }));
    const middles = sidesOf(corners).map(([from, to]) => between(from, to));
    const [first, ...steps] = sidesOf(middles).map(([from, to]) => formatPoint(minus(to, from)));
    const start = itemAt(middles, 0);
    return `m${formatPoint(start)}q${formatPoint(minus(itemAt(corners, 1), start))} ${first}t${steps.join(' ')}z`;
  });
}

const MEADOW = [104, 74, 52].map((spacing) => ({ spacing, shapes: blotPaths(spacing * 0.62) }));

function spotsOverTable(table: Box, seed: number, spacing: number): Spot[] {
  return scatter([{ outline: cornersOf(grown(table, spacing)), seed }], table, {
    spacing,
    disorder: 1,
    share: 0.6,
  });
}

const meadows = new Map<string, string[]>();

/** The patches are only a background, so all tables of one size share them. */
function meadowOn(table: Box): string[] {
  const size = `${table.width} by ${table.height}`;
  const paths =
    meadows.get(size) ??
    MEADOW.map(({ spacing, shapes }, layer) =>
      spotsOverTable(table, layer, spacing)
        .map((at) => `M${formatPoint(at)}${pickByFraction(shapes, at.variant)}`)
        .join(''),
    );
  meadows.set(size, paths);
  return paths;
}

/** Grass grows thicker round each patch and along each bank. It is soft and has no edge, so it reads as good going. */
function verges({ pieces, palette }: MapPlan): Drawn {
  const paths = pieces.flatMap((piece) => {
    if ('outline' in piece)
      return loop(piece.outline.filter((_, index, all) => all.length < 12 || index % 2 === 0));
    return piece.kind === 'river' ? curve(piece.path) : [];
  });
  return [66, 48, 33, 20].map((width) => pathShape(paths, stroke(palette.pasture, width, 0.1)));
}

/** Long grass in drifts, with flowers of one colour to a drift. */
function meadowPlants(plan: MapPlan): Drawn {
  const { table, seed, palette, taken, flanks } = plan;
  const patches = new Mask(table);
  for (const piece of plan.pieces) if ('outline' in piece) patches.addOutline(piece.outline);
  const isOpen = (at: Spot): boolean => taken.allows(at, 3) && patches.allows(at, 3) && flanks.allows(at, 3);
  const drifts = (own: number, spacing: number, share: number): Spot[] =>
    scatter([{ outline: cornersOf(table), seed: seed + own }], table, {
      spacing,
      share,
      disorder: 1,
      drift: 0.9,
    }).filter(isOpen);
  return [
    stamped(drifts(1, 15, 0.42), { glyphs: LONG_GRASS, inks: { stem: stroke(palette.grass, 0.6, 0.9) } }),
    palette.flowers.map((colour, index) =>
      stamped(drifts(1000 * (index + 1), 19, -0.12), {
        glyphs: FLOWERS,
        inks: { detail: stroke(colour, 1.5, 0.85) },
      }),
    ),
  ];
}

function sparseGrass({ table, seed, palette, taken, flanks }: MapPlan): Drawn {
  const tufts = spotsOverTable(table, seed + 9, 28).filter(
    (at) => taken.allows(at, 3) && flanks.allows(at, 3),
  );
  return stamped(tufts, { glyphs: GRASS_TUFTS, inks: { stem: stroke(palette.grass, 0.5, 0.85) } });
}

export function openGround(plan: MapPlan): { meadow: Drawn; grass: Drawn } {
  const { table, palette, fine } = plan;
  return {
    meadow: [
      shape('rect', { ...table, fill: palette.ground }),
      meadowOn(table).map((layer) => pathShape(layer, fill(palette.meadow, fine ? 0.2 : 0.12))),
      fine && verges(plan),
    ],
    grass: fine ? meadowPlants(plan) : sparseGrass(plan),
  };
}
