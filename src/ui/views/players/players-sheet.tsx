// The frame of whatever the players are shown. The referee's screens lie behind it, so leaving takes a second tap.
import { Eye } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/button';
import { Sheet } from '../../kit/sheet';
import './players-sheet.css';

export function LeaveSheet({ onLeave, onStay }: { onLeave: () => void; onStay: () => void }): VNode {
  const actions = (
    <>
      <Button onClick={onLeave}>I am the referee</Button>
      <Button look="primary" icon={Eye} onClick={onStay}>
        Keep showing
      </Button>
    </>
  );
  return (
    <Sheet title="Back to the referee?" onClose={onStay} actions={actions}>
      <p>The next screen has secrets on it.</p>
    </Sheet>
  );
}

interface PlayersSheetProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function PlayersSheet({ title, onClose, children }: PlayersSheetProps): VNode {
  const [isLeaving, setLeaving] = useState(false);
  return (
    <>
      <Sheet
        title={title}
        fullScreen
        pageClass="showing-players"
        onClose={onClose}
        onTapAway={() => setLeaving(true)}
      >
        <div class="players-sheet">{children}</div>
      </Sheet>
      {isLeaving && <LeaveSheet onLeave={onClose} onStay={() => setLeaving(false)} />}
    </>
  );
}
