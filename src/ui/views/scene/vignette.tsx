import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { drawLandscape } from '../../../drawing/landscape/landscape';
import { LANDSCAPE_PALETTES } from '../../../drawing/landscape/palette';
import type { Outlook } from '../../../engine/environment/scene';
import { theme } from '../../../platform/theme';
import { Picture } from '../../kit/picture';
import { watchNearness } from '../../kit/scrolling';
import './vignette.css';

/** A scene the size of a stamp, beside words that say what it is. In a long list, only those near the view are drawn. */
export function Vignette({ outlook: { scene, rules, time } }: { outlook: Outlook }): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  const [near, setNear] = useState(false);
  useEffect(() => watchNearness(frame.current, setNear), []);
  const palette = LANDSCAPE_PALETTES[theme.value];
  const picture = useMemo(
    () => near && <Picture drawing={drawLandscape({ scene, rules, time }, palette)} />,
    [near, JSON.stringify([scene, rules, time]), palette],
  );
  return (
    <span ref={frame} class="vignette" aria-hidden>
      {picture}
    </span>
  );
}
