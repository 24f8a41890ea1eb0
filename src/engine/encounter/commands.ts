import type { Command, Context, Query, Step } from '../campaign/command';
import type { Entry } from '../campaign/records';
import { seededDice } from '../chance/dice';
import { Refusal } from '../refusal';
import type { Generated } from '../tables/roller';
import { generateLair, type Lair, lairInWords } from './lair';
import { type Meeting, meetIn, meetingsHere } from './meeting';
import { type MeetingOptions, whereabouts } from './whereabouts';
import { groupsInWords, meetingInWords } from './words';

function encounterStep(context: Context, meeting: Meeting, meetings: Meeting[]): Step<'encounter'> {
  return {
    kind: 'encounter',
    title: `Meet ${groupsInWords(meeting.groups)}`,
    summary: `${meeting.regionName}. ${meetingInWords(meeting)}`,
    outcome: { meetings },
    changes: meetingsHere(context),
  };
}

/** An encounter with no check. */
export function rollAnyway(roll?: number): Command<'encounter'> {
  return (context) => {
    const meeting = meetIn(context, { ...whereabouts(context).setting, roll }, context.seed);
    return encounterStep(context, meeting, [meeting]);
  };
}

/** The last checks or encounter at this site, or else today's at another. */
export const shownMeetings: Query<Entry<'encounter' | 'day'> | undefined> = ({ state, entry }) => {
  const here = entry(state.site.meetings, 'encounter', 'day');
  const last = here ?? entry(state.current.meetings, 'encounter', 'day');
  return here || last?.state.day === state.day ? last : undefined;
};

/** The meeting is named by its seed, so that a tap on a card that has gone changes no other. */
function replacing(
  seed: number,
  replacement: (old: Meeting, context: Context) => Meeting,
): Command<'encounter'> {
  return (context) => {
    const meetings = shownMeetings(context)?.outcome.meetings ?? [];
    const old = meetings.find((meeting) => meeting.seed === seed);
    if (!old) throw new Refusal('That encounter is no longer the latest one.');
    const meeting = replacement(old, context);
    return encounterStep(
      context,
      meeting,
      meetings.map((each) => (each === old ? meeting : each)),
    );
  };
}

export function rollAgain({ seed }: Meeting): Command<'encounter'> {
  return replacing(seed, ({ setting }, context) => {
    const { horde } = whereabouts(context).choices;
    return meetIn(context, { ...setting, horde, roll: undefined, choose: undefined }, context.seed);
  });
}

export type Amendment = Partial<Pick<MeetingOptions, 'choose' | 'horde'>>;

/** The same dice, with the other side of a slash, or with a horde. */
export function amend({ seed }: Meeting, change: Amendment): Command<'encounter'> {
  return replacing(seed, ({ setting }, context) => meetIn(context, { ...setting, ...change }, seed));
}

export interface RolledLair extends Generated<Lair> {
  seed: number;
}

export function lairFromSeed(seed: number): RolledLair {
  return { ...generateLair(seededDice(seed)), seed };
}

export const rollLair: Command<'lair'> = ({ state, seed, entryId }) => {
  const outcome = lairFromSeed(seed);
  const site = { ...state.site, lair: entryId };
  return {
    kind: 'lair',
    title: 'Cave lair',
    summary: lairInWords(outcome.result),
    outcome,
    changes: { site },
  };
};
