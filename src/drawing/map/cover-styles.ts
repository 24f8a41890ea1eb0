// How each kind of wood and ground looks.
import type { Patch } from '../../engine/geometry/layout';
import { fill, outlined, stroke } from '../pen';
import { BUSHES, CRAGS, FOREST_TREES, FRUIT_TREES, REED_TUFTS, ROCKS, TREES } from './glyphs';
import type { MapPalette } from './palette';
import type { ScatterOptions, Stamp } from './region';

export type CoverStyleKind = Exclude<Patch['kind'], 'pond' | 'lake' | 'fields'>;

export interface CoverStyle {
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
export function coverStyles(palette: MapPalette): Record<CoverStyleKind, CoverStyle> {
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
