import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Rank } from '../../../engine/chance/deck';
import { Button } from '../../kit/button';
import { Sheet } from '../../kit/sheet';
import { d100Of, Keypad, RankKeys } from './keypad';

interface CardsSheetProps {
  title: string;
  hint: string;
  onCards: (entered: [tens: Rank, ones: Rank]) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for two real cards, for a draw that is made away from the main keypad. */
export function CardsSheet({ title, hint, onCards, onClose }: CardsSheetProps): VNode {
  return (
    <Sheet
      title={title}
      pageClass="keys-in-sheet"
      onClose={onClose}
      actions={<Keypad purpose={title} onHand={(tens, ones) => onCards([tens, ones])} />}
    >
      <p class="hint">{hint}</p>
    </Sheet>
  );
}

interface D100SheetProps {
  /** Says whether the throw was used. */
  onThrow: (d100: number) => Promise<unknown>;
  onClose: () => void;
}

/** Takes a real d100 for the ground, in two taps. */
export function D100Sheet({ onThrow, onClose }: D100SheetProps): VNode {
  const tens = useSignal<Rank | undefined>(undefined);

  async function tap(rank: Rank): Promise<void> {
    const first = tens.value;
    tens.value = first ? undefined : rank;
    if (first && (await onThrow(d100Of(first, rank)))) onClose();
  }

  function takeBack(): void {
    tens.value = undefined;
  }

  return (
    <Sheet
      title="Your d100 for the ground"
      pageClass="keys-in-sheet"
      onClose={onClose}
      actions={<RankKeys digits chosen={tens.value} onTap={tap} />}
    >
      <div class="row fill">
        <p aria-live="polite">
          {tens.value ? `${tens.value % 10}, then the ones die?` : 'Tens die? 0 and 0 is 100.'}
        </p>
        <Button disabled={!tens.value} onClick={takeBack}>
          Take back
        </Button>
      </div>
    </Sheet>
  );
}
