import type { Signal } from '@preact/signals';
import { Delete } from 'lucide-preact';
import type { VNode } from 'preact';
import { enterCards } from '../../../engine/campaign/scene-commands';
import { RANKS, type Rank, rankLabel } from '../../../engine/chance/deck';
import { IconButton } from '../../kit/button';
import { play } from '../../session/actions';
import { RedoButton, UndoButton } from '../../views/history/undo-redo';

/** The first tap, waiting for the second. A signal, so that two taps within one frame both count. */
interface KeypadProps {
  tens: Signal<Rank | undefined>;
}

export function Keypad({ tens }: KeypadProps): VNode {
  function tap(rank: Rank): void {
    const first = tens.value;
    tens.value = first ? undefined : rank;
    if (first) play(enterCards(first, rank));
  }
  const takeBack = (): void => {
    tens.value = undefined;
  };
  return (
    <div class="keypad">
      <div class="keypad-history">
        {tens.value ? (
          <IconButton
            look="plain"
            icon={Delete}
            label="Undo"
            title="Undo: take back the Tens card"
            onClick={takeBack}
          />
        ) : (
          <UndoButton />
        )}
        <RedoButton />
      </div>
      {RANKS.map((rank) => (
        <button
          key={rank}
          type="button"
          class={rank === tens.value ? 'key chosen' : 'key'}
          aria-label={rank === 1 ? 'Ace' : undefined}
          onClick={() => tap(rank)}
        >
          {rankLabel(rank)}
        </button>
      ))}
    </div>
  );
}

export function KeypadPrompt({ tens }: KeypadProps): VNode {
  return (
    <p class="keypad-prompt" aria-live="polite">
      {tens.value ? (
        <>
          <b>{rankLabel(tens.value)}</b>, then Ones?
        </>
      ) : (
        'Tens card?'
      )}
    </p>
  );
}
