// The Draw screen's first frame only shows a scene, so the rules that move it load afterwards.
import type { Command } from '../../../engine/campaign/command';
import type { Cards } from '../../../engine/campaign/draws';
import type { Entry } from '../../../engine/campaign/records';
import { loadScript } from '../../../platform/scripts';
import { attempt } from '../../kit/messages';
import { play } from '../../session/actions';

let loading: Promise<(cards: Cards) => Command> | undefined;

export function loadDraw(): Promise<(cards: Cards) => Command> {
  loading ??= loadScript(async () => (await import('../../../engine/play/draw')).draw);
  return loading;
}

export async function playDraw(cards: Cards): Promise<Entry | undefined> {
  const draw = await attempt(loadDraw);
  return draw && play(draw(cards));
}
