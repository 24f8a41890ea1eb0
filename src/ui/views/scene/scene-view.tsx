import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { localWind, narrate } from '../../../engine/environment/narration';
import { terrainOf } from '../../../engine/environment/scene';
import { TERRAIN_TABLES } from '../../../engine/terrain/terrain';
import { lazy } from '../../kit/lazy';
import { Compass } from './compass';
import { LandscapeBox } from './landscape-box';
import { PlayingCard } from './playing-card';
import { LockMark, type PartProps, TrackerTiles } from './tracker-tiles';
import './scene-view.css';

const WhySheet = lazy(() => import('./why-sheet'));

/** "Rough 68: Slope". */
export function GroundWords({ outlook: { scene, rules } }: PartProps): VNode {
  return (
    <span>
      <LockMark part="ground" rules={rules} />
      <span data-testid="terrain-table">{TERRAIN_TABLES[terrainOf(scene, rules)].name}</span>
      {scene.ground && (
        <>
          {' '}
          {scene.ground.number}: <b data-testid="terrain-feature">{scene.ground.row.text}</b>
        </>
      )}
    </span>
  );
}

function GroundCaption({ outlook, onSet }: PartProps): VNode {
  const Tag = onSet ? 'button' : 'p';
  return (
    <Tag class="plate-tag ground" onClick={() => onSet?.('ground')}>
      <GroundWords outlook={outlook} />
    </Tag>
  );
}

interface SceneViewProps extends PartProps {
  /** Shown under the words, unless the scene has advice of its own. */
  hint?: string;
  /** Lies on the picture. */
  children?: ComponentChildren;
}

export function SceneView({ hint, children, ...props }: SceneViewProps): VNode {
  const { outlook } = props;
  const { scene } = outlook;
  const [asking, setAsking] = useState(false);
  return (
    <div class="scene">
      <div class="plate">
        <LandscapeBox outlook={outlook} />
        <GroundCaption {...props} />
        {!outlook.rules.windOff && <Compass outlook={outlook} />}
        {children}
        <div class="plate-cards">
          <PlayingCard card={scene.hand?.[0]} testId="tens-card" />
          <PlayingCard card={scene.hand?.[1]} testId="ones-card" />
        </div>
        {scene.ground && (
          <button type="button" class="plate-tag why" onClick={() => setAsking(true)}>
            <span>Why?</span>
          </button>
        )}
      </div>
      <div class="narration">
        <p data-testid="read-aloud">{narrate(outlook)}</p>
        <small>{localWind(outlook) ?? hint}</small>
      </div>
      <TrackerTiles {...props} />
      {asking && <WhySheet outlook={outlook} onClose={() => setAsking(false)} />}
    </div>
  );
}
