// Drawing the landscape is most of the work of a draw. So the cards, words and trackers are painted first, and it
// follows from its own script, in a box that does not shift.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Outlook } from '../../../engine/environment/scene';
import { afterPaint } from '../../../platform/frames';
import { Boundary } from '../../kit/boundary';
import { lazy } from '../../kit/lazy';

const Landscape = lazy(() => import('./landscape'));

export function LandscapeBox({ outlook }: { outlook: Outlook }): VNode {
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
