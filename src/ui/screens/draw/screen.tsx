import { EllipsisVertical, Layers } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FULL_DECK } from '../../../engine/chance/deck';
import { afterPaint } from '../../../platform/frames';
import { Button, IconButton } from '../../kit/button';
import { Screen } from '../../kit/frame';
import { lazy } from '../../kit/lazy';
import { useHead, useOutlook } from '../../session/campaign';
import { RedoButton, UndoButton } from '../../views/history/undo-redo';
import { CorrectCardButton } from '../../views/scene/correct-card';
import { Keypad } from '../../views/scene/keypad';
import { loadDraw, needsRealD100, playDraw, realDeck } from '../../views/scene/scene-actions';
import { SceneView } from '../../views/scene/scene-view';
import type { DrawSheetName } from './sheets';
import './draw.css';

const DrawSheet = lazy(() => import('./sheets'));
const DrawNews = lazy(() => import('./news'));
const WhereTag = lazy(() => import('../../views/journey/where-tag'));

export default function DrawScreen(): VNode {
  const { state } = useHead();
  const outlook = useOutlook();
  const [sheet, setSheet] = useState<DrawSheetName>();
  const entering = realDeck.value;
  const withD100 = needsRealD100(state);
  const firstHint = entering
    ? 'Deal two cards from a deck with no J, Q or K.'
    : 'Tap Draw to set out, or a box to change it.';
  // A failure shows at the first draw.
  useEffect(() => afterPaint(() => loadDraw().catch(() => undefined)), []);

  function switchDeck(): void {
    realDeck.value = !entering;
  }

  const actions = entering ? (
    <Keypad withD100={withD100} onHand={(tens, ones, d100) => playDraw({ entered: [tens, ones], d100 })}>
      <CorrectCardButton />
    </Keypad>
  ) : (
    <>
      <UndoButton />
      <RedoButton />
      <Button onClick={() => setSheet('steer')}>Steer</Button>
      <Button look="primary" onClick={() => (withD100 ? setSheet('draw-d100') : playDraw({}))}>
        Draw
      </Button>
    </>
  );

  return (
    <Screen
      title="Draw"
      class={entering ? 'draw wide with-keypad' : 'draw wide'}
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
            <Button look="quiet" onClick={() => setSheet('steer')}>
              Steer
            </Button>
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
      actions={actions}
    >
      <SceneView outlook={outlook} hint={state.scene.ground ? undefined : firstHint} onSet={setSheet}>
        {(state.time || state.journey) && <WhereTag />}
        {(state.site.meetings !== undefined || state.journey?.realDice) && <DrawNews key={state.site.id} />}
      </SceneView>
      {sheet && <DrawSheet name={sheet} onOpen={setSheet} onClose={() => setSheet(undefined)} />}
    </Screen>
  );
}
