import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { localWind, narrate } from '../../../engine/environment/narration';
import { type Outlook, terrainOf } from '../../../engine/environment/scene';
import { compassName } from '../../../engine/environment/trackers';
import { TERRAIN_TABLES } from '../../../engine/terrain/terrain';
import { afterPaint } from '../../../platform/frames';
import { Boundary } from '../../kit/boundary';
import { lazy } from '../../kit/lazy';
import { PlayingCard } from './playing-card';
import { LockMark, type PartProps, TrackerTiles } from './tracker-tiles';
import './scene-view.css';

// Drawing the landscape is most of the work of a draw. So the cards, words and trackers are painted first, and it
// follows from its own script, in a box that does not shift.
const Landscape = lazy(() => import('./landscape'));

function LandscapeBox({ outlook }: { outlook: Outlook }): VNode {
  const [shown, setShown] = useState<Outlook>();
  useLayoutEffect(() => afterPaint(() => setShown(outlook)), [outlook]);
  return (
    <div class="landscape">
      {shown && (
        <Boundary>
          <Landscape outlook={shown} />
        </Boundary>
      )}
    </div>
  );
}

/** The arrow flies with the wind, so its tail points to where the wind comes from. */
export function Compass({ outlook: { scene, rules } }: { outlook: Outlook }): VNode {
  const { direction, wind } = scene.markers;
  return (
    <div class="compass">
      <svg
        class="compass-rose"
        viewBox="-24 -24 48 48"
        role="img"
        aria-label={`Wind from the ${compassName(direction)}`}
      >
        <circle r="23" />
        <path
          class="compass-points"
          d="M18 0h5M-18 0h-5M0 18v5M14 14l2 2M-14 14l-2 2M14-14l2-2M-14-14l-2-2"
        />
        <text y="-14">N</text>
        <path
          class={wind === 1 ? 'compass-arrow still' : 'compass-arrow'}
          transform={`rotate(${direction * 45})`}
          d="M0 15-6 3l4.6 1V-4L-4.5-7v-6L0-9.5 4.5-13v6L1.4-4v8L6 3z"
        />
      </svg>
      <LockMark part="direction" rules={rules} />
    </div>
  );
}

const WhySheet = lazy(() => import('./why-sheet'));

/** "Rough ground", over "Slope". */
export function GroundWords({ outlook: { scene, rules } }: PartProps): VNode {
  return (
    <span class="ground-words">
      {/* No table is rolled at sea. */}
      <small class={scene.sea ? 'visually-hidden' : undefined} aria-hidden={scene.sea}>
        <span data-testid="terrain-table">{TERRAIN_TABLES[terrainOf(scene, rules)].name}</span>
        {!scene.sea && ' ground'}
      </small>
      <LockMark part="ground" rules={rules} />
      {scene.ground && <b data-testid="terrain-feature">{scene.ground.row.text}</b>}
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
