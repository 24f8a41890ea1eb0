import type { VNode } from 'preact';
import { ENDING_LABELS, readEnding, recordEnding } from '../../../engine/encounter/endings';
import { ENDINGS, type Meeting } from '../../../engine/encounter/meeting';
import { Button } from '../../kit/button';
import { play } from '../../session/actions';
import { useQuery } from '../../session/queries';
import './card.css';

/** The latest meeting has a button for each ending. An earlier one says how it ended, if that was recorded. */
export function MeetingEnding({ meeting, isLatest }: { meeting: Meeting; isLatest?: boolean }): VNode | null {
  const recorded = useQuery(readEnding(meeting), [meeting.seed]);
  if (!isLatest)
    return recorded ? (
      <p class="encounter-ending">
        <span class="label">How it ended</span> <strong>{ENDING_LABELS[recorded]}</strong>
      </p>
    ) : null;
  return (
    <fieldset class="encounter-ending">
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
