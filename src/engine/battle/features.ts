// What the dice put in each area, as shapes on the table.
import type { Box, Point } from '../geometry/point';
import type { Roller } from '../tables/roller';
import type { AreaPass, AreaThrow } from './area-throws';
import { boxOf, inland } from './areas';
import { type HillNeighbours, type Mound, raiseHills } from './hills';
import type { BattleOptions } from './options';
import type { AreaContents, AreaPart, BattleWoodKind, HillKind } from './tables';

interface Placed extends AreaPass {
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
export function contentsOf(area: number, features: readonly BattleFeature[]): AreaContents {
  return features.find((feature) => feature.area === area)?.contents ?? 'Nothing';
}

export function featureName(feature: BattleFeature): string {
  if (feature.contents === 'Field') return 'Hedged field';
  if (feature.contents === 'Houses') return feature.part === 'Whole area' ? 'Town' : 'Houses';
  return feature.kind;
}

/** Houses are left unbuilt until the river and roads are known. `around` is what the table has already. */
export function layFeatures(
  throws: readonly AreaThrow[],
  options: BattleOptions,
  dice: Roller,
  around: HillNeighbours = { mounds: [], courses: [] },
): BattleFeature[] {
  const mounds = [...around.mounds];
  return throws.map((thrown) => {
    const seed = dice.on(`pass:${thrown.pass}/shape:${thrown.area}`).die(SEEDS);
    const ground = boxOf(thrown.area, thrown.part, options);
    if (thrown.contents === 'Hills') {
      const raised = raiseHills(thrown.kind, ground, { ...around, mounds }, options, seed);
      mounds.push(...raised);
      return { ...thrown, mounds: raised };
    }
    const covering = { box: inland(ground, options.startLine, COVER_MARGIN, options), seed };
    return thrown.contents === 'Houses' ? { ...thrown, ...covering, houses: [] } : { ...thrown, ...covering };
  });
}
