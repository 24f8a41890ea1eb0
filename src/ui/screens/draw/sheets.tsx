// Everything on the Draw screen that waits to be asked for, in one script loaded on demand.
import { BookOpen, MapPin, Share2, Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { siteIn } from '../../../engine/campaign/site';
import { cardLabel, cardsLeft, FULL_DECK } from '../../../engine/chance/deck';
import { reshuffle } from '../../../engine/play/draw';
import { setByHand } from '../../../engine/play/set-by-hand';
import { sceneLink } from '../../../formats/links/scene';
import { Button } from '../../kit/button';
import { MenuItem } from '../../kit/menu';
import { SharedLink } from '../../kit/share';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { useHead, useOutlook } from '../../session/campaign';
import { RefereeMenuItems } from '../../views/referee/controls';
import { SetSheet, StayHere } from '../../views/referee/set-sheet';
import { SteerSheet } from '../../views/referee/steer-sheet';
import { D100Sheet } from '../../views/scene/keypad-sheets';
import { PlayingCard } from '../../views/scene/playing-card';
import { playDraw } from '../../views/scene/scene-actions';
import type { Settable } from '../../views/scene/tracker-tiles';
import './draw.css';
import PlaceForm from '../../views/site/site-view';

function DeckSheet({ onClose }: { onClose: () => void }): VNode {
  const left = new Set(cardsLeft(useHead().state.deck).map(cardLabel));
  return (
    <Sheet
      title={`${left.size} cards left`}
      onClose={onClose}
      actions={
        <>
          <a class="button plain" href="#/odds">
            Odds
          </a>
          <Button look="primary" icon={Shuffle} onClick={() => play(reshuffle)}>
            Reshuffle
          </Button>
        </>
      }
    >
      <div class="stack">
        <div class="deck-cards">
          {FULL_DECK.map((card) =>
            left.has(cardLabel(card)) ? (
              <PlayingCard key={cardLabel(card)} card={card} />
            ) : (
              <span key={cardLabel(card)} class="deck-gap" />
            ),
          )}
        </div>
        <p class="hint">Dealt cards leave a gap. An empty deck reshuffles itself at the next draw.</p>
      </div>
    </Sheet>
  );
}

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
      return <D100Sheet onThrow={(number) => play(setByHand({ number }))} onClose={onClose} />;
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
