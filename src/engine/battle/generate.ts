import { type DiceSource, seededDice } from '../chance/dice';
import { createRoller, type Generated, type Roll, type Roller } from '../tables/roller';
import { type AreaPass, Stock, throwContents, throwKinds } from './area-throws';
import { AREAS } from './areas';
import type { Battle, BattleTable } from './battle';
import { battleGroundOf } from './course';
import { layFeatures } from './features';
import { withHouses } from './houses';
import { assertOptions, type BattleOptions } from './options';
import { layBattleRiver, throwRiverEnds } from './river';
import { layRoads, throwRoadEnds } from './roads';

/** Why? tells of one area at a time, then the river, then the roads. */
export function bySubject(rolls: readonly Roll[]): Roll[] {
  const rank = ({ stream }: Roll): number => {
    const [, pass, area] = /^pass:(\d)\/area:(\d)/.exec(stream) ?? [];
    if (pass && area) return Number(pass + area);
    return stream.startsWith('river') ? 100 : 101;
  };
  return rolls.toSorted((a, b) => rank(a) - rank(b));
}

/**
 * Throws in the source's order, which real dice follow. Only the river's nature and its crossings wait for
 * a second pass, since they depend on every hill.
 */
export function throwTable(options: BattleOptions, dice: Roller): BattleTable {
  assertOptions(options);
  const stock = new Stock(options.box);
  const everyArea = (pass: number): AreaPass[] => AREAS.map((area) => ({ area, pass }));
  const contents = throwContents(everyArea(1), stock, dice);
  const riverEnds = throwRiverEnds(options, stock, dice);
  const roadEnds = throwRoadEnds(dice);
  const thrown = throwKinds(contents, stock, dice);
  if (options.secondPass) thrown.push(...throwKinds(throwContents(everyArea(2), stock, dice), stock, dice));

  const unbuilt = layFeatures(thrown, options, dice);
  const land = battleGroundOf(unbuilt, options);
  const river = riverEnds && layBattleRiver(riverEnds, land, stock, dice);
  const roads = layRoads(roadEnds, land, river, dice);
  return withHouses({ options, features: unbuilt, roads, ...(river && { river }) }, dice);
}

/** The dice decide shapes on a map, so a player's own tables cannot stand in for these. */
export function generateBattle(options: BattleOptions, source: DiceSource): Generated<BattleTable> {
  const dice = createRoller(source);
  return { result: throwTable(options, dice), rolls: bySubject(dice.rolls) };
}

export function battleFromSeed(seed: number, options: BattleOptions): Battle {
  const { result, rolls } = generateBattle(options, seededDice(seed));
  return { seed, table: result, rolls };
}
