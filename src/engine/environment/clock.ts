// The campaign's one clock. The hours at which each part of the day begins are the app's own.
import type { TimeOfDay } from './climate';

export interface Clock {
  day: number;
  /** Minutes since midnight. Unset until Camp, a journey or the player sets it. */
  minute?: number;
  /** The part of the day that `minute` falls in. */
  time?: TimeOfDay;
}

export const HOUR = 60;
const DAY = 24 * HOUR;
export const MARCH_STARTS = 8 * HOUR;
const MARCH_ENDS = MARCH_STARTS + 8 * HOUR;

/** Where each part begins, and where setting it by hand puts the clock. */
const PARTS: Record<TimeOfDay, { from: number; setTo: number }> = {
  morning: { from: 5 * HOUR, setTo: MARCH_STARTS },
  midday: { from: 11 * HOUR, setTo: 11 * HOUR },
  evening: { from: 17 * HOUR, setTo: 17 * HOUR },
  night: { from: 21 * HOUR, setTo: 21 * HOUR },
};

/** `minutes` may run past midnight, into later days. */
export function clockAt(day: number, minutes: number): Required<Clock> {
  const minute = minutes % DAY;
  const time = (['night', 'evening', 'midday', 'morning'] as const).find(
    (part) => minute >= PARTS[part].from,
  );
  return { day: day + Math.floor(minutes / DAY), minute, time: time ?? 'night' };
}

/** Within the same day. A clock that is already in that part of it stays as it is. */
export function clockSetTo(clock: Clock, time: TimeOfDay): Required<Clock> {
  return clockAt(clock.day, (clock.time === time ? clock.minute : undefined) ?? PARTS[time].setTo);
}

/** A clock that is unset starts from the beginning of the day's march. */
export function clockAfter(clock: Clock, minutes: number): Required<Clock> {
  return clockAt(clock.day, (clock.minute ?? MARCH_STARTS) + minutes);
}

/** Days of march run from 08:00 to 08:00, so that the small hours count with the evening before. */
export function dayOfMarch(clock: Clock): number {
  return (clock.minute ?? MARCH_STARTS) < MARCH_STARTS ? clock.day - 1 : clock.day;
}

/** The next 08:00. */
export function clockAfterCamp(clock: Clock): Required<Clock> {
  return clockAt(dayOfMarch(clock) + 1, MARCH_STARTS);
}

/** Minutes since the midnight that began a day, which run on into the next. */
export function minutesInto(day: number, clock: Clock): number {
  return (clock.day - day) * DAY + (clock.minute ?? MARCH_STARTS);
}

export function isTimeToCamp(clock: Clock): boolean {
  return minutesInto(dayOfMarch(clock), clock) >= MARCH_ENDS;
}

/** "08:00". */
export function hourLabel(minute: number): string {
  return [Math.floor(minute / HOUR), minute % HOUR].map((part) => String(part).padStart(2, '0')).join(':');
}

/** "Day 2, 08:00", or "Day 2" while the time is unset. */
export function clockLabel({ day, minute }: Clock): string {
  return minute === undefined ? `Day ${day}` : `Day ${day}, ${hourLabel(minute)}`;
}

/** "2 h 40 min". */
export function durationLabel(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / HOUR), minutes % HOUR];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(' ');
}
