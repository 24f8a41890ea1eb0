import { Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { reshuffle } from '../../../engine/campaign/scene-commands';
import { cardLabel, cardsLeft, FULL_DECK } from '../../../engine/chance/deck';
import { Button } from '../../kit/button';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { PlayingCard } from '../../views/scene/playing-card';
import './deck-sheet.css';

export function DeckSheet({ onClose }: { onClose: () => void }): VNode {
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
