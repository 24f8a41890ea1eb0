// How a meeting ended. It is a record under the meeting's seed, so every card of that meeting shows it.
import { type Command, markReplaced, type Query } from '../campaign/command';
import { Refusal } from '../refusal';
import type { Ending, Meeting } from './meeting';
import { shownMeetings } from './site-meetings';
import { groupsInWords } from './words';

export const ENDING_LABELS: Record<Ending, string> = {
  fought: 'Fought',
  talked: 'Talked through',
  fled: 'Fled',
  avoided: 'Avoided',
};

const DEEDS: Record<Ending, string> = {
  fought: 'Fought',
  talked: 'Talked with',
  fled: 'Fled from',
  avoided: 'Avoided',
};

/** "Fled from 7 wolves", or "Met 7 wolves" if no ending is recorded. */
export function describeEnding(who: string, ending?: Ending): string {
  return `${ending ? DEEDS[ending] : 'Met'} ${who}`;
}

export function readEnding({ seed }: Meeting): Query<Ending | undefined> {
  return ({ record }) => record('ending', String(seed))?.ending;
}

/** With no ending, it takes back the one that was recorded. */
export function recordEnding({ seed }: Meeting, ending?: Ending): Command<'ending'> {
  return (context) => {
    const meeting = shownMeetings(context)?.outcome.meetings.find((each) => each.seed === seed);
    if (!meeting) throw new Refusal('That encounter is no longer the latest one.');
    const id = String(seed);
    const earlier = context.record('ending', id);
    const who = groupsInWords(meeting.groups);
    const title = ending ? describeEnding(who, ending) : `Reopen the meeting with ${who}`;
    return {
      kind: 'ending',
      title,
      summary: `${title}.`,
      writes: [
        { collection: 'ending', id, value: ending && { ending, entry: context.entryId } },
        ...(earlier ? [markReplaced(earlier.entry, 'Replaced')] : []),
      ],
    };
  };
}
