import { Map as MapIcon, RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Amendment } from '../../../engine/encounter/commands';
import type { Meeting } from '../../../engine/encounter/meeting';
import { Button } from '../../kit/button';
import { ShowThePlayers } from './players-view';

interface MeetingActionsProps {
  meeting: Meeting;
  onField: () => void;
  onRollAgain: () => void;
  onAmend: (change: Amendment) => void;
}

export function MeetingActions({ meeting, onField, onRollAgain, onAmend }: MeetingActionsProps): VNode {
  const { horde } = meeting.setting;
  return (
    <div class="encounter-actions">
      <div class="row">
        <Button icon={MapIcon} onClick={onField}>
          Open field
        </Button>
        <ShowThePlayers meeting={meeting} />
      </div>
      <div class="row">
        <Button look="quiet" icon={RefreshCw} onClick={onRollAgain}>
          Roll again
        </Button>
        {meeting.others.map((other, index) => (
          <Button key={index} look="quiet" onClick={() => onAmend({ choose: other })}>
            {other} instead
          </Button>
        ))}
        {meeting.groups.some(({ fiend }) => fiend) && (
          <Button look="quiet" onClick={() => onAmend({ horde: !horde })}>
            {horde ? 'Just the one' : 'Make it a horde'}
          </Button>
        )}
      </div>
    </div>
  );
}
