// Woods, marsh, brush and rocks: a tint with a dotted edge, and symbols on top.
import type { Patch } from '../../engine/geometry/layout';
import { noise } from '../../engine/geometry/noise';
import { bandAround, offsetPath } from '../../engine/geometry/path';
import { type Box, boxAround, centreOf, inBox } from '../../engine/geometry/point';
import { keysOf, range } from '../../engine/lists';
import { curve, fill, loop, outlined, pathShape, stroke } from '../pen';
import type { Drawn } from '../shape';
import { BUSHES, CRAGS, FOREST_TREES, FRUIT_TREES, REED_TUFTS, ROCKS, TREES } from './glyphs';
import { freehand } from './offsets';
import type { MapPalette } from './palette';
import { type MapPlan, piecesOfKind } from './plan';
import { edgesOf, type ScatterOptions, type Spot, type Stamp, scatter, spotsAlong, stamped } from './region';

type CoverStyleKind = Exclude<Patch['kind'], 'pond' | 'lake' | 'fields'>;

/** How a kind of wood or ground looks. */
interface CoverStyle {
  tint: [colour: string, opacity: number];
  edge: string;
  scattering: ScatterOptions;
  stamp: Stamp;
  /** The radius that each symbol needs, clear of water, roads and roofs. */
  room: number;
}

function treeInks(palette: MapPalette, body: string, light: string): Stamp['inks'] {
  return {
    shadow: fill(palette.shadow, 0.2),
    stem: stroke(palette.trunk, 0.9),
    body: outlined(body, palette.leafInk, 0.5),
    light: fill(light),
    detail: stroke(palette.fruit, 1.3),
  };
}

function openTrees(palette: MapPalette): Stamp {
  return { glyphs: TREES, inks: treeInks(palette, palette.brightLeaf, palette.paleLeaf) };
}

/** In the order that they are drawn. */
function coverStyles(palette: MapPalette): Record<CoverStyleKind, CoverStyle> {
  const wood = (opacity: number, scattering: ScatterOptions, stamp: Stamp): CoverStyle => ({
    tint: [palette.woodland, opacity],
    edge: palette.woodEdge,
    scattering: { inset: 2, ...scattering },
    stamp,
    room: 4.5,
  });
  const forest = {
    glyphs: FOREST_TREES,
    inks: { ...treeInks(palette, palette.darkLeaf, palette.leaf), detail: fill(palette.brightLeaf) },
    rank: 8.4,
  };
  const stone = {
    shadow: fill(palette.shadow, 0.2),
    stem: stroke(palette.softInk, 0.9),
    body: outlined(palette.rockShade, palette.outline, 0.45),
    light: fill(palette.rock),
  };
  return {
    marsh: {
      tint: [palette.marsh, 0.55],
      edge: palette.waterInk,
      scattering: { spacing: 11.5, disorder: 0.6, inset: 2, share: 0.85, drift: 0.4 },
      stamp: {
        glyphs: REED_TUFTS,
        inks: {
          shadow: fill(palette.water, 0.9),
          stem: stroke(palette.reed, 0.6),
          detail: stroke(palette.waterInk, 0.5, 0.85),
        },
      },
      room: 5,
    },
    rough: {
      tint: [palette.scree, 0.5],
      edge: palette.softInk,
      scattering: { spacing: 11.5, disorder: 0.7, inset: 3, share: 0.78, drift: 0.6 },
      stamp: { glyphs: ROCKS, inks: stone },
      room: 3.5,
    },
    brush: {
      tint: [palette.heath, 0.5],
      edge: palette.softInk,
      scattering: { spacing: 10.5, disorder: 0.6, inset: 2, share: 0.8, drift: 0.55 },
      stamp: {
        glyphs: BUSHES,
        inks: {
          stem: stroke(palette.trunk, 0.55),
          body: outlined(palette.bush, palette.leafInk, 0.4),
          light: fill(palette.brightBush),
        },
      },
      room: 3,
    },
    impassable: {
      tint: [palette.rockShade, 0.85],
      edge: palette.ink,
      scattering: { spacing: 11, disorder: 0.45, inset: 4 },
      stamp: { glyphs: CRAGS, inks: stone, rank: 8.8 },
      room: 4,
    },
    'sparse-woods': wood(0.28, { spacing: 18, disorder: 0.55 }, openTrees(palette)),
    'light-woods': wood(0.36, { spacing: 14, disorder: 0.55, share: 0.84, drift: 0.4 }, openTrees(palette)),
    orchard: wood(
      0.3,
      { spacing: 12, disorder: 0, inset: 4 },
      { ...openTrees(palette), glyphs: FRUIT_TREES },
    ),
    'medium-woods': wood(
      0.5,
      { spacing: 12.5, disorder: 0.5 },
      { glyphs: TREES, inks: treeInks(palette, palette.leaf, palette.brightLeaf), rank: 10 },
    ),
    clumps: wood(0.18, { spacing: 29, disorder: 0.4, inset: 5 }, { ...forest, rank: 4 }),
    'dense-woods': wood(0.75, { spacing: 10.5, disorder: 0.5 }, forest),
  };
}

type Patches = Pick<Patch, 'outline' | 'seed'>[];

/** The share of symbols that is kept on the side of a hill or slope. */
const ON_FLANKS = 0.13;

function patchesOf(plan: MapPlan, kind: CoverStyleKind): Patches {
  const indent = kind === 'orchard' ? 0.01 : 0.1;
  return piecesOfKind(plan, kind).map(({ outline, seed }) => ({
    outline: freehand(outline, seed, indent),
    seed,
  }));
}

/** The swamp beside watercourses is too narrow to scatter symbols over, so its reeds follow the banks. */
function swampyBanks(plan: MapPlan): { patches: Patches; spots: Spot[] } {
  const banks = piecesOfKind(plan, 'brook', 'stream', 'river').flatMap(({ path, width, swamp, seed }) => {
    if (!swamp) return [];
    const outline = freehand(bandAround(path, width + 2 * swamp), seed, swamp / 400);
    const lanes = range(1, Math.ceil(swamp / 11)).map(
      (lane, _, all) => width / 2 + (swamp * (lane - 0.45)) / all.length,
    );
    const spots = [...lanes, ...lanes.map((lane) => -lane)].flatMap((lane, index) =>
      spotsAlong(offsetPath(path, lane), 11, seed + index, 4),
    );
    return [{ outline, seed, spots }];
  });
  return {
    patches: banks,
    spots: banks.flatMap(({ spots }) => spots).filter((spot) => plan.taken.allows(spot, 2)),
  };
}

/** Three to five trees, close round a spot. */
function clumpAt({ x, y, variant }: Spot): Spot[] {
  const count = 3 + Math.floor(variant * 3);
  return range(1, count).map((tree) => {
    const angle = 2 * Math.PI * (tree / count + variant * 7);
    return {
      x: x + Math.cos(angle) * 5.5,
      y: y + Math.sin(angle) * 4.5,
      variant: noise(variant * 1e6, tree),
    };
  });
}

function symbolSpotsOf(patches: Patches, table: Box, scattering: ScatterOptions): Spot[] {
  const spots = scatter(patches, table, scattering);
  // A patch too small for the lattice still gets one symbol.
  const lone = patches
    .map(({ outline }) => boxAround(outline))
    .filter(
      (box) =>
        Math.min(box.width, box.height) < 2 * scattering.spacing && !spots.some((at) => inBox(at, box)),
    )
    .map((box) => ({ ...centreOf(box), variant: 0 }));
  return [...spots, ...lone];
}

function tintAndEdgeOf(patches: Patches, { tint, edge }: CoverStyle, solid: boolean): Drawn {
  const outlines = patches.map(({ outline }) => outline);
  const edges = edgesOf(outlines).map(curve).join('');
  return [
    pathShape(outlines.map(loop), fill(...tint)),
    // A darker rim, as in watercolour.
    pathShape(edges, stroke(tint[0], 2.6, 0.3)),
    pathShape(edges, stroke(edge, 0.8, 0.8, solid ? undefined : '0.1 2.4')),
  ];
}

export function cover(plan: MapPlan): { tints: Drawn; symbols: Drawn } {
  const { taken, flanks, table } = plan;
  const covers = coverStyles(plan.palette);
  const drawn = keysOf(covers).map((kind) => {
    const { scattering, stamp, room } = covers[kind];
    const patches = patchesOf(plan, kind);
    const banks = kind === 'marsh' ? swampyBanks(plan) : { patches: [], spots: [] };
    if (patches.length + banks.patches.length === 0) return {};
    const spots = symbolSpotsOf(patches, table, scattering)
      .flatMap((spot) => (kind === 'clumps' ? clumpAt(spot) : spot))
      .filter(
        (spot) =>
          taken.allows(spot, room) && (flanks.allows(spot, 2) || noise(spot.variant * 1e6, 0) < ON_FLANKS),
      );
    return {
      tint: tintAndEdgeOf([...patches, ...banks.patches], covers[kind], kind === 'impassable'),
      symbols: stamped([...spots, ...banks.spots], stamp),
    };
  });
  const rows = piecesOfKind(plan, 'tree-row')
    .flatMap(({ path, seed }) => spotsAlong(path, 10.5, seed, 2))
    .filter((spot) => taken.allows(spot, 1.5));
  return {
    tints: drawn.map((each) => each.tint),
    symbols: [drawn.map((each) => each.symbols), stamped(rows, { ...covers['medium-woods'].stamp, rank: 6 })],
  };
}
