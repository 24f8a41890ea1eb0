import type { VNode } from 'preact';
import { RANKS, type Rank, rankLabel } from '../../../engine/chance/deck';
import './keypad.css';

interface RankKeysProps {
  /** Shows the keys as the faces of a d10, with 0 for the 10. */
  digits?: boolean;
  chosen?: Rank;
  onTap: (rank: Rank) => void;
}

export function RankKeys({ digits, chosen, onTap }: RankKeysProps): VNode {
  return (
    <div class="rank-keys">
      {RANKS.map((rank) => (
        <button
          key={rank}
          type="button"
          class={rank === chosen ? 'key chosen' : 'key'}
          aria-label={rank === 1 && !digits ? 'Ace' : undefined}
          onClick={() => onTap(rank)}
        >
          {digits ? rank % 10 : rankLabel(rank)}
        </button>
      ))}
    </div>
  );
}

/** Two keys as a d100, on which 0 and 0 are 100. */
export function d100Of(tens: Rank, ones: Rank): number {
  return (tens % 10) * 10 + (ones % 10) || 100;
}
