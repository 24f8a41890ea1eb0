// Everything on the Draw screen that waits to be asked for, in one script loaded on demand.
import { BookOpen, MapPin, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { siteIn } from '../../../engine/campaign/site';
import { sceneLink } from '../../../formats/links/scene';
import { MenuItem } from '../../kit/menu';
import { SharedLink } from '../../kit/share';
import { Sheet } from '../../kit/sheet';
import { useHead, useOutlook } from '../../session/campaign';
import { StayHere } from '../../views/referee/locks';
import { RefereeMenuItems } from '../../views/referee/menu-items';
import { SetSheet } from '../../views/referee/set-sheet';
import { SteerSheet } from '../../views/referee/steer-sheet';
import { D100Sheet } from '../../views/scene/d100-sheet';
import { playDraw, playSetByHand } from '../../views/scene/scene-actions';
import type { Settable } from '../../views/scene/tracker-tiles';
import PlaceForm from '../../views/site/place-form';
import { DeckSheet } from './deck-sheet';

export type DrawSheetName =
  Settable | 'deck' | 'steer' | 'menu' | 'share' | 'place' | 'draw-d100' | 'ground-d100';

interface DrawSheetProps {
  name: DrawSheetName;
  onOpen: (name: DrawSheetName) => void;
  onClose: () => void;
}

export default function DrawSheet({ name, onOpen, onClose }: DrawSheetProps): VNode {
  const { state } = useHead();
  const outlook = useOutlook();
  switch (name) {
    case 'deck':
      return <DeckSheet onClose={onClose} />;
    case 'steer':
      return <SteerSheet onClose={onClose} />;
    case 'draw-d100':
      return <D100Sheet onThrow={(d100) => playDraw({ d100 })} onClose={onClose} />;
    case 'ground-d100':
      return <D100Sheet onThrow={(number) => playSetByHand({ number })} onClose={onClose} />;
    case 'share':
      return (
        <Sheet title="Share this scene" onClose={onClose}>
          <SharedLink link={sceneLink(outlook)} />
        </Sheet>
      );
    case 'place':
      return (
        <Sheet title="Name this place" onClose={onClose}>
          <PlaceForm site={siteIn(state)} onDone={onClose} />
        </Sheet>
      );
    case 'menu':
      return (
        <Sheet title="This scene" onClose={onClose}>
          <div class="stack">
            <StayHere />
            <ul class="menu">
              {state.scene.ground && (
                <MenuItem
                  icon={MapPin}
                  label="Name this place"
                  hint="To return to it later"
                  onClick={() => onOpen('place')}
                />
              )}
              <MenuItem
                icon={Share2}
                label="Share"
                hint="As a link or a QR code"
                onClick={() => onOpen('share')}
              />
              <RefereeMenuItems />
              <MenuItem
                icon={BookOpen}
                label="Rules"
                hint="How the cards move the trackers"
                href="#/rules?topic=scene"
              />
            </ul>
          </div>
        </Sheet>
      );
    default:
      return <SetSheet part={name} onD100={() => onOpen('ground-d100')} onClose={onClose} />;
  }
}
