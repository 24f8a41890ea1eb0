// The checks for an encounter. However many a day has, they make one entry.
import type { Command, Context, Query, Step } from '../campaign/command';
import { deriveSeed, seededDice } from '../chance/dice';
import { range } from '../lists';
import { createRoller, type Roll } from '../tables/roller';
import { listed } from '../words';
import { type Meetings, meetIn, meetingsHere } from './meeting';
import { checkOf, type Region } from './regions';
import { whereabouts } from './whereabouts';
import { groupsInWords, meetingInWords } from './words';

const WEEK = 7;

/** The outcome of a `day` entry. */
export interface Day extends Meetings {
  regionName: string;
  /** Empty when no check was due. */
  checks: Roll[];
  /** The day on which a weekly check next falls due, carried from day to day. */
  weeklyDue: number;
}

/** Real dice for one check: its d6, and the total for the region's table. The app rolls what is missing. */
interface RealDice {
  check?: number;
  roll?: number;
}

export function checksAtATime({ checks }: Region): number {
  return checks === 'weekly' ? 1 : checks;
}

function quietInWords({ checks, weeklyDue }: Day): string {
  return checks.length > 0 ? 'No encounter.' : `No check is due until day ${weeklyDue}.`;
}

function weeklyDueIn({ state, entry }: Context): number {
  return entry(state.current.checks, 'day')?.outcome.weeklyDue ?? 1;
}

/** Whether today has a check that has not been made. */
export const checkIsDue: Query<boolean> = (context) => {
  const { day } = context.state;
  if (whereabouts(context).region.checks === 'weekly') return day >= weeklyDueIn(context);
  const last = context.entry(context.state.current.checks, 'day');
  return last?.state.day !== day || last.outcome.checks.length === 0;
};

function dayStep(context: Context, day: number, real: readonly RealDice[]): Step<'day'> {
  const { region, setting } = whereabouts(context);
  const weekly = region.checks === 'weekly';
  const wasDue = weeklyDueIn(context);
  // Only the turning of the day waits for the week. A check that the player asks for is always made.
  const waiting = weekly && day < wasDue && day > context.state.day && real.length === 0;
  const count = waiting ? 0 : checksAtATime(region);

  const roller = createRoller(seededDice(context.seed), 'check');
  const meetings = range(1, count).flatMap((turn) => {
    const { check, roll } = real[turn - 1] ?? {};
    const label = count > 1 ? `Check ${turn} of ${count}` : 'Check';
    if (!roller.check(label, checkOf(region), check)) return [];
    const meeting = meetIn(context, { ...setting, roll }, deriveSeed(context.seed, `meeting:${turn}`));
    return [{ ...meeting, rolls: [...roller.rolls.slice(-1), ...meeting.rolls] }];
  });

  const weeklyDue = weekly && !waiting ? day + WEEK : wasDue;
  const outcome = { regionName: region.name, checks: roller.rolls, meetings, weeklyDue };
  const met = listed(meetings.map(({ groups }) => groupsInWords(groups)));
  const { site, current } = meetingsHere(context);
  return {
    kind: 'day',
    title: `Day ${day}: ${met || 'no encounter'}`,
    summary: `${region.name}. ${meetings.map(meetingInWords).join(' Later: ') || quietInWords(outcome)}`,
    outcome,
    changes: { day, site, current: { ...current, checks: context.entryId } },
  };
}

/** Moves the day on, and makes the checks that are due. */
export function nextDay(real: readonly RealDice[] = []): Command<'day'> {
  return (context) => dayStep(context, context.state.day + 1, real);
}

/** For the first day, a day that was moved on elsewhere, or a new region on the same day. */
export function checkToday(real: readonly RealDice[] = []): Command<'day'> {
  return (context) => dayStep(context, context.state.day, real);
}
