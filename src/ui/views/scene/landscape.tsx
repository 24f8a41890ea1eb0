import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { drawLandscape } from '../../../drawing/landscape/landscape';
import { LANDSCAPE_PALETTES } from '../../../drawing/landscape/palette';
import type { Outlook } from '../../../engine/environment/scene';
import { theme } from '../../../platform/theme';
import { Picture } from '../../kit/picture';

export default function Landscape({ outlook }: { outlook: Outlook }): VNode {
  const palette = LANDSCAPE_PALETTES[theme.value];
  const { scene, rules, time } = outlook;
  const drawing = useMemo(
    () => drawLandscape(outlook, palette),
    [JSON.stringify([scene, rules, time]), palette],
  );
  return <Picture drawing={drawing} label="The scene, as described below" />;
}
