import type { Drawn } from '../shape';
import { buildings } from './buildings';
import { cover } from './cover';
import { fields } from './fields';
import { openGround } from './ground';
import { hills } from './hills';
import { landmarks, markers } from './landmarks';
import type { MapPlan } from './plan';
import { spotHeights } from './relief';
import { crossings, roads } from './roads';
import { slopes } from './slopes';
import { waters } from './water';

/** Everything that is on the ground, bottom layer first. */
export function terrain(plan: MapPlan, { plainGround = false } = {}): Drawn[] {
  // In order of right of way: each takes its room before the next is placed.
  const [water, ways, bridges] = [waters(plan), roads(plan), crossings(plan)];
  const reliefs = [...slopes(plan), hills(plan)];
  const marks = [landmarks(plan), markers(plan), spotHeights(reliefs, plan)];
  const { yards, roofs } = buildings(plan);
  const { crops, hedges } = fields(plan);

  const { washes, symbols } = cover(plan);
  const ground = plainGround ? undefined : openGround(plan);

  return [
    ground?.meadow,
    reliefs.map(({ tints }) => tints),
    ground?.grass,
    washes,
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
