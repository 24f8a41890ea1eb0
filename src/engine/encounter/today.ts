import type { Query } from '../campaign/command';
import type { Entry } from '../campaign/records';
import { storedField } from '../field/encounter-field';
import { shownMeetings } from './commands';
import { checkIsDue } from './days';
import { topTableOf } from './encounter';
import { onCurrentField } from './meeting';
import { type Whereabouts, whereabouts } from './whereabouts';

/** All that the Encounter screen shows. Earlier days are in the journal. */
export interface Today {
  here: Whereabouts;
  /** The dice of the region's table. */
  dice: string;
  due: boolean;
  met?: Entry<'encounter' | 'day'>;
  lair?: Entry<'lair'>;
  /** Who is already placed on the field. */
  foe?: string;
}

export const today: Query<Today> = (context) => {
  const here = whereabouts(context);
  const met = shownMeetings(context);
  const meetings = met?.outcome.meetings.map((meeting) => onCurrentField(meeting, context)) ?? [];
  return {
    here,
    dice: topTableOf(here.region, context.tables).table.dice,
    due: checkIsDue(context),
    met: met && ({ ...met, outcome: { ...met.outcome, meetings } } as typeof met),
    lair: context.entry(context.state.site.lair, 'lair'),
    foe: storedField(context)?.foe,
  };
};
