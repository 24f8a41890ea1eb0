import type { VNode } from 'preact';
import { compassName } from '../../../engine/environment/compass';
import type { Outlook } from '../../../engine/environment/scene';
import { LockMark } from './tracker-tiles';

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
