import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Meeting } from '../../../engine/encounter/meeting';
import { asSeen } from '../../../engine/encounter/words';
import { distanceLabel } from '../../../engine/field/sighting';
import { itemAt } from '../../../engine/lists';
import { Button } from '../../kit/button';
import { Sheet } from '../../kit/sheet';
import { GroupView } from './group-view';
import { Plate } from './plate';
import './card.css';
import './players-view.css';

export function ShowThePlayers({ meeting }: { meeting: Meeting }): VNode {
  const [open, setOpen] = useState(false);
  const seen = meeting.groups.map(asSeen);
  return (
    <>
      <Button icon={Eye} onClick={() => setOpen(true)}>
        Show the players
      </Button>
      {open && (
        <Sheet title="You see" fullScreen onClose={() => setOpen(false)}>
          <div class="encounter-shown">
            <Plate group={itemAt(seen, 0)} />
            <div class="stack">
              {seen.map((group, index) => (
                <GroupView key={index} group={group} />
              ))}
              <p class="encounter-distance">{distanceLabel(meeting.sighting)} away</p>
            </div>
          </div>
        </Sheet>
      )}
    </>
  );
}
