// What set each value of a scene, recorded as it is set, since the house rules may change before anyone asks "Why?".
// Every journal entry holds a copy, so the usual cause, the cards, is left out.
import type { Rank } from '../chance/deck';
import { countryOf } from './country';
import { type HouseRules, heldBy } from './house-rules';
import type { Scene, ScenePart } from './scene';
import { type Markers, TRACKERS } from './trackers';
import { waterOf } from './water';

export const SCENE_PARTS = [...TRACKERS, 'direction', 'water', 'terrain', 'number'] as const;

export const CAUSES = [
  'start',
  'hand',
  'lock',
  'stay',
  'off',
  'return',
  // The water.
  'followed',
  // The terrain table.
  'country',
  'mapping',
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
export interface DrawRecord extends Pick<HouseRules, 'gentle' | 'frontier' | 'steers'> {
  tens: Rank;
  ones: Rank;
  from: Markers;
}

/** A part with no cause was set by `draw`, or for the terrain table by the usual mapping. */
export interface Causes extends Partial<Record<ScenePart, Cause>> {
  draw?: DrawRecord;
}

/** Drops what is unset, which storage would otherwise keep as a key. */
export function compact<Shape extends object>(value: Shape): Shape {
  return Object.fromEntries(Object.entries(value).filter(([, each]) => each)) as Shape;
}

export function causeOfTable(rules: HouseRules): Cause | undefined {
  return countryOf(rules) ? 'country' : rules.terrains && 'mapping';
}

function causeOfWater(scene: Scene, tens: Rank, ones: Rank, rules: HouseRules): Cause | undefined {
  const byCards = !rules.waterOff && waterOf(tens, ones) !== 'none';
  const followed =
    !byCards && rules.steers?.includes('water') && (scene.hiddenWater ?? scene.water) !== 'none';
  return heldBy('water', rules) ?? (followed ? 'followed' : rules.waterOff ? 'off' : undefined);
}

export function causesOfDraw(scene: Scene, tens: Rank, ones: Rank, rules: HouseRules, d100?: number): Causes {
  const { gentle, frontier, steers } = rules;
  const groundHeld = scene.ground && heldBy('ground', rules);
  const causes: Causes = {
    draw: compact({ tens, ones, from: scene.markers, gentle, frontier, steers }),
    water: causeOfWater(scene, tens, ones, rules),
    terrain: groundHeld ?? causeOfTable(rules),
    number: groundHeld ?? (rules.groundByDice && (d100 ? 'real-dice' : 'dice')),
  };
  for (const marker of [...TRACKERS, 'direction'] as const) causes[marker] = heldBy(marker, rules);
  return compact(causes);
}
