// Making a landscape is most of the work of a draw. The app's deck knows what comes next, so that picture
// is made while the players talk, and waits unseen behind this one.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { drawLandscape } from '../../../drawing/landscape/landscape';
import { LANDSCAPE_PALETTES } from '../../../drawing/landscape/palette';
import type { Outlook } from '../../../engine/environment/scene';
import { theme } from '../../../platform/theme';
import { Picture } from '../../kit/picture';

/** Long enough for the result to be painted. */
const LULL_MS = 100;

/** Equal for two outlooks that have the same picture. */
function lookOf({ scene: { seed, markers, water, ground, highland }, rules, time }: Outlook): string {
  return JSON.stringify([seed, markers, water, ground?.row, highland, rules, time]);
}

function Layer({ outlook, unseen }: { outlook: Outlook; unseen: boolean }): VNode {
  const palette = LANDSCAPE_PALETTES[theme.value];
  // A layer is keyed by its look, so only the palette can change under it.
  const picture = useMemo(
    () => <Picture drawing={drawLandscape(outlook, palette)} label="The scene, as described below" />,
    [palette],
  );
  return (
    <div class="landscape" aria-hidden={unseen}>
      {picture}
    </div>
  );
}

export function Landscape({ outlook, foresee }: { outlook: Outlook; foresee?: () => Outlook }): VNode {
  const [foreseen, setForeseen] = useState<Outlook>();
  useEffect(() => {
    const timer = foresee && setTimeout(() => setForeseen(foresee()), LULL_MS);
    return () => clearTimeout(timer);
  }, [outlook, !foresee]);
  const layers = new Map([outlook, foreseen ?? outlook].map((each) => [lookOf(each), each]));
  return (
    <>
      {[...layers].map(([look, each], index) => (
        <Layer key={look} outlook={each} unseen={index > 0} />
      ))}
    </>
  );
}
