import type { VNode } from 'preact';
import { readSceneLink, sceneLink } from '../../../formats/links/scene';
import { Screen, type ScreenProps } from '../../kit/frame';
import { ShareButton } from '../../kit/share';
import { SceneView } from '../../views/scene/scene-view';

export default function SharedSceneScreen({ params }: ScreenProps): VNode {
  const outlook = readSceneLink(params);
  return (
    <Screen
      title="A shared scene"
      class="wide"
      tools={
        <>
          <span class="hint">
            Seed <span data-testid="seed">{outlook.scene.seed}</span>
          </span>
          <ShareButton title="Share this scene" link={sceneLink(outlook)} />
        </>
      }
      actions={
        <a class="button primary" href="#/">
          Go to my campaign
        </a>
      }
    >
      <SceneView outlook={outlook} />
    </Screen>
  );
}
