// The checks for an encounter. However many are made at once, they go in one entry.
import type { Command, Context, Need, Step } from '../campaign/command';
import type { State } from '../campaign/records';
import { deriveSeed, seededDice } from '../chance/dice';
import { dayOfMarch } from '../environment/clock';
import { range } from '../lists';
import { createRoller } from '../tables/roller';
import { listed } from '../words';
import type { Day } from './meeting';
import { checkOf, type Region } from './regions';
import { conditionsNow, meetIn, meetingsHere, meetingsOf } from './site-meetings';
import { whereabouts } from './whereabouts';
import { groupsInWords, meetingInWords } from './words';

const WEEK = 7;

/** Real dice for one check: its d6, and the total for the region's table. The app rolls what is missing. */
export interface RealDice {
  check?: number;
  roll?: number;
}

export interface CheckOptions {
  day: number;
  /** The day's first check alone, which is never a weekly one, or all that are owed. */
  upTo: 1 | 'all';
  /** Any meetings are at night, whatever the clock says. */
  night?: boolean;
  real?: readonly RealDice[];
}

/** For a command to put in its own entry, where `meetingsOf` must be able to find the outcome. */
export interface Checks {
  outcome: Day;
  changes: Pick<State, 'site' | 'current'>;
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

/** How many checks a day still needs, by the region that the party is in now. */
export function checksOwed(context: Context, { day, upTo }: CheckOptions): number {
  const { checks } = whereabouts(context).region;
  const { made, weeklyDue } = checksSoFar(day, context);
  if (checks === 'weekly') return upTo === 'all' && day >= weeklyDue ? 1 : 0;
  return Math.max(0, (upTo === 'all' ? checks : upTo) - made);
}

function rollChecks(context: Context, count: number, { day, night, real = [] }: CheckOptions): Checks {
  const { region, setting } = whereabouts(context);
  const before = checksSoFar(day, context);
  const conditions = { ...conditionsNow(context.state), ...(night && { time: 'night' as const }) };

  const roller = createRoller(seededDice(context.seed), 'check');
  const meetings = range(1, count).flatMap((turn) => {
    const { check, roll } = real[turn - 1] ?? {};
    const label = count > 1 ? `Check ${turn} of ${count}` : 'Check';
    if (!roller.check(label, checkOf(region), check)) return [];
    const meeting = meetIn(
      context,
      { ...setting, roll },
      deriveSeed(context.seed, `meeting:${turn}`),
      conditions,
    );
    return [{ ...meeting, rolls: [...roller.rolls.slice(-1), ...meeting.rolls] }];
  });

  const weeklyDue = region.checks === 'weekly' && count > 0 ? day + WEEK : before.weeklyDue;
  const tally = { day, made: before.made + count };
  const quiet = count > 0 ? 'No encounter.' : `No check is due until day ${weeklyDue}.`;
  const { site, current } = meetingsHere(context);
  return {
    outcome: { regionName: region.name, checks: roller.rolls, meetings, weeklyDue, tally },
    changes: { site, current: { ...current, checks: context.entryId } },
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
  const extra = isAskedFor ? checksAtATime(whereabouts(context).region) : 0;
  const thrown = real.findLastIndex(({ check }) => check !== undefined) + 1;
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
