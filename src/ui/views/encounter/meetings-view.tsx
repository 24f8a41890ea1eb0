import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { quietPicture } from '../../../drawing/encounter/pictures';
import { ENDING_LABELS, readEnding, recordEnding } from '../../../engine/encounter/endings';
import { type Day, ENDINGS, type Meeting } from '../../../engine/encounter/meeting';
import { type ShownMeetings, shownMeetings } from '../../../engine/encounter/site-meetings';
import { describeNightBefore, groupsInWords } from '../../../engine/encounter/words';
import { positionLabel } from '../../../engine/environment/trackers';
import { markRevealed, readRevealed } from '../../../engine/players/revealed';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Picture } from '../../kit/picture';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { WhyButton } from '../rolls/why';
import { PALETTE } from './group-view';
import { MeetingCard } from './meeting-card';
import { campaignControls } from './meeting-controls';
import './card.css';

export function EmptyRoad({ children }: { children: ComponentChildren }): VNode {
  return (
    <article class="encounter-card">
      <div class="encounter-plate scenic">
        <Picture drawing={quietPicture(PALETTE)} label="An empty road over the hills" />
      </div>
      {children}
    </article>
  );
}

function QuietCard({ day }: { day: Day }): VNode {
  const checked = day.checks.length > 0;
  return (
    <EmptyRoad>
      <div class="encounter-source">
        <p class="label">
          {day.regionName} · Day {day.tally.day}
        </p>
        {checked && <WhyButton rolls={day.checks} />}
      </div>
      <div class="encounter-group">
        <h2>Nothing comes</h2>
        {checked ? (
          <ul class="row encounter-checks" aria-label="Checks">
            {day.checks.map(({ label, total, result }) => (
              <li key={label}>
                <b>{total}</b> {result}
              </li>
            ))}
          </ul>
        ) : (
          <p>The weekly check is next due on day {day.weeklyDue}.</p>
        )}
      </div>
    </EmptyRoad>
  );
}

/** The latest meeting has a button for each ending. An earlier one says how it ended, if that was recorded. */
function MeetingEnding({ meeting, isLatest }: { meeting: Meeting; isLatest?: boolean }): VNode | null {
  const recorded = useQuery(readEnding(meeting), [meeting.seed]);
  if (!isLatest)
    return recorded ? (
      <p class="row encounter-ending">
        <span class="label">How it ended</span> <strong>{ENDING_LABELS[recorded]}</strong>
      </p>
    ) : null;
  return (
    <fieldset class="row encounter-ending">
      <legend class="label">How it ended</legend>
      {ENDINGS.map((ending) => (
        <Button
          key={ending}
          aria-pressed={ending === recorded}
          onClick={() => play(recordEnding(meeting, ending === recorded ? undefined : ending))}
        >
          {ENDING_LABELS[ending]}
        </Button>
      ))}
    </fieldset>
  );
}

interface MeetingsViewProps extends Omit<ShownMeetings, 'entryId'> {
  /** They are the campaign's latest, and can be acted on unless they are past. */
  isLatest?: boolean;
}

/** The clock and the scene have moved on to the morning, so a meeting from the night gives its own. */
function NightBefore({ meeting }: { meeting: Meeting }): VNode | null {
  const when = describeNightBefore(meeting, useHead().state);
  const { conditions } = meeting;
  return when && conditions ? (
    <p class="encounter-past">
      <span class="badge">{capitalised(when)}</span> In the dark ·{' '}
      {positionLabel('weather', conditions.weather)}
    </p>
  ) : null;
}

/** What some checks or a single roll brought, newest first. */
export function MeetingsView({ outcome, day, past, isLatest }: MeetingsViewProps): VNode {
  const { meetings } = outcome;
  const revealed = useQuery(readRevealed);
  return (
    <div class={past ? 'stack encounter-meetings past' : 'stack encounter-meetings'}>
      {past && (
        <p class="encounter-past">
          <span class="badge">Past</span>{' '}
          {past === 'elsewhere' ? 'At a site that the party has left' : `Here, on day ${day}`}
        </p>
      )}
      {'checks' in outcome && meetings.length === 0 && <QuietCard day={outcome} />}
      {meetings.length > 1 && (
        <p class="encounter-several">
          {meetings.length} encounters: {meetings.map(({ groups }) => groupsInWords(groups)).join(', then ')}
        </p>
      )}
      {meetings.toReversed().map((meeting, index) => (
        <Fragment key={index}>
          {isLatest && !past && <NightBefore meeting={meeting} />}
          <MeetingCard
            meeting={markRevealed(meeting, revealed)}
            controls={isLatest && !past ? campaignControls(meeting) : undefined}
          >
            <MeetingEnding meeting={meeting} isLatest={isLatest} />
          </MeetingCard>
        </Fragment>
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
