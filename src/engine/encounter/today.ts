import type { Query } from '../campaign/command';
import type { Entry } from '../campaign/records';
import { storedField } from '../field/encounter-field';
import { latestMeetings, type RolledLair } from './commands';
import { checkIsDue, type Day } from './days';
import { topTableOf } from './encounter';
import { type Meetings, onCurrentField } from './meeting';
import { type Whereabouts, whereabouts } from './whereabouts';

/** All that the Encounter screen shows. Earlier days are in the journal. */
export interface Today {
  here: Whereabouts;
  /** The dice of the region's table. */
  dice: string;
  due: boolean;
  met?: Entry<Meetings | Day>;
  lair?: Entry<RolledLair>;
  /** Who is already placed on the field. */
  foe?: string;
}

export const today: Query<Today> = (context) => {
  function ifToday<Outcome>(entry?: Entry<Outcome>): Entry<Outcome> | undefined {
    return entry?.state.day === context.state.day ? entry : undefined;
  }

  const here = whereabouts(context);
  const met = ifToday(latestMeetings(context));
  const meetings = met?.outcome.meetings.map((meeting) => onCurrentField(meeting, context)) ?? [];
  return {
    here,
    dice: topTableOf(here.region, context.tables).table.dice,
    due: checkIsDue(context),
    met: met && { ...met, outcome: { ...met.outcome, meetings } },
    lair: ifToday(context.latest<RolledLair>('lair')),
    foe: storedField(context)?.foe,
  };
};
