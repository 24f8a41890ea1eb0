import { Eye, Map as MapIcon, RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isFiend } from '../../../engine/encounter/entries';
import { leadGroup } from '../../../engine/encounter/group';
import type { Meeting } from '../../../engine/encounter/meeting';
import { fiendsToChoose } from '../../../engine/encounter/parts';
import { itemAt } from '../../../engine/lists';
import type { Revealed } from '../../../engine/players/revealed';
import { playerView } from '../../../engine/players/view';
import { Button } from '../../kit/button';
import { Sheet } from '../../kit/sheet';
import { useLoaded } from '../../kit/use-loaded';
import { PlayersSheet } from '../players/players-sheet';
import { Plate, SeenMeeting } from './group-view';
import type { MeetingControls } from './meeting-controls';
import { EditStatLines } from './stat-lines';
import './card.css';
import './sheets.css';

function ShowThePlayers({ meeting }: { meeting: Meeting & Revealed }): VNode {
  const [open, setOpen] = useState(false);
  const seen = itemAt(playerView({ meetings: [meeting] }).meetings, 0);
  return (
    <>
      <Button icon={Eye} onClick={() => setOpen(true)}>
        Show the players
      </Button>
      {open && (
        <PlayersSheet title="You see" onClose={() => setOpen(false)}>
          <div class="columns encounter-shown">
            <Plate group={leadGroup(seen)} />
            <div class="stack">
              <SeenMeeting seen={seen} />
            </div>
          </div>
        </PlayersSheet>
      )}
    </>
  );
}

interface MeetingActionsProps {
  meeting: Meeting & Revealed;
  controls: MeetingControls;
}

function Fiends({ meeting, controls, onChosen }: MeetingActionsProps & { onChosen: () => void }): VNode {
  const fiends = useLoaded(() => controls.read((rules) => fiendsToChoose(meeting, rules)), [meeting.seed]);
  return (
    <div class="columns encounter-fiends">
      {fiends?.map(({ total, name }) => (
        <Button key={total} onClick={async () => (await controls.amend({ fiend: total })) && onChosen()}>
          {name}
        </Button>
      ))}
    </div>
  );
}

export function MeetingActions({ meeting, controls }: MeetingActionsProps): VNode {
  const [choosing, setChoosing] = useState(false);
  const { horde } = meeting.setting;
  const { family, fiend } = leadGroup(meeting);
  const close = (): void => setChoosing(false);
  return (
    <>
      <div class="encounter-actions row">
        <Button icon={MapIcon} onClick={controls.openField}>
          Open field
        </Button>
        <ShowThePlayers meeting={meeting} />
      </div>
      <div class="encounter-actions row">
        <Button look="quiet" icon={RefreshCw} onClick={controls.rollAgain}>
          Roll again
        </Button>
        {meeting.others.map((other, index) => (
          <Button
            key={index}
            look="quiet"
            onClick={() => controls.amend({ choose: other, fiend: undefined })}
          >
            {other} instead
          </Button>
        ))}
        {family && isFiend(family) && (
          <Button look="quiet" onClick={() => setChoosing(true)}>
            Choose the {family}
          </Button>
        )}
        {fiend && (
          <Button look="quiet" onClick={() => controls.amend({ horde: !horde })}>
            {horde ? 'Just the one' : 'Make it a horde'}
          </Button>
        )}
        {controls.isCampaign && <EditStatLines groups={meeting.groups} />}
      </div>
      {choosing && (
        <Sheet title={`Choose the ${family}`} onClose={close}>
          <Fiends meeting={meeting} controls={controls} onChosen={close} />
        </Sheet>
      )}
    </>
  );
}
