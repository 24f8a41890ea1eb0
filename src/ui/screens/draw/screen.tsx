import { useSignal } from '@preact/signals';
import { EllipsisVertical, Layers } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { drawCards } from '../../../engine/campaign/scene-commands';
import { FULL_DECK, type Rank } from '../../../engine/chance/deck';
import { Button, IconButton } from '../../kit/button';
import { Screen } from '../../kit/frame';
import { lazy } from '../../kit/lazy';
import { play } from '../../session/actions';
import { useHead, useOutlook } from '../../session/campaign';
import { RedoButton, UndoButton } from '../../views/history/undo-redo';
import { realDeck } from '../../views/scene/real-deck';
import { SceneView } from '../../views/scene/scene-view';
import { Keypad, KeypadPrompt } from './keypad';
import type { DrawSheetName } from './sheets';
import './draw.css';

const DrawSheet = lazy(() => import('./sheets'));

/** A second tap this soon after a draw is a slip of the thumb. */
const DOUBLE_TAP_MS = 300;

function DrawButtons(): VNode {
  const lastTap = useRef(-Infinity);
  function draw({ timeStamp }: Event): void {
    if (timeStamp - lastTap.current < DOUBLE_TAP_MS) return;
    lastTap.current = timeStamp;
    play(drawCards);
  }
  return (
    <>
      <UndoButton />
      <RedoButton />
      <Button look="primary" onClick={draw}>
        Draw
      </Button>
    </>
  );
}

export default function DrawScreen(): VNode {
  const { state } = useHead();
  const outlook = useOutlook();
  const [sheet, setSheet] = useState<DrawSheetName>();
  const tens = useSignal<Rank | undefined>(undefined);
  const entering = realDeck.value;

  function switchDeck(): void {
    tens.value = undefined;
    realDeck.value = !entering;
  }

  return (
    <Screen
      title="Draw"
      class="draw wide"
      heading={
        <p class="draw-day">
          <b>Day {state.day}</b>
          <small>
            <span data-testid="draw-count">{state.draws}</span> {state.draws === 1 ? 'draw' : 'draws'}
          </small>
        </p>
      }
      tools={
        <>
          {entering ? (
            <KeypadPrompt tens={tens} />
          ) : (
            <Button look="quiet" icon={Layers} title="The deck" onClick={() => setSheet('deck')}>
              {FULL_DECK.length - state.deck.dealt} left
            </Button>
          )}
          <Button look="quiet" onClick={switchDeck}>
            {entering ? 'App’s deck' : 'Enter cards'}
          </Button>
          <IconButton icon={EllipsisVertical} label="This scene" onClick={() => setSheet('menu')} />
        </>
      }
      actions={entering ? <Keypad tens={tens} /> : <DrawButtons />}
    >
      <SceneView
        outlook={outlook}
        drawId={state.current.draw}
        hint={state.scene.ground ? undefined : 'Draw to set out, or tap a tracker to choose where to start.'}
        onSet={setSheet}
      />
      {sheet && <DrawSheet name={sheet} onOpen={setSheet} onClose={() => setSheet(undefined)} />}
    </Screen>
  );
}
