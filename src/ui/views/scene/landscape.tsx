import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { drawLandscape } from '../../../drawing/landscape/landscape';
import { LANDSCAPE_PALETTES } from '../../../drawing/landscape/palette';
import type { Outlook } from '../../../engine/environment/scene';
import { theme } from '../../../platform/theme';
import { lazy } from '../../kit/lazy';
import { Picture } from '../../kit/picture';
import './landscape.css';

const LandscapeSheet = lazy(() => import('./landscape-sheet'));

/** The scene's picture. A tap shows it full screen. */
export default function Landscape({ outlook }: { outlook: Outlook }): VNode {
  const [enlarged, setEnlarged] = useState(false);
  const palette = LANDSCAPE_PALETTES[theme.value];
  const { scene, rules, time } = outlook;
  const drawing = useMemo(
    () => drawLandscape(outlook, palette),
    [JSON.stringify([scene, rules, time]), palette],
  );
  return (
    <>
      <button
        type="button"
        class="landscape-button"
        aria-label="Show the picture full screen"
        onClick={() => setEnlarged(true)}
      >
        <Picture drawing={drawing} label="The scene, as described below" />
      </button>
      {enlarged && <LandscapeSheet outlook={outlook} drawing={drawing} onClose={() => setEnlarged(false)} />}
    </>
  );
}
