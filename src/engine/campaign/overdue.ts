// A day of march can end before its checks are made: they wait for real dice, or the clock is set or corrected.
import { type Clock, dayOfMarch } from '../environment/clock';
import { compact } from '../lists';
import type { Journey } from './journey-state';
import type { State } from './records';

/** The journey once the clock has moved, either way, with no check made. */
export function carryChecksOver(journey: Journey, from: Clock, to: Clock): Journey {
  const days = [...(journey.overdue ?? []), dayOfMarch(from)].filter((day) => day < dayOfMarch(to));
  return compact({ ...journey, overdue: days.length > 0 ? days : undefined });
}

/** For a command that makes every check that is overdue, even if the region asks for none. */
export function clearOverdue({ journey }: Pick<State, 'journey'>): Pick<State, 'journey'> {
  return journey?.overdue ? { journey: compact({ ...journey, overdue: undefined }) } : {};
}
