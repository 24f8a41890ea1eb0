import type { VNode } from 'preact';
import { type ShownMeetings, shownMeetings } from '../../../engine/encounter/site-meetings';
import { groupsInWords } from '../../../engine/encounter/words';
import { useQuery } from '../../session/queries';
import { MeetingCard } from './meeting-card';
import { campaignControls } from './meeting-controls';
import { QuietCard } from './quiet-card';

interface MeetingsViewProps extends Omit<ShownMeetings, 'entryId'> {
  /** They are the campaign's latest, and can be acted on unless they are past. */
  isLatest?: boolean;
}

/** What some checks or a single roll brought, newest first. */
export function MeetingsView({ outcome, day, past, isLatest }: MeetingsViewProps): VNode {
  const { meetings } = outcome;
  return (
    <div class={past ? 'stack encounter-meetings past' : 'stack encounter-meetings'}>
      {past && (
        <p class="encounter-past">
          <span class="badge">Past</span>{' '}
          {past === 'elsewhere' ? 'At a site that the party has left' : `Here, on day ${day}`}
        </p>
      )}
      {'checks' in outcome && meetings.length === 0 && (
        <QuietCard day={outcome} number={outcome.tally?.day ?? day} />
      )}
      {meetings.length > 1 && (
        <p class="encounter-several">
          {meetings.length} encounters: {meetings.map(({ groups }) => groupsInWords(groups)).join(', then ')}
        </p>
      )}
      {meetings.toReversed().map((meeting, index) => (
        <MeetingCard
          key={index}
          meeting={meeting}
          controls={isLatest && !past ? campaignControls(meeting) : undefined}
        />
      ))}
    </div>
  );
}

/** The meetings that are under way at the party's site, with their actions, or nothing. */
export function LiveMeetings(): VNode | null {
  const shown = useQuery(shownMeetings);
  return shown && !shown.past && shown.outcome.meetings.length > 0 ? (
    <MeetingsView {...shown} isLatest />
  ) : null;
}
