// The first frame only shows a scene, so the rules that make the next one load after it.
import type { DrawOptions } from '../../../engine/campaign/scene-commands';
import { attempt } from '../../kit/messages';
import { play } from '../../session/actions';

type SceneCommands = typeof import('../../../engine/campaign/scene-commands');

let loading: Promise<SceneCommands> | undefined;

export function loadSceneCommands(): Promise<SceneCommands> {
  loading ??= import('../../../engine/campaign/scene-commands');
  return loading;
}

/** Says whether the draw was made. */
export async function playDraw(options: DrawOptions): Promise<boolean> {
  const commands = await attempt(loadSceneCommands);
  return Boolean(commands && (await play(commands.draw(options))));
}

/** Says whether the party went back. */
export async function playGoBack(): Promise<boolean> {
  const commands = await attempt(loadSceneCommands);
  return Boolean(commands && (await play(commands.goBack)));
}
