import type { VNode } from 'preact';
import type { Rank } from '../../../engine/chance/deck';
import { Sheet } from '../../kit/sheet';
import { Keypad } from './keypad';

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
      onClose={onClose}
      actions={<Keypad purpose={title} onHand={(tens, ones) => onCards([tens, ones])} />}
    >
      <p class="hint">{hint}</p>
    </Sheet>
  );
}
