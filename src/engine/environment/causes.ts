// What set each value of a scene, recorded as it is set, since the house rules may change before anyone asks "Why?".
// Every journal entry holds a copy, so the usual cause, the cards, is left out.
import type { Rank } from '../chance/deck';
import { recordOf } from '../lists';
import type { DrawRules } from './house-rules';
import { type Markers, TRACKERS } from './trackers';
import type { Water } from './water';

export const SCENE_PARTS = [...TRACKERS, 'direction', 'water', 'terrain', 'number'] as const;
export type ScenePart = (typeof SCENE_PARTS)[number];

/** The parts that belong to the land. */
export const LAND_CAUSES = ['population', 'elevation', 'water', 'terrain', 'number'] as const;

export const CAUSES = [
  'start',
  'hand',
  'lock',
  'stay',
  'off',
  'return',
  'map',
  'prepared',
  'sea',
  // The water.
  'followed',
  // The terrain table.
  'country',
  'mapping',
  'forest',
  'landform',
  // The number of the ground's row.
  'dice',
  'real-dice',
  // A scene with no record: its link gave the value, some house rule overruled the cards, or nothing is known.
  'link',
  'house-rule',
  'unknown',
] as const;
export type Cause = (typeof CAUSES)[number];

/** The last draw, with the house rules that shaped its moves. */
export interface DrawRecord
  extends Pick<DrawRules, 'gentle' | 'frontier' | 'steers' | 'travelWeather' | 'landform' | 'camped'> {
  tens: Rank;
  ones: Rank;
  from: Markers;
  /** The water before the draw, if the party was following it. */
  following?: Water;
}

/** A part with no cause was set by `draw`, or for the terrain table by the usual mapping. */
export interface Causes extends Partial<Record<ScenePart, Cause>> {
  draw?: DrawRecord;
}

/** Those of a scene in which nothing has been set yet. */
export const STARTING_CAUSES: Causes = recordOf(SCENE_PARTS, () => 'start');
