import type { ComponentChildren, VNode } from 'preact';
import { narrate } from '../../../engine/environment/narration';
import { Button } from '../../kit/button';
import { useOutlook } from '../../session/campaign';
import { CorrectCardButton } from '../../views/scene/correct-card';
import { PlayingCard } from '../../views/scene/playing-card';
import { realDeck } from '../../views/scene/real-deck';
import { GroundWords } from '../../views/scene/scene-view';
import { TrackerTiles } from '../../views/scene/tracker-tiles';
import type { JourneySheetName } from './sheets';

interface ScenePanelProps {
  onOpen: (sheet: JourneySheetName) => void;
  /** Goes between the words and the trackers. */
  children: ComponentChildren;
}

/** Draw's scene without its picture, which the map stands in for. */
export function ScenePanel({ onOpen, children }: ScenePanelProps): VNode {
  const outlook = useOutlook();
  const { scene } = outlook;
  return (
    <>
      <div class="journey-scene">
        <div class="journey-cards">
          <PlayingCard card={scene.hand?.[0]} testId="tens-card" />
          <PlayingCard card={scene.hand?.[1]} testId="ones-card" />
        </div>
        <p data-testid="read-aloud">{narrate(outlook)}</p>
      </div>
      <div class="journey-scene-tools">
        <Button look="quiet" onClick={() => onOpen('ground')}>
          <GroundWords outlook={outlook} />
        </Button>
        {realDeck.value && <CorrectCardButton />}
        <Button look="quiet" onClick={() => onOpen('steer')}>
          Steer
        </Button>
        <Button look="quiet" onClick={() => onOpen('why')}>
          Why?
        </Button>
      </div>
      {children}
      <TrackerTiles outlook={outlook} onSet={onOpen} />
    </>
  );
}
