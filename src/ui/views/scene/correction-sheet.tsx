import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CORRECTABLE_DRAWS, correctableDraws, type RecentDraw } from '../../../engine/campaign/draws';
import { type Rank, rankLabel } from '../../../engine/chance/deck';
import { CARD_PLACES, type CardPlace, correctCard, LAND_KEPT } from '../../../engine/play/correction';
import { toast } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { useQuery } from '../../session/queries';
import { RankKeys } from './keypad';
import { PlayingCard } from './playing-card';
import './sheets.css';

const ORDINALS = { Tens: 'first', Ones: 'second' };

interface ChosenCard {
  draw: number;
  place: CardPlace;
  rank: Rank;
}

interface DrawCardsProps {
  draw: RecentDraw;
  chosen?: ChosenCard;
  onChoose: (card: ChosenCard) => void;
}

function DrawCards({ draw: { number, hand }, chosen, onChoose }: DrawCardsProps): VNode {
  const id = useId();
  return (
    <li>
      <span class="label">Draw {number}</span>
      {CARD_PLACES.map((place) => {
        const card = hand[place === 'Tens' ? 0 : 1];
        return (
          <button
            key={place}
            type="button"
            aria-label={`${place} card of draw ${number}`}
            aria-describedby={`${id}-${place}`}
            aria-pressed={chosen?.draw === number && chosen.place === place}
            onClick={() => onChoose({ draw: number, place, rank: card.rank })}
          >
            <span id={`${id}-${place}`}>
              <PlayingCard card={card} />
            </span>
          </button>
        );
      })}
    </li>
  );
}

export default function CorrectionSheet({ onClose }: { onClose: () => void }): VNode {
  const draws = useQuery(correctableDraws);
  const [chosen, setChosen] = useState<ChosenCard>();
  const list = useRef<HTMLOListElement>(null);
  const isSaving = useRef(false);
  // The keys take their room from the list.
  useLayoutEffect(() => {
    list.current?.querySelector('li:has([aria-pressed=true])')?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);

  async function correct({ draw, place, rank }: ChosenCard, right: Rank): Promise<void> {
    if (isSaving.current) return;
    if (right === rank) return onClose();
    isSaving.current = true;
    const entry = await play(correctCard(draw, place, right));
    isSaving.current = false;
    if (!entry) return;
    onClose();
    const corrected = `The ${ORDINALS[place]} card of draw ${draw} is now ${rankLabel(right)}.`;
    toast(entry.summary.startsWith(LAND_KEPT) ? `${corrected} ${LAND_KEPT}` : corrected);
  }

  const keys = chosen && (
    <div class="correction-keys">
      <p aria-live="polite">
        The {ORDINALS[chosen.place]} card of draw {chosen.draw} should be:
      </p>
      <RankKeys once chosen={chosen.rank} onTap={(right) => correct(chosen, right)} />
    </div>
  );
  return (
    <Sheet title="Correct a card" pageClass={keys && 'keys-in-sheet'} onClose={onClose} actions={keys}>
      <div class="stack">
        <p class="hint">
          {draws?.length === 0
            ? `None of the last ${CORRECTABLE_DRAWS} draws was entered from a real deck.`
            : 'Tap the wrong card. The scene is worked out again from there, and a site where something was played keeps its land.'}
        </p>
        <ol ref={list} class="correction-draws">
          {draws?.map((draw) => (
            <DrawCards key={draw.number} draw={draw} chosen={chosen} onChoose={setChosen} />
          ))}
        </ol>
      </div>
    </Sheet>
  );
}
