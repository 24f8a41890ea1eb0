import type { VNode } from 'preact';
import { type Card, cardLabel, rankLabel, type Suit } from '../../../engine/chance/deck';
import './playing-card.css';

/** Drawn, since a phone may show the characters as emoji, and is slow to find a font for them. */
const PIPS: Record<Suit, string> = {
  '♠': 'M10 0C7 5 1 7 1 12c0 4 6 5 8 2q0 4-3 6h8q-3-2-3-6c2 3 8 2 8-2 0-5-6-7-9-12',
  '♥': 'M10 20C7 14 0 11 0 6c0-6 8-7 10-1 2-6 10-5 10 1 0 5-7 8-10 14',
  '♦': 'M10 0q3 6 8 10-5 4-8 10-3-6-8-10 5-4 8-10',
  '♣': 'M7 8a4.5 4.5 0 1 1 6 0 4.5 4.5 0 1 1-2 6q0 4 3 6H6q3-2 3-6a4.5 4.5 0 1 1-2-6',
};

/** With no card it lies face down. Its size follows the font size around it. */
export function PlayingCard({ card, testId }: { card?: Card; testId?: string }): VNode {
  if (!card) return <span class="playing-card back" />;
  const { rank, suit } = card;
  return (
    <span
      class={suit === '♥' || suit === '♦' ? 'playing-card red' : 'playing-card'}
      role="img"
      aria-label={cardLabel(card)}
    >
      <b class={suit ? undefined : 'alone'}>{rankLabel(rank)}</b>
      {testId && (
        <span class="visually-hidden" data-testid={testId}>
          {cardLabel(card)}
        </span>
      )}
      {suit && (
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d={PIPS[suit]} />
        </svg>
      )}
    </span>
  );
}
