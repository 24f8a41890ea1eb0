// The checks for an encounter. However many are made at once, they go in one entry.

import { type Command, type Context, contextWith, type Need, type Step } from '../campaign/command';
import { journeyUnderWay } from '../campaign/journey-state';
import { clearOverdue } from '../campaign/overdue';
import type { State } from '../campaign/records';
import { deriveSeed, pickFrom, seededDice, seededDie } from '../chance/dice';
import {
  type Clock,
  clockAt,
  dayOfMarch,
  HOUR,
  hourLabel,
  MARCH_STARTS,
  minutesInto,
} from '../environment/clock';
import { itemAt, range, sum } from '../lists';
import { clamp } from '../numbers';
import { createRoller } from '../tables/roller';
import { listed } from '../words';
import { rememberActivity } from './activity';
import type { Conditions } from './habitats';
import type { Day, Meeting } from './meeting';
import { checkOf, type Region } from './regions';
import { conditionsNow, meetIn, meetingsHere, meetingsOf } from './site-meetings';
import { whereabouts } from './whereabouts';
import { groupsInWords, meetingInWords } from './words';

const WEEK = 7;

/** Real dice for one check: its d6, and the total for the region's table. The app rolls what is missing, and a total on its own skips the check. */
export interface RealDice {
  check?: number;
  roll?: number;
}

export interface CheckOptions {
  day: number;
  /** The checks whose hour has come, which are never weekly ones, or all that are owed. */
  upTo: 'now' | 'all';
  /** When the move that makes them set out. Their meetings fall on the way. */
  since?: Clock;
  /** Any meetings are at night, whatever the clock says. */
  night?: boolean;
  real?: readonly RealDice[];
}

/** For a command to put in its own entry, where `meetingsOf` must be able to find the outcome. */
export interface Checks {
  outcome: Day;
  changes: Pick<State, 'site' | 'current' | 'recentActivities' | 'journey'>;
  words: string;
}

export function checksAtATime({ checks }: Region): number {
  return checks === 'weekly' ? 1 : checks;
}

function checksSoFar(day: number, { state, entry }: Context): { made: number; weeklyDue: number } {
  const outcome = meetingsOf(entry(state.current.checks));
  if (!outcome || !('checks' in outcome)) return { made: 0, weeklyDue: 1 };
  const { tally } = outcome;
  return { made: tally.day === day ? tally.made : 0, weeklyDue: outcome.weeklyDue };
}

/** What checks read even when they bring nobody. */
export function checkNeeds(): Need[] {
  return [whereabouts, ({ state, entry }) => entry(state.current.checks)];
}

interface CheckHour {
  /** The d6 that placed it. */
  face: number;
  /** From the midnight that began its day. */
  minute: number;
  /** Its hour if it is made in the night. */
  byNight: number;
}

const DAY_HOURS = [10, 10, 14, 14];
const NIGHT_HOURS = range(21, 28);

/** A d6 places each of a day's checks, earliest first. The dice are the day's own, so that every move finds the same. */
function placeChecks(day: number, count: number, { seed }: State): CheckHour[] {
  const die = seededDie(seed, `checks:${day}`);
  const hours = range(1, count).map(() => {
    const [face, night] = [die(6), pickFrom(NIGHT_HOURS, die)];
    return { face, minute: (DAY_HOURS[face - 1] ?? night) * HOUR, byNight: night * HOUR };
  });
  return hours.sort((one, other) => one.minute - other.minute);
}

/** The sky that a check's meeting has, with its own hour if it falls in the night or on a move. */
function conditionsOfCheck(
  { minute, byNight }: CheckHour,
  { day, night, since }: CheckOptions,
  state: State,
): Conditions {
  const sky = conditionsNow(state);
  const now = minutesInto(day, state);
  if (night) return { ...sky, time: 'night', minute: clockAt(day, Math.max(byNight, now)).minute };
  if (!since) return sky;
  const met = clockAt(day, clamp(minute, minutesInto(day, since), now));
  return { ...sky, time: met.time, minute: met.minute };
}

/** For putting meetings in order. The small hours come last. */
function hoursIn({ conditions }: Meeting): number {
  return minutesInto(0, {
    day: (conditions?.minute ?? 0) < MARCH_STARTS ? 1 : 0,
    minute: conditions?.minute,
  });
}

function placingInWords({ face, minute }: CheckHour): string {
  return `A d6 of ${face} placed this check ${face > DAY_HOURS.length ? 'in the night' : `at ${hourLabel(minute)}`}.`;
}

/** How many checks a day still needs, by the region that the party is in now, with any that are overdue. */
export function checksOwed(context: Context, options: CheckOptions): number {
  return countOverdue(context) + countOwedOnDay(context, options);
}

/** A weekly check stays owed by itself. */
function countOverdue(context: Context): number {
  const days = whereabouts(context).region.checks === 'weekly' ? [] : (context.state.journey?.overdue ?? []);
  return sum(days.map((day) => countOwedOnDay(context, { day, upTo: 'all' })));
}

function countOwedOnDay(context: Context, { day, upTo }: CheckOptions): number {
  const { checks } = whereabouts(context).region;
  const { made, weeklyDue } = checksSoFar(day, context);
  if (checks === 'weekly') return upTo === 'all' && day >= weeklyDue ? 1 : 0;
  const now = minutesInto(day, context.state);
  const due = placeChecks(day, checks, context.state).filter(({ minute }) => upTo === 'all' || minute <= now);
  return Math.max(0, due.length - made);
}

function rollChecks(context: Context, count: number, options: CheckOptions): Checks {
  const { day, night, since, real = [] } = options;
  const { region, setting } = whereabouts(context);
  const before = checksSoFar(day, context);
  // Overdue checks come first. Their hours have passed, so their meetings are now.
  const overdue = countOverdue(context);
  const made = before.made + count - overdue;
  const hours = placeChecks(day, Math.max(checksAtATime(region), made), context.state).slice(before.made);
  const isPlaced = region.checks !== 'weekly' && journeyUnderWay(context.state) && (night || since);

  const roller = createRoller(seededDice(context.seed), 'check');
  let { recentActivities } = context.state;
  const meetings = range(1, count).flatMap((turn) => {
    const { check, roll } = real[turn - 1] ?? {};
    const label = count > 1 ? `Check ${turn} of ${count}` : 'Check';
    const hour = hours[turn - 1 - overdue];
    const isSkipped = check === undefined && roll !== undefined;
    if (isSkipped) roller.note(label, 'Skipped', 'A total on its own skips the check.');
    const isMet = isSkipped || roller.check(label, checkOf(region), check);
    if (isPlaced && hour && !isSkipped)
      Object.assign(itemAt(roller.rolls, turn - 1), { rule: placingInWords(hour) });
    if (!isMet) return [];
    const meeting = meetIn(
      contextWith({ recentActivities }, context),
      { ...setting, roll },
      deriveSeed(context.seed, `meeting:${turn}`),
      hour && conditionsOfCheck(hour, options, context.state),
    );
    recentActivities = rememberActivity(recentActivities ?? [], meeting);
    return [{ ...meeting, rolls: [...roller.rolls.slice(-1), ...meeting.rolls] }];
  });

  meetings.sort((one, other) => hoursIn(one) - hoursIn(other));

  const weeklyDue = region.checks === 'weekly' && count > 0 ? day + WEEK : before.weeklyDue;
  const tally = { day, made };
  const quiet = count > 0 ? 'No encounter.' : `No check is due until day ${weeklyDue}.`;
  const { site, current } = meetingsHere(context);
  return {
    outcome: { regionName: region.name, checks: roller.rolls, meetings, weeklyDue, tally },
    changes: {
      site,
      current: { ...current, checks: context.entryId },
      ...(recentActivities && { recentActivities }),
      ...clearOverdue(context.state),
    },
    words: `${region.name}. ${meetings.map(meetingInWords).join(' Later: ') || quiet}`,
  };
}

/** Makes the checks that a day still owes, at the site and under the sky of `context`. Undefined if it owes none. */
export function makeChecks(context: Context, options: CheckOptions): Checks | undefined {
  const owed = checksOwed(context, options);
  return owed > 0 ? rollChecks(context, owed, options) : undefined;
}

function dayStep(
  context: Context,
  daysOn: 0 | 1,
  real: readonly RealDice[],
  upTo: CheckOptions['upTo'] = 'all',
): Step<'day'> {
  const day = dayOfMarch(context.state) + daysOn;
  const options = { day, upTo, real };
  // Only the turning of the day waits for the week. A check that the player asks for is always made.
  const isAskedFor = daysOn === 0 || real.length > 0;
  const round = upTo === 'now' ? real.length : checksAtATime(whereabouts(context).region);
  const extra = isAskedFor ? round : 0;
  const thrown = real.findLastIndex(({ check, roll }) => (check ?? roll) !== undefined) + 1;
  const count = Math.max(checksOwed(context, options) || extra, Math.min(thrown, extra));
  const { outcome, changes, words } = rollChecks(context, count, options);
  const met = listed(outcome.meetings.map(({ groups }) => groupsInWords(groups)));
  return {
    kind: 'day',
    title: `Day ${day}: ${met || 'no encounter'}`,
    summary: words,
    outcome,
    changes: { ...changes, day: context.state.day + daysOn },
  };
}

/** Moves the day on, and makes the checks that are due. */
export function nextDay(real: readonly RealDice[] = []): Command<'day'> {
  return (context) => dayStep(context, 1, real);
}

/** Makes the checks that today still owes, or else an extra round of them. */
export function checkToday(real: readonly RealDice[] = [], upTo?: CheckOptions['upTo']): Command<'day'> {
  return (context) => dayStep(context, 0, real, upTo);
}
