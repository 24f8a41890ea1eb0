import type { DiceSource } from '../chance/dice';
import { createRoller, type Generated } from '../tables/roller';
import { battleGroundOf } from './course';
import { type BattleFeature, rollFeatures } from './features';
import { withHouses } from './houses';
import { assertOptions, type BattleOptions } from './options';
import { type BattleRiver, rollRiver } from './river';
import { type BattleRoad, rollRoads } from './roads';

export interface BattleTable {
  options: BattleOptions;
  features: BattleFeature[];
  river?: BattleRiver;
  roads: BattleRoad[];
}

/** The dice decide shapes on a map, so a player's own tables cannot stand in for these. */
export function generateBattle(options: BattleOptions, source: DiceSource): Generated<BattleTable> {
  assertOptions(options);
  const dice = createRoller(source);
  const unbuilt = rollFeatures(options, dice);
  const land = battleGroundOf(unbuilt, options);
  const river = rollRiver(land, dice);
  const roads = rollRoads(land, river, dice);
  const features = withHouses(unbuilt, river, roads);
  return { result: { options, features, roads, ...(river && { river }) }, rolls: dice.rolls };
}
