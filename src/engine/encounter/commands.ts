import type { Command, Context, Query, Step } from '../campaign/command';
import type { Entry } from '../campaign/records';
import { seededDice } from '../chance/dice';
import { Refusal } from '../refusal';
import type { Generated } from '../tables/roller';
import type { Day } from './days';
import { generateLair, type Lair, lairInWords } from './lair';
import { type Meeting, type Meetings, meetIn } from './meeting';
import { type MeetingOptions, whereabouts } from './whereabouts';
import { groupsInWords, meetingInWords } from './words';

function encounterStep(meeting: Meeting, meetings: Meeting[]): Step<Meetings> {
  return {
    kind: 'encounter',
    title: `Meet ${groupsInWords(meeting.groups)}`,
    summary: `${meeting.regionName}. ${meetingInWords(meeting)}`,
    input: null,
    outcome: { meetings },
  };
}

/** An encounter with no check. */
export function rollAnyway(roll?: number): Command<Meetings> {
  return (context) => {
    const meeting = meetIn(context, { ...whereabouts(context).setting, roll }, context.seed);
    return encounterStep(meeting, [meeting]);
  };
}

/** The newer of the last day's checks and the last encounter. */
export const latestMeetings: Query<Entry<Meetings | Day> | undefined> = ({ state, latest }) =>
  latest((state.latest.day ?? 0) > (state.latest.encounter ?? 0) ? 'day' : 'encounter');

/** The meeting is named by its seed, so that a tap on a card that has gone changes no other. */
function replacing(
  seed: number,
  replacement: (old: Meeting, context: Context) => Meeting,
): Command<Meetings> {
  return (context) => {
    const meetings = latestMeetings(context)?.outcome.meetings ?? [];
    const old = meetings.find((meeting) => meeting.seed === seed);
    if (!old) throw new Refusal('That encounter is no longer the latest one.');
    const meeting = replacement(old, context);
    return encounterStep(
      meeting,
      meetings.map((each) => (each === old ? meeting : each)),
    );
  };
}

export function rollAgain({ seed }: Meeting): Command<Meetings> {
  return replacing(seed, ({ setting }, context) => {
    const { horde } = whereabouts(context).choices;
    return meetIn(context, { ...setting, horde, roll: undefined, choose: undefined }, context.seed);
  });
}

export type Amendment = Partial<Pick<MeetingOptions, 'choose' | 'horde'>>;

/** The same dice, with the other side of a slash, or with a horde. */
export function amend({ seed }: Meeting, change: Amendment): Command<Meetings> {
  return replacing(seed, ({ setting }, context) => meetIn(context, { ...setting, ...change }, seed));
}

export interface RolledLair extends Generated<Lair> {
  seed: number;
}

export function lairFromSeed(seed: number): RolledLair {
  return { ...generateLair(seededDice(seed)), seed };
}

export const rollLair: Command<RolledLair> = ({ seed }) => {
  const outcome = lairFromSeed(seed);
  return { kind: 'lair', title: 'Cave lair', summary: lairInWords(outcome.result), input: null, outcome };
};
