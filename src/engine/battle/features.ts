// What the dice put in each area.
import type { Box, Point } from '../geometry/point';
import type { Roller } from '../tables/roller';
import { AREAS, boxOf, inland } from './areas';
import { type Mound, raiseHills } from './hills';
import type { BattleOptions } from './options';
import {
  type AreaPart,
  type BattleWoodKind,
  CONTENTS,
  COVERAGE,
  HILL_GROUND,
  HILLS,
  type HillKind,
  WOODS,
} from './tables';

interface Placed {
  area: number;
  pass: number;
  part: AreaPart;
}

/** It fills its box, in a shape that the seed decides. */
interface Covering extends Placed {
  box: Box;
  seed: number;
}

export interface Hills extends Placed {
  contents: 'Hills';
  kind: HillKind;
  mounds: Mound[];
}

export interface Wood extends Covering {
  contents: 'Wood';
  kind: BattleWoodKind;
}

export interface HedgedField extends Covering {
  contents: 'Field';
}

export interface Houses extends Covering {
  contents: 'Houses';
  houses: Point[];
}

export type BattleFeature = Hills | Wood | HedgedField | Houses;

/** Between a box and the lines round its ground. */
export const COVER_MARGIN = 1;

/** A die of this many sides gives the seed of a shape. */
export const SEEDS = 2 ** 30;

export function moundsOf(features: readonly BattleFeature[]): Mound[] {
  return features.flatMap((feature) => (feature.contents === 'Hills' ? feature.mounds : []));
}

/** A second throw of "Nothing" removes nothing, so an area is known by the first thing put in it. */
export function contentsOf(
  area: number,
  features: readonly BattleFeature[],
): BattleFeature['contents'] | 'Nothing' {
  return features.find((feature) => feature.area === area)?.contents ?? 'Nothing';
}

export function featureName(feature: BattleFeature): string {
  if (feature.contents === 'Field') return 'Hedged field';
  if (feature.contents === 'Houses') return feature.part === 'Whole area' ? 'Town' : 'Houses';
  return feature.kind;
}

/** Houses are left unbuilt until the river and roads are known. */
function rollFeature(
  { area, pass }: Omit<Placed, 'part'>,
  earlier: readonly BattleFeature[],
  options: BattleOptions,
  dice: Roller,
): BattleFeature | undefined {
  const roller = dice.on(`pass:${pass}/area:${area}`);
  const seed = dice.on(`pass:${pass}/shape:${area}`).die(SEEDS);
  const label = pass === 1 ? `Area ${area}` : `Area ${area}, second pass`;
  const contents = roller.table(CONTENTS, { label }).text;
  if (contents === 'Nothing') return undefined;

  const ground = { label: `${label}: ground covered` };
  if (contents === 'Hills') {
    const part = roller.table(HILL_GROUND, ground).text;
    const kind = roller.table(HILLS, { label: `${label}: kind of hill` }).text;
    const mounds = raiseHills(kind, boxOf(area, part, options), moundsOf(earlier), options, seed);
    return { area, pass, part, contents, kind, mounds };
  }

  const part = roller.table(COVERAGE, ground).text;
  const box = inland(boxOf(area, part, options), options.startLine, COVER_MARGIN, options);
  const covering = { area, pass, part, box, seed };
  if (contents === 'Field') return { ...covering, contents };
  if (contents === 'Houses') return { ...covering, contents, houses: [] };
  return { ...covering, contents, kind: roller.table(WOODS, { label: `${label}: kind of wood` }).text };
}

export function rollFeatures(options: BattleOptions, dice: Roller): BattleFeature[] {
  const features: BattleFeature[] = [];
  for (const pass of options.secondPass ? [1, 2] : [1]) {
    for (const area of AREAS) {
      const feature = rollFeature({ area, pass }, features, options, dice);
      if (feature) features.push(feature);
    }
  }
  return features;
}
