import type { Rank } from '../chance/deck';
import { recordOf } from '../lists';
import { clamp, modulo } from '../numbers';
import { type DrawRules, type HouseRules, heldBy } from './house-rules';
import { STEER_RULES, steerOf } from './steering';
import {
  COMPASS,
  has,
  high,
  LAST_POSITION,
  type Markers,
  MIST,
  pushOf,
  TRACKER_RULES,
  TRACKERS,
  type Tracker,
} from './trackers';

export interface Move {
  /** The steps that the cards and any steer called for. */
  called: number;
  /** The steps taken, after any end stop, landform or night's clearing. */
  taken: number;
  to: number;
}

const GUSTY_BREEZE = 3;

/** The move that the cards give at the campaign's pace, before steering and locks. */
function stepsByCards(tracker: Tracker, from: number, tens: Rank, ones: Rank, rules: HouseRules): number {
  const push = pushOf(tracker, tens);
  if (tracker === 'wind') {
    return rules.gentle && push > 0 && from >= GUSTY_BREEZE && !has(high, ones) ? 0 : push;
  }
  if (tracker === 'weather' && rules.travelWeather) return push;
  const agree = pushOf(tracker, ones) === push;
  // On the Frontier one even card takes people away, and it needs two odd ones to bring them.
  if (tracker === 'population' && rules.frontier) return push > 0 || agree ? push : 0;
  if (rules.gentle) return agree ? push : 0;
  return agree ? 2 * push : push;
}

export function moveOf(tracker: Tracker, from: number, tens: Rank, ones: Rank, rules: DrawRules): Move {
  if (heldBy(tracker, rules)) return { called: 0, taken: 0, to: from };
  const steps = stepsByCards(tracker, from, tens, ones, rules);
  const steer = steerOf(tracker, rules.steers);
  const called = steer && steps !== 0 ? Math.abs(steps) * STEER_RULES[steer].push : steps;
  if (tracker === 'elevation' && rules.landform) {
    const { height, least, most } = rules.landform;
    const to = clamp(height + called, least, most);
    return { called, taken: to - from, to };
  }
  if (tracker !== 'wind' && TRACKER_RULES[tracker].atEnds === 'wrap' && !rules.gentle && !steer) {
    return { called, taken: called, to: modulo(from - 1 + called, LAST_POSITION) + 1 };
  }
  const drawn = clamp(from + called, 1, LAST_POSITION);
  const clears = tracker === 'weather' && rules.travelWeather && rules.camped && drawn >= MIST;
  const to = clears ? drawn - 1 : drawn;
  return { called, taken: to - from, to };
}

/** Where a marker stood before it took these steps. */
export function positionBefore(position: number, steps: number): number {
  return modulo(position - steps - 1, LAST_POSITION) + 1;
}

/** The markers after a draw, and the steps that each one took. */
export function moveMarkers(
  from: Markers,
  tens: Rank,
  ones: Rank,
  rules: DrawRules,
): { markers: Markers; steps: Markers } {
  const moves = recordOf(TRACKERS, (tracker) => moveOf(tracker, from[tracker], tens, ones, rules));
  const turn = heldBy('direction', rules) ? 0 : tens - ones;
  return {
    markers: {
      ...recordOf(TRACKERS, (tracker) => moves[tracker].to),
      direction: modulo(from.direction + turn, COMPASS.length),
    },
    steps: { ...recordOf(TRACKERS, (tracker) => moves[tracker].taken), direction: turn },
  };
}
