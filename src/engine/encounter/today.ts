import type { Query } from '../campaign/command';
import type { Entry } from '../campaign/records';
import { dayOfMarch } from '../environment/clock';
import { lairHere } from './commands';
import { checksOwed } from './days';
import { topTableOf } from './encounter';
import { type ShownMeetings, shownMeetings } from './site-meetings';
import { type Whereabouts, whereabouts } from './whereabouts';

/** All that the Encounter screen shows. The rest is in the journal. */
export interface Today {
  here: Whereabouts;
  /** The dice of the region's table. */
  dice: string;
  /** How many of today's checks have not been made. */
  owed: number;
  met?: ShownMeetings;
  lair?: Entry<'lair'>;
}

export const today: Query<Today> = (context) => {
  const here = whereabouts(context);
  return {
    here,
    dice: topTableOf(here.region, context.tables).table.dice,
    owed: checksOwed(context, { day: dayOfMarch(context.state), upTo: 'all' }),
    met: shownMeetings(context),
    lair: lairHere(context),
  };
};
