// The players' view, for a second window. It follows play, since every window reads again when another writes.
import { Maximize, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../../engine/refusal';
import { IconButton } from '../../kit/button';
import { Screen } from '../../kit/frame';
import { attempt } from '../../kit/messages';
import { navigate } from '../../kit/navigate';
import { useHead } from '../../session/campaign';
import { LeaveSheet } from '../../views/players/players-sheet';
import { Stage } from '../../views/showing/stage';

function toggleFullScreen(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  return document.documentElement.requestFullscreen().catch(() => {
    throw new Refusal('The browser did not allow full screen.');
  });
}

export default function PlayersScreen(): VNode {
  const [isLeaving, setLeaving] = useState(false);
  const tools = (
    <>
      {document.fullscreenEnabled && (
        <IconButton icon={Maximize} label="Full screen" onClick={() => attempt(toggleFullScreen)} />
      )}
      <IconButton icon={X} label="Close" onClick={() => setLeaving(true)} />
    </>
  );
  return (
    <Screen title={useHead().name} class="stage-screen" tools={tools}>
      <Stage />
      {isLeaving && <LeaveSheet onLeave={() => navigate('#/')} onStay={() => setLeaving(false)} />}
    </Screen>
  );
}
