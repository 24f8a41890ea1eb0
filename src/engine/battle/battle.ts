import type { Roll } from '../tables/roller';
import type { TerrainBox } from '../terrain/box';
import type { BattleFeature } from './features';
import type { BattleOptions } from './options';
import type { BattleRiver } from './river';
import type { BattleRoad } from './roads';

export interface BattleTable {
  options: BattleOptions;
  features: BattleFeature[];
  river?: BattleRiver;
  roads: BattleRoad[];
}

/** The outcome of a `battle` entry. */
export interface Battle {
  seed: number;
  table: BattleTable;
  rolls: Roll[];
  /** What the players' own dice showed, in order. The seed then decides only the shapes. */
  realDice?: number[];
  /** The box that its link needs, if it has been kept under another since it was thrown. */
  thrownFor?: TerrainBox;
  /** Its seed, options and real dice no longer make it, so it has no link. */
  edited?: true;
}
