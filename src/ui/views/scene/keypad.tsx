// Enters a draw from a real deck. The line above the keys shows what was entered, so that a slip is seen at once.

import { Delete } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { RANKS, type Rank, rankLabel } from '../../../engine/chance/deck';
import type { Scene } from '../../../engine/environment/scene';
import { IconButton } from '../../kit/button';
import { campaign, useHead } from '../../session/campaign';
import { RedoButton, UndoButton } from '../history/undo-redo';
import { PlayingCard } from './playing-card';
import './keypad.css';

interface RankKeysProps {
  /** Shows the keys as the faces of a d10, with 0 for the 10. */
  digits?: boolean;
  /** One tap is the whole answer, so a double tap counts as one. */
  once?: boolean;
  chosen?: Rank;
  onTap: (rank: Rank) => void;
}

export function RankKeys({ digits, once, chosen, onTap }: RankKeysProps): VNode {
  return (
    <div class="rank-keys" data-repeatable={!once || undefined}>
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

const PROMPTS = ['Tap your first card', 'Now your second card', 'Your d100’s tens die', 'Now its ones die'];

interface KeypadProps {
  /** Asks for the two digits of a real d100 after the cards. */
  withD100?: boolean;
  /** What the cards are for, shown in place of the last draw. */
  purpose?: string;
  /** Its promise settles once the draw has been played. */
  onHand: (tens: Rank, ones: Rank, d100?: number) => Promise<unknown>;
  /** A control at the end of the line above the keys. */
  children?: ComponentChildren;
}

function Entered({ taps, scene, purpose }: { taps: Rank[]; scene: Scene; purpose?: string }): VNode {
  const { hand, ground }: Partial<Scene> = purpose ? {} : scene;
  const cards = taps.length > 0 ? taps.map((rank) => ({ rank })) : hand;
  const [, , tensDie] = taps;
  return (
    <div class="keypad-entered">
      <span aria-hidden>
        <PlayingCard card={cards?.[0]} />
        <PlayingCard card={cards?.[1]} />
      </span>
      <p>
        {taps.length === 0 && hand && ground && <b>{ground.row.text}</b>}
        {purpose && !tensDie && <b>{purpose}</b>}
        {tensDie && <b>{tensDie % 10}…</b>}
        <span aria-live="polite">{PROMPTS[taps.length]}</span>
      </p>
    </div>
  );
}

export function Keypad({ withD100, purpose, onHand, children }: KeypadProps): VNode {
  // `taps` changes at once, so that two taps within one frame both count.
  const taps = useRef<Rank[]>([]);
  const [, setShown] = useState(taps.current);
  const drawsUnderWay = useRef(0);

  function show(next: Rank[]): void {
    taps.current = next;
    setShown(next);
  }

  // A half-entered draw was meant for the scene on show. Only the keypad's own draws leave it standing, for a quick thumb.
  useLayoutEffect(
    () =>
      campaign.subscribe(() => {
        if (drawsUnderWay.current === 0 && taps.current.length > 0) show([]);
      }),
    [],
  );

  async function tap(rank: Rank): Promise<void> {
    const entered = [...taps.current, rank];
    const [tens, ones, tensDie, onesDie] = entered;
    if (!tens || !ones || (withD100 && !onesDie)) return show(entered);
    // The keys are cleared with the result, since a frame of its own would hold that up.
    taps.current = [];
    const before = campaign.peek();
    drawsUnderWay.current++;
    await onHand(tens, ones, tensDie && onesDie && d100Of(tensDie, onesDie));
    drawsUnderWay.current--;
    if (campaign.peek() === before) show(taps.current);
  }

  const takeBack = (): void => show(taps.current.slice(0, -1));

  const count = taps.current.length;
  return (
    <div class="keypad">
      <div class="keypad-line">
        <Entered taps={taps.current} scene={useHead().state.scene} purpose={purpose} />
        {children}
      </div>
      <div class="keypad-history">
        {count > 0 ? (
          <IconButton
            look="plain"
            icon={Delete}
            label="Undo"
            title="Undo: take back the last key"
            onClick={takeBack}
          />
        ) : (
          <UndoButton />
        )}
        <RedoButton />
      </div>
      <RankKeys digits={count >= 2} chosen={count % 2 === 1 ? taps.current.at(-1) : undefined} onTap={tap} />
    </div>
  );
}
