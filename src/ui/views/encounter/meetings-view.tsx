import type { ComponentChildren, VNode } from 'preact';
import type { Entry } from '../../../engine/campaign/records';
import type { Meeting } from '../../../engine/encounter/meeting';
import { groupsInWords } from '../../../engine/encounter/words';
import { MeetingCard } from './meeting-card';
import { QuietCard } from './quiet-card';

interface MeetingsViewProps {
  entry: Entry<'encounter' | 'day'>;
  actionsFor?: (meeting: Meeting) => ComponentChildren;
}

/** What a day's checks or a single roll brought. */
export function MeetingsView({ entry: { outcome, state }, actionsFor }: MeetingsViewProps): VNode {
  const { meetings } = outcome;
  if ('checks' in outcome && meetings.length === 0) return <QuietCard day={outcome} number={state.day} />;
  return (
    <div class="stack">
      {meetings.length > 1 && (
        <p class="encounter-several">
          {meetings.length} encounters: {meetings.map(({ groups }) => groupsInWords(groups)).join(', then ')}
        </p>
      )}
      {meetings.map((meeting, index) => (
        <MeetingCard key={index} meeting={meeting}>
          {actionsFor?.(meeting)}
        </MeetingCard>
      ))}
    </div>
  );
}
